; A picture for each of the 6560's rules. The test puts a scene's address at SCENE, and looks
; at the pixels.
; Cell n of the screen is solid, in colour 2 + n % 6, on white, inside a black border.

        include "frame.asm"

        vars $0300
SCENE:  ds 2

SCREEN     = $1E00
CELL_INKS  = $9600
SHAPES     = $1C00
IN_RAM     = $FF                ; the screen at $1E00 and the shapes at $1C00
SCREEN_A9  = $80
USUAL      = $18

; Waits for the start of line 2 * pair, as the raster register counts it.
        macro await pair
        lda #pair
@wait:  cmp RASTER
        bne @wait
        endm

        section
main:   ldx #0
        ldy #2
.cell:  lda #0
        sta SCREEN,x
        sta SHAPES - $400,x
        tya
        sta CELL_INKS,x
        lda #$FF
        sta SHAPES,x
        iny
        cpy #8
        bne .next
        ldy #2
.next:  inx
        bne .cell
        lda SCENE
        sta seen
        lda SCENE + 1
        sta seen + 1
.frame: await 125
        poke LEFT, 5
        poke TOP, 25
        poke COLUMNS, SCREEN_A9 | 4
        poke ROWS, 2 * 4
        poke BASES, IN_RAM
        poke COLOURS, USUAL
        await 2
        jsr .scene
        jmp .frame
.scene: jmp (seen)

plain:  rts

origin_moved_before_it_matches:
        poke TOP, 30
        rts

origin_moved_after_it_matches:
        await 27
        poke TOP, 60
        rts

rows_changed_after_line_0:
        poke ROWS, 2 * 8
        rts

; The second row is lines 58 to 65.
columns_changed_in_the_second_row:
        await 31
        poke COLUMNS, SCREEN_A9 | 5
        rts

too_many_columns:
        poke COLUMNS, SCREEN_A9 | 40
        rts

no_fetch_at_the_end_of_the_first_row:
        await 27
        poke LEFT, 100
        await 30
        poke LEFT, 5
        rts

shapes_moved_within_a_line:
        poke COLUMNS, SCREEN_A9 | 22
        ldx #IN_RAM - 1
        ldy #IN_RAM
        await 27
        spend 40
        stx BASES
        spend 4
        sty BASES
        rts

border_changed_within_a_line:
        ldx #USUAL | 2
        ldy #USUAL
        await 20
        spend 44
        stx COLOURS
        spend 3
        sty COLOURS
        rts

shapes_in_the_3k_expansion:
        poke $0400, $FF
        rept 7, line
        sta $0401 + line
        endr
        poke BASES, $F9
        rts
