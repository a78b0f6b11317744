; A number's decimal digits. The mantissa's bits are fed into the row, which is then doubled or
; halved as the exponent says. To halve is to multiply by five and move the point.

MANTISSA_BITS = 32
ROUNDS_UP     = 3

        section
; Pops a number, and puts the digits of its size in the row.
; Out: D the digits before the point.
pop_digits:
        call clear_row
        exx
        call pop_float
        jr z,.made
        ld b,MANTISSA_BITS
.feed:  call feed_bit
        djnz .feed
        ld a,c
        sub WHOLE_EXPONENT
        jr z,.made
        ld b,a
        jr c,.halve
.double:
        pace PACE_DOUBLING
        call feed_bit
        djnz .double
        jr .made

.halve: exx
        ld c,5
        dec d
        xor a
        call multiply_row
        exx
        inc b
        jr nz,.halve

; The original rounds its eighth digit up from about .43, so 83860630.44 prints as 83860631.
.made:  exx
        ld e,SHOWN_DIGITS + 1
        ld c,ROUNDS_UP
        jp round_row
