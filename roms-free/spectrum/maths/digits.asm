; A number's decimal digits. One that is very large or small is first scaled by a power of ten, and
; a fraction is kept to 32 places of binary. Both roundings show in the eighth digit, as they do on
; the original.

MOST_WHOLE_BITS  = 27
MOST_ZERO_BITS   = 2            ; after the point
LOG_OF_2         = 77           ; in 256ths; decades adds a sixteenth of one

        section
; Pops a number, and puts the digits of its size in the row.
; Out: D the digits before the point.
pop_digits:
        call bring_into_range
        push af
        call clear_row
        exx
        call pop_float
        jr z,.made
        sub EXPONENT_BIAS
        jr z,.fraction
        ld b,a
        jr nc,.whole
        neg
        ld b,0
        call shift_down
        call c,increment_mantissa
        jr .fraction
.whole: pace PACE_DOUBLING
        call feed_bit
        djnz .whole
.fraction:
        call append_fraction
.made:  exx
        pop af
        add a,d
        ld d,a
        ret

        section
; Scales the top number to lie between an eighth and 2 ^ MOST_WHOLE_BITS, or so.
; Out: A the power of ten that it was divided by, signed.
bring_into_range:
        call top_value
        ld a,(hl)
        and a
        ret z
        cp EXPONENT_BIAS + MOST_WHOLE_BITS + 1
        jr nc,.large
        cp EXPONENT_BIAS - MOST_ZERO_BITS
        jr c,.small
        xor a
        ret

.large: sub EXPONENT_BIAS
        call decades
        sub SHOWN_DIGITS - 1
        ld b,a
        ld c,OP_DIVIDE
        jr .scale

.small: cpl
        add a,EXPONENT_BIAS - MOST_ZERO_BITS + 1
        call decades
        inc a
        ld b,a
        ld c,OP_MULTIPLY
        neg
.scale: pace PACE_SCALING
        push af
        call scale_by_ten
        pop af
        ret

        section
; Gives the whole part of the logarithm, to base ten, of 2 ^ A.
; Out: A.  Changes: F, DE, HL.
decades:
        ld e,a
        ld d,0
        ld hl,LOG_OF_2
        call word_product
        rept 4
        srl e
        endr
        add hl,de
        ld a,h
        ret

        section
; Adds the digits of a fraction to the row, as many as rounding needs.
; In: DEHL the fraction; D' and E' as for multiply_row.
append_fraction:
        ld a,d
        or e
        or h
        or l
        ret z
        push de
        ld b,h
        ld c,l
        xor a
        call .double
        call .double
        add hl,bc
        ex de,hl
        pop bc
        adc hl,bc
        ex de,hl
        adc a,0
        call .double
        exx
        ld c,a
        ld hl,DIGIT_ROW
        ld a,(hl)
        and a
        jr nz,.append
        ld de,0                 ; the digit replaces a leading zero
.append:
        ld a,l
        add a,e
        ld l,a
        ld (hl),c
        inc e
        ld a,SHOWN_DIGITS
        cp e
        exx
        ret c
        pace PACE_FRACTION_DIGIT
        jr append_fraction

.double:
        add hl,hl
        rl e
        rl d
        rla
        ret
