; Reading a line, for the prompt and for INPUT. The line lies at E_LINE with a CURSOR code in it.

        section
; Empties the edit line but for its cursor, and shrinks the lower screen.
; Changes: AF, HL.
empty_edit_line:
        ld (iy + IY_DF_SZ),LOWER_ROWS
        xor a
        ld (MODE),a
        ld (X_PTR + 1),a
        ld hl,(E_LINE)
        ld (hl),CURSOR
        inc hl
        jp end_edit_line

        section
; Lets the user edit until ENTER is pressed on a line with good syntax.
; Out: the line with its numbers' five bytes in place, and no cursor.
read_line:
        ld hl,show_edit_line
        call try
        jr z,.wait
        cp REPORT_SCREEN_FULL
        jr nz,.cramped
        ld hl,DF_SZ
        ld a,(hl)
        cp ROWS
        jr nc,.wait
        inc (hl)
        jr read_line

.cramped:
        ld hl,show_edit_line_alone
        call try
.wait:  call wait_for_key
        call editor_key
        jr nc,.wait
        ld c,a
        push bc
        ld hl,edit_with_key
        call try
        pop bc
        ld a,c
        cp NEWLINE
        jr nz,read_line

        call find_cursor
        ld (CURSOR_PLACE),hl
        call remove_one
        ld hl,check_line
        call try
        ret z
        ld hl,(CH_ADD)
        inc hl
        ld (X_PTR),hl

; Goes back to editing after report A.
.refuse:
        push af
        call empty_calculator_stack
        call strip_numbers
        ld hl,(CURSOR_PLACE)
        call make_room_for_one
        ld (hl),CURSOR
        pop af
        cp REPORT_OUT_OF_MEMORY
        jr z,.cramped
        jr read_line

        section
; Checks the edit line's syntax, which also gives each number its five bytes.
check_line:
        res RUNNING,(iy + IY_FLAGS)
        bit IN_INPUT,(iy + IY_FLAGX)
        jp nz,check_answer
        call read_line_number
        jp statement

        section
; Removes the five bytes of each number from the edit line.
strip_numbers:
        ld hl,(E_LINE)
.next:  ld a,(hl)
        cp NEWLINE
        ret z
        cp NUMBER_MARK
        jr z,.number
        inc hl
        jr .next
.number:
        ld bc,VALUE_SIZE + 1
        call remove_bytes
        jr .next

        section
; Shows the edit line with the rest of the screen cleared, when there is no memory for both.
show_edit_line_alone:
        call clear_screen

; Shows the edit line in the lower screen.
show_edit_line:
        call cursor_shape
        ld (CURSOR_SHAPE),a
        call clear_lower_screen
        ld hl,(E_LINE)
        jp print_line_text

        section
; Decides which letter the cursor is.
; Out: A.  Changes: F, C, HL.
cursor_shape:
        ld a,(MODE)
        and a
        ret nz
        call find_cursor
        ld a,c
        and a
        ld a,KEYWORD_CURSOR
        ret z
        inc a                   ; LETTER_CURSOR
        ret

        section
; Finds the cursor.
; Out: HL; C = 0 if a statement may start there: after just a line number, or after THEN.
; Changes: AF.
find_cursor:
        ld hl,(E_LINE)
        ld a,(FLAGX)
        and 1 << IN_INPUT
.decide:
        ld c,a
.next:  ld a,(hl)
        cp CURSOR
        ret z
        inc hl
        and a
        jr z,.next
        call is_digit
        jr c,.next
        sub TOKEN_THEN
        jr .decide
