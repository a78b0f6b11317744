; Reading a block from tape. The leader gives the tape's speed and the first mark its polarity.
; Pulses are measured in units of 8 cycles: short is about 44, medium 63 and long 84.

SHORTEST_LEADER_PULSE   = 30
LONGEST_LEADER_PULSE    = 60
LEADER_SAMPLES          = 32
PULSE_TIMER_START       = $07FF         ; 255 units
PULSE_TIMER_LAG         = 3             ; units between reading the timer and restarting it
PULSES_BETWEEN_MARKS    = 24            ; more than this, and the block has ended

; Reads a block into TRANSFER_START up to TRANSFER_END, or compares it. A block is recorded twice;
; if the first copy is faulty, every sound byte of the second replaces it.
; In: A not 0 to compare.  Out: A faults, as status bits; or carry set if STOP was pressed.
; Changes: X, Y.
        section
read_block:
        sta TAPE_COMPARING
        jsr start_deck
.try:   jsr find_copy
        jsr read_copy
        bit TAPE_COPY
        bpl .done
        lda TAPE_FAULTS
        bne .try

        jsr find_copy                   ; the second copy is not needed, but must pass the head
        bit TAPE_COPY
        bmi .sound
        lda #1
        sta TAPE_COMPARING
        jsr read_copy
.sound: lda #0
        sta TAPE_FAULTS
.done:  jsr stop_deck
        lda TAPE_FAULTS
        rts

; Reads one copy's data and checksum.
; Out: TAPE_FAULTS.  Changes: A, X, Y.
        section
read_copy:
        jsr rewind_transfer
        lda #0
        sta TAPE_FAULTS
        sta TAPE_CHECKSUM
        jsr test_transfer_end
        bcs .checksum
.next:  jsr read_tape_byte
        bcs .cut_short
        ldy #0
        ldx TAPE_PARITY
        bpl .garbled
        ldx TAPE_COMPARING
        bne .compare
        sta (TRANSFER),y
        beq .sum                        ; always
.compare:
        cmp (TRANSFER),y
        beq .sum
        bne .differs                    ; always
.garbled:
        lda (TRANSFER),y                ; the first copy may have left the right byte there
        bit TAPE_COPY
        bpl .sum
.differs:
        ldx #MISMATCH
        stx TAPE_FAULTS
.sum:   eor TAPE_CHECKSUM
        sta TAPE_CHECKSUM
        jsr step_transfer
        bcc .next

.checksum:
        jsr read_tape_byte
        bcs .cut_short
        eor TAPE_CHECKSUM
        beq .done
        lda #BAD_CHECKSUM
        skip_next
.cut_short:
        lda #SHORT_BLOCK
        ora TAPE_FAULTS
        sta TAPE_FAULTS
.done:  rts

; Reads up to the end of the next countdown.
; Out: TAPE_COPY.  Changes: A, X, Y.
        section
find_copy:
        jsr measure_leader
.leader:
        jsr read_pulse
        cmp SHORT_LIMIT
        bcc .leader
        cmp MEDIUM_LIMIT
        bcs .marked
        lda VIA2_LINES                  ; half a short and half a long: these are the wrong edges
        eor #TAPE_RISING_EDGE
        sta VIA2_LINES
        jsr read_pulse
        jsr read_pulse
.marked:
        lda #9                          ; this first byte is given up; eight follow
        sta TAPE_COUNT
.count: dec TAPE_COUNT
        beq find_copy
        jsr read_tape_byte
        bcs find_copy
        bit TAPE_PARITY
        bpl .count
        sta TAPE_COPY
        and #$7F
        cmp #1
        bne .count
        rts

; Waits for a run of short pulses, and sets the limits between the three lengths from their mean.
; Changes: A, X, Y.
        section
measure_leader:
        lda #0
        sta TAPE_PULSE                  ; the sum's low byte
        sta TAPE_COUNT                  ; and its high byte
        ldy #LEADER_SAMPLES
.next:  jsr read_pulse
        cmp #SHORTEST_LEADER_PULSE
        bcc measure_leader
        cmp #LONGEST_LEADER_PULSE + 1
        bcs measure_leader
        adc TAPE_PULSE
        sta TAPE_PULSE
        bcc .summed
        inc TAPE_COUNT
.summed:
        dey
        bne .next

        lda TAPE_COUNT
        ldy #3
.divide:
        asl TAPE_PULSE
        rol
        dey
        bne .divide
        sta TAPE_PULSE                  ; the mean
        lsr
        lsr
        tax
        adc TAPE_PULSE
        sta SHORT_LIMIT                 ; 1 1/4 of it
        txa
        lsr
        adc SHORT_LIMIT
        sta MEDIUM_LIMIT
        txa
        adc MEDIUM_LIMIT
        sta MEDIUM_LIMIT                ; 1 5/8 of it
        rts

; Reads the byte after the next mark. Each bit is two pulses, and is 1 if the first is the longer.
; Out: A byte, with bit 7 of TAPE_PARITY set if it is sound; carry set if the block has ended.
; Changes: X, Y.
        section
read_tape_byte:
        ldy #PULSES_BETWEEN_MARKS
.seek:  jsr read_pulse
        cmp MEDIUM_LIMIT
        bcs .marked
        dey
        bne .seek
        sec
        rts

.marked:
        jsr read_pulse
        lda #0
        sta TAPE_PARITY
        ldy #9
.next_bit:
        jsr read_pulse
        sta TAPE_PULSE
        jsr read_pulse
        cmp TAPE_PULSE
        bcs .zero
        lda TAPE_PARITY
        eor #$80
        sta TAPE_PARITY
.zero:  dey
        beq .done
        ror TAPE_BYTE                   ; carry is the bit's opposite
        jmp .next_bit
.done:  lda TAPE_BYTE
        eor #$FF
        clc
        rts

; Waits for the tape's next edge, watching STOP.
; Out: A the time since the last one, at most 255.  Changes: X.
        section
read_pulse:
        lda #VIA_CA1
.wait:  bit VIA2_FLAGS
        bne .edge
        ldx KEY_ROWS_QUIET
        cpx #ONLY_STOP_DOWN
        bne .wait
        jmp abandon_block

.edge:  ldx VIA2_TIMER_2+1
        lda VIA2_TIMER_2
        cpx VIA2_TIMER_2+1
        bne .edge                       ; the low byte wrapped between the two reads
        sta TAPE_TIMER
        set_word VIA2_TIMER_2, PULSE_TIMER_START - 8 * PULSE_TIMER_LAG
        bit KEY_ROWS
        txa
        cmp #hi(PULSE_TIMER_START) + 1
        bcs .silence
    rept 3
        lsr
        ror TAPE_TIMER
    endr
        lda TAPE_TIMER
        eor #$FF
        rts
.silence:
        lda #255
        rts
