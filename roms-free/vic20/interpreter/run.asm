; The interpreter's loop. A statement's routine is called with the character after its keyword
; in A and the flags of next_char, and returns with TEXT on the colon or 0 that ends it.

; Runs the statement after the one that ends at TEXT. Machine code that adds statements jumps here.
        pin $C7AE
next_statement:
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

; The default of vector 776; extensions come back at $C7E7 with the first byte in A.
        pin $C7E4
start_statement:
        jsr next_char
        jsr execute
        jmp next_statement

; Goes on to the line after the 0 at TEXT, or stops if there is none.
        section
enter_line:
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
        jmp statement_let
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
        jsr expect
        lda #TOKEN_TO
        jsr expect
        jmp statement_goto

        section
statements:
        dw statement_end, statement_for, statement_next, skip_statement
        dw statement_input_file, statement_input, statement_dim, statement_read
        dw statement_let, statement_goto, statement_run, statement_if
        dw statement_restore, statement_gosub, statement_return, skip_line
        dw statement_stop, statement_on, statement_wait, statement_load
        dw statement_save, statement_verify, statement_def, statement_poke
        dw statement_print_file, statement_print, statement_cont, statement_list
        dw statement_clr, statement_cmd, statement_sys, statement_open
        dw statement_close, statement_get, statement_new
