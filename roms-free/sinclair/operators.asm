; Expressions, by precedence climbing. When running, values go on the calculator stack; either way,
; the NUMERIC flag follows their type.

PRIORITY_OR       = 1
PRIORITY_AND      = 2
PRIORITY_NOT      = 3
PRIORITY_COMPARE  = 4
PRIORITY_ADD      = 5
PRIORITY_MULTIPLY = 6
PRIORITY_NEGATE   = 7
PRIORITY_POWER    = 8
PRIORITY_FUNCTION = 9

        if !SPECTRUM
SYMBOL_COUNT = '/' + 1 - '>'    ; operators that are single characters; the others are tokens
        endif

        if SPECTRUM
        section
        else
        pin $0F55               ; machine code reads its own arguments
        endif
; Reads an expression of either type.
expression:
        ld b,0

; Reads an operand, and then each operator that binds more tightly than priority B.
evaluate:
        push bc
        call operand
.operator:
        rst THIS_CHAR
        if SPECTRUM
        call look_up_operator
        jr nc,.done
        else
        sub '>'
        cp SYMBOL_COUNT
        jr c,.known
        sub TOKEN_POWER - '>'
        cp TOKEN_THEN - TOKEN_POWER
        jr nc,.done
        add a,SYMBOL_COUNT
.known: ld hl,.operators
        call table_entry
        endif
        pop af
        cp h
        ret nc
        push af
        ld b,h
        ld a,l
        bit NUMERIC,(iy + IY_FLAGS)
        jr nz,.apply
        cp OP_AND
        jp c,syntax_error
        add a,OP_STRING_AND - OP_AND
.apply: ld c,a
        call apply_operator
        jr .operator
.done:  pop af
        ret

        if !SPECTRUM
; In the order of their codes.
.operators:
        db OP_GREATER,  PRIORITY_COMPARE
        db OP_LESS,     PRIORITY_COMPARE
        db OP_EQUAL,    PRIORITY_COMPARE
        db OP_ADD,      PRIORITY_ADD
        db OP_SUBTRACT, PRIORITY_ADD
        db OP_MULTIPLY, PRIORITY_MULTIPLY
        db OP_DIVIDE,   PRIORITY_MULTIPLY
        db OP_POWER,    PRIORITY_POWER
        db OP_OR,       PRIORITY_OR
        db OP_AND,      PRIORITY_AND
        db OP_AT_MOST,  PRIORITY_COMPARE
        db OP_AT_LEAST, PRIORITY_COMPARE
        db OP_UNEQUAL,  PRIORITY_COMPARE
        endif

        section
; Steps over an operator or a function, reads what it applies to, and applies it.
; In: B its priority, C its opcode.
apply_operator:
        rst NEXT_CHAR
        push bc
        call evaluate
        pop bc
        if SPECTRUM
        call choose_usr
        endif
        ld a,c
        cp OP_NEGATE
        jr z,.takes             ; the one opcode in this range that takes a number
        sub OP_STRING_AND + 1
        cp OP_LEN - OP_STRING_AND
.takes: ccf
        sbc a,a
        call check_type
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.result
        pace PACE_OPERATION
        ld a,c
        push bc
        call operate
        pop bc

; The type is set last, as USR's code may have read expressions of its own.
.result:
        ld hl,FLAGS
        res NUMERIC,(hl)
        ld a,c
        cp OP_STRING_AND
        ret z
        cp OP_JOIN
        ret z
        if SPECTRUM
        cp OP_VAL_STRING
        ret z
        endif
        and $FE
        cp OP_STR               ; or OP_CHR
        ret z
        set NUMERIC,(hl)
        ret
