; Whole numbers: INT, FIX, and conversion to and from registers.

WORD_EXPONENT = EXPONENT_BIAS + 16
LONG_EXPONENT = EXPONENT_BIAS + 32

        pin $B3ED                       ; USR routines that take a number
; Rounds the value down to a signed integer, or reports ?FC.
; Out: D.  Changes: ACC.
acc_to_signed:
        jsr need_number
        tst <ACC_SIGN
        bne .negative
        bsr whole_part
        tsta
        bmi whole_part.wrong
        rts
.negative:
        pshs x
        jsr truncate
        pshs cc
        bsr whole_part
        coma
        comb
        puls cc
        bne .lower
        addd #1
.lower: tsta
        bpl whole_part.wrong
        puls x,pc

; Out: D the whole part of ACC's size; ?FC if that is over 65535.  Changes: nothing else.
whole_part:
        pace PACE_INTEGER
        ldb #WORD_EXPONENT
        subb <ACC_EXP
        blo .wrong
        cmpb #16
        bhs .zero
        pshs b
        ldd <ACC_MANT
.shift: dec ,s
        bmi .done
        lsra
        rorb
        bra .shift
.done:  leas 1,s
        rts
.zero:  clra
        clrb
        rts
.wrong: jmp invalid_argument

        pin $B4F3                       ; USR routines that return a byte
; Make the value the number in B, in D with a sign, or in D without.
; Changes: D, X.
acc_from_byte:
        clra
        entry $B4F4                     ; USR routines that return a signed word
acc_from_signed:
        tsta
        bpl acc_from_unsigned
        coma
        comb
        addd #1
        bsr acc_from_unsigned
        com <ACC_SIGN
        rts
acc_from_unsigned:
        std <ACC_MANT
        clra
        clrb
        std <ACC_MANT + 2
        sta <GUARD
        sta <ACC_SIGN
        sta <VALUE_TYPE
        ldx #WORD_EXPONENT
        subd <ACC_MANT
        lbne normalise_wide
        pace PACE_ZERO
        sta <ACC_EXP
        rts

        section
; INT(number)
fn_int:
        pace PACE_INT
floor:
        tst <ACC_SIGN
        beq truncate
        bsr truncate
        beq truncate.done
        pace PACE_INT_NEGATIVE
        ldx #minus_one
        jmp add_memory

; FIX(number)
fn_fix:
        pace PACE_FIX
; Drops ACC's fraction.
; Out: Z if it had none.  Changes: D, X.
truncate:
        ldb #LONG_EXPONENT
        subb <ACC_EXP
        bls .whole
        cmpb #32
        bhs .fraction
        ldx #ACC_MANT + 4
        clr ,-s
.byte:  cmpb #8
        blo .bits
        lda ,-x
        ora ,s
        sta ,s
        clr ,x
        subb #8
        bra .byte
.bits:  lda #$FF
.mask:  decb
        bmi .apply
        asla
        bra .mask
.apply: anda ,-x
        ldb ,x
        sta ,x
        eorb ,x
        orb ,s+
.done:  rts
.whole: clrb
        rts
.fraction:
        ldb <ACC_EXP
        jsr zero_acc
        tstb
        rts
