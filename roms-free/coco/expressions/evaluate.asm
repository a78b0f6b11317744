; Expressions, by precedence climbing. A waiting left operand lies on the stack.

BINDS_OR = 1
BINDS_AND = 2
BINDS_NOT = 3
BINDS_COMPARISON = 4
BINDS_SUM = 5
BINDS_PRODUCT = 6
BINDS_SIGN = 7
BINDS_POWER = 8

OPERATOR_COUNT = TOKEN_DEL - TOKEN_PLUS

        section
; For each token from TOKEN_PLUS: how tightly it binds, and its routine, which does ARG op ACC.
operators:
        command BINDS_SUM, add
        command BINDS_SUM, subtract
        command BINDS_PRODUCT, times_operator
        command BINDS_PRODUCT, divide
        command BINDS_POWER, power
        command BINDS_AND, bitwise_and
        command BINDS_OR, bitwise_or
        command BINDS_COMPARISON, 0
        command BINDS_COMPARISON, 0
        command BINDS_COMPARISON, 0

        section
; Evaluates the expression at TEXT.
; Out: the value, TEXT past it.
evaluate:
        clrb
; The same, but stops at an operator that binds no tighter than B.
evaluate_above:
        pace PACE_OPERAND
        pshs b
        jsr need_stack
        jsr read_operand
.operator:
        ldb [TEXT]
        subb #TOKEN_PLUS
        cmpb #OPERATOR_COUNT
        bhs .done
        lda #3
        mul
        ldu #operators
        leau b,u
        ldb ,u
        cmpb ,s
        bls .done
        pace PACE_OPERATOR
        ldu 1,u
        beq .comparison
        jsr <next_char
        tst <VALUE_TYPE
        bne .strings
        pshs u
        jsr push_acc
        bsr evaluate_number_above
        jsr pop_arg
        jsr [,s++]
        bra .operator
.strings:
        cmpu #add
        bne type_mismatch
        jsr join_strings
        bra .operator
.comparison:
        jsr evaluate_comparison
        bra .operator
.done:  puls b,pc

; As evaluate and evaluate_above, with ?TM for a string.
evaluate_number:
        clrb
evaluate_number_above:
        bsr evaluate_above
need_number:
        tst <VALUE_TYPE
        bne type_mismatch
        rts

; Reports ?TM unless the value is a string.
; Out: X its descriptor.
need_string:
        ldx <STRING
        tst <VALUE_TYPE
        beq type_mismatch
        rts
type_mismatch:
        ldb #ERROR_TM
        jmp raise_error

        section
; Reads a run of the signs > = < and what follows, and compares the value with it.
evaluate_comparison:
        pace PACE_COMPARISON
        clr ,-s         ; the outcomes that count as true: 1 greater, 2 equal, 4 less
        jsr <this_char
.sign:  suba #TOKEN_GREATER
        cmpa #2
        bhi .right
        asla
        bne .outcome
        inca
.outcome:
        bita ,s
        lbne syntax_error
        ora ,s
        sta ,s
        jsr <next_char
        bra .sign
.right: ldb #BINDS_COMPARISON
        tst <VALUE_TYPE
        bne .strings
        jsr push_acc
        jsr evaluate_number_above
        jsr pop_arg
        jsr compare
        bra .judge
.strings:
        ldx <STRING
        pshs x
        jsr evaluate_above
        puls u
        jsr compare_strings
.judge: negb
        incb
        aslb
        bne .test
        incb
.test:  andb ,s+
        beq .result
        ldb #-1
.result:
        jmp acc_from_signed_byte

        section
; AND and OR, of ARG and ACC as 16-bit integers.
bitwise_and:
        bsr both_integers
        anda <PRODUCT
        andb <PRODUCT + 1
        jmp acc_from_signed
bitwise_or:
        bsr both_integers
        ora <PRODUCT
        orb <PRODUCT + 1
        jmp acc_from_signed

; Out: ACC as an integer in PRODUCT, ARG in D.
both_integers:
        pace PACE_LOGIC
        jsr acc_to_signed
        std <PRODUCT
        jsr swap_acc_and_arg
        jmp acc_to_signed
