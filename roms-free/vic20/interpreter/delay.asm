; Letting time pass, with no register or flag changed. There are three rows of steps that each end
; in an RTS. A call enters a row as many steps before its end as it wants.

CALL_CYCLES     = 12            ; of a JSR and its RTS
SHORT_STEP      = 2
MEDIUM_STEP     = 64
MEDIUM_STEPS    = 32
LONG_STEP       = CALL_CYCLES + MEDIUM_STEPS * MEDIUM_STEP
LONG_STEPS      = 26
OPCODE_NOP      = $EA

macro spend_short cycles
    if cycles >= CALL_CYCLES
        jsr short_wait - (cycles - CALL_CYCLES) / SHORT_STEP
    endif
endm

macro spend_medium cycles
    if cycles >= CALL_CYCLES + MEDIUM_STEP
        jsr medium_wait - 3 * ((cycles - CALL_CYCLES) / MEDIUM_STEP)
        spend_short (cycles - CALL_CYCLES) % MEDIUM_STEP
    else
        spend_short cycles
    endif
endm

; Lets this many cycles pass, or a few less.
macro spend cycles
    if cycles >= CALL_CYCLES + LONG_STEP
        jsr long_wait - 3 * ((cycles - CALL_CYCLES) / LONG_STEP)
        spend_medium (cycles - CALL_CYCLES) % LONG_STEP
    else
        spend_medium cycles
    endif
    if cycles < CALL_CYCLES
        ds cycles / SHORT_STEP, OPCODE_NOP
    endif
endm

; Spends one of the delays in pace.asm.
macro pace cycles
        assert cycles < (LONG_STEPS + 1) * LONG_STEP, "the delay is too long"
        spend cycles
endm

        section
        ds MEDIUM_STEP / SHORT_STEP, OPCODE_NOP
short_wait:
        rts

        section
    rept MEDIUM_STEPS
        spend_short MEDIUM_STEP
    endr
medium_wait:
        rts

        section
    rept LONG_STEPS
        spend_medium LONG_STEP
    endr
long_wait:
        rts

; Waits about 64 ms.
        section
long_pause:
        spend 32768
        spend 32768
        rts
