; What the chips see of the bus: their mirrors, and the accesses that the 6502 makes in passing.

        include "frame.asm"

        section
main:
ram_starts_in_stripes:
        lda $0288
        expect $FF
        lda $1E47
        expect 0

a4_and_a5_choose_the_vias_anywhere:
        poke T1_LATCH, 0
        poke $9316, $5A
        expect_after 4, T1_LATCH, $FF, $5A
        poke $9016, $A5
        expect_after 4, T1_LATCH, $FF, $A5
        poke $9226, $3C
        expect_after 4, T1_LATCH + IRQ_VIA, $FF, $3C

both_vias_can_be_written_at_once:
        poke $9136, $42
        expect_after 4, T1_LATCH, $FF, $42
        expect_after 4, T1_LATCH + IRQ_VIA, $FF, $42

; It reads at W + 4, and puts one more than that in the latch.
inc_reads_two_cycles_before_its_end:
        poke ACR, 0
        poke T1_LOW, 100
        poke T1_HIGH, 0
        inc T1_LOW
        expect_after 4, T1_LATCH, $FF, 98

; Shifted, the flag's bit would not clear it.
lsr_first_writes_back_what_it_read:
        poke T2_LOW, 1
        poke T2_HIGH, 0
        poke T1_LOW, 200
        sta T1_HIGH
        lsr IFR
        expect_after 4, IFR, TIMER_2, 0

an_indexed_store_first_reads:
        poke T2_LOW, 1
        poke T2_HIGH, 0
        ldx #0
        spend 10
        sta T2_LOW,x
        expect_after 4, IFR, TIMER_2, 0

; $93F8 + $20 is colour RAM, but the CPU first reads $9318.
a_load_across_a_page_first_reads_the_page_below:
        poke T2_LOW, 1
        poke T2_HIGH, 0
        ldx #$20
        spend 10
        lda $93F8,x
        expect_after 4, IFR, TIMER_2, 0

; With the picture's shape at 0, the two registers hold nothing but the line.
the_raster_register_reads_261_before_0:
        poke ROWS, 0
        lda #130
.last:  cmp RASTER
        bne .last
        ldx #0
.odd:   bit ROWS
        bmi .found
        cmp RASTER
        beq .odd
        dex
.found: txa
        expect 0
        rts
