; The two interrupts. Machine code may have moved the direct page, so addresses are long.

        section
        entry *
; Sixty times a second: advances TIMER, and runs down the note being played.
field_interrupt:
        lda SELECTOR_HIGH
        bpl .done
        lda KEY_COLUMNS                 ; acknowledges
        inc TIMER + 1
        bne .tone
        inc TIMER
.tone:  ldd >TONE_LEFT
        subd >TONE_RATE
        bcc .store
        clra
        clrb
.store: std >TONE_LEFT
.done:  rti

        section
        entry *
; Starts a cartridge that asks for it.
cartridge_interrupt:
        tst SOUND_ENABLE
        bmi .start
        rti
.start: clr >WARM_FLAG
        jmp CARTRIDGE
