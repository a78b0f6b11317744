; How the delays in pace.asm are spent.

        include "../../sinclair/delay.asm"

DELAY_OVERHEAD = 154            ; the clocks of a delay that goes round once
DELAY_STEP     = 26

; Waits for a number of clocks, and keeps every register.
        macro pace clocks
        assert clocks >= 0, "a delay cannot be negative"
        if clocks >= DELAY_OVERHEAD
        call delay
        dw (clocks - DELAY_OVERHEAD + DELAY_STEP / 2) / DELAY_STEP + 1
        else
        wait_in_line clocks
        endif
        endm

        section
; Waits for the count of steps in the word after the call.
delay:
        ex (sp),hl
        push af
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
.step:  dec de
        ld a,d
        or e
        jr nz,.step
        pop de
        pop af
        ex (sp),hl
        ret
