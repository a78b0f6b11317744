; Data files on tape: a header, then blocks of 191 characters. A 0 ends the text.

; Out: Z if the current file was opened for reading.  Changes: A.
        section
test_tape_for_writing:
        lda SECONDARY
        and #$0F
        rts

; The tape half of open_file.
        section
open_tape:
        jsr test_tape_for_writing
        bne .for_writing
        jsr await_play
        bcs .done
        jsr say_searching
        jsr find_header
        ldy #TAPE_BUFFER_SIZE - 1       ; as if a block had been used up
        sty TAPE_INDEX
.done:  rts

.for_writing:
        jsr await_record
        bcs .done
        jsr transfer_buffer
        lda #DATA_FILE
        jsr write_header
        bcs .done
        lda #DATA_BLOCK
        jmp blank_buffer

; The tape half of close_file.
        section
close_tape:
        clc
        jsr test_tape_for_writing
        beq .done
        lda #0
        sta CHANNEL_BYTE
        jsr write_tape_char
        bcs .done
        jsr write_buffer
        bcs .done
        jmp mark_end_if_asked
.done:  rts

; Adds a character to the file, first writing the buffer out if it is full.
; In: CHANNEL_BYTE.  Out: carry set if STOP was pressed.  Changes: A, X, Y.
        section
write_tape_char:
        lda TAPE_INDEX
        cmp #TAPE_BUFFER_SIZE - 1
        bcc .add
        jsr write_buffer
        bcs .done
        lda #DATA_BLOCK
        jsr blank_buffer
.add:   inc TAPE_INDEX
        ldy TAPE_INDEX
        lda CHANNEL_BYTE
        sta (TAPE_BUFFER),y
.done:  rts

; Out: carry set if STOP was pressed.  Changes: A, X, Y.
        section
write_buffer:
        jsr await_record
        bcc .write
        rts
.write: jsr transfer_buffer
        lda #DATA_LEADER
        jmp write_block

; Takes a character from the file, and looks at the next to see whether the file ends.
; Out: A character, STATUS; carry set if STOP was pressed.  Changes: X, Y.
        section
read_tape_char:
        jsr peek_tape_char
        bcs .done
        sta CHANNEL_BYTE
        inc TAPE_INDEX
        jsr peek_tape_char
        bcs .done
        bne .more
        lda #END_OF_FILE
        jsr raise_status
.more:  lda CHANNEL_BYTE
.done:  rts

; Out: A the next character, Z if it is 0; carry set if STOP was pressed.  Changes: X, Y.
        section
peek_tape_char:
        ldy TAPE_INDEX
        cpy #TAPE_BUFFER_SIZE - 1
        bcc .buffered
        jsr await_play
        bcs .done
        jsr read_buffer
        bcs .done
        jsr raise_status
        ldy #0
        sty TAPE_INDEX
.buffered:
        iny
        lda (TAPE_BUFFER),y
.done:  rts
