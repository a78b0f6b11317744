; Printing on the screen: characters, control codes, quote mode, insert and delete.

; Prints a character on the screen, whatever the output device.
; In: A character.  Out: carry clear, interrupts on.  Keeps: A, X, Y.
        pin $E742                       ; machine code that saves time
print_on_screen:
        pha
        sta LAST_PRINTED
        push_xy
        pace PACE_CHARACTER
        lda #0
        sta READING_LINE
        jsr show_or_obey
        lda INSERTS
        beq .done
        lsr QUOTE_MODE                  ; a quote typed into a gap does not outlast it
.done:  pull_xy
        pla
        clc
        cli
        rts

; In: LAST_PRINTED.  Changes: A, X, Y.
        section
show_or_obey:
        lda LAST_PRINTED
        tay
        and #%01100000
        beq .control
        tya
        jsr track_quotes
        cmp #CODE_PI
        bne .convert
        lda #CODE_PI_KEY
        tay
.convert:
        lsr
        lsr
        lsr
        lsr
        lsr
        tax
        tya
        and #%00011111
        ora .screen_groups,x
        ldx REVERSE
        beq .show
        bne .reversed                   ; always

.control:
        tya
        and #$7F
        cmp #CODE_RETURN
        beq .new_line
        cpy #CODE_INSERT                ; acts in a gap, but not in quotes
        beq .unless_quoted
        ldx INSERTS
        bne .symbol
        cpy #CODE_DELETE                ; acts in quotes, but not in a gap
        beq .obey
.unless_quoted:
        ldx QUOTE_MODE
        bne .symbol
.obey:  jmp obey_control

.symbol:
        cpy #SHIFTED
        bcc .reversed
        ora #%01000000
.reversed:
        ora #$80
.show:  pace PACE_CELL
        ldy COLUMN
        jsr write_cell
        lda INSERTS
        beq .advance
        dec INSERTS
.advance:
        jmp advance_cursor

.new_line:
        jsr end_modes
        jmp cursor_to_next_line

.screen_groups:                         ; for each 32 character codes, their first screen code
        db 0, 32, 0, 64, 0, 96, 64, 96

; In: A screen code, Y column.  Changes: A.
        section
write_cell:
        sta (LINE_TEXT),y
        jsr point_at_colours
        lda INK
        sta (LINE_COLOUR),y
        rts

; Flips quote mode if A is a quote.
; Keeps: A, X, Y.
        section
track_quotes:
        cmp #CODE_QUOTE
        bne .done
        lda #1
        eor QUOTE_MODE
        sta QUOTE_MODE
        lda #CODE_QUOTE
.done:  rts

; Ends the reverse, quote and insert modes.
; Changes: A.
        section
end_modes:
        lda #0
        sta QUOTE_MODE
        sta INSERTS
reverse_off:
        lda #0
        skip_next
reverse_on:
        lda #CODE_REVERSE_ON
        sta REVERSE
        rts

; Does what a control code asks, if it asks anything.
; In: Y code.  Changes: A, X, Y.
        section
obey_control:
        tya
        ldx #.actions - .codes - 1
.search:
        cmp .codes,x
        beq .found
        dex
        bpl .search
        rts
.found: txa
        cmp #8
        bcs .act
        sta INK
        pace PACE_INK
        rts
.act:   asl
        tax
        lda .actions-15,x
        pha
        lda .actions-16,x
        pha
        rts

.codes: db 144, 5, 28, 159, 156, 30, 31, 158            ; the eight inks
        db CODE_LOCK_CASE, CODE_UNLOCK_CASE, CODE_LOWER_CASE, CODE_UPPER_CASE
        db CODE_INSERT, CODE_DELETE, CODE_CLEAR, CODE_HOME
        db CODE_REVERSE_OFF, CODE_REVERSE_ON, CODE_UP, CODE_LEFT, CODE_DOWN, CODE_RIGHT
.actions:
        dw lock_case-1, unlock_case-1, use_lower_case-1, use_upper_case-1
        dw insert_space-1, delete_left-1, clear_screen-1, home_cursor-1
        dw reverse_off-1, reverse_on-1, cursor_up-1, cursor_left-1, cursor_down-1, cursor_right-1

; Forbid and allow SHIFT with the Commodore key.
        section
lock_case:
        lda #$80
        skip_next
unlock_case:
        lda #0
        sta CASE_LOCKED
        rts

; Choose a character set. All change A.
        section
use_lower_case:
        lda VIC_ADDRESSES
        ora #LOWER_CASE_SET
        bne swap_case.set               ; always
use_upper_case:
        jsr use_lower_case
swap_case:
        lda VIC_ADDRESSES
        eor #LOWER_CASE_SET
.set:   sta VIC_ADDRESSES
        rts

; Removes the character left of the cursor, and closes up the line.
; Changes: A, X, Y.
        section
delete_left:
        lda ROW
        ora COLUMN
        bne .delete
        rts
.delete:
        jsr cursor_left
        jsr point_at_colours
        ldy COLUMN
.next:  cpy LINE_END
        bcs .blank
        iny
        lda (LINE_COLOUR),y
        tax
        lda (LINE_TEXT),y
        dey
        sta (LINE_TEXT),y
        txa
        sta (LINE_COLOUR),y
        iny
        bne .next                       ; always
.blank: lda #' '
        jmp write_cell

; Opens a space at the cursor, unless the line is full.
; Changes: A, X, Y.
        section
insert_space:
        jsr point_at_colours
        ldy LINE_END
        cpy COLUMN
        beq .needs_row
        lda (LINE_TEXT),y
        cmp #' '
        beq .next
.needs_row:
        cpy #LONGEST_LINE - 1
        bcc .extend
        rts
.extend:
        lda #0
        jsr extend_line
        ldy LINE_END
.next:  cpy COLUMN
        beq .blank
        bcc .blank
        dey
        lda (LINE_COLOUR),y
        tax
        lda (LINE_TEXT),y
        iny
        sta (LINE_TEXT),y
        txa
        sta (LINE_COLOUR),y
        dey
        bpl .next                       ; always
.blank: inc INSERTS
        lda #' '
        jmp write_cell
