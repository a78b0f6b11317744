; The wait behind each of the delays that a ROM's interpreter/pace.asm names.

; Waits for a number of clocks, and keeps every register.
        macro pace clocks
        if clocks > DELAY_OVERHEAD
        if SPECTRUM
        call delay
        else
        rst DELAY
        endif
        dw (clocks - DELAY_OVERHEAD) / DELAY_STEP + 1
        else
        rept clocks / SHORT_DELAY_STEP
        ex (sp),hl
        ex (sp),hl
        endr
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
