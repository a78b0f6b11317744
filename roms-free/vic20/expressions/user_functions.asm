; DEF FN and FN. A function is a variable that holds the addresses of its expression and its
; parameter.

FUNCTION_TEXT           = 0
FUNCTION_PARAMETER      = 2

; Reads "FN name". Bit 7 of the first letter sets a function apart from a real.
; Out: NAME.  Changes: A, X, Y.
        section
read_function_name:
        lda #TOKEN_FN
        jsr expect_char
        jsr read_real_name
        lda NAME
        ora #$80
        sta NAME
        rts

; Reads a name that must be a real's.
; Changes: A, X, Y.
        section
read_real_name:
        jsr read_name
        bit IS_INTEGER
        bmi .integer
        jmp need_number
.integer:
        jmp syntax_error

; DEF FN name(parameter) = expression
        section
do_def:
        jsr read_function_name
        jsr make_scalar
        jsr aim_at_variable
        jsr need_program
        jsr expect_open
        jsr read_real_name
        jsr make_scalar
        jsr expect_close
        lda #TOKEN_EQUAL
        jsr expect_char
        ldy #3
.next:  ldx .fields,y
        lda 0,x
        sta (TARGET),y
        dey
        bpl .next
        jmp skip_statement
.fields:
        db TEXT, TEXT+1, VARIABLE, VARIABLE+1

; FN name(argument). The parameter has its old value again afterwards.
        section
call_user_function:
        pace PACE_FN
        jsr read_function_name
        jsr find_scalar                 ; not make_scalar: a new variable would move the arrays
        bcc .undefined
        push_word VARIABLE
        jsr evaluate_brackets
        jsr need_number
        pull_word OTHER_POINTER
        ldy #FUNCTION_PARAMETER
        lda (OTHER_POINTER),y
        sta VARIABLE
        iny
        lda (OTHER_POINTER),y
        beq .undefined
        sta VARIABLE+1

        ldy #4
.save:  lda (VARIABLE),y
        pha
        dey
        bpl .save
        push_word VARIABLE
        push_word TEXT
        ldy #FUNCTION_TEXT
        lda (OTHER_POINTER),y
        sta TEXT
        iny
        lda (OTHER_POINTER),y
        sta TEXT+1
        ldx VARIABLE
        ldy VARIABLE+1
        jsr store_acc
        jsr evaluate_number
        jsr this_char
        bne .unfinished

        pull_word TEXT
        pull_word VARIABLE
        ldy #0
.restore:
        pla
        sta (VARIABLE),y
        iny
        cpy #5
        bne .restore
        rts
.undefined:
        ldx #ERROR_NO_SUCH_FUNCTION
        jmp raise_error
.unfinished:
        jmp syntax_error
