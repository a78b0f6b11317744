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

OPERATOR_COUNT = 13

        section
; Reads an expression of either type.
expression:
        ld b,0

; Reads an operand, and then each operator that binds more tightly than priority B.
evaluate:
        push bc
        call operand
.operator:
        rst THIS_CHAR
        ld hl,.symbols
        ld bc,OPERATOR_COUNT
        cpir
        jr nz,.done
        ld de,OPERATOR_COUNT - 1
        add hl,de
        ld b,(hl)
        pop af
        cp b
        ret nc
        push af
        ld a,c
        add a,OP_SUBTRACT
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

; From OP_ADD down to OP_SUBTRACT, and then their priorities.
.symbols:
        db "+=<>", TOKEN_UNEQUAL, TOKEN_AT_LEAST, TOKEN_AT_MOST, TOKEN_AND, TOKEN_OR, TOKEN_POWER, "/*-"
        db PRIORITY_ADD
        ds 6, PRIORITY_COMPARE
        db PRIORITY_AND, PRIORITY_OR, PRIORITY_POWER, PRIORITY_MULTIPLY, PRIORITY_MULTIPLY, PRIORITY_ADD

        section
; Steps over an operator or a function, reads what it applies to, and applies it.
; In: B its priority, C its opcode.
apply_operator:
        rst NEXT_CHAR
        push bc
        call evaluate
        pop bc
        ld a,c
        cp OP_NEGATE
        jr z,.takes             ; the one opcode in this range that takes a number
        sub OP_STRING_AND + 1
        cp OP_LEN - OP_STRING_AND
.takes: ccf
        sbc a,a
        call check_type

        ld hl,FLAGS
        res NUMERIC,(hl)
        ld a,c
        cp OP_STRING_AND
        jr z,.typed
        cp OP_JOIN
        jr z,.typed
        and $FE
        cp OP_STR               ; or OP_CHR
        jr z,.typed
        set NUMERIC,(hl)
.typed: bit RUNNING,(hl)
        ret z
        call pace_operation
        ld a,c
        jp operate
