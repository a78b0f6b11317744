; Setting up the video chip and the editor, and clearing the screen.

PAL_LEFT = 12
PAL_TOP  = 38

; Resets the video chip, the editor and the keyboard. Called by cartridges, and as SYS 58648.
; Changes: A, X, Y.
        pin $E518
set_up_screen:
        jsr use_keyboard_and_screen
        jsr set_up_video
        set_word DECODE_VECTOR, decode_key
        lda #10
        sta KEY_BUFFER_SIZE
        sta CURSOR_OFF
        sta BLINK_TIMER
        sta PRINTING
        lda #BLUE
        sta INK
        lda #0
        sta CASE_LOCKED
        sta CURSOR_SHOWN
        sta READING_LINE
        jsr end_modes
        jmp clear_screen

; Clears the screen, and makes each row a line of its own. Called by games, and as SYS 58719.
; Changes: A, X, Y.
        pin $E55F
clear_screen:
        ldx #ROWS
        lda #$FF
        sta ROW_LINKS,x
        dex
.next:  jsr clear_row
        lda ROW_TEXT+1
        ora #$80
        sta ROW_LINKS,x
        dex
        bpl .next
        jmp home_cursor

; Gives the video chip its usual settings, for the screen at SCREEN_PAGE. Games call this to undo their own.
; Changes: A, X.
        pin $E5C3
set_up_video:
        jsr test_for_pal
        ldx #15
.next:  lda .settings,x
        sta VIC,x
        dex
        bpl .next
        bcc .placed
        lda #PAL_LEFT
        sta VIC_LEFT
        lda #PAL_TOP
        sta VIC_TOP
.placed:
        lda SCREEN_PAGE
        lsr
        lsr                             ; carry: address bit 9
        pha
        lda #COLUMNS * 2
        ror
        sta VIC_COLUMNS
        pla
        asl
        asl
        asl
        asl
        ora #$80                        ; the chip sees RAM in the upper half of its map
        sta VIC_ADDRESSES
        rts
.settings:
        db 5, 25, COLUMNS, ROWS * 2, 0, 0, 0, 0
        db 0, 0, 0, 0, 0, 0, 0, 27      ; silence; white paper in a cyan border
