; Clearing the screen, or part of it.

        section
; CLS
do_cls:
        call end_of_statement
        pace PACE_CLS
        jp clear_screen

        pin $0D6B               ; machine code
; Clears both screens, and leaves K as the channel.
clear_screen:
        call clear_whole_screen

        pin $0D6E               ; machine code
; Clears the lower screen, and turns to channel K.
clear_lower_screen:
        res NEW_KEY,(iy + IY_FLAGS)

; The same, but a key that waits is kept. Rows that go back to the upper screen take its colours.
reset_lower_screen:
        res CLEAR_ON_KEY,(iy + IY_TV_FLAG)
        res TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        ld a,(DF_SZ)
        ld b,a
        cp LOWER_ROWS + 1
        call nc,clear_rows
        ld a,KEYBOARD_STREAM
        call restore_stream
        ld b,LOWER_ROWS
        ld (iy + IY_DF_SZ),b
        call clear_rows
        ld b,ROWS - 1
        ld (ECHO_E),bc
        jr set_position

; Turns to stream A, and gives its channel the usual output routine.
restore_stream:
        call select_stream
        ld de,screen_output
        jp set_output

        pin $0DAF               ; machine code
; Clears all 24 rows to the permanent colours, and leaves S as the channel.
clear_whole_screen:
        ld a,SCREEN_STREAM
        call restore_stream
        ld b,ROWS
        call clear_rows
        res LISTING_SHOWN,(iy + IY_FLAGS2)
        ld (iy + IY_SCR_CT),1
        ld hl,0
        ld (COORDS),hl
        jr set_position

        pin $0E44               ; machine code
; Clears the bottom B rows, to the colours of the screen in use.
; Out: BC the position of the first.
clear_rows:
        push bc
        inc b
        jr .count
.row:   push bc
        call row_address
.line:  xor a
        call fill_row
        inc h
        ld a,h
        and CELL_LINES - 1
        jr nz,.line
        dec h
        call attribute_address
        ld a,(BORDCR)
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jr nz,.colour
        ld a,(ATTR_P)
.colour:
        call fill_row
        pop bc
.count: djnz .row
        pop bc
        ld c,LEFT_EDGE
        ret

; Fills COLUMNS bytes at HL with A.
; Changes: B.
fill_row:
        push hl
        ld b,COLUMNS / 2
.pair:  ld (hl),a
        inc l
        ld (hl),a
        inc l
        djnz .pair
        pop hl
        ret
