; Operands: numbers, strings, variables, brackets, and whatever starts with a function or a sign.

        section
; Reads an operand.
operand:
        pace PACE_OPERAND
        ld bc,0
        call need_room          ; for the machine stack, as brackets nest
        rst THIS_CHAR
        cp '.'
        jr c,.symbol
        cp 'A'
        jp c,number_literal
        cp TOKEN_RND
        jp c,variable_value
        jr z,.random
        cp TOKEN_PI
        jr z,.pi
        jr c,.key
        ld b,PRIORITY_NOT
        cp TOKEN_NOT
        jr z,.function
        jr nc,.unexpected
        ld b,PRIORITY_FUNCTION
        cp TOKEN_CODE
        jr c,.unexpected
.function:
        sub TOKEN_CODE - OP_CODE
        ld c,a
.prefix:
        jp apply_operator

.symbol:
        ld bc,PRIORITY_NEGATE << 8 | OP_NEGATE
        cp '-'
        jr z,.prefix
        cp QUOTE
        jp z,string_literal
        cp '('
.unexpected:
        jp nz,syntax_error
        rst NEXT_CHAR
        call expression
        call expect_close
        bit NUMERIC,(iy + IY_FLAGS)
        ret nz
        jp slices

.random:
        call .numeric_constant
        call running_only
        pace PACE_RND
        jp push_random

.pi:    call .numeric_constant
        call running_only
        pace PACE_PI
        rst CALCULATE
        db OP_HALF_PI, OP_END
        inc (hl)
        ret

.key:   rst NEXT_CHAR
        bit RUNNING,(iy + IY_FLAGS)
        call nz,fn_inkey
        jp slices

.numeric_constant:
        rst NEXT_CHAR
        set NUMERIC,(iy + IY_FLAGS)
        ret

        section
; Reads a number. The syntax check works out its five bytes and puts them in the line, and from then
; on only they count.
; In: HL = CH_ADD.
number_literal:
        set NUMERIC,(iy + IY_FLAGS)
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.work_out
        pace PACE_LITERAL
        ld a,NUMBER_MARK
.digit: fine_pace PACE_DIGIT_PASSED
        cpi
        jr nz,.digit
        call push_copy
        ld (CH_ADD),hl
        ret

.work_out:
        call read_number
        ld hl,(CH_ADD)
        ld bc,VALUE_SIZE + 1
        call make_room
        ld (hl),NUMBER_MARK
        inc hl
        ex de,hl
        call drop_value
        call copy_value
        ld (CH_ADD),de
        ret

        section
; Reads a string in quotes. Its value is the text where it stands.
; In: HL = CH_ADD.
string_literal:
        ld d,h
        ld e,l
        inc de
        ld bc,-1
.next:  inc hl
        inc bc
        ld a,(hl)
        cp NEWLINE
        jr z,.ended
        cp QUOTE
        jr nz,.next
.ended: ld (CH_ADD),hl
        push bc
        ld c,QUOTE
        call expect
        pop bc
        jp push_and_slice
