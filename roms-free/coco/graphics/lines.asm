; LINE, and the straight lines that CIRCLE and DRAW are made of.

LINE_LONG = SCRATCH                     ; the spans along the longer and shorter axes
LINE_SHORT = SCRATCH + 1
LINE_ERROR = SCRATCH + 2
LINE_ALONG = SCRATCH + 3                ; steps in x and y: always along, and sometimes across
LINE_ACROSS = SCRATCH + 5

        section
; Reads "[(x,y)]-(x,y)". A missing start is the pen's place; the pen moves to the end.
; Out: FROM and TO, as places.
read_two_corners:
        lda #'@'
        jsr accept_char
        lda <PEN_X + 1
        ldb <PEN_Y + 1
        pshs d
        jsr <this_char
        cmpa #TOKEN_MINUS
        beq .end
        jsr read_place
        std ,s
        jsr expect_close
.end:   expect TOKEN_MINUS
        jsr read_place
        sta <PEN_X + 1
        stb <PEN_Y + 1
        std <TO_X
        puls d
        std <FROM_X
        jmp expect_close

        section
; Turns FROM and TO from places into pixels.
; Changes: D.
corners_to_pixels:
        ldd <FROM_X
        jsr place_to_pixel
        std <FROM_X
        ldd <TO_X
        jsr place_to_pixel
        std <TO_X
        rts

        section
; Makes FROM the top left corner and TO the bottom right.
; Changes: D, X.
order_corners:
        ldx #FROM_X
        bsr .axis
        leax 1,x
.axis:  lda ,x
        ldb TO_X - FROM_X,x
        cmpa TO_X - FROM_X,x
        bls .done
        stb ,x
        sta TO_X - FROM_X,x
.done:  rts

        section
; LINE [(x,y)]-(x,y), PSET or PRESET [,B or BF]
do_line:
        cmpa #TOKEN_INPUT
        lbeq line_input
        pace PACE_LINE_STATEMENT
        jsr read_two_corners
        jsr corners_to_pixels
        jsr expect_comma
        ldb <FOREGROUND
        cmpa #TOKEN_PSET
        beq .ink
        ldb <BACKGROUND
        cmpa #TOKEN_PRESET
        lbne syntax_error
.ink:   jsr choose_ink
        jsr <next_char
        lbeq draw_line
        jsr expect_comma
        expect 'B'
        jsr order_corners
        lda #'F'
        jsr accept_char
        beq .filled
        lda <FROM_X
        bsr draw_column
        lda <TO_X
        bsr draw_column
        ldb <FROM_Y
        bsr draw_row
        ldb <TO_Y
        bra draw_row
.filled:
        ldb <FROM_Y
        cmpb <TO_Y
        beq draw_row
        bsr draw_row
        inc <FROM_Y
        bra .filled

; Draws row B, from FROM_X right to TO_X.
draw_row:
        pace PACE_STRAIGHT_LINE
        lda <FROM_X
        jsr locate_pixel
        ldb <TO_X
        subb <FROM_X
        pshs b
        inc ,s
.next:  pace PACE_ROW_PIXEL
        jsr ink_pixel
        jsr step_right
        dec ,s
        bne .next
        puls b,pc

; Draws column A, from FROM_Y down to TO_Y.
draw_column:
        pace PACE_STRAIGHT_LINE
        ldb <FROM_Y
        jsr locate_pixel
        ldb <TO_Y
        subb <FROM_Y
        incb
        pshs b
.next:  pace PACE_COLUMN_PIXEL
        jsr ink_pixel
        ldb <ROW_BYTES
        abx
        dec ,s
        bne .next
        puls b,pc

        section
; Draws from FROM to TO in INK, by Bresenham's method. It has the same pixels from either end.
; Changes: every register, FROM and TO.
draw_line:
        ldb <TO_X
        subb <FROM_X
        lbeq .upright
        jsr .measure
        stb <LINE_LONG
        clrb
        tfr d,x
        ldb <TO_Y
        subb <FROM_Y
        beq .level
        bsr .measure
        stb <LINE_SHORT
        tfr a,b
        clra
        tfr d,u
        ldd <LINE_LONG
        cmpa <LINE_SHORT
        bhs .oriented
        exg a,b
        exg x,u
.oriented:
        std <LINE_LONG
        stx <LINE_ALONG
        stu <LINE_ACROSS
        tfr a,b
        lsra
        nega
        adda <LINE_LONG                 ; how far there is to go before the next step across
        sta <LINE_ERROR
        bitb #1
        bne .start
        lda <LINE_ALONG
        ora <LINE_ALONG + 1
        bpl .start
        inc <LINE_ERROR                 ; a tie, on the way left or up, is settled the other way
.start: pace PACE_SLOPING_LINE
        clra
        tfr d,y
        leay 1,y
.pixel: ldd <FROM_X
        jsr plot_pixel
        pace PACE_LINE_PIXEL
        ldb <LINE_ERROR
        subb <LINE_SHORT
        bhi .straight
        addb <LINE_LONG
        stb <LINE_ERROR
        ldd <LINE_ACROSS
        adda <FROM_X
        addb <FROM_Y
        bra .along
.straight:
        stb <LINE_ERROR
        ldd <FROM_X
.along: adda <LINE_ALONG
        addb <LINE_ALONG + 1
        std <FROM_X
        leay -1,y
        bne .pixel
        rts
.upright:
        jsr order_corners
        lda <FROM_X
        jmp draw_column
.level: jsr order_corners
        ldb <FROM_Y
        jmp draw_row
.measure:
        lda #1          ; turns a difference and its borrow into a size in B and a step in A
        bcc .measured
        nega
        negb
.measured:
        rts
