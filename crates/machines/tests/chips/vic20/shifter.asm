; The 6522's shift register. A look at it starts a byte only if it is idle.

        include "frame.asm"

        macro mode number
        poke ACR, number << 2
        endm

; Lets a byte that is under way finish, and chooses a mode.
        macro afresh number
        jsr finish_byte
        mode number
        endm

; Sends a byte with timer 2's low byte at 10 in the cycle after next, and so reloaded 13, 25 ...
; cycles from now.
        macro send_by_timer number, byte
        afresh number
        poke T2_LOW, 10
        ldx #byte
        poke T2_HIGH, 5
        stx SHIFTER
        endm

        section
finish_byte:
        mode 2
        spend 40
        rts

        section
main:
mode_0_shifts_nothing:
        afresh 0
        poke SHIFTER, $81
        expect_after 40, SHIFTER, $FF, $81
        expect_after 4, IFR, SHIFTED, 0

a_byte_goes_round_and_raises_the_flag:
        afresh 6
        poke SHIFTER, $35
        expect_after 60, IFR, SHIFTED, SHIFTED
        expect_after 4, SHIFTER, $FF, $35

an_access_clears_the_flag:
        afresh 6
        poke SHIFTER, $35
        spend 60
        lda SHIFTER
        expect_after 4, IFR, SHIFTED, 0

mode_0_clears_the_flag:
        afresh 6
        poke SHIFTER, $35
        spend 60
        mode 0
        expect_after 4, IFR, SHIFTED, 0

shifting_out_acts_on_even_half_steps:
        afresh 6
        poke SHIFTER, $01
        expect_after 4, SHIFTER, $FF, $04
        afresh 6
        poke SHIFTER, $01
        expect_after 7, SHIFTER, $FF, $08
        afresh 6
        poke SHIFTER, $01
        expect_after 8, SHIFTER, $FF, $10

shifting_in_acts_on_odd_half_steps:
        afresh 2
        poke SHIFTER, 0
        expect_after 4, SHIFTER, $FF, $01
        afresh 2
        poke SHIFTER, 0
        expect_after 7, SHIFTER, $FF, $07

the_flag_follows_the_sixteenth_half_step:
        afresh 6
        poke SHIFTER, 0
        expect_after 16, IFR, SHIFTED, 0
        afresh 6
        poke SHIFTER, 0
        expect_after 17, IFR, SHIFTED, SHIFTED

an_access_does_not_restart_a_byte:
        afresh 6
        poke SHIFTER, 0
        lda SHIFTER
        expect_after 13, IFR, SHIFTED, SHIFTED

modes_3_and_7_wait_for_cb1:
        afresh 3
        poke SHIFTER, $81
        expect_after 60, SHIFTER, $FF, $81
        mode 7
        expect_after 60, SHIFTER, $FF, $81

a_new_mode_takes_4_cycles:
        afresh 7
        poke SHIFTER, $01
        mode 6
        expect_after 4, SHIFTER, $FF, $02
        afresh 7
        poke SHIFTER, $01
        mode 6
        expect_after 6, SHIFTER, $FF, $04

; From here on, 4 of the cycles have passed in the write to the shifter.
timer_2s_low_byte_reloads:
        send_by_timer 5, 1
        expect_after 8, T2_LOW, $FF, $FF
        send_by_timer 5, 1
        expect_after 9, T2_LOW, $FF, 10
        send_by_timer 5, 1
        expect_after 20, T2_HIGH, $FF, 3

a_half_step_follows_the_reload:
        send_by_timer 5, 1
        expect_after 9, SHIFTER, $FF, 1
        send_by_timer 5, 1
        expect_after 10, SHIFTER, $FF, 2
        send_by_timer 1, 0
        expect_after 21, SHIFTER, $FF, 0
        send_by_timer 1, 0
        expect_after 22, SHIFTER, $FF, 1

mode_5_ends_with_the_flag:
        send_by_timer 5, 1
        expect_after 240, IFR, SHIFTED, SHIFTED

mode_4_goes_on_with_no_flag:
        send_by_timer 4, 1
        expect_after 240, IFR, SHIFTED, 0
        send_by_timer 4, 1
        expect_after 10 + 16 * 12, SHIFTER, $FF, 2
        rts
