; The screen editor: keys move about and write on the screen until RETURN, which hands the
; cursor's line back one character at a time.

; Gives the next character of a typed line, first letting the user type one if need be.
; Out: A character, RETURN at the end.  Changes: X, Y.
        section
read_keyboard:
        lda READING_LINE
        bne .reading
        jsr edit_line
        jsr choose_input
.reading:
        ldy COLUMN
        cpy INPUT_END
        bcs .finished
        jmp read_cell
.finished:
        jsr settle_cursor
        lda #0
        sta READING_LINE
        lda OUTPUT_DEVICE  ; a caller that prints on the screen starts the new line itself
        cmp #SCREEN
        bne read_screen.new_line
        lda #CODE_RETURN
        rts

; Gives the character under the cursor and moves on; at the line's end, RETURN.
; Out: A character.  Changes: X, Y.
read_screen:
        ldy COLUMN
        cpy LINE_END
        bcs .new_line
        jsr read_cell
        pha
        jsr settle_cursor
        pla
        rts
.new_line:
        lda #CODE_RETURN
        jmp print_on_screen

; Shows the cursor and obeys keys until RETURN.
; Changes: A, X, Y.
        section
edit_line:
        lda ROW
        sta INPUT_ROW
        lda COLUMN
        sta INPUT_COLUMN
        lda #0
        sta PRINTING
.next_key:
        lda #2
        sta BLINK_TIMER
        cli
.wait:  lda KEY_COUNT
        sta CURSOR_OFF
        beq .wait
        jsr hide_cursor
        jsr take_key
        cmp #CODE_RETURN
        beq .done
        cmp #CODE_RUN
        beq .load_and_run
        jsr print_on_screen
        bcc .next_key                   ; always
.done:  sta PRINTING
        rts

.load_and_run:
        sei
        ldx #.end - .keys
        stx KEY_COUNT
.copy:  lda .keys-1,x
        sta KEY_BUFFER-1,x
        dex
        bne .copy
        beq .next_key                   ; always
.keys:  db "LOAD", CODE_RETURN, "RUN", CODE_RETURN
.end:

; Decides what to hand back: the cursor's line without its trailing spaces, and without
; the prompt if typing began on the line's first row.
; Out: COLUMN, INPUT_END.  Changes: A, X, Y.
        section
choose_input:
        jsr locate_line
        ldy LINE_END
.trim:  lda (LINE_TEXT),y
        cmp #' '
        bne .trimmed
        dey
        bne .trim
.trimmed:
        iny
        sty INPUT_END
        sty READING_LINE
        lda #0
        sta QUOTE_MODE
        ldx FIRST_ROW
        cpx INPUT_ROW
        bne .start
        lda INPUT_COLUMN
.start: sta COLUMN
        rts

; Reads a cell as a character. Within quotes, a reversed symbol stands for a control code.
; In: Y the cursor's column.  Out: A character; COLUMN one further.  Changes: X.
        section
read_cell:
        inc COLUMN
        lda (LINE_TEXT),y
        ldx QUOTE_MODE
        bne .group
        and #$7F
.group: lsr
        lsr
        lsr
        lsr
        lsr
        tax
        lda (LINE_TEXT),y
        and #%00011111
        ora .character_groups,x
        cmp #CODE_PI_KEY
        bne .done
        lda #CODE_PI
.done:  jmp track_quotes
.character_groups:                      ; for each 32 screen codes, their first character
        db 64, 32, 192, 160, 0, 32, 128, 160

; Makes ROW agree with a COLUMN that reading has moved along the line.
; Changes: A, X.
        section
settle_cursor:
        lda COLUMN
        cmp LINE_END
        bcc .inside
        lda LINE_END
        sta COLUMN
.inside:
        ldx FIRST_ROW
        sec
.next:  stx ROW
        inx
        sbc #COLUMNS
        bcs .next
        rts
