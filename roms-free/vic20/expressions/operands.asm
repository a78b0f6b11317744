; What stands between operators: numbers, strings, variables, brackets, signs and functions.

; Evaluates the operand after TEXT. The default of vector 778.
; Changes: A, X, Y.
        pin $CE86
read_operand:
        lda #0
        sta IS_STRING
.again: jsr next_char
        bcc .number
        jsr test_letter
        bcc .other
        jmp read_variable
.other: cmp #'.'
        beq .number
        cmp #TOKEN_PLUS
        beq .again
        cmp #TOKEN_MINUS
        beq .negative
        cmp #CODE_QUOTE
        beq .string
        cmp #TOKEN_PI
        beq .pi
        cmp #TOKEN_NOT
        beq .not
        cmp #TOKEN_FN
        beq .user_function
        cmp #TOKEN_SGN
        bcs .function
        jmp evaluate_brackets

.number:
        jmp parse_number
.string:
        jmp string_literal
.not:   jmp operator_not
.user_function:
        jmp call_user_function
.function:
        jmp call_function
.negative:
        lda #BINDS_SIGN
        jsr evaluate_above
        jsr need_number
        jmp negate
.pi:    load_ay pi
        jsr load_acc
        jmp next_char

; Evaluates "(expression)".
; Changes: A, X, Y.
        section
evaluate_brackets:
        jsr expect_open
        jsr evaluate
        jmp expect_close

; Evaluates a built-in function.
; In: A its token, at TEXT.  Changes: A, X, Y.
        section
call_function:
        cmp #TOKEN_GO
        bcs .unknown
        pha
        jsr next_char
        pla
        pha
        cmp #TOKEN_LEFT
        bcs .dispatch                   ; these read their own arguments
        jsr evaluate_brackets
.dispatch:
        pla
        sec
        sbc #TOKEN_SGN
        sta COUNT
        asl
        adc COUNT
        tax
        lda functions+2,x
        beq .checked
        jsr need_number
.checked:
        lda functions,x
        sta HANDLER
        lda functions+1,x
        sta HANDLER+1
        jmp (HANDLER)
.unknown:
        jmp syntax_error

macro of_number routine
        dw routine
        db 1
endm

macro of_other routine
        dw routine
        db 0
endm

; In the order of their tokens, each with whether its argument must be a number.
        section
functions:
        of_number function_sgn
        of_number function_int
        of_number function_abs
        of_other USR_JUMP
        of_other function_fre
        of_other function_pos
        of_number function_sqr
        of_number function_rnd
        of_number function_log
        of_number function_exp
        of_number function_cos
        of_number function_sin
        of_number function_tan
        of_number function_atn
        of_number function_peek
        of_other function_len
        of_number function_str
        of_other function_val
        of_other function_asc
        of_number function_chr
        of_other function_left
        of_other function_right
        of_other function_mid

; POS(anything)
        section
function_pos:
        jsr discard_argument
        jsr cursor_column
        jmp acc_from_y

; Releases the current value, if it is a string.
; Changes: A, X, Y.
        section
discard_argument:
        bit IS_STRING
        bpl .done
        jmp release_string
.done:  rts
