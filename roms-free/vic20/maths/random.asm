; RND. The sequence is the one that programs know from the original machine.

; RND(positive) is the next number, RND(negative) starts a sequence, and RND(0) comes from the
; timers.
        pin $E094                       ; games
fn_rnd:
        jsr sign_of_acc
        bmi mix_random
        bne next_random
        entry $E09B                     ; games, for RND(0)
timer_random:
        lda VIA1_TIMER_1
        eor VIC_RASTER
        sta ACC_MANTISSA+3
        lda VIA2_TIMER_2
        sta ACC_MANTISSA+2
        eor RANDOM_SEED+4
        sta ACC_MANTISSA+1
        lda VIA2_TIMER_2+1
        sta ACC_MANTISSA
        jmp mix_random

        pin $E0BB                       ; games, for RND(1)
next_random:
        load_ay RANDOM_SEED
        jsr load_acc
        load_ay mix_random.multiplier
        jsr multiply_memory
        load_ay mix_random.increment
        jsr add_memory

; Makes the accumulator, mixed, the seed and the result.
        entry $E0D0                     ; games, to seed RND
mix_random:
        pace PACE_RND
        ldx ACC_EXPONENT  ; the bytes reversed, then the exponent, make a 40-bit fraction
        stx ACC_GUARD
        ldx #3
.push:  lda ACC_MANTISSA,x
        pha
        dex
        bpl .push
        ldx #3
.pull:  pla
        sta ACC_MANTISSA,x
        dex
        bpl .pull
        lda #128
        sta ACC_EXPONENT
        asl
        sta ACC_SIGN
        jsr normalise
        load_xy RANDOM_SEED
        jmp store_acc
.multiplier:
        real 11879546
.increment:
        real 3.927677739e-8
