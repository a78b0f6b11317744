; Reading a decimal number from the text at CH_ADD. The order of the steps decides the last bit of
; the result, and so the bytes that a program line stores.

        section
; Tells whether A is a digit.
; Out: carry if so.
is_digit:
        cp '0'
        ccf
        ret nc
        cp '9' + 1
        ret

        section
; Reads digits, if any, and pushes them as a whole number.
; Out: A the character after them.  Changes: all.
read_digits:
        call push_false
        rst THIS_CHAR
.digit: call is_digit
        ret nc
        sub '0'
        call push_byte
        rst CALCULATE
        db OP_EXCHANGE, OP_TEN, OP_MULTIPLY, OP_ADD, OP_END
        rst NEXT_CHAR
        jr .digit

        section
; Reads a number such as 12, .5 or 6.02E23 and pushes it.
; Out: CH_ADD after it.  Changes: all, and memory 0.
read_number:
        call read_digits
        cp '.'
        jr nz,.exponent
        rst CALCULATE
        db OP_ONE, OP_STORE + 0, OP_DROP, OP_END        ; the worth of the last place
.fraction:
        rst NEXT_CHAR
        call is_digit
        jr nc,.exponent
        pace PACE_DECIMAL_READ
        sub '0'
        call push_byte
        rst CALCULATE
        db OP_RECALL + 0, OP_TEN, OP_DIVIDE, OP_STORE + 0, OP_MULTIPLY, OP_ADD, OP_END
        jr .fraction

.exponent:
        if SPECTRUM
        or 'a' - 'A'
        cp 'e'
        else
        cp 'E'
        endif
        ret nz
        rst NEXT_CHAR
        ld c,OP_MULTIPLY
        cp '+'
        jr z,.signed
        cp '-'
        jr nz,.digits
        ld c,OP_DIVIDE
.signed:
        rst NEXT_CHAR
.digits:
        call is_digit
        jr c,.size
        fail REPORT_NONSENSE
.size:  push bc
        call read_digits
        call pop_whole
        jp c,overflow
        inc b
        dec b
        jp nz,overflow
        pop bc
        ld b,a

; Multiplies or divides the top number by a power of ten.
; In: B the power, C OP_MULTIPLY or OP_DIVIDE.  Changes: all, and memory 0.
        if SPECTRUM
scale_by_ten:
        rst CALCULATE
        db OP_TEN, OP_END
.bit:   rst CALCULATE
        db OP_STORE + 0, OP_END
        srl b
        push bc
        ld a,c
        jr c,.apply
        ld a,OP_DROP
.apply: call operate
        pop bc
        inc b
        dec b
        ret z
        rst CALCULATE
        db OP_RECALL + 0, OP_DUPLICATE, OP_MULTIPLY, OP_END
        jr .bit
        else
scale_by_ten:
        ld a,b
        and a
        ret z
        ld e,OP_TEN_MILLION
        sub 7
        jr nc,.step
        ld e,OP_TEN
        add a,6
.step:  ld b,a
        push bc
        ld a,e
        call operate
        pop bc
        push bc
        ld a,c
        call operate
        pop bc
        jr scale_by_ten
        endif
