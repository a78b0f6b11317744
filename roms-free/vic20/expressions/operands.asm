; What stands between operators: numbers, strings, variables, brackets, signs and functions.

; Evaluates the operand after TEXT.
; Changes: A, X, Y.
        pin $CE86                       ; the default of vector 778
read_operand:
        lda #0
        sta IS_STRING
.again: jsr next_char
        bcc .number
        jsr is_letter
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
        jmp read_number
.string:
        jmp string_literal
.not:   jmp not_operand
.user_function:
        jmp call_user_function
.function:
        jmp call_function
.negative:
        pace PACE_SIGN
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
        pace PACE_BRACKETS
        jsr expect_open
        jsr evaluate
        jmp expect_close

; Evaluates a built-in function.
; In: A its token, at TEXT.  Changes: A, X, Y.
        section
call_function:
        pace PACE_FUNCTION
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
        of_number fn_sgn
        of_number fn_int
        of_number fn_abs
        of_other USR_JUMP
        of_other fn_fre
        of_other fn_pos
        of_number fn_sqr
        of_number fn_rnd
        of_number fn_log
        of_number fn_exp
        of_number fn_cos
        of_number fn_sin
        of_number fn_tan
        of_number fn_atn
        of_number fn_peek
        of_other fn_len
        of_number fn_str
        of_other fn_val
        of_other fn_asc
        of_number fn_chr
        of_other fn_left
        of_other fn_right
        of_other fn_mid

; POS(anything)
        section
fn_pos:
        pace PACE_POS
        jsr discard_argument
        jsr cursor_column
        jmp acc_from_byte

; Releases the current value, if it is a string.
; Changes: A, X, Y.
        section
discard_argument:
        bit IS_STRING
        bpl .done
        jmp release_string
.done:  rts
