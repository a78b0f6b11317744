; PRINT USING: laying a number out in its field.

FIELD_SIGN = SCRATCH + 8                ; the character before the number, or 0
FIELD_POWER = SCRATCH + 9
FIELD_LIMIT = 25
STYLE_SIGN_LAST = STYLE_PLUS_LAST | STYLE_MINUS_LAST

        section
; Evaluates a number, and prints it as the FIELD variables say.
print_number_field:
        jsr evaluate_number
        lda <FIELD_WIDTH
        adda <FIELD_DECIMALS
        cmpa #FIELD_LIMIT
        lbhs invalid_argument
        jsr push_acc
        jsr find_digits
        jsr pop_acc
        ldb <FIELD_STYLE
        bitb #STYLE_EXPONENT
        beq .fixed
        jsr place_for_exponent
        bra .round
.fixed: lda <POINT_PLACE
        cmpa #DIGIT_COUNT
        ble .round
        lda #'%'
        jsr print_character
        jsr format_number
        jmp print_bytes
.round: jsr round_digits
        jsr print_field_start
        clrb
.whole: cmpb <POINT_PLACE
        bge .point
        bsr print_digit
        lda <FIELD_STYLE
        bita #STYLE_COMMAS
        beq .whole
        tfr b,a
.thousands:
        adda #3
        cmpa <POINT_PLACE
        blt .thousands
        bne .whole
        lda #','
        jsr print_character
        bra .whole
.point: ldb <POINT_PLACE
        lda <FIELD_DECIMALS
        beq .exponent
        lda #'.'
        jsr print_character
.decimal:
        dec <FIELD_DECIMALS
        beq .exponent
        bsr print_digit
        bra .decimal
.exponent:
        lda <FIELD_STYLE
        bita #STYLE_EXPONENT
        beq .sign
        ldu #NUMBER_TEXT
        ldb <FIELD_POWER
        jsr write_exponent
        jsr end_number_text
        jsr print_bytes
.sign:  ldb <FIELD_STYLE
        andb #STYLE_SIGN_LAST
        beq print_digit.done
        lda #'-'
        tst <ACC_SIGN
        bne .last
        lda #'+'
        cmpb #STYLE_PLUS_LAST
        beq .last
        lda <FIELD_FILL
        cmpa #' '                       ; a field of stars ends with no space
        bne print_digit.done
.last:  jmp print_character

; Prints digit B of DIGITS; those beyond either end are 0.
; Out: B the next.  Changes: A, X.
print_digit:
        lda #'0'
        cmpb #DIGIT_COUNT
        bhs .print
        ldx #DIGITS
        lda b,x
.print: incb
        jsr print_character
.done:  rts

        section
; Moves the point so that the digits fill the field, and notes the power of ten that makes up for
; it.
; In: B FIELD_STYLE.
place_for_exponent:
        andb #~STYLE_COMMAS & $FF
        stb <FIELD_STYLE
        lda <FIELD_WIDTH
        bitb #STYLE_DOLLAR              ; it takes the place that is kept for the sign
        bne .keep
        bitb #STYLE_SIGN_LAST
        bne .least
.keep:  deca
.least: tsta
        bgt .placed
        clra
        ldb <FIELD_DECIMALS
        cmpb #1
        bhi .placed
        inca                            ; there must be a digit somewhere
.placed:
        ldb <POINT_PLACE
        sta <POINT_PLACE
        subb <POINT_PLACE
        tst <ACC_EXP
        bne .power
        clrb
        stb <POINT_PLACE
.power: stb <FIELD_POWER
        rts

        section
; Rounds DIGITS to the field's last place, halves upward.
round_digits:
        ldb <FIELD_DECIMALS
        beq .place
        decb
.place: addb <POINT_PLACE
        cmpb #DIGIT_COUNT
        bhs .done
        tfr b,a
.dropped:
        pace PACE_DIGIT_DROPPED
        inca
        cmpa #DIGIT_COUNT
        bne .dropped
        ldx #DIGITS
        lda b,x
        cmpa #'5'
        blo .done
        lda #'0'
        sta b,x
.carry: decb
        bmi .longer
        inc b,x
        lda #'9'
        cmpa b,x
        bhs .done
        lda #'0'
        sta b,x
        bra .carry
.longer:
        inc ,x
        inc <FIELD_POWER
        lda <FIELD_STYLE
        bita #STYLE_EXPONENT
        bne .done
        inc <POINT_PLACE
.done:  rts

        section
; Prints what comes before the digits: padding or a % for overflow, sign, dollar, and a 0 if it
; fits.
print_field_start:
        ldb <FIELD_WIDTH
        lda <POINT_PLACE
        ble .sign
        subb <POINT_PLACE
        pshs a
        lda <FIELD_STYLE
        bita #STYLE_COMMAS
        puls a
        beq .sign
.commas:
        suba #3
        ble .sign
        decb
        bra .commas
.sign:  clr <FIELD_SIGN
        lda <FIELD_STYLE
        bita #STYLE_SIGN_LAST
        bne .dollar
        tst <ACC_SIGN
        bne .minus
        bita #STYLE_PLUS_FIRST
        beq .dollar
        lda #'+'
        bra .signed
.minus: lda #'-'
.signed:
        sta <FIELD_SIGN
        decb
.dollar:
        lda <FIELD_STYLE
        anda #STYLE_DOLLAR
        pshs a
        beq .zero
        decb
.zero:  clr ,-s
        tst <POINT_PLACE
        bgt .pad
        lda <FIELD_DECIMALS
        cmpa #1                         ; the point alone
        bls .with_zero
        tstb
        ble .pad
.with_zero:
        inc ,s
        decb
.pad:   lda <FIELD_FILL
        tstb
        bpl .print
        ldd #'%' * 256 + 1
.print: jsr print_repeated
        lda <FIELD_SIGN
        beq .print_dollar
        jsr print_character
.print_dollar:
        tst 1,s
        beq .print_zero
        lda #'$'
        jsr print_character
.print_zero:
        lda #'0'
        ldb ,s++
        jmp print_repeated
