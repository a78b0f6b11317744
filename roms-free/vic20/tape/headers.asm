; The block that names each file on a tape, and the buffer that holds it.

TAPE_BUFFER_SIZE        = 192
HEADER_START            = 1             ; offsets in a header, whose first byte is its kind
HEADER_NAME             = 5
NAME_SHOWN              = 16

MOVABLE_PROGRAM         = 1             ; kinds of block
DATA_BLOCK              = 2
FIXED_PROGRAM           = 3
DATA_FILE               = 4
END_OF_TAPE             = 5

; Makes the tape buffer the stretch to transfer.
; Changes: A.
        section
transfer_buffer:
        lda TAPE_BUFFER
        sta TRANSFER_START
        clc
        adc #TAPE_BUFFER_SIZE
        sta TRANSFER_END
        lda TAPE_BUFFER+1
        sta TRANSFER_START+1
        adc #0
        sta TRANSFER_END+1
        rts

; Fills the tape buffer from the next block.
; Out: as read_block.
        section
read_buffer:
        jsr transfer_buffer
        lda #0
        jmp read_block

; Reads headers, naming each, up to one whose name begins with the name wanted.
; Out: A its kind; or carry set and A the error.  Changes: X, Y.
        section
find_header:
        jsr read_buffer
        bcs .done
        tay
        bne find_header
        lda (TAPE_BUFFER),y
        beq find_header
        cmp #DATA_BLOCK
        beq find_header
        cmp #END_OF_TAPE
        bcc .file
        bne find_header
        jmp fail_file_not_found

.file:  bit MESSAGES
        bpl .compare
        ldy #messages.found - messages
        jsr say
        ldy #HEADER_NAME
.show:  lda (TAPE_BUFFER),y
        jsr kernal_write
        iny
        cpy #HEADER_NAME + NAME_SHOWN
        bne .show

.compare:
        ldx #0
.next:  cpx NAME_LENGTH
        beq .match
        jsr name_letter
        cmp (TAPE_BUFFER),y
        bne find_header
        inx
        bne .next                       ; always
.match: ldy #0
        lda (TAPE_BUFFER),y
        clc
.done:  rts

; In: X a place in the file's name.  Out: A the letter there, Y its place in a header.
        section
name_letter:
        txa
        tay
        lda (FILE_NAME),y
    rept HEADER_NAME
        iny
    endr
        rts

; Takes the stretch to transfer from the header in the buffer.
; Changes: A, Y.
        section
transfer_as_in_header:
        ldy #HEADER_START
        lda (TAPE_BUFFER),y
        sta TRANSFER_START
        iny
        lda (TAPE_BUFFER),y
        sta TRANSFER_START+1
        iny
        lda (TAPE_BUFFER),y
        sta TRANSFER_END
        iny
        lda (TAPE_BUFFER),y
        sta TRANSFER_END+1
        rts

; Fills the buffer with spaces, behind a kind.
; In: A kind.  Out: Y and TAPE_INDEX 0.
        section
blank_buffer:
        pha
        ldy #TAPE_BUFFER_SIZE - 1
        lda #' '
.next:  sta (TAPE_BUFFER),y
        dey
        bne .next
        pla
        sta (TAPE_BUFFER),y
        sty TAPE_INDEX
        rts

; Marks the end of the tape, if bit 1 of the secondary address asks for that.
; Out: carry set if STOP was pressed.  Changes: A, X, Y.
        section
mark_end_if_asked:
        lda SECONDARY
        and #2
        bne .mark
        clc
        rts
.mark:  lda #END_OF_TAPE

; Writes a header for the current name and the stretch to transfer.
; In: A kind.  Out: carry set if STOP was pressed.  Changes: A, X, Y.
write_header:
        jsr blank_buffer
        ldy #HEADER_NAME - 1
.address:
        ldx .fields - HEADER_START,y
        lda 0,x
        sta (TAPE_BUFFER),y
        dey
        bne .address
        ldx #0
.letter:
        cpx NAME_LENGTH
        beq .write
        jsr name_letter
        sta (TAPE_BUFFER),y
        inx
        cpx #TAPE_BUFFER_SIZE - HEADER_NAME
        bne .letter
.write: jsr transfer_buffer
        lda #HEADER_LEADER
        jmp write_block
.fields:
        db TRANSFER_START, TRANSFER_START+1, TRANSFER_END, TRANSFER_END+1
