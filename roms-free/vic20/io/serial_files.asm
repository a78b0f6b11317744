; Files on disk drives and printers. A secondary address with bit 7 set means that there is none.

CLOSE_CHANNEL   = $E0
OPEN_CHANNEL    = $F0
LOAD_CHANNEL    = DATA_CHANNEL + 0
SAVE_CHANNEL    = DATA_CHANNEL + 1

; Address the current file's device. Both change A.
        section
make_device_talk:
        lda DEVICE
        jsr serial_talk
        lda SECONDARY
        bmi .none
        jmp serial_talk_secondary
.none:  jmp turn_bus_around

        section
make_device_listen:
        lda DEVICE
        jsr serial_listen
        lda SECONDARY
        bmi .none
        jmp serial_listen_secondary
.none:  jmp release_attention

; Sends away the input and output devices, if they are on the bus.
; Changes: A.
        section
dismiss_serial_devices:
        lda OUTPUT_DEVICE
        cmp #FIRST_SERIAL_DEVICE
        bcc .input
        jsr serial_unlisten
.input: lda INPUT_DEVICE
        cmp #FIRST_SERIAL_DEVICE
        bcc .done
        jmp serial_untalk
.done:  rts

; Tells the device the current file's name, if it has one.
; Out: carry set on failure.  Changes: A, X, Y.
        section
open_serial:
        clc
        bit SECONDARY
        bmi .done
        lda NAME_LENGTH
        beq .done
        lda DEVICE
        jsr serial_listen
        lda #OPEN_CHANNEL
        ora SECONDARY
        jsr serial_listen_secondary
        bit STATUS
        bmi .absent
        ldy #0
.next:  lda (FILE_NAME),y
        jsr serial_write
        iny
        cpy NAME_LENGTH
        bne .next
        jmp serial_unlisten
.absent:
        jmp fail_no_device
.done:  rts

; Out: carry clear.  Changes: A.
        section
close_serial:
        bit SECONDARY
        bpl .close
        clc
        rts
.close: lda DEVICE
        jsr serial_listen
        lda SECONDARY
        and #$0F
        ora #CLOSE_CHANNEL
        jsr serial_listen_secondary
        jmp serial_unlisten

; The serial half of load_memory. The file begins with its own address.
        section
load_from_serial:
        lda NAME_LENGTH
        bne .named
        jmp fail_missing_name
.named: jsr say_searching
        ldx SECONDARY
        lda #LOAD_CHANNEL
        sta SECONDARY
        jsr open_serial
        bcs .done
        jsr make_device_talk
        jsr serial_read
        sta TRANSFER_END
        lda #READ_TIMED_OUT
        and STATUS
        beq .found
        jmp fail_file_not_found
.found: jsr serial_read
        sta TRANSFER_END+1
        txa
        bne .placed
        copy_word LOAD_ADDRESS, TRANSFER_END
.placed:
        jsr say_loading
.next:  lda STATUS
        and #END_OF_FILE + READ_TIMED_OUT
        bne .finish
        jsr kernal_test_stop
        beq .stopped
        jsr serial_read
        ldy #0
        ldx VERIFYING
        bne .compare
        sta (TRANSFER_END),y
        beq .step                       ; always
.compare:
        cmp (TRANSFER_END),y
        beq .step
        lda #MISMATCH
        jsr raise_status
.step:  inc_word TRANSFER_END
        jmp .next
.finish:
        jsr serial_untalk
        jmp close_serial
.stopped:
        jsr .finish
        jmp report_stop
.done:  rts

; The serial half of save_memory.
        section
save_to_serial:
        lda NAME_LENGTH
        bne .named
        jmp fail_missing_name
.named: lda #SAVE_CHANNEL
        sta SECONDARY
        jsr open_serial
        bcs .done
        jsr say_saving
        jsr make_device_listen
        jsr rewind_transfer
        jsr test_transfer_end
        php
        lda TRANSFER
        jsr serial_write
        lda TRANSFER+1
        jsr serial_write
        plp
        bcs .finish
.next:  ldy #0
        lda (TRANSFER),y
        jsr serial_write
        tya
        jsr kernal_test_stop
        beq .stopped
        jsr step_transfer
        bcc .next
.finish:
        jsr serial_unlisten
        jmp close_serial
.stopped:
        jsr .finish
        jmp report_stop
.done:  rts
