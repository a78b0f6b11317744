; Setting up the video chip and the editor, and clearing the screen.

; Where the picture begins, on each television standard.
NTSC_LEFT = 5
NTSC_TOP  = 25
PAL_LEFT  = 12
PAL_TOP   = 38

; Resets the video chip, the editor and the keyboard.
; Changes: A, X, Y.
        pin $E518                       ; cartridges, and SYS 58648
set_up_screen:
        jsr use_keyboard_and_screen
        jsr set_up_video
        set_word DECODE_VECTOR, decode_key
        lda #0
        sta CASE_LOCKED
        sta CURSOR_SHOWN
        sta READING_LINE
        jsr end_modes
        jmp set_up_editor

; Resets the ink and the key buffer's size, and clears the screen.
; Changes: A, X, Y.
        pin $E544                       ; games that keep their own video settings
set_up_editor:
        lda #10
        sta KEY_BUFFER_SIZE
        sta CURSOR_OFF
        sta BLINK_TIMER
        sta PRINTING
        lda #BLUE
        sta INK
        jmp clear_screen

; Clears the screen, and makes each row a line of its own.
; Changes: A, X, Y.
        pin $E55F                       ; games, and SYS 58719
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

; Gives the video chip its usual settings, for the screen at SCREEN_PAGE.
; Changes: A, X.
        pin $E5C3                       ; games that undo their own settings
set_up_video:
        jsr test_for_pal
        ldx #15
.next:  lda video_settings,x
        sta VIC,x
        dex
        bpl .next
        lda #NTSC_LEFT
        ldx #NTSC_TOP
        bcc .place
        lda pal_origin
        ldx pal_origin+1
.place: sta VIC_LEFT
        stx VIC_TOP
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

pal_origin:
        db PAL_LEFT, PAL_TOP

; The PAL image differs only in having pal_origin here. Either starts on either machine.
        pin $EDE4       ; games read it to tell NTSC from PAL, and to centre the picture
video_settings:
        db NTSC_LEFT, NTSC_TOP, COLUMNS, ROWS * 2, 0, 0, 0, 0
        db 0, 0, 0, 0, 0, 0, 0, 27      ; silence; white paper in a cyan border
