; Statements that choose what runs next. A jump is noted in NEWPPC and NSPPC, and taken when the
; statement ends.
; GO SUB keeps a line and a statement number above the address at ERR_SP.

HIGHEST_GOTO = $F000

        section
; CONTINUE
do_continue:
        call end_of_statement
        ld hl,(OLDPPC)
        ld a,(OSPPC)
        jr note_jump

; GO SUB line
do_gosub:
        call number_form
        pace PACE_GOSUB
        call pop_line_number
        ex de,hl
        ld bc,0
        call need_room
        pop bc
        pop hl
        ld a,(SUBPPC)
        inc a
        push af
        inc sp
        push hl
        ld hl,(PPC)
        ex (sp),hl
        push hl
        ld (ERR_SP),sp
        push bc
        ex de,hl
        jr go_to_line

; GO TO line
do_goto:
        call number_form
.pop:   call pop_line_number

; Makes line HL, or the first after it, the next to run.
go_to_line:
        xor a

; Makes statement A of line HL the next to run.
note_jump:
        ld (NEWPPC),hl
        ld (NSPPC),a
        ret

; RETURN
do_return:
        call end_of_statement
        ld hl,(ERR_SP)
        inc hl
        inc hl
        inc hl
        ld a,(hl)
        cp GOSUB_STACK_END
        jr z,.without_gosub
        inc hl
        ld a,(hl)
        pop bc
        pop de
        pop hl
        inc sp
        push de
        ld (ERR_SP),sp
        push bc
        jr note_jump
.without_gosub:
        fail REPORT_RETURN_WITHOUT_GOSUB

        section
; Pops a number to jump to.
; Out: HL.
pop_line_number:
        call pop_word
        ld h,b
        ld l,c
        ld a,b
        cp hi(HIGHEST_GOTO)
        ret c
        jp out_of_range

        section
; STOP
do_stop:
        call end_of_statement
        fail REPORT_STOP

        section
; IF condition THEN statements
do_if:
        call number_expression
        ld c,TOKEN_THEN
        call expect
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.then
        pace PACE_IF
        call pop_test
        jr z,do_rem
.then:  pop hl
        jp start_statement

; REM anything
do_rem:
        pop hl
        jp next_line
