; Where a loop goes on. Its variable ends with the line to go back to.

LOOP_EXTRA_SIZE = 2 * VALUE_SIZE + 2    ; beyond a plain variable

        section
; Ends FOR: notes where the loop begins, and skips it if it runs no times.
; In: DE past the variable's step; its name on the stack.
enter_loop:
        ld hl,(PPC)
        inc hl
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        call test_loop
        pop bc
        ret z

; The loop runs no times: go on after the first line that is NEXT and its letter.
        ld a,c
        sub KIND_NUMBER - ('A' & KIND_MASK)
        ld e,a
.search:
        ld hl,(NXTLIN)
        ld a,(hl)
        cp hi(PROGRAM_END_MARK)
        ret nc
        call rest_of_line
        ld (CH_ADD),hl
        add hl,bc
        ld (NXTLIN),hl
        rst THIS_CHAR
        cp TOKEN_NEXT
        jr nz,.search
        rst NEXT_CHAR
        cp e
        jr nz,.search
        ret

        section
; Ends NEXT by going round again.
; In: BC the line, HL past it in the variable.
repeat_loop:
        ld h,b
        ld l,c
        jp go_to_line

        section
; Tells whether the loop at MEM has passed its limit.
; Out: NZ if so.
test_loop:
        rst CALCULATE
        db OP_RECALL + LOOP_VALUE, OP_RECALL + LOOP_LIMIT, OP_RECALL + LOOP_STEP, OP_END
        call pop_test
        call c,exchange
        call subtract
        call pop_test
        ret nc
        xor a
        ret
