; When the 6502 takes an interrupt. W is the cycle that starts a timer, and F is W + count + 2.
; Each handler notes X, which the interrupted code counts in.

        include "frame.asm"

MASKED = $04

; Starts timer 1 of a VIA, so that F is this many cycles on.
        macro flag_after via, cycles
        ldx #0
        poke T1_LOW + via, cycles - 2
        poke T1_HIGH + via, 0
        endm

        macro count
        rept 16
        inx
        endr
        endm

        macro expect_count value
        lda seen
        expect value
        endm

        section
irq:    stx seen
quiet_irq:
        bit T1_LOW + IRQ_VIA
        rti
nmi:    stx seen
        bit T1_LOW
        rti

; Notes whether it has interrupted the main program or the IRQ's handler, by the mask on the stack.
note_mask:
        pla
        pha
        and #MASKED
        sta seen
        bit T1_LOW
        rti

        section 256
main:   point irq_handler, irq
        point nmi_handler, nmi
        poke ACR, 0
        sta ACR + IRQ_VIA
        poke IFR, $7F
        sta IFR + IRQ_VIA
        poke IER, $80 | TIMER_1
        sta IER + IRQ_VIA
        cli

; The branch ends at W + 5.
a_taken_branch_looks_a_cycle_sooner:
        flag_after IRQ_VIA, 3
        nop
        beq .first
.first: count
        expect_count 0
        flag_after IRQ_VIA, 4
        nop
        beq .second
.second:
        count
        expect_count 1
        assert hi(.second) == hi(main), "the branches must stay in their page"

; The nth INX ends at W + 2n.
irq_follows_if_f_is_before_the_last_cycle:
        flag_after IRQ_VIA, 9
        count
        expect_count 5
        flag_after IRQ_VIA, 10
        count
        expect_count 6

nmi_follows_if_f_is_before_the_last_cycle:
        flag_after 0, 9
        count
        expect_count 5
        flag_after 0, 10
        count
        expect_count 6

cli_acts_one_instruction_late:
        sei
        flag_after IRQ_VIA, 4
        spend 10
        cli
        count
        expect_count 1

; The IRQ's timer starts at W + 4 and flags at W + 9, so the IRQ is taken after T = W + 10.
        macro race cycles
        poke T1_LOW + IRQ_VIA, 3
        flag_after 0, cycles
        sta T1_HIGH + IRQ_VIA
        spend 30
        endm

nmi_takes_over_an_irq_until_t_plus_4:
        point irq_handler, quiet_irq
        point nmi_handler, note_mask
        race 14
        expect_count 0
        race 15
        expect_count MASKED
        sei
        rts
