; The 6522's timers, pulse counting and PB7. W is the cycle of the write that starts a timer.

        include "frame.asm"

COUNTS_PULSES = $20
FREE_RUNNING  = $40
DRIVES_PB7    = $80

        macro start timer, count
        poke timer, lo(count)
        poke timer + 1, hi(count)
        endm

        section
main:
timers_read_n_at_w_plus_1:
        poke ACR, 0
        start T1_LOW, 100
        expect_after 4, T1_LOW, $FF, 97
        start T2_LOW, 100
        expect_after 4, T2_LOW, $FF, 97

flags_rise_at_w_plus_n_plus_2:
        start T1_LOW, 10
        expect_after 11, IFR, TIMER_1, 0
        start T1_LOW, 10
        expect_after 12, IFR, TIMER_1, TIMER_1
        start T2_LOW, 10
        expect_after 11, IFR, TIMER_2, 0
        start T2_LOW, 10
        expect_after 12, IFR, TIMER_2, TIMER_2

timer_1_reloads_when_free_running:
        poke ACR, FREE_RUNNING
        start T1_LOW, 10
        expect_after 12, T1_HIGH, $FF, $FF
        start T1_LOW, 10
        expect_after 13, T1_LOW, $FF, 10

timer_1_reloads_in_one_shot_mode:
        poke ACR, 0
        start T1_LOW, 10
        expect_after 13, T1_LOW, $FF, 10

timer_2_rolls_over:
        start T2_LOW, 10
        expect_after 13, T2_LOW, $FF, $FE

one_write_allows_one_flag:
        start T1_LOW, 10
        spend 20
        lda T1_LOW
        expect_after 40, IFR, TIMER_1, 0
        start T2_LOW, 10
        spend 20
        ldx T2_LOW
        ldx #0
        ldy #60
.roll:  dex
        bne .roll
        dey
        bne .roll
        expect_after 4, IFR, TIMER_2, 0

free_running_allows_more_flags:
        poke ACR, FREE_RUNNING
        start T1_LOW, 20
        spend 24
        lda T1_LOW
        expect_after 40, IFR, TIMER_1, TIMER_1

counting_pulses_stops_timer_2:
        poke ACR, COUNTS_PULSES
        start T2_LOW, 10
        expect_after 40, T2_LOW, $FF, 10
        expect_after 4, IFR, TIMER_2, 0

timer_2_steps_once_more_as_it_stops:
        poke ACR, 0
        ldx #COUNTS_PULSES
        start T2_LOW, 100
        stx ACR
        expect_after 40, T2_LOW, $FF, 96

timer_2_holds_once_more_as_it_starts:
        start T2_LOW, 100
        poke ACR, 0
        expect_after 4, T2_LOW, $FF, 97

arming_outlasts_the_stop:
        poke ACR, COUNTS_PULSES
        start T2_LOW, 10
        spend 40
        poke ACR, 0
        expect_after 30, IFR, TIMER_2, TIMER_2
        poke ACR, COUNTS_PULSES
        poke T2_HIGH, 0
        expect_after 4, IFR, TIMER_2, 0

pb6_as_an_output_gives_pulses:
        poke PORT_B, $40
        sta DIRECTION_B
        start T2_LOW, 10
        poke PORT_B, 0
        poke PORT_B, $40
        expect_after 4, T2_LOW, $FF, 9
        poke DIRECTION_B, 0

pb7_is_low_for_one_shot:
        poke ACR, DRIVES_PB7
        start T1_LOW, 10
        expect_after 11, PORT_B, $80, 0
        start T1_LOW, 10
        expect_after 12, PORT_B, $80, $80
        start T1_LOW, 10
        expect_after 30, PORT_B, $80, $80

pb7_flips_when_free_running:
        poke ACR, DRIVES_PB7 | FREE_RUNNING
        start T1_LOW, 10
        expect_after 18, PORT_B, $80, $80
        start T1_LOW, 10
        expect_after 30, PORT_B, $80, 0
        start T1_LOW, 10
        expect_after 42, PORT_B, $80, $80

pb7_goes_high_when_it_is_switched_on:
        poke ACR, 0
        start T1_LOW, 1000
        poke ACR, DRIVES_PB7
        expect_after 4, PORT_B, $80, $80

pb7_overrides_the_port:
        poke DIRECTION_B, $FF
        sta PORT_B
        start T1_LOW, 1000
        expect_after 4, PORT_B, $FF, $7F
        rts
