; Scrolling: making room for a row in either screen, and asking "scroll?".

        section
; Makes sure that the row of position BC is on the screen.
; Out: BC and HL the position, which has moved with the text.
claim_row:
        bit TO_PRINTER,(iy + IY_FLAGS)
        ret nz
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jp nz,claim_lower_row
        ld a,(DF_SZ)
        cp b
        jr c,.claimed
        jr nz,out_of_screen
        push bc
        call permit_scroll
        pace PACE_SCROLL
        call scroll_screen
        pop bc
        inc b
        push bc
        call row_address        ; the new row came from the lower screen: they swap colours
        call attribute_address
        ld d,(hl)
        push de
        ld a,(ATTR_P)
        call fill_row
        pop af
        ld hl,ATTRIBUTES + (ROWS - 1) * COLUMNS
        call fill_row
        pop bc
.claimed:
        jp set_position

out_of_screen:
        fail REPORT_OUT_OF_SCREEN

        section
; As claim_row, for the lower screen, which grows. Where it meets the upper position, it pushes that
; up.
claim_lower_row:
        ld a,b
        cp LOWER_ROWS
        jp c,out_of_screen
        ld hl,DF_SZ
        add a,(hl)
        cp ROWS + 1
        jp nc,set_position
        push bc
        ld b,(hl)
        inc (hl)
        ld a,(hl)
        cp (iy + IY_ROW)
        jr c,.scroll
        ld bc,(S_POSN)
        inc b
        call cell_address
        call store_position.upper
        ld b,ROWS - 1
.scroll:
        call scroll_rows
        pop bc
        jr claim_lower_row

        section
; Returns when the upper screen may scroll. An automatic listing ends here once it has shown the
; marked line.
; In: B = DF_SZ.
permit_scroll:
        bit AUTO_LISTING,(iy + IY_TV_FLAG)
        jr z,.count
        ld a,(MARK_TO_COME)
        and a
        ret nz
        ld sp,(LIST_SP)
        ret

.count: dec (iy + IY_SCR_CT)
        ret nz
        ld a,ROWS
        sub b
        ld (SCR_CT),a
        ld hl,(ATTR_T)
        ld a,(P_FLAG)
        push hl
        push af
        ld hl,.question
        call ask
        cp TOKEN_STOP
        jr z,break_repeats
        cp ' '
        jr z,break_repeats
        or LOWER_CASE
        cp 'n'
        jr z,break_repeats
        ld a,SCREEN_STREAM
        call open_stream
        pop af
        pop hl
        ld (P_FLAG),a
        ld (ATTR_T),hl
        ret
.question:
        dc "scroll?"

break_repeats:
        fail REPORT_BREAK_REPEATS

        pin $0CD0               ; listings scroll with USR 3280, or 3282
        nop
        nop
        jp scroll_screen

        pin $0DFE               ; listings scroll with USR 3582
scroll_screen:
        ld b,ROWS - 1

        pin $0E00               ; machine code
; Moves the bottom B rows up by one, and clears the last.
; Out: BC the position of that row.
scroll_rows:
        ld a,b
        cp ROWS
        jr nc,scroll_screen
        inc b
        jr .count
.row:   push bc
        inc b
        call row_address
        ex de,hl
        dec b
        call row_address
        ld a,CELL_LINES
.line:  call copy_row
        inc h
        inc d
        dec a
        jr nz,.line
        dec h
        dec d
        call attribute_address
        ex de,hl
        call attribute_address
        ex de,hl
        call copy_row
        pop bc
.count: djnz .row
        inc b
        jr clear_rows

        section
; Copies COLUMNS bytes from HL to DE.
; Changes: F, BC.
copy_row:
        push hl
        push de
        rept COLUMNS / 2        ; quicker than LDIR alone
        ldi
        endr
        ld bc,COLUMNS / 2
        ldir
        pop de
        pop hl
        ret
