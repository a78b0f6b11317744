; How the delays in pace.asm are spent.

        include "../../sinclair/delay.asm"

; A delay is one byte, to save room: n stands for n rounds of n, n - 1 ... 1 steps.
DELAY = $30                     ; a restart

DELAY_OVERHEAD = 136
DELAY_STEP     = 17

; Waits for about this many clocks, and keeps every register.
        macro pace clocks
        assert clocks >= 0, "a delay cannot be negative"
        if clocks > DELAY_OVERHEAD
        rst DELAY
        db sqrt(2 * (clocks - DELAY_OVERHEAD) / DELAY_STEP + 4) - 1
        endif
        endm

        section
; Waits for the rounds in the byte at HL.
; Out: HL after it.
delay:  push af
        push bc
        ld a,(hl)
        inc hl
.round: ld b,a
.step:  nop
        djnz .step
        dec a
        jr nz,.round
        pop bc
        pop af
        ret
