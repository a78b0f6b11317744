; A number's decimal digits. The mantissa's bits are fed into the row, which is then doubled or
; halved as the exponent says. To halve is to multiply by five and move the point.

MANTISSA_BITS = 32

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

; The original's eighth digit was seen to stay at .434 and to go up at .4375. These two roundings,
; and format_number's own, make that .435.
.made:  exx
        ld e,SHOWN_DIGITS + 2
        ld c,5
        call round_row
        ld e,SHOWN_DIGITS + 1
        ld c,4
        jp round_row
