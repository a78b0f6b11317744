; SIN, COS, TAN and ATN.

        section
; TAN(angle)
fn_tan:
        pace PACE_TAN
        jsr push_acc
        bsr sine
        jsr pop_arg
        jsr push_acc
        jsr swap_acc_and_arg
        bsr cosine
        jsr pop_arg
        jmp divide

; SIN(angle)
fn_sin:
        pace PACE_SIN
        bra sine

; COS(angle)
fn_cos:
        pace PACE_COS
cosine:
        ldx #half_pi
        jsr add_memory
; The angle is taken in turns, and folded into the first quarter.
sine:
        lda <ACC_SIGN
        pshs a
        clr <ACC_SIGN
        ldu #two_pi
        jsr divide_by_memory
        jsr push_acc
        jsr truncate
        jsr pop_arg
        jsr subtract
        lda <ACC_EXP
        cmpa #EXPONENT_BIAS
        blo .first_half
        com ,s
        ldx #half
        jsr subtract_memory
        clr <ACC_SIGN
.first_half:
        lda <ACC_EXP
        cmpa #EXPONENT_BIAS - 1
        blo .first_quarter
        ldx #half
        jsr subtract_memory
.first_quarter:
        ldu #sin_polynomial
        jsr odd_polynomial
; Negates ACC if the byte on top of the stack, which is dropped, is set.
restore_sign:
        tst ,s+
        lbne negate
        rts

        section
sin_polynomial:
        db 5                            ; the sine of up to a quarter turn
        real -14.3939663406, 42.0097793106, -76.7042798765, 81.605226174, -41.3417021167
two_pi:
        real 6.28318530718

        section
half_pi:
        real 1.57079632679

        section
; ATN(number). Beyond 1, it is a right angle less the ATN of the reciprocal.
fn_atn:
        pace PACE_ATN
        lda <ACC_SIGN
        pshs a
        clr <ACC_SIGN
        lda <ACC_EXP
        cmpa #EXPONENT_BIAS
        bhi .steep
        bsr .series
        bra .sign
.steep: jsr reciprocal
        bsr .series
        ldx #half_pi
        jsr subtract_memory
.sign:  jmp restore_sign
.series:
        ldu #atn_polynomial
        jmp odd_polynomial

        section
atn_polynomial:
        db 11                           ; from 0 to 1
        real -0.000663395516869, 0.00473248454295, -0.0158283236329, 0.0338262202151
        real -0.0539566816879, 0.0722827840836, -0.0897417198083, 0.110919229685
        real -0.142838132563, 0.199999011022, -0.333333312909, 1
