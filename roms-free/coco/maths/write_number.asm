; Writing numbers in decimal.

DIGIT_COUNT = 9

        section
; Works out ACC's nine leading digits.
; Out: DIGITS, POINT_PLACE.
find_digits:
        pace PACE_FORMAT_NUMBER
        ldu #DIGITS
        ldd #'0' * 256 + DIGIT_COUNT
        jsr fill_bytes
        stb <POINT_PLACE
        stb <ACC_SIGN
        tst <ACC_EXP
        beq .done
        lda #DIGIT_COUNT
        ldb <ACC_EXP
        cmpb #EXPONENT_BIAS
        bhi .placed
        ldx #billion                    ; one rounding for a fraction, instead of nine
        jsr multiply_memory
        clra
.placed:
        sta <POINT_PLACE
.lower: ldx #nine_nines
        jsr compare_memory
        bpl .raise
        jsr divide_by_ten
        inc <POINT_PLACE
        bra .lower
.raise: ldx #eight_nines
        jsr compare_memory
        bmi .round
        jsr times_ten
        dec <POINT_PLACE
        bra .raise
.round: ldx #half
        jsr add_memory
        ldb #LONG_EXPONENT
        subb <ACC_EXP
        ldx #ACC_MANT
        jsr shift_right
        ldx #powers_of_ten
        ldu #DIGITS
.subtract:
        ldd <ACC_MANT + 2
        subd 2,x
        tfr d,y
        ldd <ACC_MANT
        sbcb 1,x
        sbca ,x
        bcs .next_digit
        std <ACC_MANT
        sty <ACC_MANT + 2
        pace PACE_DIGIT_COUNTED
        inc ,u
        bra .subtract
.next_digit:
        leax 4,x
        leau 1,u
        cmpu #DIGITS + DIGIT_COUNT
        bne .subtract
.done:  rts

        section
; What lies above the first and up to the second rounds to nine digits.
eight_nines:
        real 99999999.90625
nine_nines:
        real 999999999.25
billion:
        real 1e9

        macro long value
        dw value >> 16, value & $FFFF
        endm

        section
powers_of_ten:
        long 100000000
        long 10000000
        long 1000000
        long 100000
        long 10000
        long 1000
        long 100
        long 10
        long 1

        section
; Writes ACC as PRINT shows it, after a space or a minus.
; Out: X NUMBER_TEXT, B length.
format_number:
        lda #' '
        tst <ACC_SIGN
        beq .signed
        lda #'-'
.signed:
        sta NUMBER_TEXT
        ldu #NUMBER_TEXT + 1
        lda #'0'
        tst <ACC_EXP
        beq .last
        jsr find_digits
        ldu #NUMBER_TEXT + 1
        ldx #DIGITS
        ldb <POINT_PLACE
        cmpb #DIGIT_COUNT
        bgt .scientific
        cmpb #-1
        bgt .plain
        blt .scientific
        ldd #'.' * 256 + '0'
        std ,u++
        ldb #-1
        bra .plain
.scientific:
        ldb #1
        bsr .plain
        ldb <POINT_PLACE
        decb
        bsr write_exponent
        bra end_number_text
.plain: tstb
        bne .digit
        lda #'.'
        sta ,u+
.digit: cmpx #DIGITS + DIGIT_COUNT
        beq .trim
        lda ,x+
        sta ,u+
        decb
        bra .plain
.trim:  lda ,-u
        cmpa #'0'
        beq .trim
        cmpa #'.'
        beq end_number_text
.last:  sta ,u+
; In: U the end of a text in NUMBER_TEXT.  Out: X NUMBER_TEXT, B length.
end_number_text:
        ldx #NUMBER_TEXT
        tfr u,d
        subb #lo(NUMBER_TEXT)
        rts

; Writes E, a sign and two digits.
; In: B power, U where.  Out: U past them.  Changes: D.
write_exponent:
        lda #'E'
        sta ,u+
        lda #'+'
        tstb
        bpl .signed
        lda #'-'
        negb
.signed:
        sta ,u+
        lda #'0' - 1
.tens:  inca
        subb #10
        bhs .tens
        addb #'0' + 10
        std ,u++
        rts

        pin $BDCC                       ; machine code that prints a number
; Prints D, without sign or spaces.
print_unsigned:
        jsr acc_from_unsigned
        jsr format_number
        leax 1,x
        decb
        jmp print_bytes

; Prints D and a space.
print_line_number:
        bsr print_unsigned
        jmp print_space
