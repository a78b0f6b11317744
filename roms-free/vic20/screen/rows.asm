; Whole rows: clearing, scrolling, and joining them into logical lines of up to four.

FIRST_ROW_OF_SECOND_PAGE = 256 / COLUMNS + 1
CTRL_SCROLL_PAUSES       = 6            ; of 64 ms

; Points two variables at row X's characters and colours.
macro aim_at_row text, colour
        lda row_offsets,x
        sta text
        sta colour
        cpx #FIRST_ROW_OF_SECOND_PAGE
        lda SCREEN_PAGE
        adc #0
        sta text+1
        and #3
        ora #>COLOUR_RAM
        sta colour+1
endm

; In: X row.  Out: ROW_TEXT and ROW_COLOUR its addresses.  Changes: A.
        section
point_at_row:
        aim_at_row ROW_TEXT, ROW_COLOUR
        rts

row_offsets:
    rept ROWS, row
        db lo(row * COLUMNS)
    endr

; Blanks a row.
; In: X row.  Changes: A, Y.
        pin $EA8D                       ; SYS 60045
clear_row:
        pace PACE_CLEAR_ROW
        jsr point_at_row
        ldy #COLUMNS - 1
.next:  lda #WHITE
        sta (ROW_COLOUR),y
        lda #' '
        sta (ROW_TEXT),y
        dey
        bpl .next
        rts

; Points LINE_COLOUR at the colours of LINE_TEXT, which programs set to place the cursor.
; Changes: A.
        pin $EAB2                       ; programs made with cc65
point_at_colours:
        lda LINE_TEXT+1
        and #3
        ora #>COLOUR_RAM
        sta LINE_COLOUR+1
        lda LINE_TEXT
        sta LINE_COLOUR
        rts

; Copies a row over the one last pointed at, and points at it in turn.
; In: X row.  Changes: A, Y.
        section
pull_row:
        copy_word ROW_TEXT, LAST_ROW_TEXT
        copy_word ROW_COLOUR, LAST_ROW_COLOUR
        jsr point_at_row
        ldy #COLUMNS - 1
.next:  lda (ROW_COLOUR),y
        sta (LAST_ROW_COLOUR),y
        lda (ROW_TEXT),y
        sta (LAST_ROW_TEXT),y
        dey
        bpl .next
        rts

; Scrolls the whole top line away; the cursor moves up with its text.
; Changes: A, X, Y.
        pin $E975                       ; SYS 59765
scroll_up:
        ldx #0
        jsr point_at_row
.next_row:
        asl ROW_LINKS,x                 ; only bit 7 moves
        lda ROW_LINKS+1,x
        asl
        ror ROW_LINKS,x
        cpx #ROWS - 1
        beq .bottom
        inx
        jsr pull_row
        bmi .next_row                   ; always
.bottom:
        jsr clear_row
        pace PACE_SCROLL
        dec INPUT_ROW
        dec ROW
        bpl .on_screen
        inc ROW
.on_screen:
        bit ROW_LINKS
        bpl scroll_up

        lda SHIFT_KEYS                  ; CTRL slows a listing down
        and #CTRL_KEY
        beq .done
        ldx #CTRL_SCROLL_PAUSES
.linger:
        jsr long_pause
        dex
        bne .linger
        stx KEY_COUNT
.done:  jmp locate_line

; Out: X the first row after the cursor's line; carry set if that is below the screen.  Changes: A.
        section
find_next_line:
        ldx ROW
.next:  inx
        cpx #ROWS
        bcs .done
        lda ROW_LINKS,x
        bpl .next
.done:  rts

; Adds a row to the cursor's line: a blank one if A is 0, or else the one that lies below.
; Changes: A, X, Y.
        section
extend_line:
        tay
        jsr find_next_line
        bcc .room_below
        jsr scroll_up
        jsr find_next_line
        bcc .join
        rts                             ; only with a row poked off the screen
.room_below:
        tya
        bne .join
        jsr open_row
.join:  asl ROW_LINKS,x
        lsr ROW_LINKS,x
        lda ROW_LINKS+1,x
        ora #$80
        sta ROW_LINKS+1,x
        jmp locate_line

; Pushes a row and those below it down, losing the last, and blanks it.
; In: X row.  Changes: A, Y, FIRST_ROW.
        section
open_row:
        stx FIRST_ROW
        ldx #ROWS - 1
        jsr point_at_row
.next:  cpx FIRST_ROW
        beq .opened
        asl ROW_LINKS,x
        lda ROW_LINKS-1,x
        asl
        ror ROW_LINKS,x
        dex
        jsr pull_row
        bmi .next                       ; always
.opened:
        jmp clear_row
