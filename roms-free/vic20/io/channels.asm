; Choosing the input and output devices, and passing characters to and from them.

; Gives a waiting key, or 0 with Z set; from other devices, as read_char.
; Out: A character, carry clear.  Changes: X, Y.
        pin $F1F5                       ; the default of vector 810
get_char:
        lda INPUT_DEVICE
        bne read_char
        lda KEY_COUNT
        beq .none
        jmp take_key
.none:  clc
        rts

; Gives the next character of input.
; Out: A character; carry set on failure.  Keeps: X, Y.
        pin $F20E                       ; the default of vector 804
read_char:
        push_xy
        jsr .from_device
        sta CHANNEL_BYTE
        pull_xy
        lda CHANNEL_BYTE
        rts

.from_device:
        lda INPUT_DEVICE
        beq .keyboard
        cmp #SCREEN
        beq .screen
        bcs .serial
        jmp read_tape_char
.keyboard:
        jsr read_keyboard
        clc
        rts
.screen:
        jsr read_screen
        clc
        rts
.serial:
        lda STATUS
        bne .ended
        jmp serial_read
.ended: lda #CODE_RETURN
        clc
        rts

; Sends a character to the output device.
; In: A character.  Out: carry set on failure.  Keeps: X, Y, and A if all is well.
        pin $F27A                       ; the default of vector 806
write_char:
        pha
        lda OUTPUT_DEVICE
        eor #SCREEN
        bne .elsewhere
        pla
        jmp print_on_screen
.elsewhere:
        cmp #FIRST_SERIAL_DEVICE
        pla
        bcc .tape
        jmp serial_write
.tape:  sta CHANNEL_BYTE
        push_xy
        jsr write_tape_char
        bcc .written
        sta CHANNEL_BYTE
.written:
        pull_xy
        lda CHANNEL_BYTE
        rts

; Takes input from a file.
; In: X file number.  Out: carry set on failure.  Changes: A, X, Y.
        pin $F2C7                       ; the default of vector 798
select_input:
        txa
        jsr find_file
        bpl .open
        jmp fail_file_not_open
.open:  cmp #FIRST_SERIAL_DEVICE
        bcs .serial
        cmp #TAPE
        bne .select
        jsr test_tape_for_writing
        beq .select
        jmp fail_not_input_file
.serial:
        jsr make_device_talk
        bit STATUS
        bpl .select
        jmp fail_no_device
.select:
        lda DEVICE
        sta INPUT_DEVICE
        clc
        rts

; Sends output to a file.
; In: X file number.  Out: carry set on failure.  Changes: A, X, Y.
        pin $F309                       ; the default of vector 800
select_output:
        txa
        jsr find_file
        bpl .open
        jmp fail_file_not_open
.open:  cmp #FIRST_SERIAL_DEVICE
        bcs .serial
        cmp #TAPE
        bcc .input_only
        bne .select
        jsr test_tape_for_writing
        bne .select
.input_only:
        lda #ERROR_NOT_OUTPUT_FILE
        jmp fail
.serial:
        jsr make_device_listen
        bit STATUS
        bpl .select
        jmp fail_no_device
.select:
        lda DEVICE
        sta OUTPUT_DEVICE
        clc
        rts
