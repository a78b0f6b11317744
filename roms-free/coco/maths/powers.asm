; LOG, EXP, SQR and ^, and the polynomials behind them and the trigonometry.
; Each polynomial meets its function at the Chebyshev nodes of the range named.

        section
; Makes ACC a polynomial in ACC squared, times ACC.
; In: U its degree, then its coefficients from the highest.
odd_polynomial:
        jsr push_acc
        pshs u
        jsr square
        puls u
        bsr polynomial
        jsr pop_arg
        jmp multiply

; Makes ACC a polynomial in ACC.
; In: as odd_polynomial.
polynomial:
        jsr push_acc
        ldb ,u+
        pshs b,u
        leax ,u
        jsr load_acc
.term:  pace PACE_SERIES_TERM
        leax 3,s
        jsr multiply_memory
        ldx 1,s
        leax VALUE_SIZE,x
        stx 1,s
        jsr add_memory
        dec ,s
        bne .term
        leas 3 + VALUE_SIZE,s
        rts

ROOT_HALF_MANTISSA = $B5

        section
; LOG(number). With the number as m * 2^e and m near 1, it is 2 atanh((m-1)/(m+1)) + e log 2.
fn_log:
        pace PACE_LOG
        jsr sign_of_acc
        lble invalid_argument
        ldb #EXPONENT_BIAS
        lda <ACC_MANT
        cmpa #ROOT_HALF_MANTISSA
        adcb #0
        lda <ACC_EXP
        stb <ACC_EXP
        suba <ACC_EXP
        pshs a
        jsr push_acc
        ldx #minus_one
        jsr add_memory
        jsr push_acc
        leax VALUE_SIZE,s
        jsr load_acc
        ldx #one
        jsr add_memory
        jsr pop_arg
        jsr divide
        ldu #log_polynomial
        jsr odd_polynomial
        leax ,s
        jsr store_acc
        ldb VALUE_SIZE,s
        jsr acc_from_signed_byte
        ldx #log_of_two
        jsr multiply_memory
        jsr pop_arg
        leas 1,s
        jmp add

        section
log_polynomial:
        db 4                            ; 2 atanh z, for z up to 0.1716
        real 0.236164960557, 0.285350439746, 0.400003847839, 0.666666652469, 2

        section
log_of_two:
        real 0.69314718056

        section
; EXP(number), as a power of two: the whole part goes straight into the exponent.
fn_exp:
        pace PACE_EXP
        ldx #log2_of_e
        jsr multiply_memory
        lda <ACC_EXP
        cmpa #EXPONENT_BIAS + 7
        bls .in_range
        tst <ACC_SIGN
        lbne zero_acc
        jmp overflow
.in_range:
        jsr push_acc
        jsr floor
        jsr acc_to_signed
        tfr d,u
        jsr pop_arg
        pshs u
        jsr subtract
        ldu #exp_polynomial
        jsr polynomial
        puls x
        ldb <ACC_EXP
        abx
        clr <GUARD
        jmp normalise_wide

        section
log2_of_e:
        real 1.44269504089

        section
exp_polynomial:
        db 7                            ; 2^x, from 0 to 1
        real 2.07318646171e-05, 0.000146096321618, 0.00133890528217, 0.00961615987929
        real 0.0555044394476, 0.240226486204, 0.693147180772, 1

        section
; SQR(number). One step of Newton's method at the end makes the roots of squares exact.
fn_sqr:
        tst <ACC_EXP
        beq .done
        pace PACE_SQR
        jsr push_acc
        jsr fn_log
        bsr .halve
        jsr fn_exp
        jsr pop_arg
        jsr push_acc
        jsr divide
        jsr pop_arg
        jsr add
.halve: tst <ACC_EXP
        beq .done
        dec <ACC_EXP
.done:  rts

POWER_EXPONENT = VALUE_SIZE             ; on the stack, above the base

        section
; Raises ARG to the power ACC. A whole power is found by squaring, and is exact if it can be.
power:
        ldx #one
        tst <ACC_EXP
        lbeq load_acc
        tst <ARG_EXP
        lbeq zero_acc
        jsr push_acc
        jsr truncate
        pshs cc
        jsr swap_acc_and_arg
        puls cc
        beq .whole
        pace PACE_POWER
        jsr fn_log
        jsr pop_arg
        jsr multiply
        jmp fn_exp
.whole: pace PACE_WHOLE_POWER
        tst 1,s
        bpl .base
        jsr reciprocal
.base:  jsr push_acc
.bit:   dec POWER_EXPONENT,s
        lda POWER_EXPONENT,s
        cmpa #EXPONENT_BIAS
        beq .done
        jsr square
        leax POWER_EXPONENT + 1,s
        asl 3,x
        rol 2,x
        rol 1,x
        rol ,x
        bpl .bit
        leax ,s
        jsr multiply_memory
        bra .bit
.done:  leas 2 * VALUE_SIZE,s
        rts
