; CIRCLE, as a polygon of 64 sides, clockwise from three o'clock.

CIRCLE_SIDES = 64
QUARTER = CIRCLE_SIDES / 4
CIRCLE_CORNER = SCRATCH + 8
CIRCLE_END = SCRATCH + 9
CIRCLE_RADIUS = SCRATCH + 10            ; in pixels across
CIRCLE_RATIO = SCRATCH + 12             ; 256 times the pixels down for each one across
CIRCLE_CENTRE = SCRATCH + 14            ; three pixels, each an x and a y
CIRCLE_LIMIT = SCRATCH + 16
CIRCLE_LAST = SCRATCH + 18              ; the corner before

        section
; CIRCLE(x,y),radius[,colour][,height ratio][,start][,end]
do_circle:
        pace PACE_CIRCLE
        lda #'@'
        jsr accept_char
        jsr read_pixel
        pshs d
        jsr expect_close
        jsr comma_unsigned
        pshs x
        jsr optional_ink
        ldx #256
        lda #8
        bsr optional_fraction
        pshs x
        bsr optional_corner
        pshs b
        bsr optional_corner
        puls a
        std <CIRCLE_CORNER
        puls d,x,y
        std <CIRCLE_RATIO
        stx <CIRCLE_RADIUS
        sty <CIRCLE_CENTRE
        lda <PMODE
        cmpa #HIGHEST_MODE
        beq .scaled
        lsr <CIRCLE_RADIUS
        ror <CIRCLE_RADIUS + 1
        cmpa #2
        blo .scaled
        asl <CIRCLE_RATIO + 1
        rol <CIRCLE_RATIO
.scaled:
        jsr last_pixel
        std <CIRCLE_LIMIT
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
        lbcs invalid_argument
        sta <ACC_EXP
.scaled:
        jsr acc_to_unsigned
        stx 1,s
.done:  puls a,x,pc

        section
; Out: CIRCLE_LAST and D, the pixel at CIRCLE_CORNER.
locate_corner:
        ldb <CIRCLE_CORNER
        addb #QUARTER
        pshs b
        bsr project_radius
        ldu #CIRCLE_CENTRE
        bsr leave_centre
        stb <CIRCLE_LAST
        ldb <CIRCLE_CORNER
        stb ,s
        bsr project_radius
        ldx <CIRCLE_RATIO
        bsr multiply_words
        ldd <PRODUCT + 1
        ora <PRODUCT
        leau 1,u
        bsr leave_centre
        lda <CIRCLE_LAST
        std <CIRCLE_LAST
        leas 1,s
        rts

; In: B angle.  Out: D the radius times the size of its sine.  Changes: X.
project_radius:
        andb #2 * QUARTER - 1
        cmpb #QUARTER
        beq .whole
        blo .sine
        negb
        addb #2 * QUARTER
.sine:  aslb
        ldx #sines
        ldx b,x
        ldd <CIRCLE_RADIUS
        bsr multiply_words
        ldd <PRODUCT
        rts
.whole: ldd <CIRCLE_RADIUS
        rts

; Moves from the centre along one axis, as far as the picture's edge at most.
; In: D distance, U that axis of CIRCLE_CENTRE, the angle on the stack.  Out: B.  Changes: A.
leave_centre:
        tsta
        beq .near
        ldb #$FF
.near:  lda 2,s
        bita #2 * QUARTER
        bne .before
        addb ,u
        bcs .edge
        cmpb CIRCLE_LIMIT - CIRCLE_CENTRE,u
        bls .done
.edge:  ldb CIRCLE_LIMIT - CIRCLE_CENTRE,u
.done:  rts
.before:
        pshs b
        ldb ,u
        subb ,s+
        bcc .done
        clrb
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
