; Moving and blinking the cursor. ROW counts screen rows, but COLUMN counts along the logical line.

BLINK_JIFFIES = 20

; Changes: A, X, Y.
        pin $E581                       ; games, and SYS 58753
home_cursor:
        lda #0
        sta ROW
        sta COLUMN

; Puts the cursor at ROW and at COLUMN within that row.
; Changes: A, X, Y.
        entry $E587                     ; SYS 58759
place_cursor:
        jsr locate_line
        ldy COLUMN
        cpy #COLUMNS
        bcs .done                       ; already counted from the line's start
        adc COLUMN
        sta COLUMN
.done:  rts

; Finds the logical line that holds ROW.
; Out: FIRST_ROW, LINE_TEXT, LINE_COLOUR, LINE_END; A the column at which ROW begins.
; Changes: X, Y.
        section
locate_line:
        ldx ROW
        cpx #ROWS
        bcc .on_screen
        ldx #ROWS - 1
        stx ROW
.on_screen:
        lda #0
.up:    ldy ROW_LINKS,x
        bmi .first
        cpx #1
        bcc .first
        adc #COLUMNS - 1                ; carry is set
        dex
        bpl .up                         ; always
.first: pha
        stx FIRST_ROW
        aim_at_row LINE_TEXT, LINE_COLOUR
        lda #COLUMNS - 1
.down:  ldy ROW_LINKS+1,x
        bmi .last
        inx
        clc
        adc #COLUMNS
        cmp #LONGEST_LINE - 1
        bcc .down
.last:  sta LINE_END
        pla
        rts

; Reads (carry set) or sets the cursor's row in X and column in Y.
; Changes: A.
        section
access_cursor:
        bcs .read
        stx ROW
        sty COLUMN
        jsr place_cursor
.read:  ldx ROW
        ldy COLUMN
        rts

; Out: A the cursor's column on the screen, Z if 0; X its row.
        section
cursor_on_screen:
        ldx ROW
        lda COLUMN
        sec
.next:  sbc #COLUMNS
        bcs .next
        adc #COLUMNS
        rts

; The four arrows, and the start of the next line. All change A, X and Y.
        section
cursor_right:
        pace PACE_CURSOR_ACROSS
        jsr cursor_on_screen
        cmp #COLUMNS - 1
        bcs .wrap
        inc COLUMN
        rts
.wrap:  lda #0
        beq one_row_down                ; always

cursor_to_next_line:
        pace PACE_NEW_LINE
        jsr find_next_line
        lda #0
        beq move_cursor                 ; always

cursor_down:
        pace PACE_CURSOR_DOWN
        jsr cursor_on_screen
one_row_down:
        inx

; In: X row, which may be below the screen; A column on the screen.
move_cursor:
        sta COLUMN
        stx ROW
        cpx #ROWS
        bcc .place
        lda #ROWS
        sta ROW
        jsr scroll_up
.place: jmp place_cursor

cursor_left:
        pace PACE_CURSOR_ACROSS
        jsr cursor_on_screen
        beq .wrap
        dec COLUMN
        rts
.wrap:  lda #COLUMNS - 1
        bne one_row_up                  ; always

cursor_up:
        pace PACE_CURSOR_DOWN
        jsr cursor_on_screen
one_row_up:
        dex
        bpl move_cursor
        rts

; Steps past a character just written, making the line longer if need be.
; Changes: A, X, Y.
        section
advance_cursor:
        lda COLUMN
        cmp LINE_END
        bcc .step
        lda LINE_END
        cmp #LONGEST_LINE - 1
        bcc .extend
        jmp cursor_to_next_line
.extend:
        lda PRINTING
        jsr extend_line
.step:  inc COLUMN
        jsr cursor_on_screen
        bne .done
        inc ROW
.done:  rts

; Counts a jiffy, and turns the cursor on or off when it is time.
; Changes: A, Y.
        section
blink_cursor:
        dec BLINK_TIMER
        bne hide_cursor.done
        lda #BLINK_JIFFIES
        sta BLINK_TIMER
        lda CURSOR_SHOWN
        bne hide_cursor
        inc CURSOR_SHOWN
        jsr point_at_colours
        ldy COLUMN
        lda (LINE_COLOUR),y
        sta INK_UNDER_CURSOR
        lda INK
        sta (LINE_COLOUR),y
        lda (LINE_TEXT),y
        sta UNDER_CURSOR
        eor #$80
        sta (LINE_TEXT),y
        rts

; Gives the cursor's cell back its own look.
; Changes: A, Y.
hide_cursor:
        lsr CURSOR_SHOWN
        bcc .done
        ldy COLUMN
        lda INK_UNDER_CURSOR
        sta (LINE_COLOUR),y
        lda (LINE_TEXT),y
        eor #$80
        sta (LINE_TEXT),y
.done:  rts
