; Finding pixels, and PSET, PRESET and PPOINT.
; Programs give places in 256 x 192; "pixels" are the mode's own, which may be coarser.

LAST_X = 255
LAST_Y = 191
STEP_LEFT = SCRATCH + 22                ; what to multiply a mask by, to move it a pixel
STEP_RIGHT = SCRATCH + 23

        section
; Reads "(x,y". Only x may be over 255.
; Out: as hold_in_picture.
read_place:
        pace PACE_COORDINATES
        jsr expect_open
        jsr evaluate_unsigned
        pshs x
        jsr comma_byte
        clra
        tfr d,y
        puls x
; Holds a place within the right and bottom edges.
; In: X and Y.  Out: A and B.  Changes: Y.
hold_in_picture:
        cmpy #LAST_Y
        bls .x
        ldy #LAST_Y
.x:     tfr x,d
        tsta
        beq .held
        ldb #LAST_X
.held:  pshs b
        tfr y,d
        puls a,pc

; Out: A and B the pixel at the bottom right.
last_pixel:
        ldd #LAST_X * 256 + LAST_Y
        bra place_to_pixel

; Reads "(x,y", or takes a place from A and B.
; Out: A and B the pixel.
read_pixel:
        bsr read_place
place_to_pixel:
        pshs a
        lda <PMODE
        cmpa #HIGHEST_MODE
        beq .done
        lsr ,s
        cmpa #2
        bhs .done
        lsrb
.done:  puls a,pc

        section
; In: A and B a pixel.  Out: X its byte, A its mask, the STEPs.  Changes: B.
locate_pixel:
        pshs a,u
        lda <ROW_BYTES
        mul
        addd <PICTURE
        tfr d,x
        ldb ,s
        lsrb
        lsrb
        lda <PMODE
        lsra
        puls a
        bcs .four_colours
        lsrb
        anda #7
        ldu #2 * 256 + 256 / 2
        bra .mask
.four_colours:
        anda #3
        adda #8
        ldu #4 * 256 + 256 / 4
.mask:  abx
        stu <STEP_LEFT
        ldu #pixel_masks
        lda a,u
        puls u,pc

        section
pixel_masks:
        db $80, $40, $20, $10, $08, $04, $02, $01
        db $C0, $30, $0C, $03

        section
; Move a pixel along the row.
; In and out: X byte, A mask.  Changes: B.
step_right:
        ldb <STEP_RIGHT
        mul
        tsta
        bne .done
        leax 1,x
.wrap:  tfr b,a
.done:  rts
step_left:
        ldb <STEP_LEFT
        mul
        tstb
        bne step_right.wrap
        leax -1,x
        rts

        section
; PSET(x,y[,colour])
do_pset:
        jsr read_pixel
        pshs d
        jsr optional_ink
        bra do_preset.plot

; PRESET(x,y)
do_preset:
        jsr read_pixel
        pshs d
        ldb <BACKGROUND
        jsr choose_ink
.plot:  pace PACE_PSET
        jsr expect_close
        puls d
; Gives the pixel in A and B the colour of INK.
; Changes: D, X.
plot_pixel:
        jsr locate_pixel
; In: X byte, A mask.  Changes: B.
ink_pixel:
        ldb <INK
        eorb ,x
        pshs a
        andb ,s+
        eorb ,x
        stb ,x
        rts

        section
; PPOINT(x,y)
fn_ppoint:
        pace PACE_PPOINT
        jsr read_pixel
        jsr locate_pixel
        tfr a,b
        andb ,x
.shift: lsra
        bcs .aligned
        lsrb
        bra .shift
.aligned:
        tsta
        beq .two_colours
        incb
.two_colours:
        tstb
        beq .result
        tst <COLOUR_SET
        beq .result
        addb #4
.result:
        jsr expect_close
        jmp acc_from_byte
