; INPUT. An answer is edited in the workspace, and is an expression unless LINE asks for plain text.

        section
; INPUT items and targets
do_input:
        call .begin
.next:  call print_separator
        jr z,.next
        call at_list_end
        jr z,.end
        call input_item
        call print_separator
        jr z,.next
.end:   call end_of_statement
        call restart_scroll_count
        jp clear_lower_screen

.begin: call running_only
        call clear_lower_screen
        ld a,1
        jp open_stream

        section
; Prints an item, or asks for the value of a target. What starts with a letter is a target.
; In: A its first character.
input_item:
        cp '('
        jr z,.printed
        cp TOKEN_LINE
        jr z,.line
        call is_letter
        jp nc,print_item
        call read_target
        ld a,(FLAGS)
        and 1 << NUMERIC
        jr ask_for_value

.printed:
        rst NEXT_CHAR
        call print_items
        jp expect_close

.line:  rst NEXT_CHAR
        call read_target
        xor a
        call check_type
        ld a,1 << WHOLE_LINE

; Gets an answer and gives it to the target.
; In: A the bits NUMERIC and WHOLE_LINE for FLAGX.
ask_for_value:
        call running_only
        or 1 << IN_INPUT
        ld (FLAGX),a
        ld hl,(CH_ADD)
        push hl
        call start_answer
        call edit_answer
        call answer_value
        ld (iy + IY_FLAGX),0
        pop hl
        ld (CH_ADD),hl
        jp assign

        section
; Starts an answer: empty, or a pair of quotes for a string.
start_answer:
        ld hl,(SPOSNL)
        ld (ECHO_E),hl
        ld hl,0
        ld (X_PTR),hl
        call empty_answer
        ld a,(FLAGX)
        and 1 << NUMERIC | 1 << WHOLE_LINE
        ret nz
        ld a,QUOTE
        call insert_character
        call insert_character
        jp cursor_left

        section
empty_answer:
        call empty_workspace
        ld bc,1
        call reserve_workspace
        ld (hl),NEWLINE
        ld (K_CUR),hl
        ret

        section
; Edits the answer until its syntax is right, and leaves it on the screen without a cursor.
edit_answer:
        call edit_line
        jr c,stop_in_input
        bit WHOLE_LINE,(iy + IY_FLAGX)
        jr nz,.accepted
        res RUNNING,(iy + IY_FLAGS)
        ld hl,read_answer
        call try
        set RUNNING,(iy + IY_FLAGS)
        jr z,.accepted
        bit FROM_KEYBOARD,(iy + IY_FLAGS2)
        jp z,syntax_error
        call remove_hidden_numbers
        jr edit_answer

.accepted:
        bit FROM_KEYBOARD,(iy + IY_FLAGS2)
        ret z
        ld (iy + K_CUR + 1 - SYSTEM_VARIABLES),0
        call show_edit_line
        ld bc,(ECHO_E)
        jp set_position

; Checks or works out the answer, which may also be STOP.
read_answer:
        ld hl,(WORKSP)
        ld (CH_ADD),hl
        rst THIS_CHAR
        cp TOKEN_STOP
        ld a,(FLAGX)
        jp nz,whole_expression
        call running_only
stop_in_input:
        fail REPORT_STOP_IN_INPUT

        section
; Pushes the answer, and sets the type.
answer_value:
        bit WHOLE_LINE,(iy + IY_FLAGX)
        jp z,read_answer
        ld de,(WORKSP)
        ld hl,(STKBOT)
        scf
        sbc hl,de
        ld b,h
        ld c,l
        xor a
        jp push_five
