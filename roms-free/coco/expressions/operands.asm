; What stands between the operators: constants, variables, brackets, signs and functions.

        section
; Evaluates one operand.
read_operand:
        jsr HOOK_OPERAND
        jsr <this_char
        lbcs read_number
        jsr is_letter
        bcc .other
        jsr find_variable
        stx <STRING
        tst <VALUE_TYPE
        lbeq load_acc
        rts
.other: cmpa #TOKEN_FUNCTION
        lbeq call_function
        cmpa #QUOTE
        lbeq read_quoted
        cmpa #'('
        lbeq evaluate_brackets
        cmpa #'.'
        lbeq read_number
        cmpa #'&'
        lbeq read_based_number
        cmpa #TOKEN_MINUS
        lbeq negative_operand
        cmpa #TOKEN_FN
        lbeq call_user_function
        cmpa #TOKEN_NOT
        lbeq not_operand
        expect TOKEN_PLUS
        bra read_operand

        section
negative_operand:
        pace PACE_SIGN
        jsr <next_char
        ldb #BINDS_SIGN
        jsr evaluate_number_above
        jmp negate

        section
not_operand:
        pace PACE_NOT
        jsr <next_char
        ldb #BINDS_NOT
        jsr evaluate_number_above
        jsr acc_to_signed
        coma
        comb
        jmp acc_from_signed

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
        jmp need_number

; Evaluates an expression in brackets.
evaluate_brackets:
        pace PACE_BRACKETS
        jsr expect_open
        jsr evaluate
        jmp expect_close
