; PLOT and UNPLOT. A cell holds four pixels, as one of the sixteen block characters.

PLOTTING    = $9B
UNPLOTTING  = $A0
PLOT_HEIGHT = 44

; As bits, the pixels are 1 top left, 2 top right, 4 bottom left and 8 bottom right.
; The last has no glyphs of its own: it inverts the others.
BOTTOM_RIGHT  = 8
INVERSE_BLOCK = INVERSE | %1111

        section
; UNPLOT x,y
do_unplot:
        ld a,UNPLOTTING
        jr do_plot.mode

; PLOT x,y
do_plot:
        ld a,PLOTTING
.mode:  ld (PLOT_MODE),a
        call pop_two_sizes
        ld a,b
        ld b,c
        ld c,a
        jp plot

        pin $0BB2               ; machine code
; Sets or clears a pixel, as PLOT_MODE says, and leaves the print position after its cell.
; In: C x, B y.
plot:
        pace PACE_PLOT
        ld (COORDS),bc
        ld a,PLOT_HEIGHT - 1
        sub b
        jp c,out_of_range
        rra
        ld b,a
        ld a,1
        jr nc,.side
        ld a,4
.side:  srl c
        jr nc,.cell
        add a,a
.cell:  push af
        call print_at
        pop bc
        ld a,(hl)
        and $7F
        cp BOTTOM_RIGHT
        sbc a,a
        and (hl)                ; anything but a block counts as empty
        jp p,.pixels
        xor INVERSE_BLOCK
.pixels:
        or b
        ld c,a
        ld a,(PLOT_MODE)
        cp (PLOTTING + UNPLOTTING) / 2
        ld a,c
        jr c,.glyph
        xor b
.glyph: cp BOTTOM_RIGHT
        jr c,.print
        xor INVERSE_BLOCK
.print: jp print_character
