; SIN, COS, TAN and ATN. Each routine here changes A, X, Y and the workspace.

; SIN(angle) and COS(angle). The angle is counted in quarter turns, and one series serves all four.
        section
fn_sin:
        pace PACE_SIN
        jmp sine
fn_cos:
        pace PACE_COS
cosine:
        load_ay quarter_turn
        jsr add_memory
sine:
        lda ACC_SIGN
        and #$80
        beq .turned
        lda #2                          ; the magnitude's sine, half a turn on
.turned:
        sta QUADRANT
        jsr fn_abs
        load_ay quarter_turn
        jsr divide_by_memory
        jsr round_acc
        jsr split_fraction
        clc
        adc QUADRANT
        sta QUADRANT
        lsr QUADRANT
        bcc .rising
        load_ay one
        jsr subtract_memory
.rising:
        load_ay .series
        jsr odd_polynomial
        jsr round_acc
        load_ay .almost_one             ; the last bit's error must not keep the peak from being 1
        jsr compare_memory
        bmi .sized
        jsr load_one
.sized: lsr QUADRANT
        bcc .done
        jmp negate
.done:  rts
.almost_one:
        real 0.9999999995
.series:
        db 6
        real -3.43182932717e-06, 0.000160258105206, -0.00468166462629, 0.0796926079885
        real -0.645964096433, 1.57079632679

quarter_turn:
        real 1.570796326794897

; TAN(angle)
        section
fn_tan:
        pace PACE_TAN
        jsr store_real_c
        jsr sine
        load_ay REAL_C
        jsr load_operand
        jsr store_real_c
        jsr operand_to_acc
        jsr cosine
        load_ay REAL_C
        jmp divide_memory

; ATN(number). Beyond 1, it is a quarter turn less the angle of the reciprocal.
        section
fn_atn:
        pace PACE_ATN
        lda ACC_SIGN
        pha
        jsr fn_abs
        lda ACC_EXPONENT
        cmp #129
        bcs .steep
        jsr .gentle
        jmp .sign
.steep: load_ay one
        jsr divide_memory
        jsr .gentle
        load_ay quarter_turn
        jsr subtract_memory
.sign:  pla
        bpl .done
        jmp negate
.gentle:
        load_ay .series
        jmp odd_polynomial
.done:  rts
.series:
        db 13
        real 0.000430164958725, -0.00327858882383, 0.0116970693171, -0.0264984158571
        real 0.044210075745, -0.0606441141173, 0.0751623723328, -0.0905601636033
        real 0.111067180167, -0.142853976584, 0.199999892086, -0.333333332224
        real 1
