; What the KERNAL says, and how its calls fail.

        section
messages:
.error:         dc CODE_RETURN, "I/O ERROR #"
.searching:     dc CODE_RETURN, "SEARCHING "
.for:           dc "FOR "
.press_play:    dc CODE_RETURN, "PRESS PLAY ON TAPE"
.press_record:  dc "PRESS RECORD & PLAY ON TAPE"
.ok:            dc CODE_RETURN, "OK", CODE_RETURN
.found:         dc CODE_RETURN, "FOUND "
.loading:       dc CODE_RETURN, "LOADING"
.verifying:     dc CODE_RETURN, "VERIFYING"
.saving:        dc CODE_RETURN, "SAVING "

; Prints a message if progress messages are on.
; In: Y its offset in messages.  Changes: A, Y.
        section
say_progress:
        bit MESSAGES
        bpl say.done

; Prints a message.
; In: Y its offset in messages.  Changes: A, Y.
say:    lda messages,y
        and #$7F
        jsr kernal_write
        iny
        lda messages-1,y
        bpl say
.done:  rts

; The progress messages. All change A and Y.
        section
say_loading:
        ldy #messages.loading - messages
        lda VERIFYING
        beq .say
        ldy #messages.verifying - messages
.say:   jmp say_progress

        section
say_searching:
        ldy #messages.searching - messages
        jsr say_progress
        lda NAME_LENGTH
        beq say_with_name.done
        ldy #messages.for - messages
        skip_next
say_saving:
        ldy #messages.saving - messages
say_with_name:
        bit MESSAGES
        bpl .done
        jsr say
        ldy #0
.next:  cpy NAME_LENGTH
        beq .done
        lda (FILE_NAME),y
        jsr kernal_write
        iny
        bne .next
.done:  rts

; Ends a KERNAL call with an error.
; Out: carry set, A its number.  Changes: X, Y.
        section
fail_file_not_open:
        lda #ERROR_FILE_NOT_OPEN
        skip_next
fail_file_not_found:
        lda #ERROR_FILE_NOT_FOUND
        skip_next
fail_no_device:
        lda #ERROR_NO_DEVICE
        skip_next
fail_not_input_file:
        lda #ERROR_NOT_INPUT_FILE
        skip_next
fail_missing_name:
        lda #ERROR_MISSING_NAME
        skip_next
fail_illegal_device:
        lda #ERROR_ILLEGAL_DEVICE
fail:   pha
        jsr kernal_deselect
        bit MESSAGES
        bvc .quiet
        ldy #messages.error - messages
        jsr say
        pla
        pha
        ora #'0'
        jsr kernal_write
.quiet: pla
        sec
        rts
