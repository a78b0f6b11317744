; SQR, LOG, EXP and the power operator. Each routine here changes A, X, Y and the workspace.

ROOT_HALF_TOP_BYTE = $B5        ; of the mantissa of the square root of 1/2

; SQR(number), by four steps of Newton's method from a halved exponent. Whole roots are exact.
        section
fn_sqr:
        jsr sign_of_acc
        beq .done
        bmi .negative
        pace PACE_SQR
        jsr store_real_a
        lda ACC_EXPONENT
        lsr
        adc #64
        sta ACC_EXPONENT
        lda #4
        sta TERMS
.step:  jsr store_real_b
        load_ay REAL_A
        jsr divide_memory
        load_ay REAL_B
        jsr add_memory
        dec ACC_EXPONENT
        dec TERMS
        bne .step
        jmp round_acc
.negative:
        jmp invalid_argument
.done:  rts

; LOG(number). With the number as m times 2^e and m near 1, a series in (m-1)/(m+1) gives m's
; logarithm to base 2.
        section
fn_log:
        pace PACE_LOG
        jsr sign_of_acc
        cmp #1
        beq .positive
        jmp invalid_argument
.positive:
        jsr round_acc
        ldx #128
        lda ACC_MANTISSA
        cmp #ROOT_HALF_TOP_BYTE
        bcs .near_one
        inx
.near_one:
        lda ACC_EXPONENT
        stx ACC_EXPONENT
        sec
        sbc ACC_EXPONENT
        pha                             ; e
        jsr store_real_a
        load_ay one
        jsr add_memory
        jsr store_real_b
        jsr load_one
        load_ay REAL_A
        jsr subtract_memory
        load_ay REAL_B
        jsr divide_by_memory
        load_ay .series
        jsr odd_polynomial
        pla
        jsr add_signed_byte
        load_ay .log_of_two
        jmp multiply_memory
.log_of_two:
        real 0.693147180559945
.series:
        db 5
        real 0.340841195973, 0.411682498167, 0.577082987601, 0.961796680518
        real 2.88539008178

; EXP(number), as 2 to a whole power and a fraction.
        section
fn_exp:
        pace PACE_EXP
exponential:
        load_ay .binary_log_of_e
        jsr multiply_memory
        lda ACC_SIGN
        ldx ACC_EXPONENT
        cpx #128 + 8
        bcc .in_range
        asl
        bcs .vanishes
        jmp overflow
.vanishes:
        jmp zero_acc
.in_range:
        pha
        jsr split_fraction
        sta QUADRANT
        load_ay .series
        jsr polynomial
        ldx #0
        pla
        asl
        lda ACC_EXPONENT
        bcs .down
        adc QUADRANT
        bcc .scaled
        inx
.scaled:
        jmp set_exponent
.down:  sbc QUADRANT
        jmp set_exponent
.binary_log_of_e:
        real 1.442695040888963
.series:
        db 8
        real 2.16517245566e-05, 0.000143111211568, 0.00134263003683, 0.00961392987307
        real 0.0555050881073, 0.240226405402, 0.693147183644, 1

; The operand to the power of the accumulator. Small whole powers are multiplied out, and so are
; exact.
        section
power:  jsr store_real_c
        lda ACC_EXPONENT
        bne .not_one
        jmp load_one
.not_one:
        jsr operand_to_acc
        lda ACC_EXPONENT
        beq .done
        jsr store_real_a
        load_ay half
        jsr load_acc
        load_ay REAL_C
        jsr compare_memory
        bne .not_root
        jsr .load_base
        jmp fn_sqr

.not_root:
        load_ay REAL_C
        jsr load_acc
        jsr fn_abs
        jsr split_fraction
        ldx ACC_EXPONENT
        beq .whole
        jsr .load_base                  ; LOG refuses a negative one
.by_logarithm:
        pace PACE_POWER
        jsr fn_log
        load_ay REAL_C
        jsr multiply_memory
        jmp exponential

.whole: sta QUADRANT
        jsr .load_base
        lda REAL_C
        cmp #128 + 9
        bcs .large
        jmp multiply_out
.large: lsr QUADRANT                    ; an odd power keeps the sign
        ror
        and ACC_SIGN
        pha
        jsr fn_abs
        jsr .by_logarithm
        pla
        bpl .done
        jmp negate
.done:  rts

.load_base:
        load_ay REAL_A
        jmp load_acc

; Raises the accumulator to a whole power, by squaring.
; In: QUADRANT the power, from 1 to 255; REAL_C its sign.
        section
multiply_out:
        pace PACE_WHOLE_POWER
        bit REAL_C+1
        bpl .positive
        load_ay one
        jsr divide_memory
.positive:
        jsr store_real_a
        sec                             ; a marker, which is all that is left after the last bit
.first: rol QUADRANT
        bcc .first
.next:  asl QUADRANT
        beq .done
        php
        jsr square
        plp
        bcc .next
        load_ay REAL_A
        jsr multiply_memory
        jmp .next
.done:  jmp round_acc
