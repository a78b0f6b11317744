; The interpreter's loop. A statement's routine is called with the character after its keyword
; in A and the flags of next_char, and returns with TEXT on the colon or 0 that ends it.

; Runs the statement after the one that ends at TEXT.
        pin $C7AE                       ; machine code that adds statements
next_statement:
        pace PACE_STATEMENT
        jsr check_stop
        ldx TEXT+1
        cpx #>INPUT_LINE
        beq .noted
        stx RESUME_TEXT+1
        lda TEXT
        sta RESUME_TEXT
.noted: jsr this_char
        bne .stray
        tay
        bne .same_line
        cpx #>INPUT_LINE
        beq .finished
        jmp enter_line
.same_line:
        jmp (STATEMENT_VECTOR)
.stray: jmp syntax_error
.finished:
        jmp ready

        pin $C7E4                       ; the default of vector 776
start_statement:
        jsr next_char
        entry $C7E7                     ; extensions, with the statement's first byte in A
        jsr execute
        jmp next_statement

; Goes on to the line after the 0 at TEXT, or stops if there is none.
        section
enter_line:
        pace PACE_LINE
        ldy #2
        lda (TEXT),y
        beq .no_more
        iny
        lda (TEXT),y
        sta CURRENT_LINE
        iny
        lda (TEXT),y
        sta CURRENT_LINE+1
        tya
        add_a_to TEXT
        jmp (STATEMENT_VECTOR)
.no_more:
        jsr note_resume_point
        jmp ready

; Runs one statement.
; In: A its first byte, at TEXT.
        section
execute:
        tax
        bmi .keyword
        beq .empty
        cmp #':'
        beq .empty
        jmp do_let
.empty: rts

.keyword:
        cmp #TOKEN_TAB
        bcs .not_listed
        asl
        tax
        lda statements,x
        sta HANDLER
        lda statements+1,x
        sta HANDLER+1
        jsr next_char
        jmp (HANDLER)
.not_listed:
        lda #TOKEN_GO
        jsr expect_char
        lda #TOKEN_TO
        jsr expect_char
        jmp do_goto

        section
statements:
        dw do_end, do_for, do_next, skip_statement
        dw do_input_file, do_input, do_dim, do_read
        dw do_let, do_goto, do_run, do_if
        dw do_restore, do_gosub, do_return, skip_line
        dw do_stop, do_on, do_wait, do_load
        dw do_save, do_verify, do_def, do_poke
        dw do_print_file, do_print, do_cont, do_list
        dw do_clr, do_cmd, do_sys, do_open
        dw do_close, do_get, do_new
