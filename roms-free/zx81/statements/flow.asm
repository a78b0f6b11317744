; Statements that choose the next line. GOSUB keeps its line numbers above ERR_SP.

HIGHEST_GOTO   = $F000
GOSUB_HEADROOM = 24             ; a runaway GOSUB must leave room to type a command

        section
; RUN [line]
run_program:
        call goto_statement
        jp clear_statement

        section
; CONT
cont_statement:
        ld hl,(OLDPPC)
        jr go_to_line

; GOSUB line
gosub_statement:
        pace PACE_GOSUB
        pop de
        ld hl,(PPC)
        inc hl
        push hl
        push de
        ld (ERR_SP),sp
        ld bc,GOSUB_HEADROOM
        call need_room

; GOTO line
goto_statement:
        call pop_word
        ld a,b
        cp hi(HIGHEST_GOTO)
        jp nc,out_of_range
        ld h,b
        ld l,c

; Makes line HL, or the first after it, the next to run.
go_to_line:
        pace PACE_JUMP
        call find_line
        ld (NXTLIN),hl
rem_statement:
        ret

; RETURN
return_statement:
        pop de
        pop hl
        ld a,h
        cp hi(GOSUB_STACK_END)
        jr z,.without_gosub
        push de
        ld (ERR_SP),sp
        jr go_to_line
.without_gosub:
        push hl
        push de
        fail REPORT_RETURN_WITHOUT_GOSUB

        section
; STOP
stop_statement:
        fail REPORT_STOP

        section
; IF condition THEN statement
if_statement:
        call number_expression
        ld c,TOKEN_THEN
        call expect
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.then
        pace PACE_IF
        call pop_test
        ret z
.then:  jp statement
