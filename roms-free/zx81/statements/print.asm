; PRINT and LPRINT.

        section
; LPRINT items
do_lprint:
        bit RUNNING,(iy + IY_FLAGS)
        jr z,do_print
        set TO_PRINTER,(iy + IY_FLAGS)

; PRINT items
; In: A the first character.
do_print:
        cp NEWLINE
        jr z,.end_row
.item:  call .is_separator
        call nz,print_item
        rst THIS_CHAR
        call .is_separator
        jr nz,.end_row
        cp ','
        call z,print_comma
        rst NEXT_CHAR
        cp NEWLINE
        jr nz,.item
        ret

.end_row:
        call end_of_statement
        ld a,NEWLINE
        jp print_character

.is_separator:
        cp ';'
        ret z
        cp ','
        ret

        section
; Prints a space, and moves on to the middle of the row, or else to its end.
print_comma:
        call running_only
        xor a
        rst PRINT
        ld a,(S_POSN)
        bit TO_PRINTER,(iy + IY_FLAGS)
        jr z,.room_left
        ld a,lo(PRBUFF) + COLUMNS + 1
        sub (iy + PR_CC - SYSTEM_VARIABLES)
.room_left:
        dec a
        and COLUMNS / 2
        cpl
        add a,COLUMNS + 1
        jp tab_to_column.within

        section
; Prints an expression, or obeys AT or TAB.
; In: A its first character.
print_item:
        cp TOKEN_AT
        jr z,.at
        cp TOKEN_TAB
        jr z,.tab
        call expression
        call running_only
        bit NUMERIC,(iy + IY_FLAGS)
        jp nz,print_number
        call pop_five
        jp print_string

.at:    rst NEXT_CHAR
        call two_numbers
        call running_only
        call pop_two_sizes
        jp print_at

.tab:   rst NEXT_CHAR
        call number_expression
        call running_only
        call pop_size
        jp tab_to_column
