; The jiffy interrupt, BRK and the RESTORE key.

BREAK_FLAG = %00010000

; Saves A, X and Y, and goes through the vector for IRQ or for BRK.
        section
        entry *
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

; The work of each jiffy.
        pin $EABF                       ; programs' own handlers end here
jiffy_interrupt:
        jsr tick_clock
        entry $EAC2                     ; POKE 788,194 stops the clock and the STOP key
        lda CURSOR_OFF
        bne jiffy_devices
        jsr blink_cursor
        jmp jiffy_devices

        pin $EAEF                       ; handlers that want the keys, but no clock or cursor
jiffy_devices:
        jsr follow_tape_keys
        jmp jiffy_keys

        pin $EB12                       ; handlers that want only the keys (published, not checked)
jiffy_keys:
        jsr scan_keyboard
        entry $EB15                     ; handlers that skip the usual work
acknowledge_jiffy:
        bit VIA2_TIMER_1
        entry $EB18                     ; handlers that have acknowledged the timer
leave_interrupt:
        pull_xy
        pla
        rti

        section
        entry *
nmi_entry:
        sei
        jmp (NMI_VECTOR)

; RESTORE goes to the cartridge, or with STOP to a warm start.
        pin $FEAD                       ; the default of vector 792
restore_key:
        pha
        push_xy
        entry $FEB2     ; handlers that have pushed A, X and Y (published, not checked)
        bit VIA1_FLAGS
        bpl .ignore
        jsr find_cartridge
        beq .cartridge
        jmp restore_with_stop
.cartridge:
        jmp (CARTRIDGE_RESTORE)
.ignore:
        jmp leave_interrupt

        pin $FEC7                       ; cartridges that hand RESTORE back
restore_with_stop:
        bit VIA1_PORT_A
        jsr stop_held_now
        beq warm_start
        jmp leave_interrupt

; Resets the chips and the screen, and keeps the program.
        pin $FED2                       ; the default of vector 790
warm_start:
        cld
        jsr set_default_vectors
        jsr set_up_vias
        jsr set_up_screen
        jmp (basic_warm_vector)

        pin $FF56                       ; cartridges that ignore RESTORE
        jmp leave_interrupt

        pin $FFFA                       ; the CPU reads its vectors here
cpu_vectors:
        dw nmi_entry, reset, irq_entry
