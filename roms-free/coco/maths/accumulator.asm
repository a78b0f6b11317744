; Moving numbers between memory, the stack, ACC and ARG, and comparing them.
; In memory a number is five bytes, with its sign in place of the mantissa's top bit.

        macro unpack exponent
        ldd 3,x
        std <exponent + 3
        ldb 1,x
        sex
        sta <exponent + 5
        orb #$80
        lda ,x
        std <exponent
        lda 2,x
        sta <exponent + 2
        endm

        section
; In: X number.  Changes: D.
load_acc:
        unpack ACC_EXP
        rts
load_operand:
        unpack ARG_EXP
        rts

; Takes a number that push_acc left on the stack.
; Changes: D, X.
pop_acc:
        leax 2,s
        bsr load_acc
        bra pop_arg.drop
pop_arg:
        leax 2,s
        bsr load_operand
.drop:  ldx ,s
        leas 2 + VALUE_SIZE,s
        jmp ,x

        section
; Leaves ACC on the stack.
; Out: X points to it.  Changes: A, Y.
push_acc:
        puls y
        leas -VALUE_SIZE,s
        leax ,s
        pshs y
; In: X where to.  Changes: A, Y.
store_acc:
        lda <ACC_EXP
        sta ,x
        lda <ACC_SIGN
        ora #$7F
        anda <ACC_MANT
        sta 1,x
        lda <ACC_MANT + 1
        sta 2,x
        ldy <ACC_MANT + 2
        sty 3,x
        rts

        section
; Changes: X.
acc_to_operand:
        ldx <ACC_EXP
        stx <ARG_EXP
        ldx <ACC_EXP + 2
        stx <ARG_EXP + 2
        ldx <ACC_EXP + 4
        stx <ARG_EXP + 4
        rts

        section
; Changes: X, U.
swap_acc_and_arg:
        rept 3, word
        ldx <ACC_EXP + 2 * word
        ldu <ARG_EXP + 2 * word
        stu <ACC_EXP + 2 * word
        stx <ARG_EXP + 2 * word
        endr
        rts

        section
; Out: B -1, 0 or 1, with its flags.  Changes: nothing else.
sign_of_acc:
        ldb <ACC_EXP
        beq .done
        ldb <ACC_SIGN
.sign:  orb #1
.done:  rts

; Compares the number at X, or ARG, with ACC.
; Out: B -1, 0 or 1 as it is less, equal or greater, with its flags.  Changes: A, X, ARG.
compare_memory:
        jsr load_operand
compare:
        ldb <ARG_EXP
        beq .zero
        ldb <ARG_SIGN
        cmpb <ACC_SIGN
        bne sign_of_acc.sign
        ldx <ARG_EXP
        cmpx <ACC_EXP
        bne .differ
        lda <ARG_MANT + 1
        cmpa <ACC_MANT + 1
        bne .differ
        ldx <ARG_MANT + 2
        cmpx <ACC_MANT + 2
        bne .differ
        clrb
        rts
.differ:
        bhi sign_of_acc.sign
        comb
        bra sign_of_acc.sign
.zero:  bsr sign_of_acc
        negb
        rts

; SGN(number)
fn_sgn:
        pace PACE_SGN
        bsr sign_of_acc
acc_from_signed_byte:
        sex
        jmp acc_from_signed

        section
; Changes the sign of ACC. Zero has none.
; Changes: no register.
negate:
        tst <ACC_EXP
        beq zero_acc
        com <ACC_SIGN
        rts
zero_acc:
        clr <ACC_EXP
        clr <ACC_SIGN
        rts

        section
; ABS(number)
fn_abs:
        pace PACE_ABS
        clr <ACC_SIGN
        rts

        section
one:
        real 1

        section
minus_one:
        real -1

        section
half:
        real 0.5
