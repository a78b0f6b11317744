; The four operations. Each puts ARG op ACC in ACC, rounded to the nearest, halves away from zero.
; The forms without "_arg" first load ARG from X. All change D, X, U and ARG.

EXPONENT_BIAS = 128

        section
subtract_memory:
        jsr load_operand
subtract:
        jsr negate
        bra add
add_memory:
        jsr load_operand
add:
        ldb <ACC_EXP
        subb <ARG_EXP
        bhs .ordered
        jsr swap_acc_and_arg
        negb
.ordered:
        tst <ARG_EXP
        beq round.done
        pace PACE_ADD
        ldx #ARG_MANT
        jsr shift_right
        lda <ACC_SIGN
        eora <ARG_SIGN
        bmi .difference
        ldd <ACC_MANT + 2
        addd <ARG_MANT + 2
        std <ACC_MANT + 2
        ldd <ACC_MANT
        adcb <ARG_MANT + 1
        adca <ARG_MANT
        std <ACC_MANT
        bcc round
        ror <ACC_MANT
        ror <ACC_MANT + 1
        ror <ACC_MANT + 2
        ror <ACC_MANT + 3
        ror <GUARD
        inc <ACC_EXP
        bne round
        jmp overflow
.difference:
        neg <GUARD
        ldd <ACC_MANT + 2
        sbcb <ARG_MANT + 3
        sbca <ARG_MANT + 2
        std <ACC_MANT + 2
        ldd <ACC_MANT
        sbcb <ARG_MANT + 1
        sbca <ARG_MANT
        std <ACC_MANT
        lbcc normalise
        jmp reverse_difference

; Rounds ACC by GUARD.
round:
        lda <GUARD
        bpl .done
        ldx <ACC_MANT + 2
        leax 1,x
        stx <ACC_MANT + 2
        bne .done
        ldx <ACC_MANT
        leax 1,x
        stx <ACC_MANT
        bne .done
        lda #$80
        sta <ACC_MANT
        inc <ACC_EXP
        lbeq overflow
.done:  rts

        section
; Mends a difference that came out negative. The exponents were equal, so GUARD is 0.
reverse_difference:
        com <ACC_SIGN
        ldd <ZERO_WORD
        subd <ACC_MANT + 2
        std <ACC_MANT + 2
        ldd <ZERO_WORD
        sbcb <ACC_MANT + 1
        sbca <ACC_MANT
        std <ACC_MANT
; Shifts ACC's mantissa and GUARD up until the top bit is set, then rounds.
; Changes: D, X.
normalise:
        ldb <ACC_EXP
        clra
        tfr d,x
; The same, with an exponent that may be out of range.
; In: X exponent.
normalise_wide:
        ldb #5
.byte:  lda <ACC_MANT
        bmi .range
        bne .bit
        decb
        beq .zero
        leax -8,x
        pshs x
        ldx <ACC_MANT + 1
        stx <ACC_MANT
        lda <ACC_MANT + 3
        sta <ACC_MANT + 2
        lda <GUARD
        sta <ACC_MANT + 3
        clr <GUARD
        puls x
        bra .byte
.bit:   ldd <ACC_MANT
.shift: pace PACE_NORMALISE_BIT
        leax -1,x
        asl <GUARD
        rol <ACC_MANT + 3
        rol <ACC_MANT + 2
        rolb
        rola
        bpl .shift
        std <ACC_MANT
.range: tfr x,d
        tsta
        bmi .zero
        bne overflow
        stb <ACC_EXP
        lbne round
.zero:  jmp zero_acc
overflow:
        ldb #ERROR_OV
        jmp raise_error

        section
; Shifts a mantissa down, into GUARD.
; In: X mantissa, B bits.  Changes: D, U.
shift_right:
        clra
.byte:  subb #8
        blo .bits
        lda 3,x
        ldu 1,x
        stu 2,x
        ldu -1,x
        stu ,x
        clr ,x
        bra .byte
.bits:  addb #8
        beq .done
.bit:   lsr ,x
        ror 1,x
        ror 2,x
        ror 3,x
        rora
        decb
        bne .bit
.done:  sta <GUARD
        rts

        section
; Multiplies ACC by ten: twice the sum of it and four times it.
times_ten:
        ldb <ACC_EXP
        beq .done
        pace PACE_TIMES_TEN
        jsr acc_to_operand
        addb #2
        bcs .overflow
        stb <ACC_EXP
        jsr add
        inc <ACC_EXP
        beq .overflow
.done:  rts
.overflow:
        jmp overflow

        section
square:
        jsr acc_to_operand
        bra multiply
times_operator:
        pace PACE_MULTIPLY
        bra multiply
multiply_memory:
        jsr load_operand
multiply:
        ldb <ARG_EXP
        beq .zero
        ldb <ACC_EXP
        beq .zero
        clra
        addb <ARG_EXP
        rola
        subd #EXPONENT_BIAS
        pshs d
        bsr multiply_mantissas
        puls x
; In: PRODUCT the first five bytes of a mantissa, X its exponent.
.result:
        lda <ACC_SIGN
        eora <ARG_SIGN
        sta <ACC_SIGN
        ldd <PRODUCT
        std <ACC_MANT
        ldd <PRODUCT + 2
        std <ACC_MANT + 2
        lda <PRODUCT + 4
        sta <GUARD
        jmp normalise_wide
.zero:  jmp zero_acc

; Out: PRODUCT, all eight bytes of ACC_MANT times ARG_MANT.  Changes: D, X, Y, U.
multiply_mantissas:
        ldx #PRODUCT + 7
        ldd <ZERO_WORD
        std -1,x
        std -3,x
        ldu #ACC_MANT + 4
.row:   clr -4,x
        lda ,-u
        beq .next_row
        pace PACE_MULTIPLIER_BYTE
        clr <CARRY
        ldy #ARG_MANT + 4
.column:
        lda ,u
        ldb ,-y
        mul
        addb <CARRY
        adca #0
        addb ,x
        adca #0
        stb ,x
        sta <CARRY
        leax -1,x
        cmpy #ARG_MANT
        bne .column
        sta ,x
        leax 4,x
.next_row:
        leax -1,x
        cmpu #ACC_MANT
        bne .row
        rts

        section
; Divides ACC by ten, or by the number at U.
divide_by_ten:
        ldu #ten
divide_by_memory:
        jsr acc_to_operand
        leax ,u
        jsr load_acc
        bra divide
reciprocal:
        ldx #one
        jsr load_operand
divide:
        ldb #ERROR_DIVISION
        tst <ACC_EXP
        lbeq raise_error
        ldb <ARG_EXP
        lbeq zero_acc
        pace PACE_DIVIDE
        clra
        subb <ACC_EXP
        sbca #0
        addd #EXPONENT_BIAS + 1
        tfr d,x
        ldu #PRODUCT
        lda #1                          ; falls out of the top when the byte is full
        sta ,u
.compare:
        ldd <ARG_MANT
        cmpd <ACC_MANT
        bne .decided
        ldd <ARG_MANT + 2
        subd <ACC_MANT + 2
.decided:
        bhs .subtract
        asl ,u
        bra .stored
.subtract:
        pace PACE_QUOTIENT_BIT
        ldd <ARG_MANT + 2
        subd <ACC_MANT + 2
        std <ARG_MANT + 2
        ldd <ARG_MANT
        sbcb <ACC_MANT + 1
        sbca <ACC_MANT
        std <ARG_MANT
        orcc #FLAG_C
        rol ,u
.stored:
        bcc .double
        leau 1,u
        lda #1
        cmpu #PRODUCT + 4
        bhi .done
        blo .start
        lda #$40                        ; two more bits are enough to round by
.start: sta ,u
.double:
        asl <ARG_MANT + 3
        rol <ARG_MANT + 2
        rol <ARG_MANT + 1
        rol <ARG_MANT
        bcs .subtract
        bra .compare
.done:  lda <PRODUCT + 4
        ldb #$40
        mul
        stb <PRODUCT + 4
        jmp multiply.result

        section
ten:
        real 10
