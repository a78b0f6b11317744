; The second form of number: 0, a sign byte (0 or $FF), a word in two's complement, and 0.
; Sums and products of such numbers keep the form while they fit. Machine code reads them in that
; form.
;
; In registers, B is the sign byte and HL the word.

        section
; Reads the whole number at HL.
; Out: B, HL.  Changes: A.
fetch_whole:
        inc hl
        ld b,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

        section
; Turns the word HL into its size, or back, by the sign B. Zero loses its sign.
; Changes: AF.
apply_sign:
        bit 7,b
        ret z
        xor a
        sub l
        ld l,a
        sbc a,a
        sub h
        ld h,a
        or l
        ret nz
        ld b,a
        ret

        section
; Looks at the top two numbers.
; Out: carry if both are whole, with B and HL the top one, and C and DE the other.
two_wholes:
        ld hl,(STKEND)
        ld de,-2 * VALUE_SIZE
        add hl,de
        ld a,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        inc hl
        or (hl)
        ret nz
        scf
        jp fetch_whole

        section
; x y -> x+y, if all three are whole.
; Out: carry if so.
add_wholes:
        call two_wholes
        jr nc,.other
        add hl,de
        ld a,b
        adc a,c
        ld b,a
        jr z,replace_two
        inc a
        jr nz,.other
        or h
        or l
        jr nz,replace_two
.other: and a
        ret

; x y -> x*y, if all three are whole.
; Out: carry if so.
multiply_wholes:
        call two_wholes
        jr nc,.other
        ld a,b
        xor c
        push af
        call apply_sign
        ex de,hl
        ld b,c
        call apply_sign
        call word_product
        jr nc,.product
        pop af
.other: and a
        ret
.product:
        pop bc
        pace PACE_MULTIPLY_WHOLES
        call apply_sign

; Replaces the top two values with B and HL.
; Out: carry.
replace_two:
        ex de,hl
        call drop_value
        ex de,hl

; Likewise for the top value.
replace_top:
        ex de,hl
        call top_value
        xor a
        ld (hl),a
        inc hl
        ld (hl),b
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),a
        scf
        ret

        pin $30A9               ; machine code
; Multiplies HL by DE.
; Out: HL; carry if it does not fit.  Changes: A.
word_product:
        push bc
        push de
        ld b,h
        ld c,l
        ld hl,0
.bit:   srl b
        rr c
        jr nc,.double
        add hl,de
        jr c,.done
.double:
        ld a,b
        or c
        jr z,.done
        sla e
        rl d
        jr nc,.bit
.done:  pop de
        pop bc
        ret

        section
; x -> -x, if x is whole.
; In: HL at its sign.  Out: carry if so; or else nothing but AF has changed.
negate_whole:
        dec hl
        ld a,(hl)
        inc hl
        and a
        ret nz
        dec hl
        call fetch_whole
        ld a,b
        cpl
        push af
        ld b,$FF
        call apply_sign
        pop bc
        jp replace_top

        section
; Pushes the whole number with sign B and word HL.
; Changes: AF, BC, DE, HL.
push_whole:
        xor a
        ld e,b
        ld d,l
        ld c,h
        ld b,a
        jp push_five

        section
; Finishes pop_float for a whole number.
; In: its five bytes, as from pop_five.
unpack_whole:
        ld b,e
        ld h,c
        ld l,d
        call apply_sign
        ld a,b
        and $80
        or hi(SCALE_BIAS)
        ld b,a
        ld a,h
        or l
        jr z,.done
        ld a,EXPONENT_BIAS + 16
        jr .test
.shift: add hl,hl
        dec a
.test:  bit 7,h
        jr z,.shift
.done:  ld c,a
        ex de,hl
        ld hl,0
        ret

        section
; x -> INT x, in the whole form if it fits.
floor_to_whole:
        call top_value
        ld a,(hl)
        and a
        ret z
        call pop_floor
        ld a,d
        or e
        jp nz,push_float
        rl b
        sbc a,a
        ld b,a
        call apply_sign
        jp push_whole

        section
; x -> x, in the floating form
make_float:
        call pop_float
        jp push_float
