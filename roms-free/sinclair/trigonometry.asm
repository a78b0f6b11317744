; The circular functions and their inverses. They use memories 0 and 1.

        section
; x -> the same angle in right angles, from -2 to 2
right_angles:
        rst CALCULATE
        db OP_TURNS_A_RADIAN, OP_MULTIPLY, OP_DUPLICATE, OP_HALF, OP_ADD, OP_INT, OP_SUBTRACT
        db OP_DUPLICATE, OP_ADD, OP_DUPLICATE, OP_ADD, OP_RETURN

        section
; x -> COS x
fn_cos:
        pace PACE_COS
.unpaced:
        call right_angles
        rst CALCULATE
        db OP_ABS, OP_ONE, OP_SUBTRACT, OP_NEGATE
        branch OP_JUMP, fn_sin.reduced

; x -> SIN x
fn_sin:
        pace PACE_SIN
.unpaced:
        call right_angles
        rst CALCULATE
        db OP_DUPLICATE, OP_ABS, OP_ONE, OP_SUBTRACT, OP_IS_NEGATIVE
        branch OP_JUMP_IF_TRUE, .reduced
        db OP_DUPLICATE, OP_SGN, OP_DUPLICATE, OP_ADD, OP_EXCHANGE, OP_SUBTRACT
.reduced:
        db OP_END
        ld hl,.series
        jp odd_polynomial

; SIN (w * PI/2) / w, for w*w up to 1
.series:
        db 5
        real -3.4317889998e-06, 0.00016025459026, -0.0046816577073, 0.079692603686
        real -0.64596409557, 1.5707963268

        section
; x -> TAN x
fn_tan:
        pace PACE_TAN
        rst CALCULATE
        db OP_DUPLICATE, OP_SIN, OP_EXCHANGE, OP_COS, OP_DIVIDE, OP_RETURN

        section
; x -> ATN x. From a half up it is PI/4 + ATN ((x-1) / (x+1)), which is needed twice at most.
fn_atn:
        pace PACE_ATN
        call top_value
        ld a,(hl)
        if SPECTRUM
        and a
        jr z,.signed            ; a whole number
        endif
        cp EXPONENT_BIAS + 2
        jr nc,.signed
        cp EXPONENT_BIAS
        jr nc,.once
        pace PACE_FOLD_SPARED
.once:  pace PACE_FOLD_SPARED
.signed:
        call test_number
        jr nc,.positive
        call negate
        call .positive
        jp negate

.positive:
        dec hl
        bit 7,(hl)
        if SPECTRUM
        jr nz,.fold
        ld a,(hl)
        and a
        jr nz,.small
        call test_number        ; a whole number is small only if it is zero
        ret z
        else
        jr z,.small
        endif
.fold:  call fold_around_one
        call .signed
        rst CALCULATE
        db OP_HALF_PI, OP_HALF, OP_MULTIPLY, OP_ADD, OP_RETURN

.small: ld hl,.series
        jp odd_polynomial

; ATN z / z, for z*z up to 0.25
.series:
        db 7
        real -0.029594526786, 0.06425135154, -0.088446884562, 0.11083608246
        real -0.14284013751, 0.19999947759, -0.33333332717, 1

        section
; x -> ASN x, as twice the angle whose tangent is x / (1 + SQR ((1-x) * (1+x))).
fn_asn:
        pace PACE_ASN
        rst CALCULATE
        db OP_STORE + 0, OP_ONE, OP_RECALL + 0, OP_SUBTRACT
        db OP_ONE, OP_RECALL + 0, OP_ADD, OP_MULTIPLY
        db OP_SQR, OP_ONE, OP_ADD, OP_DIVIDE, OP_ATN, OP_DUPLICATE, OP_ADD, OP_RETURN

        section
; x -> ACS x
fn_acs:
        rst CALCULATE
        db OP_ASN, OP_NEGATE, OP_HALF_PI, OP_ADD, OP_RETURN
