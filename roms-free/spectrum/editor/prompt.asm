; The prompt: reading a line, checking it, and then storing or running it.
;
; While it waits, nothing but the system variables knows where the program and the edit line are.

        pin $12A2               ; machine code returns to the editor, with a listing
listing_prompt:
        call expect_reports
        call list_automatically
        pop hl

        pin $12A9               ; and without one
; Starts on an empty line.
; In: SP at the GO SUB stack.
fresh_prompt:
        call expect_reports
        call empty_edit_line
.edit:  xor a
        call select_stream
        call edit_line
        ld hl,check_edit_line
        call try
        jr z,.accepted
        call remove_hidden_numbers
        jr .edit

.accepted:
        call read_line_number
        ld a,b
        or c
        jr nz,.program_line
        rst THIS_CHAR
        cp NEWLINE
        jp nz,run_command
.list:  pop hl
        jr listing_prompt

.program_line:
        ld (E_PPC),bc
        ld hl,store_edit_line
        call try
        jr z,.list
        fail REPORT_NO_ROOM_FOR_LINE

        section
; Pushes the address of the report, and points ERR_SP at it.
; Changes: HL.
expect_reports:
        ld hl,report
        ex (sp),hl
        ld (ERR_SP),sp
        jp (hl)

        section
; Checks the syntax of the edit line, and puts in its hidden numbers.
check_edit_line:
        res RUNNING,(iy + IY_FLAGS)
        ld (iy + IY_SUBPPC),0
        call read_line_number
        jp start_statement

        section
; Reads the number at the start of the edit line.
; Out: BC, which is 0 if there is none; CH_ADD just after it.
read_line_number:
        ld hl,(E_LINE)
        call skip_blanks
        ld (CH_ADD),hl
        ld bc,0
.digit: ld hl,(CH_ADD)
        ld a,(hl)
        call is_digit
        ret nc
        inc hl
        ld (CH_ADD),hl
        ld hl,LAST_LINE_NUMBER / 10
        and a
        sbc hl,bc
        jp c,syntax_error
        sub '0'
        ld l,a
        ld h,0
        ld a,10
.times: add hl,bc
        dec a
        jr nz,.times
        ld b,h
        ld c,l
        jr .digit

        section
; Puts the edit line in the program as line E_PPC. A bare number deletes that line.
; In: CH_ADD after the number.
store_edit_line:
        ld de,(CH_ADD)
        ld (X_PTR),de
        ld hl,(WORKSP)
        scf
        sbc hl,de
        ld b,h
        ld c,l
        ld hl,(E_PPC)
        ld a,(de)
        cp NEWLINE
        jr nz,store_line

; Deletes line HL, if there is one.
; Out: HL where it belongs.
delete_line:
        call find_line
        ret nz
        push hl
        call line_after
        pop de
        jp remove_between

; Puts a line in the program, in place of any with the same number.
; In: HL its number, X_PTR its text, BC the length of that.
store_line:
        push hl
        push bc
        call delete_line
        pop bc
        push bc
        rept 4                  ; the number and the length
        inc bc
        endr
        ld de,(PROG)
        push de
        dec hl                  ; so that VARS moves, if the line is the last
        call make_room
        pop de
        ld (PROG),de
        pop bc
        pop de
        inc hl
        ld (hl),d
        inc hl
        ld (hl),e
        call store_length
        ld hl,(X_PTR)
        jp copy_bytes

        section
; Runs the edit line.
run_command:
        bit LISTING_SHOWN,(iy + IY_FLAGS2)
        call nz,clear_whole_screen
        call reset_lower_screen
        call restart_scroll_count
        set LETTER_MODE,(iy + IY_FLAGS)
        set RUNNING,(iy + IY_FLAGS)
        ld b,0
        jp enter_command

        section
; Lets all that the user has seen scroll away before the next "scroll?".
restart_scroll_count:
        ld a,ROWS + 1
        sub (iy + IY_ROW)
        ld (SCR_CT),a
        ret
