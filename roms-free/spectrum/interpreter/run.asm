; Running lines. One set of routines both checks a statement's syntax and runs it, as RUNNING says.
;
; Between statements SP is at ERR_SP, so a RET ends the program, or the check, as an error would.

        pin $1B76               ; just below ERR_SP, where programs aim that to ignore errors
; Every statement returns here.
statement_done:
        bit RUNNING,(iy + IY_FLAGS)
        call nz,stop_if_broken

        pin $1B7D               ; error traps go on here, with a jump in NEWPPC and NSPPC
        bit 7,(iy + IY_NSPPC)
        jp z,take_jump
.onward:
        rst THIS_CHAR
        cp ':'
        jr z,following_statement
        cp NEWLINE
        jp z,next_line
        jp syntax_error

following_statement:
        rst NEXT_CHAR

; Checks or runs the statement at CH_ADD.
start_statement:
        call empty_workspace
        inc (iy + IY_SUBPPC)
        jp m,syntax_error
        rst THIS_CHAR
        ld c,a
        sub TOKEN_DEF_FN
        jr c,statement_done.onward
        pace PACE_STATEMENT
        ld hl,statement_done
        push hl
        ld hl,statement_table
        call table_entry
        push hl
        rst NEXT_CHAR
        ret

        section
stop_if_broken:
        call break_key
        ret c
        fail REPORT_BREAK

        section
; Goes to statement NSPPC of line NEWPPC. Only statement 0 will make do with a later line.
take_jump:
        pace PACE_JUMP
        ld hl,(NEWPPC)
        ld b,(iy + IY_NSPPC)
        ld a,h
        cp hi(COMMAND_LINE)
        jr z,enter_command
        call find_line
        ld b,(iy + IY_NSPPC)
        jr z,enter_line
        inc b
        djnz statement_lost
        jr enter_line

; Goes to statement B of the edit line.
enter_command:
        ld hl,COMMAND_LINE
        ld (PPC),hl
        ld hl,(WORKSP)
        dec hl                  ; the byte there ends the program
        ld (NXTLIN),hl
        ld hl,(E_LINE)
.zero:  call skip_blanks
        cp '0'
        jr nz,enter_line.text
        inc hl
        jr .zero

next_line:
        bit RUNNING,(iy + IY_FLAGS)
        ret z
        ld hl,(NXTLIN)
        ld b,0

; Goes to statement B of the line at HL.
enter_line:
        call line_number
        ret nc
        ld (PPC),de
        pace PACE_LINE
        call line_after
        ld (NXTLIN),hl
        and a
        sbc hl,de
.text:  ld (iy + IY_NSPPC),NO_JUMP

; Goes to statement B of the text at HL.
enter_statement:
        ld a,b
        cp 1
        adc a,0                 ; statement 0 is statement 1
        ld b,a
        dec a
        ld (SUBPPC),a
        jr .count
.skip:  call skip_statement
        jr z,.ended
        inc hl
.count: djnz .skip
        ld (CH_ADD),hl
        jp start_statement
.ended: dec b
        jr z,next_line

statement_lost:
        fail REPORT_STATEMENT_LOST
