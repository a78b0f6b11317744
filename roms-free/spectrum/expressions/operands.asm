; Operands, and the codes of the operators.

        section
; Reads an operand.
operand:
        pace PACE_OPERAND
        ld bc,0
        call need_room          ; for the machine stack, as brackets nest
        rst THIS_CHAR
.look:  call is_digit
        jp c,number_literal
        call is_letter
        jp c,variable_value
        cp FIRST_TOKEN
        jr c,.symbol
        cp TOKEN_AT
        jr c,.special
        cp TOKEN_BIN
        jp z,number_literal
        jr nc,.unexpected
        ld bc,PRIORITY_NOT << 8 | OP_NOT
        cp TOKEN_NOT
        jr z,.prefix
        ld bc,PRIORITY_FUNCTION << 8 | OP_VAL_STRING
        cp TOKEN_VAL_STRING
        jr z,.prefix
        jr c,.unexpected
        sub TOKEN_CODE - OP_CODE
        ld c,a
.prefix:
        jp apply_operator

.symbol:
        cp QUOTE
        jp z,string_literal
        cp '.'
        jp z,number_literal
        ld bc,PRIORITY_NEGATE << 8 | OP_NEGATE
        cp '-'
        jr z,.prefix
        cp '+'
        jr nz,.bracket
        rst NEXT_CHAR
        jr .look
.bracket:
        cp '('
.unexpected:
        jp nz,syntax_error
        rst NEXT_CHAR
        call expression
        call expect_close
        jp slices_if_string

.special:
        ld hl,.specials - 2 * FIRST_TOKEN
        call table_entry
        push hl
        rst NEXT_CHAR
        ret

; The functions with a syntax of their own, from FIRST_TOKEN on.
.specials:
        dw fn_rnd, fn_inkey, fn_pi, fn_fn
        dw fn_point, fn_screen, fn_attr

        section
slices_if_string:
        bit NUMERIC,(iy + IY_FLAGS)
        ret nz
        jp slices

        section
; Reads an expression of the type in bit NUMERIC of A, which must fill the text.
whole_expression:
        call typed_expression
        cp NEWLINE
        ret z
        jp syntax_error

        section
; Tells whether A is an operator between two values.
; Out: carry if so, with H its priority and L its opcode.  Changes: A, BC, DE.
look_up_operator:
        ld hl,.symbols
        ld bc,.operators - .symbols
        cpir
        scf
        ccf
        ret nz
        ld hl,.operators
        ld a,c
        call table_entry
        scf
        ret

.symbols:
        db "+-=*/<>", TOKEN_AND, TOKEN_OR, TOKEN_UNEQUAL, TOKEN_AT_MOST, TOKEN_AT_LEAST, TOKEN_POWER

; For those, from the last to the first.
.operators:
        db OP_POWER,    PRIORITY_POWER
        db OP_AT_LEAST, PRIORITY_COMPARE
        db OP_AT_MOST,  PRIORITY_COMPARE
        db OP_UNEQUAL,  PRIORITY_COMPARE
        db OP_OR,       PRIORITY_OR
        db OP_AND,      PRIORITY_AND
        db OP_GREATER,  PRIORITY_COMPARE
        db OP_LESS,     PRIORITY_COMPARE
        db OP_DIVIDE,   PRIORITY_MULTIPLY
        db OP_MULTIPLY, PRIORITY_MULTIPLY
        db OP_EQUAL,    PRIORITY_COMPARE
        db OP_SUBTRACT, PRIORITY_ADD
        db OP_ADD,      PRIORITY_ADD

        section
; USR of a string is another operation.
; In and out: C an opcode.  Changes: AF.
choose_usr:
        ld a,c
        cp OP_USR
        ret nz
        bit NUMERIC,(iy + IY_FLAGS)
        ret nz
        ld c,OP_USR_STRING
        ret
