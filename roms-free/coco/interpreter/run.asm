; The statement loop, and the statements that start and stop it.

        org $AD9E                       ; placed so that resume falls on $ADA5
; Runs the next statement. Between statements the stack holds only FOR and GOSUB frames.
next_statement:
        jsr HOOK_STATEMENT
        bsr between_statements
        andcc #~INTERRUPT_MASKS & $FF
        entry $ADA5                     ; the pokes that disable BREAK
resume:
        sts <STATEMENT_STACK
        ldx <TEXT
        stx <STATEMENT_TEXT
        lda ,x
        bne .same_line
        ldd 1,x
        beq .ended
        ldd 3,x
        leax LINE_HEADER,x
        stx <TEXT
        std <CURRENT_LINE
        pace PACE_LINE
        tst <TRACING
        beq .statement
        jsr trace_line
.statement:
        pace PACE_STATEMENT
        jsr <next_char
        jsr execute
        bra next_statement
.same_line:
        cmpa #':'
        beq .statement
        cmpa #' '                       ; machine code may leave TEXT on a space
        lbne syntax_error
        jsr <next_char
        bra resume
.ended: jmp end_of_text

; Looks for BREAK, with the stack noted for CONT.
between_statements:
        leax 2,s
        stx <STATEMENT_STACK
        jmp check_keys

        section
        entry *
idle_hook:
        rts

        section
; Runs one statement.
; In: A its first character, with the flags from next_char.
execute:
        beq .empty
        tsta
        lbpl do_let
        cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_TAB
        blo .routine
        suba #TOKEN_DEL
        cmpa #TOKEN_FN - TOKEN_DEL
        bhs .wrong
        adda #TOKEN_TAB
.routine:
        asla
        ldx #statement_routines
        ldx a,x
        jsr <next_char
        jmp ,x
.function:
        jsr <next_char
        ldx #do_mid
        cmpa #FUNCTION_MID
        beq .assignable
        ldx #do_timer
        cmpa #FUNCTION_TIMER
        bne .wrong
.assignable:
        jsr <next_char
        jmp ,x
.wrong: jmp syntax_error
.empty: rts

        section
; END
do_end:
        jsr expect_end
end_of_text:
        ldx <CURRENT_LINE
        leax 1,x
        bne .program
        tst [TEXT]                      ; a typed line leaves the file open
        beq .ready
.program:
        jsr close_files
        bsr note_for_cont
.ready: jmp ready

; STOP
do_stop:
        jsr expect_end
; Stops the program so that CONT goes on from TEXT.
break:
        bsr note_for_cont
        clr <DEVICE
        jsr print_new_line
        ldx #break_text
        jmp report

; Stops the program so that CONT repeats the statement.
break_and_repeat:
        ldx <STATEMENT_TEXT
        stx <TEXT
        bra break

; Notes the place, unless it is in a typed line.
note_for_cont:
        ldx <CURRENT_LINE
        cmpx #DIRECT_MODE
        beq .done
        stx <CONT_LINE
        ldx <TEXT
        stx <CONT_TEXT
.done:  rts

        section
break_text:
        db "BREAK", 0

        section
; CONT
do_cont:
        jsr expect_end
        ldb #ERROR_CN
        ldx <CONT_TEXT
        lbeq raise_error
        stx <TEXT
        ldx <CONT_LINE
        stx <CURRENT_LINE
        rts

        section
; RUN [line]
do_run:
        jsr HOOK_RUN
        jsr close_files
        jsr reset_draw_and_play
        jsr clear_variables
        jsr <this_char
        beq .first
        jsr go_to_line
        bra .run
.first: ldx <PROGRAM
        leax -1,x
        stx <TEXT
.run:   jmp next_statement

        section
; TRON and TROFF
do_tron:
        lda #$FF
        sta <TRACING
        rts
do_troff:
        clr <TRACING
        rts

        section
; Prints the current line's number in square brackets.
trace_line:
        lda #'['
        jsr print_character
        ldd <CURRENT_LINE
        jsr print_unsigned
        lda #']'
        jmp print_character
