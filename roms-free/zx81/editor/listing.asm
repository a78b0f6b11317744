; Listings: LIST, LLIST, and the one that the editor shows by itself.

LINE_NUMBER_WIDTH = 4
SCREENFUL_OF_BYTES = $300       ; lines further apart than this are taken not to fit on one screen

        section
; Lists a screenful with the current line in it, moving S_TOP no further than it must.
list_around_current_line:
        ld hl,(E_PPC)
        ld de,(S_TOP)
        call compare_words
        jr nc,.top_is_above
        ld (S_TOP),hl
.top_is_above:
        call find_line
        push hl                 ; the current line
        ld de,-SCREENFUL_OF_BYTES
        add hl,de
        push hl
        ld hl,(S_TOP)
        call find_line
        pop bc
.move_down:                     ; until the top line, at HL, is no earlier than BC
        ld d,b
        ld e,c
        call compare_words
        jr nc,.attempt
        call line_number
        inc de
        ld (S_TOP),de
        call line_after
        jr .move_down

.attempt:
        push hl
        ld (LISTED_LINE),hl
        ld hl,.from_the_top
        call try
        pop bc
        pop hl
        ret z
        ld d,b
        ld e,c
        call compare_words
        ret z                   ; the current line is too long to fit even alone
        ld de,(LISTED_LINE)
        call compare_words
        ret c                   ; the screen filled after it
        push hl
        sbc hl,de
        srl h                   ; half of what was missed, so as not to go too far
        rr l
        add hl,bc
        inc hl
        push bc
        ex (sp),hl
        pop bc
        jr .move_down

.from_the_top:
        call clear_screen
        ld hl,(LISTED_LINE)
        jp list_lines

        section
; LLIST [line]
do_llist:
        set TO_PRINTER,(iy + IY_FLAGS)

; LIST [line]
do_list:
        call pop_word
        ld a,b
        and hi(PROGRAM_END_MARK) - 1
        ld h,a
        ld l,c
        ld (E_PPC),hl
        call find_line

; Lists from the line at HL to the end.
list_lines:
        ld (iy + X_PTR + 1 - SYSTEM_VARIABLES),0
        call line_number
        ret nc
        ld (LISTED_LINE),hl
        push hl
        push de
        ex de,hl
        ld c,LINE_NUMBER_WIDTH
        call print_padded
        pop de
        ld hl,(E_PPC)
        call compare_words
        ld a,CURRENT_MARK
        jr z,.mark
        xor a
.mark:  call print_as_separator
        pop hl
        push hl
        call rest_of_line
        call print_line_text
        ld a,NEWLINE
        rst PRINT
        pop hl
        call line_after
        jr list_lines

        section
; Prints the text at HL up to its NEWLINE: with the cursor and the error mark, without numbers'
; bytes.
print_line_text:
        inc hl
        ld (CH_ADD),hl          ; it moves when a row grows
        ld de,(X_PTR)
        call compare_words
        ld a,ERROR_MARK
        call z,print_character
        ld hl,(CH_ADD)
        dec hl
        ld a,(hl)
        cp NEWLINE
        ret z
        cp NUMBER_MARK
        jr z,.number
        cp CURSOR
        jr nz,.print
        ld a,(CURSOR_SHAPE)
.print: call print_code
        ld hl,(CH_ADD)
        jr print_line_text
.number:
        ld de,VALUE_SIZE + 1
        add hl,de
        jr print_line_text
