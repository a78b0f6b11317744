; CIRCLE, as a polygon of 64 sides, clockwise from three o'clock.

CIRCLE_SIDES = 64
QUARTER = CIRCLE_SIDES / 4
CIRCLE_CORNER = SCRATCH + 8
CIRCLE_END = SCRATCH + 9
CIRCLE_Y_RADIUS = SCRATCH + 10          ; each radius is followed by the centre on its axis
CIRCLE_X_RADIUS = SCRATCH + 14
CIRCLE_LAST = SCRATCH + 18              ; the pixel at the corner before
CIRCLE_GRAIN = SCRATCH + 20             ; rounds an offset to whole pixels, so both sides are alike

        section
; CIRCLE(x,y),radius[,colour][,height ratio][,start][,end]
do_circle:
        lda #'@'
        jsr accept_char
        jsr read_place
        jsr expect_close
        pshs x,y
        jsr comma_unsigned
        pshs x
        jsr optional_ink
        ldx #256
        lda #8
        bsr optional_fraction
        ldd ,s
        jsr multiply_words
        ldd <PRODUCT + 1
        tst <PRODUCT
        lbne function_error
        pshs d
        bsr optional_corner
        pshs b
        bsr optional_corner
        puls a
        std <CIRCLE_CORNER
        puls d,x,y,u
        std <CIRCLE_Y_RADIUS
        stu <CIRCLE_Y_RADIUS + 2
        stx <CIRCLE_X_RADIUS
        sty <CIRCLE_X_RADIUS + 2
        jsr locate_corner
.side:  pace PACE_CIRCLE_SIDE
        ldd <CIRCLE_LAST
        std <FROM_X
        inc <CIRCLE_CORNER
        jsr locate_corner
        std <TO_X
        jsr draw_line
        lda <CIRCLE_CORNER
        suba <CIRCLE_END
        anda #CIRCLE_SIDES - 1
        bne .side
        rts

; Reads a fraction of a turn that may be left out.
; Out: B the corner.
optional_corner:
        ldx <ZERO_WORD
        lda #6
        bsr optional_fraction
        tfr x,d
        rts

; Reads an argument that may be left out, times a power of two.
; In: A the power, X the default.  Out: X.
optional_fraction:
        pshs a,x
        jsr optional_argument
        beq .done
        jsr evaluate_number
        lda <ACC_EXP
        beq .scaled
        adda ,s
        lbcs function_error
        sta <ACC_EXP
.scaled:
        jsr acc_to_unsigned
        stx 1,s
.done:  puls a,x,pc

        section
; Out: CIRCLE_LAST and D, the pixel at CIRCLE_CORNER.
locate_corner:
        lda #2
        ldb <CIRCLE_CORNER
        ldu #CIRCLE_Y_RADIUS
        bsr project_corner
        leay ,x
        lda #HIGHEST_MODE
        ldb <CIRCLE_CORNER
        addb #QUARTER
        ldu #CIRCLE_X_RADIUS
        bsr project_corner
        jsr place_to_pixel
        std <CIRCLE_LAST
        rts

; In: B angle, U radius and centre, A the first mode whose pixels are fine on this axis.
; Out: X centre + radius * sine, held within 0 to 65535.
project_corner:
        pshs b
        nega
        adda <PMODE
        lda #$FE
        adca #0
        sta <CIRCLE_GRAIN
        andb #2 * QUARTER - 1
        cmpb #QUARTER
        beq .whole
        blo .sine
        negb
        addb #2 * QUARTER
.sine:  aslb
        ldx #sines
        ldx b,x
        ldd ,u
        bsr multiply_words
        ldu 2,u
        ldx <PRODUCT
        bra .side
.whole: ldx ,u
        ldu 2,u
.side:  lda ,s+
        pshs x
        ldb <CIRCLE_GRAIN
        andb 1,s
        stb 1,s
        bita #2 * QUARTER
        tfr u,d
        bne .before
        addd ,s++
        bcc .done
        lda #$FF
        bra .done
.before:
        subd ,s++
        bcc .done
        ldd <ZERO_WORD
.done:  tfr d,x
        rts

; Out: the first four bytes of PRODUCT, D times X.  Changes: D.
multiply_words:
        pshs d,x
        lda 3,s
        mul
        std <PRODUCT + 2
        lda ,s
        ldb 2,s
        mul
        std <PRODUCT
        lda ,s
        ldb 3,s
        bsr .middle
        ldd 1,s
        bsr .middle
        puls d,x,pc
.middle:
        mul
        addd <PRODUCT + 1
        std <PRODUCT + 1
        bcc .done
        inc <PRODUCT
.done:  rts

        section
; Of each corner in the first quarter, in 65536ths.
sines:
        dw 0, 6423, 12785, 19024, 25079, 30893, 36409, 41575
        dw 46340, 50660, 54491, 57797, 60547, 62714, 64276, 65220
