; Polynomials, LN, EXP, SQR and powers.
;
; Each table of coefficients, here and in trigonometry.asm, is the polynomial that meets its
; function at the Chebyshev points of the range named. Their own error is below the last bit of a
; mantissa.

        section
; z -> z * P(z*z)
; In: HL the table of P.
odd_polynomial:
        push hl
        rst CALCULATE
        db OP_DUPLICATE, OP_DUPLICATE, OP_MULTIPLY, OP_END
        pop hl

; z x -> z * P(x), by Horner's rule.  Uses memory 0.
; In: HL the table: the degree, then the coefficients from the highest power down.
times_polynomial:
        ld b,(hl)
        inc hl
        push hl
        rst CALCULATE
        db OP_STORE + 0, OP_DROP, OP_END
        pop hl
        call .coefficient
.term:  call .coefficient
        push hl
        rst CALCULATE
        db OP_EXCHANGE, OP_RECALL + 0, OP_MULTIPLY, OP_ADD, OP_END
        pop hl
        djnz .term
        jp multiply

.coefficient:
        push bc
        call push_copy
        pop bc
        ret

        section
; x -> (x-1) / (x+1), which brings the arguments of LN and ATN near to zero.  Uses memory 0.
fold_around_one:
        rst CALCULATE
        db OP_STORE + 0, OP_ONE, OP_SUBTRACT, OP_RECALL + 0, OP_ONE, OP_ADD, OP_DIVIDE, OP_RETURN

        section
; Stops with "invalid argument" if the top number is negative.
; Out: Z if it is zero.  Changes: A, HL.
refuse_negative:
        call test_number
        ret nc
invalid_argument:
        fail REPORT_INVALID_ARGUMENT

        section
; x -> LN x, as LN m + n * LN 2 with m between the roots of a half and of two.
ROOT_HALF_TOP_BYTE = $B5
fn_ln:
        pace PACE_LN
        call refuse_negative
        jp z,invalid_argument
        call pop_float
        ld c,EXPONENT_BIAS
        push af
        ld a,d
        cp ROOT_HALF_TOP_BYTE
        jr nc,.reduced
        inc c
.reduced:
        push bc
        call push_float
        call fold_around_one
        ld hl,.series
        call odd_polynomial
        pop bc
        pop af
        sub c
        push af
        jr nc,.twos
        neg
.twos:  call push_byte
        pop af
        call c,negate
        rst CALCULATE
        db OP_LN_2, OP_MULTIPLY, OP_ADD, OP_RETURN

; 2 * ATANH z / z, for z*z up to 0.0295
.series:
        db 4
        real 0.2361945665, 0.28534891444, 0.40000387189, 0.66666665235, 2

        section
; x -> EXP x, as 2**f * 2**n with n whole and f from 0 to 1.
fn_exp:
        pace PACE_EXP
        rst CALCULATE
        db OP_LN_2, OP_DIVIDE, OP_DUPLICATE, OP_INT, OP_STORE + 1, OP_SUBTRACT, OP_DUPLICATE, OP_END
        ld hl,.series
        call times_polynomial
        rst CALCULATE
        db OP_ONE, OP_ADD, OP_RECALL + 1, OP_END
        call pop_whole
        push af
        sbc a,a
        or b
        jr z,.in_range
        ld c,$FF                ; still too far for any exponent
.in_range:
        ld b,0
        ld hl,SCALE_BIAS + EXPONENT_BIAS + 1
        pop af
        jr z,.up
        and a
        sbc hl,bc
        jr .scale
.up:    add hl,bc
.scale: push hl
        call pop_float
        pop bc
        cp EXPONENT_BIAS + 1
        jr z,.push
        inc bc                  ; 2**f was rounded up to two
.push:  jp push_float

; (2**f - 1) / f
.series:
        db 6
        real 2.0731864945e-05, 0.00014609632072, 0.001338905283, 0.009616159879
        real 0.055504439448, 0.2402264862, 0.69314718077

        section
; x -> SQR x, by Newton's method from a guess with half the exponent. A perfect square's root is
; exact.
NEWTON_STEPS = 6
fn_sqr:
        call refuse_negative
        ret z
        pace PACE_SQR
        rst CALCULATE
        db OP_STORE + 0, OP_END
        call pop_float
        srl a
        adc a,EXPONENT_BIAS / 2
        ld c,a
        call push_float
        ld b,NEWTON_STEPS
        rst CALCULATE
.step:  db OP_STORE + 1, OP_RECALL + 0, OP_RECALL + 1, OP_DIVIDE, OP_ADD, OP_END
        dec (hl)                ; halves the sum
        rst CALCULATE
        branch OP_LOOP, .step
        db OP_RETURN

        section
; x y -> x**y. A small whole power is multiplied out, so that INT (2**N) and the like are safe.
MOST_MULTIPLIED = 40
power:
        call exchange
        call refuse_negative
        rst CALCULATE
        db OP_STORE + 2, OP_DROP, OP_DUPLICATE, OP_DUPLICATE, OP_INT, OP_SUBTRACT
        branch OP_JUMP_IF_TRUE, .general
        db OP_DUPLICATE, OP_END
        call pop_whole
        jr c,.large
        jr nz,.large
        ld hl,MOST_MULTIPLIED
        sbc hl,bc
        jr c,.large
        pace PACE_WHOLE_POWER
        ld b,c
        inc b
        rst CALCULATE
        db OP_DROP, OP_ONE
        branch OP_JUMP, .count
.times: db OP_RECALL + 2, OP_MULTIPLY
.count: branch OP_LOOP, .times
        db OP_RETURN

.large: rst CALCULATE
.general:
        db OP_RECALL + 2
        branch OP_JUMP_IF_TRUE, .by_logarithm
        db OP_ZERO, OP_EXCHANGE, OP_IS_POSITIVE, OP_DIVIDE      ; 0, or 0/0 for a negative power
        db OP_RETURN
.by_logarithm:
        db OP_RECALL + 2, OP_LN, OP_MULTIPLY, OP_END
        pace PACE_POWER
        jp fn_exp
