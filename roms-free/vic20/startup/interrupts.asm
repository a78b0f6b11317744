; The jiffy interrupt, BRK and the RESTORE key.

BREAK_FLAG = %00010000

; Saves A, X and Y, and goes through the vector for IRQ or for BRK.
        section
irq_entry:
        pha
        push_xy
        cld
        tsx
        lda #BREAK_FLAG
        and STACK+4,x
        bne .brk
        jmp (IRQ_VECTOR)
.brk:   jmp (BRK_VECTOR)

; The work of each jiffy. Programs' own handlers end by jumping here; POKE 788,194 enters
; one instruction later, to stop the clock and the STOP key.
        pin $EABF
jiffy_interrupt:
        jsr tick_clock
        lda CURSOR_OFF
        bne .no_cursor
        jsr blink_cursor
.no_cursor:
        jsr follow_tape_keys
        jsr scan_keyboard
        jmp acknowledge_jiffy

; Handlers that skip the usual work leave through $EB15, or $EB18 if they acknowledged the timer.
        pin $EB15
acknowledge_jiffy:
        bit VIA2_TIMER_1
leave_interrupt:
        pull_xy
        pla
        rti

        section
nmi_entry:
        sei
        jmp (NMI_VECTOR)

; The default of the NMI vector: RESTORE goes to the cartridge, or with STOP to a warm start.
        pin $FEAD
restore_key:
        pha
        push_xy
        bit VIA1_FLAGS
        bpl .ignore
        jsr find_cartridge
        beq .cartridge
        jmp restore_with_stop
.cartridge:
        jmp (CARTRIDGE_RESTORE)
.ignore:
        jmp leave_interrupt

; Cartridges hand RESTORE back here.
        pin $FEC7
restore_with_stop:
        bit VIA1_PORT_A
        jsr stop_held_now
        beq warm_start
        jmp leave_interrupt

; Resets the chips and the screen, and keeps the program. The default of the BRK vector.
        pin $FED2
warm_start:
        cld
        jsr set_default_vectors
        jsr set_up_vias
        jsr set_up_screen
        jmp (basic_warm_vector)

; Cartridges that ignore RESTORE leave through here.
        pin $FF56
        jmp leave_interrupt

; Read by the CPU.
        pin $FFFA
        dw nmi_entry, reset, irq_entry
