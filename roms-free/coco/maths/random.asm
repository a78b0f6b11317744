; RND. The sequence is the well-known one, because listings offer numbered games by it.

RANDOM_MULTIPLIER = $40E64DAB
RANDOM_INCREMENT = $05B0658B

        section
; RND(n): a whole number from 1 to n, or a fraction for 0. A negative n starts a sequence.
fn_rnd:
        pace PACE_RANDOM
        jsr sign_of_acc
        bmi .seeded
        beq .fraction
        pace PACE_RANDOM_RANGE
        jsr truncate
        jsr push_acc
        bsr .fraction
        jsr pop_arg
        jsr multiply
        jsr truncate
        ldx #one
        jmp add_memory
.fraction:
        ldd RANDOM_SEED
        std <ACC_MANT
        ldd RANDOM_SEED + 2
        std <ACC_MANT + 2
.seeded:
        ldd #RANDOM_MULTIPLIER >> 16
        std <ARG_MANT
        ldd #RANDOM_MULTIPLIER & $FFFF
        std <ARG_MANT + 2
        jsr multiply_mantissas
        ldd #RANDOM_INCREMENT & $FFFF
        addd <PRODUCT + 6
        std <ACC_MANT + 2
        std RANDOM_SEED + 2
        ldd #RANDOM_INCREMENT >> 16
        adcb <PRODUCT + 5
        adca <PRODUCT + 4
        std <ACC_MANT
        std RANDOM_SEED
        clr <ACC_SIGN
        clr <GUARD
        ldx #EXPONENT_BIAS
        jmp normalise_wide
