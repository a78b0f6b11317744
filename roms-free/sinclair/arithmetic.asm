; The four operations, signs, whole parts and RND.
;
; Rounding is part of the language, because it decides the stored bytes of a literal and where a
; loop with a fractional step ends. Results keep 32 bits and halves round up. Before an addition the
; smaller number is rounded to the larger one's last place. A quotient gets 33 bits, so when its
; first bit is zero none is left to round with.

        section
; x y -> x-y
subtract:
        pace PACE_SUBTRACT
        call negate

; x y -> x+y
add_numbers:
        if SPECTRUM
        call add_wholes
        ret c
        endif
        pace PACE_ADD
        call pop_two_floats
        sub c
        jr z,.aligned
        jr nc,.align
        exx
        neg
.align: call shift_down
        call c,increment_mantissa
.aligned:
        ld a,b
        exx                     ; to the one with the larger exponent
        xor b
        call interleave
        jp m,.signs_differ
        call add_halves
        call interleave
        jr nc,.exact
        inc bc
        rr d
        rr e
        rr h
        rr l
        rra
        bit 7,b                 ; up, for a negative number, is towards zero
        jp z,push_rounded
.exact: jp push_float

.signs_differ:
        call subtract_halves
        jr nc,.difference
        call add_halves         ; the other one was larger after all
        ex de,hl
        exx
        ex de,hl
        exx
        call subtract_halves
        ld a,b
        xor $80
        ld b,a
.difference:
        call interleave
        jr .exact

        section
; Regroups two mantissas for 32-bit sums: DEHL becomes HL'HL, and DEHL' becomes DE'DE.
; A second call undoes it.
interleave:
        push de
        exx
        ex (sp),hl
        exx
        pop de
        ret

        section
; Adds DE'DE to HL'HL.
; Out: carry.
add_halves:
        add hl,de
        exx
        adc hl,de
        exx
        ret

        section
; Subtracts DE'DE from HL'HL.
; Out: carry.
subtract_halves:
        and a
        sbc hl,de
        exx
        sbc hl,de
        exx
        ret

        section
; x y -> x*y
multiply:
        if SPECTRUM
        call multiply_wholes
        ret c
        endif
        pace PACE_MULTIPLY
        call pop_two_floats
        push bc
        exx
        ex (sp),hl
        add hl,bc
        ld bc,-(SCALE_BIAS + EXPONENT_BIAS)
        add hl,bc
        ex (sp),hl              ; the product's scale
        call interleave
        call .clear_half        ; the multiplier leaves BC'BC as the product comes in from HL'HL
        call .clear_half
        ld a,33
        and a
.bit:   call c,add_halves
        exx
        rr h
        rr l
        exx
        rr h
        rr l
        exx
        rr b
        rr c
        exx
        rr b
        rr c
        dec a
        jr nz,.bit
        exx
        ld a,b
        exx
        call interleave
        pop bc
        jp push_rounded

.clear_half:
        ld b,h
        ld c,l
        ld hl,0
        exx
        ret

        section
; x y -> x/y
divide:
        pace PACE_DIVIDE
        call pop_two_floats
        inc c
        dec c
        jp z,overflow
        push hl
        ld hl,SCALE_BIAS + EXPONENT_BIAS + 1
        and a
        sbc hl,bc
        ex (sp),hl
        exx
        ex (sp),hl
        add hl,bc
        ex (sp),hl              ; the quotient's scale
        call interleave
        ld a,33
        and a
.compare:
        sbc hl,de
        exx
        sbc hl,de
        exx
        call c,add_halves
        ccf
.bit:   dec a
        jr z,.done
        rl c                    ; the quotient gathers in BC'BC
        rl b
        exx
        rl c
        rl b
        exx
        add hl,hl
        exx
        adc hl,hl
        exx
        jr nc,.compare
        call subtract_halves    ; a remainder of 33 bits is always enough, and sets the carry
        jr .bit

.done:  rra
        push bc
        exx
        ld d,b
        ld e,c
        pop hl
        pop bc
        jp push_rounded

        section
; x -> ABS x
fn_abs:
        pace PACE_ABS
        call test_number
        ret nc

; x -> -x
negate:
        call test_number
        ret z
        if SPECTRUM
        call negate_whole
        ret c
        endif
        ld a,(hl)
        xor $80
        ld (hl),a
        ret

        section
; x -> SGN x
fn_sgn:
        pace PACE_SGN
        call test_number
        ret z
        push af
        rst CALCULATE
        db OP_DROP, OP_ONE, OP_END
        pop af
        ret nc
        jp negate

        section
; x -> INT x
fn_int:
        pace PACE_INT
        if SPECTRUM
        jp floor_to_whole
        else
        call pop_floor
        jp push_float
        endif

        section
; x -> x without its fraction
truncate:
        rst CALCULATE
        db OP_DUPLICATE, OP_SGN, OP_EXCHANGE, OP_ABS, OP_INT, OP_MULTIPLY, OP_RETURN

        section
; x y -> remainder quotient.  Uses memories 0 and 1.
modulus:
        rst CALCULATE
        db OP_STORE + 1, OP_DROP, OP_DUPLICATE, OP_RECALL + 1, OP_DIVIDE, OP_INT, OP_STORE + 0
        db OP_RECALL + 1, OP_MULTIPLY, OP_SUBTRACT, OP_RECALL + 0, OP_RETURN

        section
; Pushes RND: SEED becomes 75 * (SEED + 1) mod 65537 - 1, and the result is SEED / 65536.
RND_FACTOR = 75
push_random:
        ld de,(SEED)
        ld hl,RND_FACTOR
        ld b,l
        ld c,h
.add:   add hl,de
        jr nc,.no_carry
        inc c
.no_carry:
        djnz .add
        and a
        sbc hl,bc               ; each 65536 counts as -1
        jr c,.reduced           ; adding 65537 and taking one changes nothing
        dec hl
.reduced:
        ld (SEED),hl
        ex de,hl
        ld bc,SCALE_BIAS + EXPONENT_BIAS
        jp push_short
