; INPUT. The answer is edited like any line, and may be any expression of the right type.

        section
; INPUT variable
do_input:
        call read_target
        call end_of_statement
        ld hl,(PPC)
        ld a,h
        or l
        jr nz,.in_program
        fail REPORT_INPUT_AS_COMMAND
.in_program:
        call empty_edit_line
        set IN_INPUT,(iy + IY_FLAGX)
        ld hl,FLAGS
        bit NUMERIC,(hl)
        jr z,.quotes
        set INPUT_NUMERIC,(hl)
        jr .ask
.quotes:
        ld hl,(E_LINE)
        ld a,QUOTE
        call insert_code
        inc hl
        call insert_code

.ask:   ld hl,(S_POSN)
        push hl
        ld a,(FLAGS)
        push af
        call read_line
        pop af
        ld (FLAGS),a
        ld (iy + IY_DF_SZ),LOWER_ROWS
        pop bc
        call set_position
        call read_answer
        jp z,report_break
        jp assign

        section
; Checks the syntax of the answer in the edit line.
check_answer:
        call read_answer
        ret z
        jp end_of_statement

        section
; Reads the answer in the edit line.
; Out: Z if it starts with STOP.
read_answer:
        ld hl,(E_LINE)
        ld (CH_ADD),hl
        rst THIS_CHAR
        cp TOKEN_STOP
        ret z
        ld a,(FLAGS)
        add a,a                 ; INPUT_NUMERIC becomes NUMERIC
        jp typed_expression     ; NZ, as the next character is no space
