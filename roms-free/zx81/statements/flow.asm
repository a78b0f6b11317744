; Statements that choose the next line. GOSUB keeps its line numbers above ERR_SP.

HIGHEST_GOTO   = $F000
GOSUB_HEADROOM = 24             ; a runaway GOSUB must leave room to type a command

        section
; RUN [line]
do_run:
        call do_goto
        jp do_clear

        section
; CONT
do_cont:
        ld hl,(OLDPPC)
        jr go_to_line

; GOSUB line
do_gosub:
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
do_goto:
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
do_rem:
        ret

; RETURN
do_return:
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
do_stop:
        fail REPORT_STOP

        section
; IF condition THEN statement
do_if:
        call number_expression
        ld c,TOKEN_THEN
        call expect
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.then
        pace PACE_IF
        call pop_test
        ret z
.then:  jp statement
