; How memory is shared out: NEW, CLEAR, MEM, and the checks for room.

STACK_MARGIN = 64       ; for interrupts, and for calls that make no check of their own
MEM_ADJUSTMENT = -2                     ; makes PRINT MEM give the well-known figure

        section
; Reports ?OM if the stack has come too near the arrays.
; Changes: D.
need_stack:
        sts <STACK_MARK
        ldd <STACK_MARK
        subd #STACK_MARGIN
        subd <ARRAYS_END
        bls out_of_memory
        rts

; Reports ?OM unless memory can be used up to D.
; In: D address, C if working it out overflowed.  Changes: nothing.
need_room:
        bcs out_of_memory
        pshs d
        addd #STACK_MARGIN
        bcs out_of_memory
        sts <STACK_MARK
        cmpd <STACK_MARK
        bhs out_of_memory
        puls d,pc
out_of_memory:
        ldb #ERROR_OM
        jmp raise_error

        section
; NEW
do_new:
        jsr expect_end
        bsr erase_program
        jmp ready

; These three each go on into the next. All keep B and empty the stack, but for their own return.
erase_program:
        ldx <PROGRAM
        clr -1,x
        clr ,x+
        clr ,x+
        stx <SCALARS
        clr <TRACING
        jsr reset_draw_and_play
clear_variables:
        ldx <STRING_TOP
        stx <STRING_FREE
        ldx <SCALARS
        stx <ARRAYS
        stx <ARRAYS_END
        bsr do_restore
reset_stack:
        puls u
        lds <STRING_FLOOR
        clr ,-s                         ; no frame has this tag
        sts <STATEMENT_STACK
        ldx <ZERO_WORD
        stx <CONT_TEXT
        pshs u
; Changes: X.
forget_temporaries:
        ldx #TEMPORARIES
        stx <NEXT_TEMPORARY
        rts

; RESTORE
do_restore:
        ldx <PROGRAM
        leax -1,x
        stx <DATA_TEXT
        rts

        section
; CLEAR [string space[,first address that BASIC may not use]]
do_clear:
        beq .clear
        jsr evaluate_unsigned
        pshs x
        ldx <STRING_TOP
        jsr accept_comma
        bne .top
        jsr evaluate_unsigned
        leax -1,x
        cmpx <RAM_TOP
        bhi .no_room
.top:   tfr x,d
        subd ,s++
        bcs .no_room
        tfr d,u
        subd #STACK_MARGIN
        bcs .no_room
        cmpd <SCALARS
        blo .no_room
        stx <STRING_TOP
        stu <STRING_FLOOR
.clear: jsr clear_variables
        jmp next_statement
.no_room:
        jmp out_of_memory

        section
; MEM
fn_mem:
        pace PACE_MEM
        tfr s,d
        subd <ARRAYS_END
        addd #MEM_ADJUSTMENT
        jmp acc_from_unsigned

        section
; In: X from, U to, B count.  Out: X and U advanced, B 0.  Changes: A.
copy_bytes:
        tstb
        beq .done
.next:  lda ,x+
        sta ,u+
        decb
        bne .next
.done:  rts

        section
; In: A value, U to, B count.  Out: U advanced, B 0.
fill_bytes:
        tstb
        beq .done
.next:  sta ,u+
        decb
        bne .next
.done:  rts
