; The serial bus, a byte at a time. Any party may pull the clock or data line low; a line is
; high only when all have released it. Every routine here keeps X and Y.

LISTEN_COMMAND  = $20
TALK_COMMAND    = $40
NOBODY          = $1F           ; as a device number, dismisses them all

; Drive the lines. All change A.
        section
release_clock:
        lda #$FF - SERIAL_CLOCK_PULLED
        skip_next
release_data:
        lda #$FF - SERIAL_DATA_PULLED
        and VIA2_LINES
        sta VIA2_LINES
        rts

        section
pull_clock:
        lda #SERIAL_CLOCK_PULLED
        skip_next
pull_data:
        lda #SERIAL_DATA_PULLED
        ora VIA2_LINES
        sta VIA2_LINES
        rts

; Out: carry the data line, N the clock line.  Changes: A.
        section
read_bus:
        lda SWITCHES
        lsr
        ror
        rts

; Commands to devices.
; In: A device, for the first two.  Changes: A.
        section
serial_talk:
        ora #TALK_COMMAND
        skip_next
serial_listen:
        ora #LISTEN_COMMAND
send_command:
        pha
        asl SERIAL_WAITING
        bcc .flushed
        jsr send_byte                   ; with carry set: the last of its transfer
.flushed:
        lda #0
        sta SERIAL_WAITING
        jsr release_data
        lda SWITCHES
        ora #SERIAL_ATTENTION
        sta SWITCHES
        pla

; In: A a command or a secondary address, with attention already called.  Changes: A.
send_under_attention:
        sta SERIAL_BYTE
        jsr pull_clock
        jsr release_data
        spend 1100                      ; devices have a millisecond to answer
        clc
        jmp send_byte

        section
serial_untalk:
        jsr pull_clock
        lda #TALK_COMMAND + NOBODY
        skip_next
serial_unlisten:
        lda #LISTEN_COMMAND + NOBODY
        jsr send_command

; Lets go of all three lines.
; Out: carry clear, interrupts on.  Changes: A.
release_bus:
        jsr release_attention
        spend 60
        jsr release_clock
        clc
        cli
        jmp release_data

; In: A secondary address for the device told to listen.  Changes: A.
        section
serial_listen_secondary:
        jsr send_under_attention
release_attention:
        lda SWITCHES
        and #$FF - SERIAL_ATTENTION
        sta SWITCHES
        rts

; In: A secondary address for the device told to talk.  Changes: A.
        section
serial_talk_secondary:
        jsr send_under_attention

; Hands the clock line over to the talker.
; Changes: A.
turn_bus_around:
        bit STATUS
        bmi .done
        sei
        jsr pull_data
        jsr release_attention
        jsr release_clock
.wait:  jsr read_bus
        bmi .wait
        cli
.done:  rts

; Sends a byte. It is held back until the next, because the last one must be marked.
; In: A byte.  Out: carry clear.  Keeps: A.
        section
serial_write:
        pha
        asl SERIAL_WAITING
        bcc .hold
        clc
        jsr send_byte
.hold:  lda #$80
        sta SERIAL_WAITING
        pla
        sta SERIAL_BYTE
        clc
        rts

; In: SERIAL_BYTE; carry set if it is the last.  Out: STATUS.  Changes: A.
        section
send_byte:
        ror SERIAL_LAST
        sei
        jsr release_data
        jsr read_bus
        lda #NO_DEVICE
        bcs .failed                     ; a listener would be holding the data line
        jsr release_clock
        jsr .await_listeners
        bit SERIAL_LAST
        bpl .send
.stall: jsr read_bus                    ; keep them waiting until they acknowledge the end
        bcs .stall
        jsr .await_listeners

.send:  jsr pull_clock
        lda #8
        sta SERIAL_BITS
.next_bit:
        lsr SERIAL_BYTE
        bcs .one
        jsr pull_data
.one:   spend 30
        jsr release_clock
        spend 20
        jsr pull_clock
        jsr release_data
        dec SERIAL_BITS
        bne .next_bit

        lda #40                         ; turns of this loop in a millisecond and a bit
        sta SERIAL_BITS
.await_receipt:
        jsr read_bus
        bcc .received
        dec SERIAL_BITS
        bne .await_receipt
        lda #WRITE_TIMED_OUT + READ_TIMED_OUT
.failed:
        jsr raise_status
        jmp release_bus
.received:
        cli
        rts

.await_listeners:
        jsr read_bus
        bcc .await_listeners
        rts

; Takes a byte from the talker.
; Out: A byte, carry clear; STATUS.
        section
serial_read:
        sei
        lsr SERIAL_LAST
        jsr release_clock
.await_talker:
        jsr read_bus
        bpl .await_talker
.ready: lda #16                         ; turns of the next loop in a quarter of a millisecond
        sta SERIAL_BITS
        jsr release_data
.await_start:
        lda SWITCHES
        lsr
        bcc .receive
        dec SERIAL_BITS
        bne .await_start

        bit SERIAL_LAST                 ; one delay announces the last byte; two are a failure
        bmi .timed_out
        sec
        ror SERIAL_LAST
        jsr pull_data
        lda #END_OF_FILE
        jsr raise_status
        spend 60
        jmp .ready

.receive:
        lda #$80                        ; a marker, which falls out after eight bits
        sta SERIAL_BITS
.clock_low:
        lda SWITCHES
        lsr
        bcc .clock_low
        lsr
        ror SERIAL_BITS
        lda #1
.clock_high:
        bit SWITCHES
        bne .clock_high
        bcc .clock_low
        jsr pull_data
        bit SERIAL_LAST
        bpl .done
        jsr release_bus
.done:  lda SERIAL_BITS
        clc
        cli
        rts

.timed_out:
        lda #READ_TIMED_OUT
        jsr raise_status
        jsr release_bus
        lda #CODE_RETURN
        rts
