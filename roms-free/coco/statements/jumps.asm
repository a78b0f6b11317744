; GOTO, GOSUB, RETURN, ON and IF.

; A GOSUB frame is this tag, the line number and TEXT.
GOSUB_TAG = TOKEN_SUB

        section
; GO TO line, GO SUB line
do_goto_or_gosub:
        tfr a,b
        jsr <next_char
; In: B the token after GO.
go_to_or_sub:
        cmpb #TOKEN_TO
        beq go_to_line
        cmpb #TOKEN_SUB
        lbne syntax_error
        pace PACE_GOSUB
        jsr need_stack
        leas 2,s
        lda #GOSUB_TAG
        ldx <CURRENT_LINE
        ldu <TEXT
        pshs a,x,u
        bsr go_to_line
        jmp next_statement

; Reads a line number and moves TEXT to just before that line.
; The search starts here when it can, so jumps forward cost less than jumps back.
go_to_line:
        pace PACE_JUMP
        jsr read_line_number
        cmpx <CURRENT_LINE
        bls .from_start
        jsr skip_line
        leax 1,x
        bra .search
.from_start:
        ldx <PROGRAM
.search:
        ldd <LINE_NUMBER
        jsr find_line_from
        bne no_such_line
        leax -1,x
        stx <TEXT
        rts
no_such_line:
        ldb #ERROR_UL
        jmp raise_error

        section
; RETURN
do_return:
        jsr expect_end
        leas 2,s
.frame: lda ,s
        cmpa #FOR_TAG
        bne .other
        leas FOR_SIZE,s
        bra .frame
.other: ldb #ERROR_RG
        cmpa #GOSUB_TAG
        lbne raise_error
        puls a,x,u
        bsr go_back
        jsr skip_statement
        jmp next_statement

; Goes back to a place that a frame held.
; In: X line number, U text.
go_back:
        stu <TEXT
        cmpx <CURRENT_LINE
        beq .done
        stx <CURRENT_LINE
.done:  rts

        section
; ON n GO TO lines, ON n GO SUB lines
do_on:
        pace PACE_ON
        jsr evaluate_byte
        expect TOKEN_GO
        pshs d
        cmpa #TOKEN_TO
        beq .first
        cmpa #TOKEN_SUB
        lbne syntax_error
.first: jsr <next_char
.line:  dec 1,s
        beq .chosen
        jsr read_line_number
        jsr accept_comma
        beq .line
        puls d,pc
.chosen:
        ldb ,s++
        jmp go_to_or_sub

        section
; IF condition THEN line or statements [ELSE line or statements]
do_if:
        jsr evaluate_number
        pace PACE_IF
        jsr <this_char
        cmpa #TOKEN_GO
        beq .decide
        expect TOKEN_THEN
.decide:
        tst <ACC_EXP
        bne .branch
        pace PACE_IF_FALSE
        ldx <TEXT
        ldb #1                          ; the ELSEs to pass: one more for each IF on the way
.next:  pace PACE_ELSE_SEARCH
        lda ,x+
        beq .line_end
        cmpa #QUOTE
        beq .string
        cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_IF
        bne .not_if
        incb
.not_if:
        cmpa #TOKEN_ELSE
        bne .next
        decb
        bne .next
        stx <TEXT
.branch:
        jsr <this_char
        lbcs go_to_line
        jmp execute
.string:
        lda ,x+
        beq .line_end
        cmpa #QUOTE
        bne .string
        bra .next
.function:
        lda ,x+
        bne .next
.line_end:
        leax -1,x
        stx <TEXT
        rts
