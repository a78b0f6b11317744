; Reading a line into the line buffer.

        pin $A390                       ; machine code that wants a line
; Reads a line from DEVICE.
; Out: X LINE_BUFFER - 1, B length + 1, C if BREAK or the end of the file came instead.
read_line:
        jsr HOOK_LINE_INPUT
        clr <WAITING_KEY
.restart:
        ldx #LINE_BUFFER
        ldb #1
.next:  jsr read_char
        tst <END_OF_FILE
        bne .file_ended
        cmpa #ENTER
        beq .ended
        tst <DEVICE
        bne .other
        cmpa #KEY_BREAK
        beq .broken
        cmpa #KEY_CLEAR
        beq .clear
        cmpa #KEY_LEFT
        beq .left
        cmpa #KEY_ERASE_LINE
        bne .other
.erase: bsr .rub_out
        bne .erase
.left:  bsr .rub_out
        bra .next
.clear: jsr clear_screen
        bra .restart
.other: cmpa #' '
        blo .next
        cmpb #LINE_LIMIT
        bhi .next
        sta ,x+
        incb
        bsr .echo
        bra .next
.file_ended:
        cmpb #1                         ; a last line need not have its ENTER
        bne .ended
.broken:
        bsr .ended
        orcc #FLAG_C
        rts
.ended: jsr HOOK_LINE_ENDED
        lda #ENTER
        bsr .echo
        clr ,x
        ldx #LINE_BUFFER - 1
        rts
.rub_out:
        cmpb #1
        beq .done
        leax -1,x
        lda #KEY_LEFT
        bsr .echo
        decb
.done:  rts
.echo:  tst <DEVICE
        bne .done
        jmp print_character
