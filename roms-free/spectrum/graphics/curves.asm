; CIRCLE, and DRAW with an angle. Both are chains of equal chords, each turned a little from the
; last.
;
; Pictures depend on the number of chords, above all those that give DRAW an angle of many turns.

MOST_CHORDS = 252

; The calculator's memories. SIN, COS and SQR change the first two.
CHORD_X  = 2
CHORD_Y  = 3
TURN_COS = 4
TURN_SIN = 5

; Other uses, before the chain starts.
RADIUS     = 2
ANGLE      = 4
HALF_ANGLE_SIN = 5

        section
; CIRCLE [colours;] x, y, radius
do_circle:
        call graphics_colours
        call two_numbers
        ld c,','
        call number_after
        call end_of_statement
        jp draw_circle

        pin $232D               ; machine code
; x y radius -> nothing. The first chord is upright, and its middle is level with the centre.
draw_circle:
        rst CALCULATE
        db OP_ABS, OP_STORE + RADIUS, OP_ONE, OP_LESS
        branch OP_JUMP_IF_TRUE, .dot
        db OP_HALF_PI, OP_DUPLICATE, OP_ADD, OP_DUPLICATE, OP_ADD, OP_RECALL + RADIUS, OP_END
        call divide_into_chords
        rst CALCULATE
        db OP_DUPLICATE, OP_END
        call set_turn
        rst CALCULATE
        db OP_HALF, OP_MULTIPLY, OP_SIN, OP_RECALL + RADIUS
        db OP_MULTIPLY, OP_STORE + CHORD_Y, OP_HALF, OP_LESS
        branch OP_JUMP_IF_TRUE, .dot
        db OP_RECALL + CHORD_Y, OP_SUBTRACT, OP_EXCHANGE, OP_RECALL + RADIUS, OP_ADD, OP_EXCHANGE
        db OP_RECALL + CHORD_Y, OP_DUPLICATE, OP_ADD, OP_STORE + CHORD_Y, OP_DROP
        db OP_ZERO, OP_STORE + CHORD_X, OP_DROP, OP_END
        push bc
        call duplicate_point
        call duplicate_point
        call pop_byte
        push af
        call pop_byte
        pop hl
        ld l,a
        ld (COORDS),hl
        pop bc
        call draw_chords
        jp reset_colours
.dot:   db OP_END
        jp pop_and_plot

        pin $2394               ; machine code
; x y angle -> nothing. Draws an arc from COORDS; one that hardly bends is a line.
draw_arc:
        rst CALCULATE
        db OP_STORE + ANGLE, OP_HALF, OP_MULTIPLY, OP_SIN, OP_STORE + HALF_ANGLE_SIN, OP_NOT
        branch OP_JUMP_IF_TRUE, .straight
        db OP_STORE + CHORD_Y, OP_EXCHANGE, OP_STORE + CHORD_X, OP_EXCHANGE, OP_END
        call chord_size
        rst CALCULATE
        db OP_RECALL + HALF_ANGLE_SIN, OP_DIVIDE, OP_ABS, OP_DUPLICATE, OP_ONE, OP_LESS
        branch OP_JUMP_IF_TRUE, .too_small
        db OP_RECALL + ANGLE, OP_EXCHANGE, OP_END
        call divide_into_chords
        pace PACE_ARC

        rst CALCULATE           ; the first chord is the whole one, shortened and turned back
        db OP_DUPLICATE, OP_HALF, OP_MULTIPLY, OP_SIN
        db OP_RECALL + HALF_ANGLE_SIN, OP_DIVIDE, OP_DUPLICATE
        db OP_RECALL + CHORD_X, OP_MULTIPLY, OP_STORE + CHORD_X, OP_DROP
        db OP_RECALL + CHORD_Y, OP_MULTIPLY, OP_STORE + CHORD_Y, OP_DROP
        db OP_DUPLICATE, OP_RECALL + ANGLE, OP_SUBTRACT, OP_HALF, OP_MULTIPLY, OP_END
        call set_turn
        call turn_chord
        call chord_size
        rst CALCULATE
        db OP_ONE, OP_LESS
        branch OP_JUMP_IF_TRUE, .too_small
        db OP_END
        call set_turn
        ld c,OP_ADD
        call offset_by_coords
        rst CALCULATE
        db OP_ZERO, OP_ZERO, OP_END
        call offset_by_coords
        jp draw_chords

.too_small:
        db OP_DROP
.straight:
        db OP_END
        jp pop_and_draw

        section
; angle size -> the angle of one chord. Their number is a multiple of four that grows with angle *
; SQR size.
; Out: B that number.
divide_into_chords:
        pace PACE_CURVE
        rst CALCULATE
        db OP_SQR, OP_EXCHANGE, OP_STORE + 0, OP_MULTIPLY, OP_HALF, OP_MULTIPLY, OP_ABS
        db OP_RECALL + 0, OP_EXCHANGE, OP_END
        call pop_rounded_byte
        jr c,.most
        or 3
        inc a
        jr nz,.counted
.most:  ld a,MOST_CHORDS
.counted:
        push af
        call push_byte
        pop bc
        rst CALCULATE
        db OP_DIVIDE, OP_RETURN

        section
; end_x end_y x y -> nothing. Draws B chords from x and y; the last one goes to the end.
draw_chords:
        rst CALCULATE
        branch OP_JUMP, .count
.chord: db OP_RECALL + CHORD_Y, OP_ADD, OP_EXCHANGE, OP_RECALL + CHORD_X
        db OP_ADD, OP_EXCHANGE, OP_END
        pace PACE_CHORD
        call duplicate_point
        call .line_to
        call turn_chord
        rst CALCULATE
.count: branch OP_LOOP, .chord
        db OP_DROP, OP_DROP, OP_END

.line_to:
        push bc
        ld c,OP_SUBTRACT
        call offset_by_coords
        call pop_and_draw
        pop bc
        ret

        section
; x y -> the same, with COORDS added or taken away
; In: C the opcode.  Keeps: BC.
offset_by_coords:
        ld a,(COORDS + 1)
        call .one
        ld a,(COORDS)
.one:   push bc
        call push_byte
        pop bc
        push bc
        ld a,c
        call operate
        call exchange
        pop bc
        ret

; The routines below keep BC.

        section
; x y -> x y x y
duplicate_point:
        rst CALCULATE
        db OP_STORE + 1, OP_DROP, OP_STORE + 0, OP_RECALL + 1
        db OP_RECALL + 0, OP_RECALL + 1, OP_RETURN

        section
; Pushes the chord's width plus its height.
chord_size:
        rst CALCULATE
        db OP_RECALL + CHORD_X, OP_ABS, OP_RECALL + CHORD_Y, OP_ABS, OP_ADD, OP_RETURN

        section
; Pops the angle for turn_chord.
set_turn:
        push bc
        call duplicate
        call fn_sin.unpaced
        rst CALCULATE
        db OP_STORE + TURN_SIN, OP_DROP, OP_END
        call fn_cos.unpaced
        pop bc
        rst CALCULATE
        db OP_STORE + TURN_COS, OP_DROP, OP_RETURN

        section
turn_chord:
        rst CALCULATE
        db OP_RECALL + CHORD_X, OP_RECALL + TURN_COS, OP_MULTIPLY
        db OP_RECALL + CHORD_Y, OP_RECALL + TURN_SIN, OP_MULTIPLY, OP_SUBTRACT
        db OP_RECALL + CHORD_X, OP_RECALL + TURN_SIN, OP_MULTIPLY
        db OP_RECALL + CHORD_Y, OP_RECALL + TURN_COS, OP_MULTIPLY, OP_ADD
        db OP_STORE + CHORD_Y, OP_DROP, OP_STORE + CHORD_X, OP_DROP, OP_RETURN
