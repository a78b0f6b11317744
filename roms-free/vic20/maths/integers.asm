; Between reals and whole numbers. Reals are always rounded down.

EXPONENT_OF_16_BITS = 128 + 16
EXPONENT_OF_32_BITS = 128 + 32

; Loads the accumulator with a signed A (high), Y.
; Changes: A, X.
        pin $D391                       ; games; the vector at 5
acc_from_signed:
        jsr place_word
        sta ACC_SIGN
        asl
        bcc acc_from_unsigned.placed
        jmp negate_and_normalise

; The same for a signed A.
acc_from_signed_byte:
        jmp extend_sign

; The same for an unsigned Y.
        pin $D3A2                       ; games
acc_from_byte:
        lda #0

; The same for an unsigned A (high), Y.
acc_from_unsigned:
        jsr place_word
.placed:
        jmp normalise

extend_sign:
        tay
        asl
        bcc acc_from_byte
        lda #$FF
        bcs acc_from_signed             ; always

; Makes A (high), Y the current value, positive and not yet normal.
; Changes: X.
        section
place_word:
        sta ACC_MANTISSA
        sty ACC_MANTISSA+1
        ldx #0
        stx ACC_MANTISSA+2
        stx ACC_MANTISSA+3
        stx ACC_GUARD
        stx ACC_SIGN
        stx IS_STRING
        ldx #EXPONENT_OF_16_BITS
        stx ACC_EXPONENT
        rts

; Leaves the magnitude of the rounded-down accumulator in the mantissa, as a whole number.
; In: a number below 2^31.  Changes: A, X, Y.
        section
whole_part:
        pace PACE_WHOLE_PART
        lda ACC_EXPONENT
        bne .not_zero
        jmp zero_acc
.not_zero:
        bit ACC_SIGN
        bpl .truncate
        pace PACE_WHOLE_NEGATIVE
        lda ACC_GUARD   ; a negative's magnitude rounds up: a little less, truncated, plus 1
        bne .lessened
        ldx #4
.borrow:
        dex
        dec ACC_MANTISSA,x
        lda ACC_MANTISSA,x
        cmp #$FF
        beq .borrow
.lessened:
        jsr .truncate
        jmp increment_mantissa

.truncate:
        sec
        lda #EXPONENT_OF_32_BITS
        sbc ACC_EXPONENT
        tay
        ldx #ACC_MANTISSA
        jmp shift_right

; INT(number)
        section
fn_int:
        pace PACE_INT
        lda ACC_EXPONENT
        cmp #EXPONENT_OF_32_BITS
        bcc .has_fraction
        rts
.has_fraction:
        jsr whole_part

; Makes the whole number in the mantissa a real again.
; Changes: A, X.
acc_from_whole:
        lda #0
        sta ACC_GUARD
        lda #EXPONENT_OF_32_BITS
        sta ACC_EXPONENT
        jmp normalise

; Takes the rounded-down whole part away from the accumulator.
; Out: A the low byte of that part's magnitude.  Changes: X, Y, the operand.
        section
split_fraction:
        lda ACC_EXPONENT
        cmp #EXPONENT_OF_32_BITS
        bcc .has_fraction
        jmp zero_acc
.has_fraction:
        lda ACC_GUARD
        sta OPERAND_GUARD
        jsr copy_acc
        jsr whole_part
        lda ACC_MANTISSA+3
        pha
        jsr acc_from_whole
        jsr negate
        lda OPERAND_GUARD
        jsr add_with_guard
        pla
        rts

; Gives the accumulator as a number from -32768 to 32767.
; Out: A (high), Y; also in the mantissa's last two bytes.  Changes: X.
        pin $D1AA                       ; games; the vector at 3
acc_to_signed:
        jsr whole_word
        bit ACC_SIGN
        bpl .signed
        lda ACC_MANTISSA+1
        bne .out_of_range
        sec
        sbc ACC_MANTISSA+3
        sta ACC_MANTISSA+3
        lda #0
        sbc ACC_MANTISSA+2
        sta ACC_MANTISSA+2
.signed:
        lda ACC_MANTISSA+2
        eor ACC_SIGN
        bmi .out_of_range
        ldy ACC_MANTISSA+3
        lda ACC_MANTISSA+2
        rts
.out_of_range:
        jmp invalid_argument

; As whole_part, for a magnitude that must be below 65536.
        section
whole_word:
        lda ACC_EXPONENT
        cmp #EXPONENT_OF_16_BITS + 1
        bcs acc_to_unsigned.out_of_range
        jmp whole_part

; Gives the accumulator as a number from 0 to 65535.
; Out: A (high) and its flags, Y; also in the mantissa's last two bytes.  Changes: X.
acc_to_unsigned:
        jsr whole_word
        bit ACC_SIGN
        bmi .out_of_range
        ldy ACC_MANTISSA+3
        lda ACC_MANTISSA+2
        rts
.out_of_range:
        jmp invalid_argument

; The same, also into INTEGER.
        pin $D7F7                       ; machine code, for SYS parameters and in USR
acc_to_address:
        pace PACE_ADDRESS
        jsr acc_to_unsigned
        sta INTEGER+1
        sty INTEGER
        rts
