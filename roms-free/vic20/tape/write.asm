; Writing a block to tape. Timer 1 runs free and times each half wave, so the code between
; two edges adds nothing to their distance.

SHORT_PULSE     = 354           ; cycles
MEDIUM_PULSE    = 505
LONG_PULSE      = 674
HEADER_LEADER   = 27136 / 256   ; in 256s of short pulses
DATA_LEADER     = 5376 / 256
TRAILER_PULSES  = 80
SILENCE_PAUSES  = 6             ; of 64 ms, while the motor gathers speed

; Writes TRANSFER_START up to TRANSFER_END, twice over.
; In: A the leader's length.  Out: carry set if STOP was pressed.  Changes: A, X, Y.
        section
write_block:
        sta TAPE_COUNT
        jsr start_deck
        ldy #SILENCE_PAUSES
.silence:
        jsr long_pause
        dey
        bne .silence
        lda #1                          ; start the timer afresh
        sta VIA2_TIMER_1+1
.leader:
        jsr write_shorts
        dec TAPE_COUNT
        bne .leader
        lda #$89
        jsr write_copy
        lda #$09
        jsr write_copy
        jsr write_short                 ; its first edge ends the trailer
        jmp stop_deck

; Writes the countdown, the data, the checksum and the trailer.
; In: A the countdown's first byte.  Changes: A, X, Y.
        section
write_copy:
        sta TAPE_COUNT
        jsr rewind_transfer
.count: lda TAPE_COUNT
        jsr write_tape_byte
        dec TAPE_COUNT
        lda TAPE_COUNT
        and #$0F
        bne .count
        sta TAPE_CHECKSUM
        jsr test_transfer_end
        bcs .checksum
.next:  ldy #0
        lda (TRANSFER),y
        jsr write_tape_byte
        jsr step_transfer
        bcc .next
.checksum:
        lda TAPE_CHECKSUM
        jsr write_tape_byte
        jsr write_long
        ldy #TRAILER_PULSES

; In: Y how many; 0 is 256.  Out: Y 0.  Changes: A, X.
write_shorts:
        jsr write_short
        dey
        bne write_shorts
        rts

; Writes a mark, eight bits and the bit that makes the ones odd.
; In: A byte, which is added to TAPE_CHECKSUM.  Changes: A, X, Y.
        section
write_tape_byte:
        sta TAPE_BYTE
        jsr write_long
        lda TAPE_BYTE
        eor TAPE_CHECKSUM
        sta TAPE_CHECKSUM
        jsr write_medium
        ldy #1
        sty TAPE_PARITY
        ldy #8
.next:  lsr TAPE_BYTE
        jsr .write_bit
        dey
        bne .next
        lsr TAPE_PARITY
.write_bit:
        bcs .one
        jsr write_short
        jmp write_medium
.one:   inc TAPE_PARITY
        jsr write_medium

; Write one whole wave, watching STOP. All change A and X.
write_short:
        ldx #0
        skip_next
write_medium:
        ldx #2
        skip_next
write_long:
        ldx #4
        lda .half_waves,x
        sta VIA2_LATCH_1
        lda .half_waves+1,x
        sta VIA2_LATCH_1+1
        lda #$FF
        jsr .edge
        lda #STOP_COLUMN
.edge:  bit VIA2_FLAGS
        bvc .edge
        sta KEY_COLUMNS
        bit VIA2_TIMER_1
        lda KEY_ROWS_QUIET
        cmp #ONLY_STOP_DOWN
        beq .stopped
        rts
.stopped:
        jmp abandon_block
.half_waves:                            ; the timer takes two cycles to reload
        dw SHORT_PULSE / 2 - 2, MEDIUM_PULSE / 2 - 2, LONG_PULSE / 2 - 2
