; What stands between the operators: constants, variables, brackets, signs and functions.

        section
; Evaluates one operand.
read_operand:
        jsr <this_char
        lbcs read_number
        jsr is_letter
        bcc .other
        jsr find_variable
        stx <STRING
        tst <VALUE_TYPE
        lbeq load_acc
        rts
.other: ldu #operand_starts
        jsr find_command
        lbeq syntax_error
        jmp ,u

        section
operand_starts:
        command TOKEN_FUNCTION, call_function
        command QUOTE, read_quoted
        command '(', evaluate_brackets
        command '.', read_number
        command TOKEN_MINUS, negative_operand
        command '&', read_based_number
        command TOKEN_FN, call_user_function
        command TOKEN_NOT, not_operand
        command TOKEN_PLUS, positive_operand
        db 0

        section
positive_operand:
        jsr <next_char
        jmp read_operand

        section
negative_operand:
        jsr <next_char
        ldb #BINDS_SIGN
        jsr evaluate_number_above
        jmp negate

        section
not_operand:
        jsr <next_char
        ldb #BINDS_NOT
        jsr evaluate_number_above
        jsr acc_to_integer
        coma
        comb
        jmp integer_result

        section
; Evaluates the function whose TOKEN_FUNCTION is at TEXT.
call_function:
        pace PACE_FUNCTION
        jsr <next_char
        suba #TOKEN_FIRST
        cmpa #FUNCTION_COUNT
        lbhs syntax_error
        asla
        ldx #function_routines
        ldx a,x
        jsr <next_char
        cmpx #OWN
        bhs .one_number
        jmp OWN,x
.one_number:
        pshs x
; Evaluates a number in brackets.
number_in_brackets:
        bsr evaluate_brackets
        jmp require_number

; Evaluates an expression in brackets.
evaluate_brackets:
        jsr expect_open
        jsr evaluate
        jmp expect_close
