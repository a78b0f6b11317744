; Reading the program's text: characters, punctuation and line numbers.

        section
        entry *
; The end of text_reader: skips spaces and sets the flags.
classify_char:
        cmpa #'0'
        blo .low
        cmpa #':'
        rts
.low:   cmpa #' '
        beq .space
        cmpa #0
        rts
.space: pace PACE_SPACE
        jmp <next_char

        section
; Out: C if A is a capital letter.  Changes: nothing.
is_letter:
        cmpa #'A'
        blo .no
        cmpa #'Z' + 1
        rts
.no:    andcc #~FLAG_C & $FF
        rts

        pin $B26D                       ; machine code that reads arguments after EXEC
; These step past what they name, or report ?SN.
; Out: as next_char.  Changes: A.
expect_comma:
        lda #','
        bra expect_char
expect_open:
        lda #'('
        bra expect_char

        pin $B277                       ; machine code that rejects its arguments
syntax_error:
        ldb #ERROR_SN
        jmp raise_error
expect_equals:
        lda #TOKEN_EQUALS
        bra expect_char
expect_close:
        lda #')'
; In: A the character.
expect_char:
        cmpa [TEXT]
        bne syntax_error
        jmp <next_char

; Reports ?SN unless the statement ends here.
; Changes: A.
expect_end:
        jsr <this_char
        bne syntax_error
        rts

; Steps to the next argument of a list in which any may be left out.
; Out: Z if this one is.  Changes: A.
optional_argument:
        jsr <this_char
        beq .done
        cmpa #')'
        beq .done
        bsr expect_comma
        beq .done
        cmpa #','
.done:  rts

; Steps past a comma, or the character in A, if it is there.
; Out: Z if it was.  Changes: A.
accept_comma:
        lda #','
accept_char:
        cmpa [TEXT]
        bne .done
        jsr <next_char
        orcc #FLAG_Z
.done:  rts

; Reads a line number; no digits mean 0.
; Out: X and LINE_NUMBER, A the next character.  Changes: B.
read_line_number:
        ldx <ZERO_WORD
        jsr <this_char
.digit: stx <LINE_NUMBER
        bcc .done
        cmpx #HIGHEST_LINE / 10
        bhi syntax_error
        pace PACE_LINE_DIGIT
        suba #'0'
        pshs a
        ldd <LINE_NUMBER
        aslb
        rola
        tfr d,x
        aslb
        rola
        aslb
        rola
        leax d,x
        puls b
        abx
        jsr <next_char
        bra .digit
.done:  rts

        section
; REM, and ELSE after a THEN that ran.
do_rem:
        pace PACE_REMARK
; Moves TEXT to the end of the line.
skip_line:
        clrb
        bra skip_statement.start
; Moves TEXT to the end of the statement: DATA.
; Out: X TEXT, A the character there.
skip_statement:
        ldb #':'
.start: pshs b
        ldx <TEXT
        clrb                            ; set inside quotes
.next:  pace PACE_CHARACTER_SKIPPED
        lda ,x+
        beq .done
        cmpa #QUOTE
        bne .plain
        comb
.plain: tstb
        bne .next
        cmpa ,s
        bne .next
.done:  leax -1,x
        stx <TEXT
        puls b,pc

        section
; Looks a key up in a table of "command" entries that ends with 0.
; In: A key, U table.  Out: U routine, or Z if there is none.
find_command:
        tst ,u
        beq .done
        leau 3,u
        cmpa -3,u
        bne find_command
        ldu -2,u
.done:  rts
