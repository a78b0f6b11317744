; Writing a number in decimal, to nine digits.

SIGNIFICANT_DIGITS = 9

; Writes the accumulator at NUMBER_TEXT, behind a space or a minus.
; Out: A (low), Y the text, which ends with a 0; X its length.
; Changes: the accumulator, the operand.
        pin $DDDD                       ; machine code
format_number:
        jsr sign_of_acc
        tay
        lda #' '
        cpy #$FF
        bne .signed
        lda #'-'
.signed:
        sta NUMBER_TEXT
        ldx #1
        tya
        bne .not_zero
        lda #'0'
        jsr emit
        bne .finish                     ; always

.not_zero:
        lsr ACC_SIGN
        jsr scale_to_nine_digits
        ldx #1
        ldy #0                          ; the power of ten to show
        lda DECIMAL_SCALE               ; how many digits stand before the point
        cmp #$FF
        beq .placed
        cmp #SIGNIFICANT_DIGITS + 1
        bcc .placed
        tay
        dey
        stx DECIMAL_SCALE
.placed:
        sty DECIMAL_STATE
        lda DECIMAL_SCALE
        beq .point_first
        bpl .digits
.point_first:
        lda #'.'
        jsr emit
        bit DECIMAL_SCALE
        bpl .digits
        lda #'0'
        jsr emit

.digits:
        ldy #0
.digit: jsr take_digit
        dec DECIMAL_SCALE
        bne .no_point
        lda #'.'
        jsr emit
.no_point:
        cpy #place_values.clock - place_values
        bne .digit

.trim:  dex
        lda NUMBER_TEXT,x
        cmp #'0'
        beq .trim
        cmp #'.'
        beq .trimmed
        inx
.trimmed:
        lda DECIMAL_STATE
        beq .finish
        jsr emit_exponent
.finish:
        lda #0
        sta NUMBER_TEXT,x
        load_ay NUMBER_TEXT
        rts

; Adds a character to NUMBER_TEXT.
; In: A character, X length.  Out: X one more.
        section
emit:   sta NUMBER_TEXT,x
        inx
        rts

; Adds E, a sign and two digits.
; In: DECIMAL_STATE the power of ten, X length.  Changes: A, Y.
        section
emit_exponent:
        lda #'E'
        jsr emit
        ldy #'+'
        lda DECIMAL_STATE
        bpl .signed
        ldy #'-'
        eor #$FF
        clc
        adc #1
.signed:
        sta ACC_MANTISSA+3              ; the digits have used the mantissa up
        tya
        jsr emit
        ldy #place_values.tens - place_values
        jsr take_digit
        jmp take_digit

; Turns a positive accumulator into a whole number of nine digits, in the mantissa.
; Out: DECIMAL_SCALE how many of them stood before the point.  Changes: A, X, Y, the operand.
        section
scale_to_nine_digits:
        pace PACE_FORMAT
        lda #SIGNIFICANT_DIGITS
        sta DECIMAL_SCALE
        lda ACC_EXPONENT
        cmp #129
        bcs .too_long
        load_ay .billion
        jsr multiply_memory
        lda #0
        sta DECIMAL_SCALE
.too_long:
        load_ay .most
        jsr compare_memory
        bmi .too_short
        beq .too_short
        jsr divide_by_ten
        inc DECIMAL_SCALE
        jmp .too_long
.too_short:
        load_ay .least
        jsr compare_memory
        cmp #1
        beq .round
        jsr times_ten
        dec DECIMAL_SCALE
        jmp .too_short
.round: load_ay half
        jsr add_memory
        jmp whole_part

.billion:
        real 1e9
.most:  real 999999999.25               ; the greatest real that rounds to nine digits
.least: real 99999999.9                 ; ten times this still does

; Takes a place's worth out of the whole number in the mantissa, and adds the digit to NUMBER_TEXT.
; In: Y offset in place_values, X length.  Out: both moved on.  Changes: A.
        section
take_digit:
        lda #'0'
        sta NUMBER_TEXT,x
.try:   sec
    rept 3, byte
        lda ACC_MANTISSA + 3 - byte
        sbc place_values + 3 - byte,y
        sta PRODUCT + 3 - byte
    endr
        lda ACC_MANTISSA
        sbc place_values,y
        bcc .taken
        sta ACC_MANTISSA
    rept 3, byte
        lda PRODUCT + 1 + byte
        sta ACC_MANTISSA + 1 + byte
    endr
        pace PACE_DIGIT_COUNTED
        inc NUMBER_TEXT,x
        bne .try                        ; always
.taken: inx
        tya
        adc #4
        tay
        rts

macro place value
        db (value) >> 24, lo((value) >> 16), lo((value) >> 8), lo(value)
endm

        section
place_values:
        place 100000000
        place 10000000
        place 1000000
        place 100000
        place 10000
        place 1000
        place 100
.tens:  place 10
        place 1
.clock: place 10 * 60 * 60 * 60         ; jiffies in each digit of HHMMSS
        place 60 * 60 * 60
        place 10 * 60 * 60
        place 60 * 60
        place 10 * 60
        place 60
