; What each key does to the line being edited.

        section
; In: C a key's code, B the MODE in which it was pressed.
obey_key:
        ld a,c
        cp ' '
        jp nc,insert_character
        cp KEY_PAPER
        jr nc,.colour
        sub KEY_CAPS_LOCK
        jr c,.switch
        ld hl,.actions
        call table_entry
        jp (hl)

.colour:
        cp KEY_INK
        ld a,INK_CODE
        adc a,0
        ld b,a
        ld a,c
        and INK_MASK
        jr .control
.switch:
        ld a,c
        srl a
        add a,FLASH_CODE
        ld b,a
        ld a,c
        and 1
.control:
        ld c,a
        push bc
        ld bc,2
        call need_room          ; for both or neither
        pop bc
        ld a,b
        call insert_character
        ld a,c
        jp insert_character

.actions:
        dw toggle_caps_lock, recall_line, cursor_left
        dw cursor_right, mark_next_line, mark_previous_line
        dw delete_character, 0, toggle_mode, toggle_mode

        pin $0F81               ; the output address of channel R
; Inserts A at the cursor.
; Changes: F, DE, HL.
insert_character:
        push bc
        ld hl,(K_CUR)
        call make_room_for_one
        ld (hl),a
        inc hl
        ld (K_CUR),hl
        pop bc
        ret

        section
toggle_caps_lock:
        ld hl,FLAGS2
        ld a,(hl)
        xor 1 << CAPS_LOCK
        ld (hl),a
        ret

        section
; In: C KEY_EXTEND or KEY_GRAPHICS, B the old MODE.
toggle_mode:
        ld a,c
        sub KEY_EXTEND - EXTENDED_MODE
        cp b
        jr nz,.set
        xor a
.set:   ld (MODE),a
        ret

        section
; Moves the cursor back over a character, or a control code with its operands.
; Out: DE = K_CUR, HL where it was.
cursor_left:
        call edit_line_start
        ld b,h
        ld c,l
        ld de,(K_CUR)
.walk:  call compare_words
        jr nc,.found
        ld b,h
        ld c,l
        call character_after
        jr .walk
.found: ld d,b
        ld e,c
        ld (K_CUR),de
        ret

        section
cursor_right:
        ld hl,(K_CUR)
        ld a,(hl)
        cp NEWLINE
        ret z
        call character_after
        ld (K_CUR),hl
        ret

        section
delete_character:
        call cursor_left
        jp remove_between

        section
; EDIT: copies the marked line into the edit line. In INPUT it only empties the answer.
recall_line:
        bit IN_INPUT,(iy + IY_FLAGX)
        jp nz,empty_answer
        call empty_edit_line
        ld hl,(E_PPC)
        call find_line
        call line_number
        ret nc
        ld (E_PPC),de
        push de
        call rest_of_line
        push hl
        ld hl,4                 ; the number's digits
        add hl,bc
        ld b,h
        ld c,l
        call need_room          ; for all of it or none
        ld a,EDIT_LINE_STREAM
        call select_stream
        pop hl
        pop bc
        ld a,' '
        call print_padded_number
        ld de,(K_CUR)
        call list_text
        ld (K_CUR),de
        ret

        section
mark_next_line:
        ld hl,(E_PPC)
        inc hl
        call find_line
        jr mark_line

mark_previous_line:
        ld hl,(E_PPC)
        call find_line
        ex de,hl

; Moves the mark to the line at HL, if there is one, and lists the program.
mark_line:
        bit IN_INPUT,(iy + IY_FLAGX)
        ret nz
        call line_number
        jr nc,.list
        ld (E_PPC),de
.list:  jp list_automatically
