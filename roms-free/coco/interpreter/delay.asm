; Letting time pass.

CALL_CYCLES = 13                        ; of a JSR and its RTS
WAIT_OVERHEAD = 49                      ; of spend_time, apart from its steps
WAIT_STEP = 8
SHORTEST_WAIT = WAIT_OVERHEAD + WAIT_STEP

; Spends so many cycles, give or take one. Changes nothing, not even the flags.
        macro pace cycles
        assert cycles < 65536 * WAIT_STEP, "the delay is too long"
        if cycles >= SHORTEST_WAIT
        jsr spend_time - (cycles - WAIT_OVERHEAD) % WAIT_STEP / 2
        dw (cycles - WAIT_OVERHEAD) / WAIT_STEP
        else
        if cycles >= CALL_CYCLES
        jsr spend_little - (cycles - CALL_CYCLES) / 2
        else
        rept cycles / 8
        exg a,a
        endr
        ds cycles % 8 / 2, OPCODE_NOP
        endif
        endif
        endm

        section
; Each of these two is entered among the NOPs before it, for two cycles more with each.
        ds (SHORTEST_WAIT - CALL_CYCLES) / 2, OPCODE_NOP
spend_little:
        rts

        section
        ds WAIT_STEP / 2 - 1, OPCODE_NOP
; Waits for as many WAIT_STEPs as the word after the call says.
; Changes: nothing.
spend_time:
        pshs cc,x
        ldx 3,s
        leax 2,x
        stx 3,s
        ldx -2,x
.step:  leax -1,x
        bne .step
        puls cc,x,pc

        org $A7D1
; The tape's half second.
; Changes: X.
wait_half_second:
        ldx <ZERO_WORD
        entry $A7D3                     ; cartridges
; Waits 8 cycles for each count.
; In: X count.  Changes: X.
wait_counts:
        leax -1,x
        bne wait_counts
        rts
