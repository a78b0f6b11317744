; Making and releasing strings. A descriptor is a length and an address. A string that no variable
; owns yet has one of three temporary descriptors, which are used as a stack.

; Takes room for a new string.
; In: A length.  Out: NEW_LENGTH, NEW_TEXT, FILL_POINTER.  Changes: A, X, Y.
        section
reserve_string:
        pace PACE_NEW_STRING
        sta NEW_LENGTH
        jsr need_bytes
        sec
        lda STRINGS
        sbc NEW_LENGTH
        sta STRINGS
        sta NEW_TEXT
        sta FILL_POINTER
        lda STRINGS+1
        sbc #0
        sta STRINGS+1
        sta NEW_TEXT+1
        sta FILL_POINTER+1
        rts

; Adds the current string to the new one.
; Changes: A, Y.
        section
append_string:
        jsr open_string

; In: A length, POINTER text.
append_text:
        tay
        beq .done
        pha
.next:  dey
        lda (POINTER),y
        sta (FILL_POINTER),y
        tya
        bne .next
        pla
        add_a_to FILL_POINTER
.done:  rts

; Looks at the current string.
; Out: A length, POINTER text.  Changes: Y.
        section
open_string:
        ldy #2
        lda (DESCRIPTOR),y
        sta POINTER+1
        dey
        lda (DESCRIPTOR),y
        sta POINTER
        dey
        lda (DESCRIPTOR),y
        rts

; Makes the quoted text at TEXT the current value. The line's end will do for the second quote.
; Changes: A, X, Y.
        section
string_literal:
        inc_word TEXT
        lda #CODE_QUOTE
        tax
        jsr scan_string
        ldy #0
        lda (TEXT),y
        beq .unclosed
        jmp next_char
.unclosed:
        rts

; Makes the text at TEXT the current value.
; In: A, X characters that end it.  Out: TEXT at its end.  Changes: A, X, Y.
        section
scan_string:
        pace PACE_LITERAL
        sta DELIMITER
        stx DELIMITER+1
        copy_word TEXT, POINTER
        ldy #$FF
.next:  pace PACE_QUOTED_CHARACTER
        iny
        lda (TEXT),y
        beq .ended
        cmp DELIMITER
        beq .ended
        cmp DELIMITER+1
        bne .next
.ended: jsr advance_text
        tya
        ldx POINTER+1
        cpx #>EXPANSION_3K
        bcc copy_as_string              ; the input line will not last
        sta NEW_LENGTH
        copy_word POINTER, NEW_TEXT
        jmp push_temporary

; Makes the start of NUMBER_TEXT the current value.
; In: A length.  Changes: A, X, Y.
string_of_number_text:
        load_xy NUMBER_TEXT
        stx POINTER
        sty POINTER+1

; In: A length, POINTER text outside the string space.
copy_as_string:
        jsr reserve_string
        lda NEW_LENGTH
        jsr append_text

; Makes the new string the current value.
; In: NEW_LENGTH, NEW_TEXT.  Changes: A, X.
push_temporary:
        ldx TEMPORARY_TOP
        cpx #TEMPORARIES_END
        bcs .too_many
        stx DESCRIPTOR
    rept 3, byte
        lda NEW_LENGTH + byte
        sta byte,x
    endr
        txa
        adc #3
        sta TEMPORARY_TOP
        ldx #0
        stx DESCRIPTOR+1
        dex
        stx IS_STRING
        rts
.too_many:
        ldx #ERROR_TOO_COMPLEX
        jmp raise_error

; Has done with the current string: a temporary gives up its descriptor, and its room if it is the
; lowest. The text is good until the next string is made.
; Out: A length, Z if 0; POINTER and X, Y the text.
        pin $D6A3                       ; machine code, for SYS parameters
release_string:
        jsr need_string
        jsr open_string
        pha
        ldx POINTER
        ldy POINTER+1
        jsr drop_temporary
        bne .kept
        cpx STRINGS
        bne .kept
        cpy STRINGS+1
        bne .kept
        pla
        pha
        add_a_to STRINGS
.kept:  pla
        rts

; Frees the current string's descriptor, if it is the latest temporary.
; Out: Z if it was.  Changes: A.
        section
drop_temporary:
        lda DESCRIPTOR+1
        bne .done
        lda DESCRIPTOR
        clc
        adc #3
        eor TEMPORARY_TOP
        bne .done
        lda DESCRIPTOR
        sta TEMPORARY_TOP
        lda #0
.done:  rts
