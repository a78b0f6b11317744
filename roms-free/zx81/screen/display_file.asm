; The display file: finding a place in it, and making rows longer or shorter.
;
; Rows are named as in S_POSN, by counting from the bottom: 24 is the top one. The picture may be
; shown between any two instructions here, and would run wild if it met fewer than 25 NEWLINEs. So a
; row is always added before another is removed, and a gap is filled from its far end.

EXPANDED_RAMTOP = 19712         ; with less, rows hold only what was printed

        section
; Finds the NEWLINE before a row.
; In: B the row, 0 for the end of the file.  Out: HL, A = NEWLINE.  Changes: F, B.
find_row:
        ld hl,(VARS)
        ld a,NEWLINE
        inc b
.back:  dec hl
        cp (hl)
        jr nz,.back
        djnz .back
        ret

        section
; Stops with "screen full" if row B is outside the part of the screen in use.
; Changes: AF.
check_row:
        ld a,(DF_SZ)
        bit TO_LOWER_SCREEN,(iy + IY_FLAGS)
        jr z,.limit
        xor a
.limit: cp b
        ret c
        fail REPORT_SCREEN_FULL

        pin $08F5               ; machine code
; Moves the print position, as AT does.
; In: B the row from the top, C the column.
print_at:
        ld a,ROWS
        sub b
        ld b,a
        jr z,.out_of_range
        jr c,.out_of_range
        ld a,c
        cp COLUMNS
        jr c,move_to_column
.out_of_range:
        fail REPORT_OUT_OF_RANGE

; Moves on to column A, in the next row if it is already past.
tab_to_column:
        and COLUMNS - 1
.within:
        set AFTER_SPACE,(iy + IY_FLAGS)
        ld bc,(S_POSN)
        ld e,a
        add a,c
        cp COLUMNS + 1
        ld a,e
        jr nc,move_to_column
        dec b

; Moves to column A of row B, which must be on the screen.
move_to_column:
        bit TO_PRINTER,(iy + IY_FLAGS)
        jp nz,printer_tab
        cpl
        add a,COLUMNS + 2
        ld c,a
        call check_row
        jp set_position

        section
; Moves the print position to the start of row B.
start_row:
        ld c,COLUMNS + 1

; Moves the print position, and pads the row with spaces as far as that.
; In: B row, C 33 - column.  Out: HL = DF_CC.
set_position:
        pace PACE_POSITION
        ld (S_POSN),bc
        call find_row
        ld a,COLUMNS + 2
        sub c
        ld c,a
        ld a,NEWLINE
.walk:  inc hl
        dec c
        jr z,.found
        cp (hl)
        jr nz,.walk
        call widen_row
.found: ld (DF_CC),hl
        ret

        section
; Adds spaces to the end of a row.
; In: HL its NEWLINE, C how many (not 0).  Out: HL its NEWLINE.  Changes: F, BC, DE.
widen_row:
        ld b,0
        call make_room
        add hl,bc
        push hl
.space: dec hl
        ld (hl),b
        dec c
        jr nz,.space
        pop hl
        ret

        section
; Measures from HL to the end of its row or line.
; Out: BC the bytes before the NEWLINE.  Changes: AF.
rest_of_row:
        push hl
        ld bc,-1
        ld a,NEWLINE
.count: cp (hl)
        inc hl
        inc bc
        jr nz,.count
        pop hl
        ret

        pin $0A2A               ; machine code, and RAND USR 2602
; CLS: clears the whole screen and moves to its top.
do_cls:
clear_screen:
        ld b,ROWS

        pin $0A2C               ; machine code
; Clears the bottom B rows, and moves to the first of them.
        pace PACE_CLS
        ld a,(FLAGS)
        and ~(1 << AFTER_SPACE | 1 << TO_LOWER_SCREEN) & $FF
        ld (FLAGS),a
        push bc
        call clear_rows
        pop bc
        jp start_row

; Clears the lower screen and moves to its second row; the first stays empty.
clear_lower_screen:
        ld b,(iy + IY_DF_SZ)
        call clear_rows

; Only moves there.
enter_lower_screen:
        ld hl,FLAGS
        set AFTER_SPACE,(hl)
        set TO_LOWER_SCREEN,(hl)
        ld b,(iy + IY_DF_SZ)
        dec b
        jp start_row

        section
; Clears the bottom B rows: to 32 spaces each, or to nothing if memory is small.
clear_rows:
        push bc
        call find_row
        pop bc
.row:   push bc
        ld a,(RAMTOP + 1)
        cp hi(EXPANDED_RAMTOP)
        ld bc,COLUMNS
        jr nc,.wanted
        ld c,b
.wanted:
        ld a,NEWLINE
.cell:  inc hl
        cp (hl)
        jr z,.row_ends
        ld (hl),b
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.cleared           ; the editor must not miss keys
        pace PACE_CELL_CLEARED
.cleared:
        dec c
        jp p,.cell
        call rest_of_row
        call remove_bytes
        jr .next
.pad:   push bc                 ; a space at a time, which is why CLS is slow after SCROLL
        ld c,1
        call widen_row
        pop bc
        pace PACE_PADDING
.row_ends:
        dec c
        jp p,.pad
.next:  pop bc
        djnz .row
        ret

        pin $0C0E               ; machine code, and RAND USR 3086
; SCROLL: the top row goes, and an empty one is added above the lower screen.
do_scroll:
        pace PACE_SCROLL
        ld b,(iy + IY_DF_SZ)
        push bc
        call find_row
        call make_room_for_one  ; which repeats the NEWLINE
        ld hl,(D_FILE)
        inc hl
        call rest_of_row
        inc bc
        call remove_bytes
        pop bc
        inc b
        jp start_row
