; DRAW, and straight lines.

        section
; DRAW [colours;] x, y [, angle]
do_draw:
        call graphics_colours
        call two_numbers
        call skip_comma
        jr z,.arc
        call end_of_statement
        pace PACE_DRAW
        jp draw_by_pair
.arc:   call number_form
        call draw_arc
        jp reset_colours

        pin $2477               ; machine code
; As pop_and_draw, and drops the temporary colours.
draw_by_pair:
        call pop_and_draw
        jp reset_colours

        pin $24B7               ; machine code
; Pops how far to go in x and y, and draws a line.
pop_and_draw:
        call pop_pair

        pin $24BA               ; machine code
; Draws from COORDS, which is left out. Each step goes along the longer axis, or else diagonally.
; In: C and B how far in x and y, E and D which way, 1 or -1.  Changes: all but AF' and IX.
draw_line:
        ld h,d
        ld l,e
        ld a,c
        cp b
        jr c,.steep
        ld c,b
        ld b,a
        ld d,0
        jr .start
.steep: ld e,0
.start: jp follow_line

        section
; Takes B steps, C of them diagonal.
; In: HL the diagonal step, DE the other.
follow_line:
        push bc
        exx
        pop de                  ; the longer distance and the shorter
        ld b,d
        ld a,d
        and a
        ret z
        rra                     ; the error, which starts at a half
.step:  add a,e
        jr c,.diagonal
        cp d
        jr nc,.diagonal
        ld c,a
        exx
        ld b,d
        ld c,e
        jr .plot
.diagonal:
        sub d
        ld c,a
        exx
        ld b,h
        ld c,l

; C and B, each -1, 0 or 1, lead from COORDS to the next pixel.
.plot:  pace PACE_LINE_PIXEL
        push hl
        push de
        ld hl,(COORDS)
        ld a,h
        add a,b
        ld b,a
        ld a,l
        add a,c
        ld l,a
        rra
        xor c                   ; on the screen, the sum carries just when C is negative
        jp m,out_of_range
        ld c,l
        call plot_pixel
        pop de
        pop hl
        exx
        ld a,c
        djnz .step
        ret
