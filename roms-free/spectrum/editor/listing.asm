; LIST, LLIST and the automatic listing.

SCREENFUL = (ROWS - LOWER_ROWS) * COLUMNS

        section
; LLIST [#stream] [line]
do_llist:
        ld a,LPRINT_STREAM
        jr do_list.open

; LIST [#stream] [line]
do_list:
        ld a,PRINT_STREAM
.open:  call open_if_running
        rst THIS_CHAR
        cp '#'
        jr nz,.line
        call stream_item
        call skip_separator
.line:  call optional_number_form
        call pop_word
        ld a,b
        and hi(PROGRAM_END_MARK - 1)
        ld h,a
        ld l,c
        ld (E_PPC),hl
        call find_line

; Lists the program from the line at HL.
list_lines:
        call line_number
        ret nc
        push hl
        ld b,d
        ld c,e
        ld a,' '
        call print_padded_number
        res AFTER_SPACE,(iy + IY_FLAGS)
        ld hl,(E_PPC)
        call compare_words
        push af
        jr nz,.text
        ld a,'>'
        rst PRINT
        set AFTER_SPACE,(iy + IY_FLAGS)
.text:  pop af
        pop hl
        push hl
        push af
        call rest_of_line
        call list_text
        ld a,NEWLINE
        rst PRINT
        pop af
        jr c,.seen
        jr nz,.next
.seen:  xor a
        ld (MARK_TO_COME),a
.next:  pop hl
        call line_after
        jr list_lines

        section
; Prints a line's text from HL, without its hidden numbers and its NEWLINE.
; Changes: AF, BC, HL.
list_text:
        ld a,(hl)
        cp NEWLINE
        ret z
        ld bc,1 + VALUE_SIZE
        cp NUMBER_MARK
        jr z,.step
        push hl
        call character_after
        ld a,l
        pop hl
        sub l
        ld b,a
.byte:  ld a,(hl)
        rst PRINT
        inc hl
        djnz .byte
        jr list_text
.step:  add hl,bc
        jr list_text

        section
; Shows a screenful of the program with the marked line in it. It starts at S_TOP if that is near
; enough.
list_automatically:
        call clear_whole_screen
        call reset_lower_screen
        ld a,SCREEN_STREAM
        call select_stream
        set LISTING_SHOWN,(iy + IY_FLAGS2)
        ld hl,(E_PPC)
        call find_line
        push hl
        ld hl,(S_TOP)
        call find_line
        pop bc
.near:  push hl
        scf
        sbc hl,bc
        ld de,SCREENFUL
        jr c,.above
        pop hl
        ld h,b
        ld l,c
        jr .top
.above: add hl,de
        pop hl
        jr c,.top
        call line_after
        jr .near

.top:   call line_number
        jr nc,.list
        ld (S_TOP),de
.list:  ld a,1 << AUTO_LISTING
        ld (TV_FLAG),a
        ld (MARK_TO_COME),a
        call .until_full
        res AUTO_LISTING,(iy + IY_TV_FLAG)
        ret

.until_full:
        ld (LIST_SP),sp
        jp list_lines
