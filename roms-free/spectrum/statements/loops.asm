; Where a loop goes on. Its variable ends with the line and statement to go back to.

LOOP_EXTRA_SIZE = 2 * VALUE_SIZE + 3    ; beyond a plain variable

        section
; Ends FOR: notes where the loop begins, and skips it if it runs no times.
; In: DE past the variable's step; its name on the stack.
enter_loop:
        ex de,hl
        dec hl
        ld bc,(PPC)
        ld (NEWPPC),bc
        call store_length
        ld a,(SUBPPC)
        inc a
        ld (de),a
        call test_loop
        pop bc
        ret z

; The loop runs no times: go on after its NEXT.
        ld d,(iy + IY_SUBPPC)
.search:
        push bc
        ld hl,(CH_ADD)
        ld e,TOKEN_NEXT
        call seek_statement
        pop bc
        jr c,.without_next
        rst THIS_CHAR
        xor c
        and LETTER_MASK
        jr nz,.search
        inc d
        ld (iy + IY_NSPPC),d
        ret
.without_next:
        fail REPORT_FOR_WITHOUT_NEXT

        section
; Ends NEXT by going round again.
; In: BC the line, HL past it in the variable.
repeat_loop:
        ld a,(hl)
        ld h,b
        ld l,c
        jp note_jump

        section
; Tells whether the loop at MEM has passed its limit.
; Out: NZ if so.
test_loop:
        rst CALCULATE
        db OP_RECALL + LOOP_VALUE, OP_RECALL + LOOP_LIMIT, OP_RECALL + LOOP_STEP, OP_END
        call pop_test
        call c,exchange
        ld a,OP_GREATER
        call compare
        jp pop_test
