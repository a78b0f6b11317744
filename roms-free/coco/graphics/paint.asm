; PAINT. The stack holds spans to search: left, right, row, and the way the paint is flowing.
; Each run of pixels found there is painted from border to border. If that changed any,
; the next row is searched, and so is the row behind wherever the run overhangs the span.

SPAN_LEFT = SCRATCH
SPAN_RIGHT = SCRATCH + 1
SPAN_ROW = SCRATCH + 2
SPAN_FLOW = SCRATCH + 3                 ; 1 down, -1 up, 0 at the bottom of the stack
RUN_LEFT = SCRATCH + 4
RUN_RIGHT = SCRATCH + 5                 ; also the pixel in hand
RUN_CHANGED = SCRATCH + 6
PAINT_BORDER = SCRATCH + 7
PAINT_LAST_X = SCRATCH + 8
PAINT_LAST_Y = SCRATCH + 9

        section
; PAINT(x,y)[,colour][,border]. Without a border, it stops at its own colour.
do_paint:
        lda #'@'
        jsr accept_char
        jsr read_pixel
        pshs d
        jsr expect_close
        jsr optional_ink
        pshs b
        jsr optional_argument
        beq .border
        jsr evaluate_colour
        jsr choose_ink
.border:
        stb <PAINT_BORDER
        puls b
        stb <INK
        jsr last_pixel
        std <PAINT_LAST_X
        ldd ,s
        jsr locate_pixel
        jsr test_border
        puls d
        lbeq paint_spans.done
        ldu <ZERO_WORD
        pshs x,u
        sta <SPAN_LEFT
        sta <SPAN_RIGHT
        ldx <SPAN_LEFT
        tfr b,a
        ldb #1
        tfr d,u
        pshs x,u
        deca
        negb
        tfr d,u
        pshs x,u
        jmp paint_spans

        section
; Works through the spans on the stack.
paint_spans:
        puls d,x
        std <SPAN_LEFT
        stx <SPAN_ROW
        tst <SPAN_FLOW
        beq .done
        ldb <SPAN_ROW
        cmpb <PAINT_LAST_Y
        bhi paint_spans
.search:
        sta <RUN_RIGHT
        ldb <SPAN_ROW
        jsr locate_pixel
        bsr test_border
        beq .next
        bsr paint_run
        tst <RUN_CHANGED
        beq .next
        jsr need_stack
        ldd <SPAN_ROW
        adda <SPAN_FLOW
        pshs d
        ldd <RUN_LEFT
        pshs d
        ldd <SPAN_ROW
        suba <SPAN_FLOW
        negb
        tfr d,x
        lda <RUN_LEFT
        ldb <SPAN_LEFT
        cmpa <SPAN_LEFT
        bhs .right
        decb
        pshs d,x
.right: lda <SPAN_RIGHT
        ldb <RUN_RIGHT
        cmpb <SPAN_RIGHT
        bls .next
        inca
        pshs d,x
.next:  lda <RUN_RIGHT
        cmpa <SPAN_RIGHT
        bhs paint_spans
        inca
        bra .search
.done:  rts

; In: X byte, A mask.  Out: Z if the pixel is of the border's colour.  Changes: B.
test_border:
        ldb <PAINT_BORDER
        eorb ,x
        pshs a
        andb ,s+
        rts

; Paints from border to border through the pixel at RUN_RIGHT.
; In: X byte, A mask.  Out: RUN_LEFT, RUN_RIGHT, RUN_CHANGED.
paint_run:
        pace PACE_PAINT_RUN
        clr <RUN_CHANGED
        ldb <RUN_RIGHT
        stb <RUN_LEFT
        pshs a,x
.left:  bsr .paint
        tst <RUN_LEFT
        beq .turn
        jsr step_left
        bsr test_border
        beq .turn
        dec <RUN_LEFT
        bra .left
.turn:  puls a,x
.right: ldb <RUN_RIGHT
        cmpb <PAINT_LAST_X
        beq .done
        jsr step_right
        bsr test_border
        beq .done
        inc <RUN_RIGHT
        bsr .paint
        bra .right
.paint: pace PACE_PAINT_PIXEL
        ldb <INK
        eorb ,x
        pshs a
        andb ,s+
        beq .done
        stb <RUN_CHANGED
        eorb ,x
        stb ,x
.done:  rts
