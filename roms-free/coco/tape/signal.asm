; The tape's signal: bits, bytes, leaders and blocks. A 1 is one short wave and a 0 one long.
; Reading times the leader to learn the tape's speed and which way up it is.

LEADER_BYTE = $55
SYNC_BYTE = $3C
LEADER_PAIRS = 24                       ; so many short and long waves in turn are a leader
SHORTEST_WAVE = 8                       ; in counts of time_wave, which are 19 cycles
LONGEST_WAVE = 70
BAD_CHECKSUM = 1
BAD_MEMORY = 2

        pin $A7E9                       ; machine code that has finished with the tape
; Stops the motor and lets interrupts in again.
; Changes: A.
motor_off:
        andcc #~INTERRUPT_MASKS & $FF
        lda MOTOR
        anda #~CONTROL_LINE & $FF
        sta MOTOR
        rts

; Changes: A.
motor_on:
        lda MOTOR
        ora #CONTROL_LINE
        sta MOTOR
        rts

; MOTOR ON or OFF
do_motor:
        jsr read_on_or_off
        bne motor_off
; Starts the motor and waits until it is up to speed.
; Changes: A, X.
motor_up_to_speed:
        bsr motor_on
        jmp wait_half_second

        section
        entry *
; Starts the motor and waits for a leader. Leaves interrupts off.
; Changes: D, X.
find_leader:
        orcc #INTERRUPT_MASKS
        jsr motor_on
.again: jsr check_break_key
        com <TAPE_POLARITY              ; the wrong way up, a leader's waves all seem alike
        bsr time_wave
        ldx #LEADER_PAIRS
.pair:  bsr time_wave
        pshs b
        bsr time_wave
        lda ,s
        cmpb ,s+
        bhs .ordered
        exg a,b
.ordered:
        cmpa #SHORTEST_WAVE
        blo .again
        cmpb #LONGEST_WAVE
        bhi .again
        pshs d
        lsra
        adda ,s+
        cmpa ,s
        puls b
        bhi .again
        leax -1,x
        bne .pair
        ldd #8                          ; the threshold is the mean of the next eight waves
        pshs b
        ldx <ZERO_WORD
.sum:   bsr time_wave
        abx
        dec ,s
        bne .sum
        tfr x,d
        rept 3
        lsra
        rorb
        endr
        stb <TAPE_THRESHOLD
        puls b,pc

; Out: C the next bit.  Changes: D.
read_bit:
        bsr time_wave
        cmpb <TAPE_THRESHOLD
        rts

; Waits for the end of a wave. In a silence, BREAK gives up.
; Out: B how long that took.  Changes: A.
time_wave:
        clrb
.first: incb
        beq .silence
        lda DAC
        eora <TAPE_POLARITY
        lsra
        bcs .first
.second:
        incb
        beq .silence
        lda DAC
        eora <TAPE_POLARITY
        lsra
        bcc .second
        rts
.silence:
        jsr check_break_key
        bra time_wave

; Out: A the next byte, added to CHECKSUM.  Changes: B.
read_tape_byte:
        lda #$80                        ; falls out of the bottom when the byte is full
        pshs a
.bit:   bsr read_bit
        ror ,s
        bcc .bit
        lda ,s
        adda <CHECKSUM
        sta <CHECKSUM
        puls a,pc

        entry *
; Reads the next block to BLOCK_ADDRESS. Leaves interrupts off.
; Out: BLOCK_TYPE, BLOCK_LENGTH, BLOCK_ERROR also in A, Z if good, X past the end.  Changes: B.
read_block:
        orcc #INTERRUPT_MASKS
        ldx <BLOCK_ADDRESS
        clr <CHECKSUM
        clr <BLOCK_ERROR
        clr ,-s
.sync:  bsr read_bit
        ror ,s
        lda ,s
        cmpa #SYNC_BYTE
        bne .sync
        bsr read_tape_byte
        sta <BLOCK_TYPE
        bsr read_tape_byte
        sta <BLOCK_LENGTH
        sta ,s
        beq .check
.byte:  bsr read_tape_byte
        sta ,x
        cmpa ,x+
        bne .not_ram
        dec ,s
        bne .byte
.check: lda <CHECKSUM
        sta ,s
        bsr read_tape_byte
        suba ,s
        beq .done
        lda #BAD_CHECKSUM
        bra .done
.not_ram:
        lda #BAD_MEMORY
.done:  sta <BLOCK_ERROR
        puls b,pc

STEP_OF_ONE = 2         ; waits between samples that make waves of 485 and 918 microseconds
STEP_OF_ZERO = 8

        section
        entry *
; Starts the motor and writes a silence and a leader. Leaves interrupts off.
; Changes: D, X.
write_leader:
        orcc #INTERRUPT_MASKS
        jsr motor_up_to_speed
        ldx <LEADER_LENGTH
.next:  bsr write_leader_byte
        leax -1,x
        bne .next
        rts

        entry *
; Writes the block that BLOCK_TYPE, BLOCK_LENGTH and BLOCK_ADDRESS describe. Leaves interrupts off.
; Out: X past the end.  Changes: D.
write_block:
        orcc #INTERRUPT_MASKS
        ldx <BLOCK_ADDRESS
        bsr write_leader_byte
        lda #SYNC_BYTE
        bsr write_tape_byte
        clr <CHECKSUM
        lda <BLOCK_TYPE
        bsr write_tape_byte
        lda <BLOCK_LENGTH
        bsr write_tape_byte
        ldb <BLOCK_LENGTH
        beq .sum
.byte:  lda ,x+
        bsr write_tape_byte
        decb
        bne .byte
.sum:   lda <CHECKSUM
        bsr write_tape_byte
write_leader_byte:
        lda #LEADER_BYTE
; Writes A, and adds it to CHECKSUM.
; Changes: A.
write_tape_byte:
        pshs d,x
        adda <CHECKSUM
        sta <CHECKSUM
        ldb #8
.bit:   lda #STEP_OF_ZERO
        lsr ,s
        bcc .wave
        lda #STEP_OF_ONE
        exg a,a
.wave:  sta <TAPE_STEP
        ldx #tape_wave
        lda ,x+
.sample:
        sta DAC
        lda <TAPE_STEP
.wait:  deca
        bne .wait
        nop
        lda ,x+
        bne .sample
        decb
        bne .bit
        puls d,x,pc

        section
; One sine wave, with SERIAL_IDLE in each sample. None lies near the middle, where a
; reader would see noise. The last is held while the next bit is fetched.
tape_wave:
        db 162, 210, 238, 250, 238, 210, 162, 86, 34, 6, 6, 34, 86, 0
