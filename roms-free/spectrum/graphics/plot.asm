; Pixels: their addresses, PLOT and POINT. In registers, C is x and B is y, which counts up from the
; bottom.

        pin $22AA               ; machine code
; Finds a pixel.
; In: BC.  Out: HL its byte, A = x mod 8, B its line counted from the top.  Changes: F.
pixel_address:
        ld a,PLOT_LINES - 1
        sub b
        jp c,out_of_range

        pin $22B0               ; games, to reach all 192 lines; some call the next address
; The same, for x in C on line A from the top.
line_address:
        ld b,a
        jp locate_pixel

        section
locate_pixel:
        ld l,a
        and %11000000           ; the third of the screen
        rrca
        rrca
        rrca
        or hi(PIXELS)
        ld h,a
        ld a,l
        and %00000111           ; the line in the cell
        or h
        ld h,a
        ld a,l
        rrca
        rrca
        rrca
        ld l,c
        rept 3                  ; the row in the third goes in above the column
        rrca
        rr l
        endr
        ld a,c
        and %00000111
        ret

        pin $22CE               ; machine code
; Pushes POINT for the pixel BC.
push_point:
        call pixel_mask
        and (hl)
        jp z,push_false
        jp push_true

        pin $22DC               ; machine code
; Pops x and y, plots there, and drops the temporary colours.
pop_and_plot:
        call pop_pair

        pin $22DF               ; machine code
        call plot_pixel
        jp reset_colours

        pin $22E5               ; machine code
; Plots the pixel BC, as OVER and INVERSE say, in the temporary colours.
; Changes: AF, B, DE, HL.
plot_pixel:
        ld (COORDS),bc
        call pixel_mask
        ld e,a
        ld a,(P_FLAG)
        ld d,a
        rra
        sbc a,a
        and (hl)                ; what OVER keeps
        bit INVERSE_BIT,d
        jr nz,.paint
        cpl
.paint: xor (hl)
        and e
        xor (hl)
        ld (hl),a
        jp colour_cell

        section 8
pixel_masks:
        db $80, $40, $20, $10, $08, $04, $02, $01

        section
; Finds the pixel BC.
; Out: HL its byte, A its bit.  Changes: F, B, DE.
pixel_mask:
        call pixel_address
        ld de,pixel_masks
        add a,e
        ld e,a
        ld a,(de)
        ret

        section
; PLOT [colours;] x, y
do_plot:
        call graphics_colours
        call two_numbers_form
        pace PACE_PLOT
        jp pop_and_plot

        section
; Reads the colours that may open a graphics statement. Without them, only a cell's ink changes.
graphics_colours:
        call .start
.item:  rst THIS_CHAR
        call is_colour_token
        ret nc
        ld c,a
        rst NEXT_CHAR
        ld a,c
        call colour_value
        bit RUNNING,(iy + IY_FLAGS)
        call nz,set_colour
        call skip_separator
        jr z,.item
        jp syntax_error

.start: call running_only
        call use_upper_colours
        res PAPER_CONTRAST,(iy + IY_P_FLAG)
        ld hl,MASK_T
        ld a,(hl)
        or ~INK_MASK & $FF
        ld (hl),a
        ret
