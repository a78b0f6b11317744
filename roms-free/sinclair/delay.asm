; The waits behind the delays that a ROM's interpreter/pace.asm names. They keep every register.

SWAP_CLOCKS = 38
PUSH_CLOCKS = 21
NOP_CLOCKS  = 4

; Waits for a few clocks, in line. It is for a step that is done many times in a search.
        macro fine_pace clocks
        assert clocks >= 0, "a delay cannot be negative"
        wait_in_line clocks
        endm

        macro wait_in_line clocks
        rept clocks / SWAP_CLOCKS
        ex (sp),hl
        ex (sp),hl
        endr
        rept clocks % SWAP_CLOCKS / PUSH_CLOCKS
        push hl
        pop hl
        endr
        rept clocks % SWAP_CLOCKS % PUSH_CLOCKS / NOP_CLOCKS
        nop
        endr
        endm
