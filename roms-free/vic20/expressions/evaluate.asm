; Expressions, by precedence climbing. The value is left in the accumulator or, with IS_STRING
; set, as the string at DESCRIPTOR.

ANY_OPERATOR    = 0             ; how tightly each binds
BINDS_OR        = 1
BINDS_AND       = 2
BINDS_NOT       = 3
BINDS_RELATION  = 4
BINDS_SUM       = 5
BINDS_PRODUCT   = 6
BINDS_SIGN      = 7
BINDS_POWER     = 8

; Operators are numbered as their tokens, from 0. A relation is this plus its bits: 1 >, 2 =, 4 <.
FIRST_RELATION  = TOKEN_GREATER - TOKEN_PLUS

; Evaluates a number.
; Changes: A, X, Y.
        pin $CD8A                       ; machine code, for SYS parameters
evaluate_number:
        jsr evaluate

; Raise an error if the value has the other type. Keep A, X and Y.
need_number:
        bit IS_STRING
        bmi need_string.mismatch
        rts
need_string:
        bit IS_STRING
        bpl .mismatch
        rts
.mismatch:
        jmp type_mismatch

; Evaluates the expression at TEXT.
; Changes: A, X, Y.
        pin $CD9E                       ; machine code, for SYS parameters
evaluate:
        jsr unread_char
        lda #ANY_OPERATOR

; Evaluates the operand after TEXT, with every following operator that binds more tightly than A.
evaluate_above:
        pha
        tsx
        cpx #STACK_FLOOR
        bcc .too_deep
        pace PACE_OPERAND
        jsr .operand
.operator:
        jsr this_char
        sec
        sbc #TOKEN_PLUS
        tax
        pla
        cpx #TOKEN_SGN - TOKEN_PLUS
        bcs .done
        cmp binding,x
        bcs .done
        pha
        cpx #FIRST_RELATION
        bcc .known
        jsr read_relation
.known: txa
        pha
        bit IS_STRING
        bmi .strings

        pace PACE_OPERATOR
        jsr round_acc
    rept 6, byte
        lda ACC_SIGN - byte
        pha
    endr
        lda binding,x
        jsr evaluate_above
        jsr need_number
    rept 6, byte
        pla
        sta OPERAND_EXPONENT + byte
    endr
        pla
        jsr apply_operator
        jmp .operator

.done:  rts
.operand:
        jmp (OPERAND_VECTOR)
.too_deep:
        jmp out_of_memory

.strings:
        push_word DESCRIPTOR
        lda binding,x
        jsr evaluate_above
        jsr need_string
        pull_word LEFT_STRING
        pla
        jsr apply_to_strings
        jmp .operator

        section
binding:
        db BINDS_SUM, BINDS_SUM, BINDS_PRODUCT, BINDS_PRODUCT, BINDS_POWER, BINDS_AND, BINDS_OR
        ds 8, BINDS_RELATION

; Reads any mixture of the three relations, each at most once.
; In: X the first one's number.  Out: X the operator; TEXT on its last token.  Changes: A, Y.
        section
read_relation:
        pace PACE_COMPARISON
        lda #0
.next:  sta RELATION
        lda relation_bits - FIRST_RELATION,x
        bit RELATION
        bne .repeated
        ora RELATION
        tay
        jsr next_char
        sec
        sbc #TOKEN_PLUS
        tax
        sbc #FIRST_RELATION
        cmp #3
        tya
        bcc .next
        adc #FIRST_RELATION - 1         ; carry is set
        tax
        jmp unread_char
.repeated:
        jmp syntax_error

relation_bits:
        db 1, 2, 4

; Combines two numbers: the operand on the left, the accumulator on the right.
; In: A operator.  Changes: A, X, Y.
        section
apply_operator:
        cmp #FIRST_RELATION
        bcs .relation
        asl
        tax
        lda .routines,x
        sta HANDLER
        lda .routines+1,x
        sta HANDLER+1
        jmp (HANDLER)
.relation:
        pha
        jsr compare
        jmp judge_relation
.routines:
        dw add, subtract, times_operator, divide, power, bitwise_and, bitwise_or

; Combines LEFT_STRING with the current string.
; In: A operator.  Changes: A, X, Y.
        section
apply_to_strings:
        cmp #FIRST_RELATION
        bcs .relation
        tax
        bne .mismatch
        jmp join_strings
.mismatch:
        jmp type_mismatch
.relation:
        pha
        jsr compare_strings

; Leaves -1 or 0 in the accumulator.
; In: A -1, 0 or 1 as the left side is greater, equal or less; the operator on the stack.
judge_relation:
        tax
        inx
        pla
        sec
        sbc #FIRST_RELATION
        and relation_bits,x
        beq .judged
        lda #$FF
.judged:
        jmp acc_from_signed_byte

; Evaluates a number from 0 to 255.
; Out: X the number; as this_char.  Changes: Y.
        pin $D79B                       ; published, not checked
comma_byte:
        jsr expect_comma
        entry $D79E                     ; machine code, for SYS parameters
evaluate_byte:
        jsr evaluate_number

; The same, for the number in the accumulator.
acc_to_byte:
        jsr acc_to_unsigned
        tax
        bne .too_big
        ldx ACC_MANTISSA+3
        jmp this_char
.too_big:
        jmp invalid_argument
