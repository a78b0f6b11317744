; What each key does to the edit line.

        section
; Types a code, or obeys an editing key.
; In: C the code.
edit_with_key:
        push bc
        call clear_lower_screen ; in 1K, this frees memory for the key
        ld (iy + X_PTR + 1 - SYSTEM_VARIABLES),0
        ld hl,MODE
        ld a,(hl)
        cp GRAPHICS_CURSOR
        jr z,.mode_stays
        ld (hl),0
.mode_stays:
        call find_cursor
        pop bc
        ld a,c
        sub KEY_UP
        cp KEY_FUNCTION + 1 - KEY_UP
        jr nc,.code
        push hl
        ld hl,.actions
        call table_entry
        ex (sp),hl
        ret

.actions:
        dw previous_line_key, next_line_key, left_key, right_key, graphics_key
        dw edit_key, enter_key, rubout_key, plain_key, function_key

.code:  ld a,c

; Inserts the code A before the cursor at HL.
; Out: HL at the cursor.
insert_code:
        call make_room_for_one
        ld (hl),a
        inc hl
        ret

        section
; The actions get HL at the cursor.
left_key:
        call before_cursor
        ret z
        ld a,(hl)
        ld (hl),CURSOR
        inc hl
        ld (hl),a
        ret

right_key:
        inc hl
        ld a,(hl)
        cp NEWLINE
        ret z
        ld (hl),CURSOR
        dec hl
        ld (hl),a
enter_key:
        ret

rubout_key:
        call before_cursor
        ret z
        jp remove_one

; Steps HL back from the cursor.
; Out: Z if that was at the start of the line.  Changes: DE.
before_cursor:
        ld de,(E_LINE)
        call compare_words
        dec hl
        ret

        section
graphics_key:
        ld a,GRAPHICS_CURSOR
        jr set_mode
function_key:
        ld a,FUNCTION_CURSOR
        jr set_mode
plain_key:
        xor a
set_mode:
        ld (MODE),a
        ret

        section
next_line_key:
        ld hl,(E_PPC)
        inc hl
        call find_line
        jr choose_line

previous_line_key:
        ld hl,(E_PPC)
        call find_line
        ex de,hl

; Makes the line at HL, if there is one, the current line.
choose_line:
        bit IN_INPUT,(iy + IY_FLAGX)
        ret nz
        call line_number
        ret nc
        ld (E_PPC),de
        jp list_around_current_line

        section
; Replaces the edit line with the current line of the program; in INPUT, with nothing.
edit_key:
        call empty_edit_line
        bit IN_INPUT,(iy + IY_FLAGX)
        ret nz
        ld hl,(E_PPC)
        call find_line
        call line_number
        ret nc
        ld (E_PPC),de
        push hl
        call rest_of_line
        ld hl,EDIT_ROOM
        add hl,bc
        ld b,h
        ld c,l
        ld hl,need_room
        call try
        call nz,clear_screen

        call clear_lower_screen ; the number is printed there, and typed in from the screen
        ld hl,(E_PPC)
        ld c,LINE_NUMBER_WIDTH
        call print_padded
        ld de,(DF_CC)
        ld b,LINE_NUMBER_WIDTH
.digit: dec de
        ld a,(de)
        push bc
        push de
        ld hl,(E_LINE)
        call insert_code
        pop de
        pop bc
        djnz .digit

        pop hl
        call rest_of_line
        dec bc                  ; the edit line has its NEWLINE already
        push hl
        ld hl,(STKBOT)
        dec hl
        call make_room
        ex de,hl
        pop hl
        call copy_bytes
        jp strip_numbers

EDIT_ROOM = 2 * LINE_NUMBER_WIDTH       ; beyond the line's own bytes
