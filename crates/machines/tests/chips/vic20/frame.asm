; What every VIC-20 test program begins with. A program takes the KERNAL's socket, so it runs on
; any emulator and on a real machine. It ends with a green screen if all was as expected, or else
; a red one, and leaves a record of each check.

        cpu 6502
        image "kernal", $E000, $2000

; The VIA that gives NMIs, whose port B is the empty user port.
PORT_B      = $9110
DIRECTION_B = $9112
T1_LOW      = $9114
T1_HIGH     = $9115
T1_LATCH    = $9116
T2_LOW      = $9118
T2_HIGH     = $9119
SHIFTER     = $911A
ACR         = $911B
IFR         = $911D
IER         = $911E
IRQ_VIA     = $10               ; added to these, it gives the other VIA's

SHIFTED = $04
TIMER_2 = $20
TIMER_1 = $40

LEFT    = $9000
TOP     = $9001
COLUMNS = $9002
ROWS    = $9003
RASTER  = $9004
BASES   = $9005
COLOURS = $900F
GREEN   = $5D
RED     = $2A

; A record is what was found, what was expected, and the address of the check.
        vars $1000
RECORD_COUNT: ds 1
IS_DONE:      ds 1
RECORDS:      ds 4 * 255

        vars 0
next_record: ds 2
caller:      ds 2
verdict:     ds 1
irq_handler: ds 2
nmi_handler: ds 2
seen:        ds 4

; Checks A. Changes: A, Y, flags.
        macro expect value
        jsr check
        db value
        endm

        macro poke address, value
        lda #value
        sta address
        endm

        macro point vector, target
        poke vector, lo(target)
        poke vector + 1, hi(target)
        endm

; Spends any number of cycles but 1. Changes: flags.
        macro spend cycles
        assert cycles != 1, "no instruction takes one cycle"
        rept (cycles) / 2 - (cycles) % 2
        nop
        endr
        if (cycles) % 2
        bit verdict
        endif
        endm

; Checks what a register holds so many cycles after the last instruction's last: 4, or 6 and more.
        macro expect_after cycles, register, mask, value
        spend (cycles - 4)
        lda register
        and #mask
        expect value
        endm

        pin $FFFA
        dw on_nmi, on_reset, on_irq

        section
on_nmi: jmp (nmi_handler)
on_irq: jmp (irq_handler)

on_reset:
        sei
        cld
        ldx #$FF
        txs
        poke IER, $7F
        sta IER + IRQ_VIA
        poke RECORD_COUNT, 0
        sta IS_DONE
        point next_record, RECORDS
        poke verdict, GREEN
        jsr main
        lda verdict
        sta COLOURS
        poke IS_DONE, 1
.stay:  jmp .stay

check:  ldy #0
        sta (next_record),y
        pla
        sta caller
        pla
        sta caller + 1
        inc caller
        bne .same_page
        inc caller + 1
.same_page:
        lda (caller),y
        cmp (next_record),y
        beq .record
        ldy #RED
        sty verdict
.record:
        ldy #1
        sta (next_record),y
        lda caller + 1
        pha
        ldy #3
        sta (next_record),y
        lda caller
        pha
        dey
        sta (next_record),y
        inc RECORD_COUNT
        clc
        lda next_record
        adc #4
        sta next_record
        bcc .done
        inc next_record + 1
.done:  rts
