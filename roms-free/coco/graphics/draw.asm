; DRAW.

DRAW_BLANK = SCRATCH + 8                ; set by B and N, until the next move
DRAW_RETURN = SCRATCH + 9
DRAW_DX = SCRATCH + 10
DRAW_DY = SCRATCH + 12
FULL_SCALE = 4
HIGHEST_SCALE = 62

        section
; DRAW string
do_draw:
        jsr evaluate_string
        ldu <ZERO_WORD
        stu <DRAW_BLANK
        ldu #draw_command
        jmp run_script

; Obeys the command whose letter is in A.
draw_command:
        pace PACE_DRAW_COMMAND
        ldu #draw_commands
        jsr find_command
        lbeq invalid_argument
        jmp ,u

        section
draw_commands:
        command 'U', draw_up
        command 'D', draw_down
        command 'L', draw_left
        command 'R', draw_right
        command 'E', draw_up_right
        command 'F', draw_down_right
        command 'G', draw_down_left
        command 'H', draw_up_left
        command 'M', draw_move
        command 'B', draw_blank
        command 'N', draw_return
        command 'C', draw_colour
        command 'A', draw_angle
        command 'S', draw_scale
        db 0

        section
draw_blank:
        sta <DRAW_BLANK
        rts
draw_return:
        sta <DRAW_RETURN
        rts
draw_colour:
        jsr script_byte
        jsr colour_in_mode
        stb <FOREGROUND
        rts
draw_angle:
        jsr script_byte
        cmpb #3
        bhi draw_scale.wrong
        stb <DRAW_ANGLE
        rts
draw_scale:
        jsr script_byte
        cmpb #HIGHEST_SCALE
        bhi .wrong
        tstb
        bne .store
        ldb #FULL_SCALE
.store: stb <DRAW_SCALE
        rts
.wrong: jmp invalid_argument

        section
; The eight directions: each is right, or down and right, after some quarter turns clockwise.
draw_up:
        ldd #3 * 256
        bra draw_direction
draw_left:
        ldd #2 * 256
        bra draw_direction
draw_down:
        ldd #1 * 256
        bra draw_direction
draw_right:
        ldd #0 * 256
        bra draw_direction
draw_up_right:
        ldd #3 * 256 + 1
        bra draw_direction
draw_up_left:
        ldd #2 * 256 + 1
        bra draw_direction
draw_down_left:
        ldd #1 * 256 + 1
        bra draw_direction
draw_down_right:
        ldd #0 * 256 + 1
; In: A quarter turns, B set for a diagonal.
draw_direction:
        pshs d
        jsr script_peek
        beq .one
        jsr is_letter
        bcs .one
        jsr script_number
        bra .scale
.one:   ldd #1
.scale: jsr scale_distance
        std <DRAW_DX
        tst 1,s
        bne .dy
        ldd <ZERO_WORD
.dy:    std <DRAW_DY
        puls d
; Moves by DRAW_DX and DRAW_DY, turned by DRAW_ANGLE.
; In: A further quarter turns.
move_relative:
        adda <DRAW_ANGLE
        anda #3
        pshs a
.turn:  dec ,s
        bmi .turned
        ldx <DRAW_DX
        ldd <ZERO_WORD
        subd <DRAW_DY
        std <DRAW_DX
        stx <DRAW_DY
        bra .turn
.turned:
        leas 1,s
        ldd <PEN_X
        addd <DRAW_DX
        std <DRAW_DX
        ldd <PEN_Y
        addd <DRAW_DY
        std <DRAW_DY
; Moves to DRAW_DX and DRAW_DY. The pen stops at the edges.
move_absolute:
        lda <PEN_X + 1
        ldb <PEN_Y + 1
        std <FROM_X
        ldx <DRAW_DX
        bpl .x
        ldx <ZERO_WORD
.x:     ldy <DRAW_DY
        bpl .y
        ldy <ZERO_WORD
.y:     jsr hold_in_picture
        std <TO_X
        tst <DRAW_RETURN
        bne .placed
        sta <PEN_X + 1
        stb <PEN_Y + 1
.placed:
        lda <DRAW_BLANK
        ldx <ZERO_WORD
        stx <DRAW_BLANK
        tsta
        bne .done
        jsr corners_to_pixels
        ldb <FOREGROUND
        jsr choose_ink
        jmp draw_line
.done:  rts

        section
; M x,y. A sign before x makes both relative.
draw_move:
        jsr script_peek
        clrb
        cmpa #'+'
        beq .relative
        cmpa #'-'
        bne .read
.relative:
        incb
.read:  pshs b
        bsr .coordinate
        std <DRAW_DX
        jsr script_char
        cmpa #','
        lbne invalid_argument
        bsr .coordinate
        std <DRAW_DY
        lda ,s+
        lbeq move_absolute
        clra
        jmp move_relative
.coordinate:
        jsr script_peek
        pshs a
        cmpa #'+'
        beq .signed
        cmpa #'-'
        bne .size
.signed:
        jsr script_char
.size:  jsr script_number
        tst 3,s
        beq .sign
        bsr scale_distance
.sign:  tfr d,x
        lda ,s+
        cmpa #'-'
        tfr x,d
        bne .done
        coma
        comb
        addd #1
.done:  rts

; In: D distance.  Out: D, times DRAW_SCALE quarters.  Changes: X.
scale_distance:
        tfr d,x
        ldb <DRAW_SCALE
        cmpb #FULL_SCALE
        bne .scale
        tfr x,d
        rts
.scale: clra
        jsr multiply_words
        ldd <PRODUCT + 2
        lsra
        rorb
        lsra
        rorb
        rts

        section
; Puts DRAW and PLAY back as they are at power-on.
; Changes: A, X, U.
reset_draw_and_play:
        pshs b
        ldx #draw_and_play_defaults
        ldu #PEN_X
        ldb #NOTE_DOTS + 1 - PEN_X
        jsr copy_bytes
        puls b,pc

        section
draw_and_play_defaults:
        dw 128, 96
        db 0, FULL_SCALE
        db 2, 15, 4, 2, 0               ; O2 V15 L4 T2, no dots
