; The print positions of the upper screen, the lower screen and the printer, and addresses on the
; screen.
;
; A position is BC, as variables.asm describes it, with its address in HL. The lower screen counts
; rows from its own top. After the last column the position stays in its row, with C = 1.

LAST_AT_ROW = 22

        pin $0B03               ; machine code
; Reads the current device's position.
; Out: BC, HL.  Changes: F.
fetch_position:
        ld hl,(PR_CC)
        ld bc,(P_POSN)
        bit TO_PRINTER,(iy + IY_FLAGS)
        ret nz
        ld hl,(DF_CC)
        ld bc,(S_POSN)
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        ret z
        ld hl,(DF_CCL)
        ld bc,(SPOSNL)
        ret

        pin $0DD9               ; machine code
; Moves the current device's position to BC.
; Out: HL its address.  Changes: AF.
set_position:
        push bc
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jr z,.row
        ld a,(DF_SZ)
        add a,b
        sub ROWS
        ld b,a
.row:   call cell_address
        pop bc
        bit TO_PRINTER,(iy + IY_FLAGS)
        jp z,store_position
        jp set_printer_column

        section
set_printer_column:
        ld a,LEFT_EDGE
        sub c
        ld l,a
        ld h,hi(PRINTER_BUFFER)
        jp store_position

        pin $0AD9               ; adventures made with PAW
; As print_shape, and notes the next position.
print_and_store:
        call print_shape

        pin $0ADC               ; machine code
; Notes BC and HL as the current device's position.
; Changes: AF.
store_position:
        bit TO_PRINTER,(iy + IY_FLAGS)
        jr nz,.printer
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jr z,.upper
        ld (DF_CCL),hl
        ld (SPOSNL),bc
        ret
.upper: ld (DF_CC),hl
        ld (S_POSN),bc
        ret
.printer:
        ld (PR_CC),hl
        ld a,c
        ld (P_POSN),a
        ret

        pin $0A4F               ; machine code
; Ends the row of position BC.
new_line:
        call claim_row
        call leave_row
        jp set_position

        section
; Steps the position BC to the start of the next row, which may not be there yet.
leave_row:
        bit TO_PRINTER,(iy + IY_FLAGS)
        jp nz,print_buffer
        dec b
        ld c,LEFT_EDGE
        ret

        section
; Gives the cell at position BC the temporary colours. As on the original, the position stays.
pass_cell:
        bit TO_PRINTER,(iy + IY_FLAGS)
        ret nz
        dec c
        ret z
        inc c
        call claim_row
        jp colour_cell

        section
; Steps back from position BC, into the row above if need be, unless that is the top one.
step_left:
        inc c
        ld a,LEFT_EDGE
        cp c
        jr nc,.move
        bit TO_PRINTER,(iy + IY_FLAGS)
        ret nz
        ld a,b
        cp ROWS - 1
        ret nc
        inc b
        ld c,LEFT_EDGE - (COLUMNS - 1)
.move:  jp set_position

        pin $0A9B               ; machine code
; AT row B, column C. The printer ignores the row.
move_to:
        ld a,COLUMNS - 1
        sub c
        jr c,.wrong
        add a,LEFT_EDGE - (COLUMNS - 1)
        ld c,a
        bit TO_PRINTER,(iy + IY_FLAGS)
        jr nz,.move
        ld a,LAST_AT_ROW
        sub b
.wrong: jp c,out_of_range
        add a,ROWS - LAST_AT_ROW
        ld b,a
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jp nz,claim_lower_row
        ld a,(DF_SZ)
        cp b
        jp nc,out_of_screen
.move:  jp set_position

        pin $0E9B               ; machine code
; Finds the first pixels of row ROWS - B.
; Out: HL.  Changes: AF.
row_address:
        ld a,ROWS
        sub b

        pin $0E9E               ; machine code, with the row in A
        ld l,a
        and %00011000           ; the third of the screen
        or hi(PIXELS)
        ld h,a
        ld a,l
        and %00000111
        rrca
        rrca
        rrca
        ld l,a
        ret

        section
; Finds the first pixels of the cell at position BC of the whole screen.
; Out: HL.  Changes: AF.
cell_address:
        call row_address
        ld a,LEFT_EDGE
        sub c
        add a,l
        ld l,a
        ret nc
        inc h
        ret

; Turns HL from the address of some pixels into that of their attribute.
; Changes: AF.
        macro to_attribute
        ld a,h
        and %00011000
        rra
        rra
        rra
        add a,hi(ATTRIBUTES)
        ld h,a
        endm

        section
attribute_address:
        to_attribute
        ret
