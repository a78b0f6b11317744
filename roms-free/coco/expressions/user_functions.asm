; DEF FN. A function is a variable with bit 7 set in its first letter,
; whose value is the address of its expression and then that of its parameter.

        section
; Reads FN and a name.
; Out: NAME.
read_function_name:
        expect TOKEN_FN
        jsr read_name
        jsr need_number
        lda <NAME
        ora #$80
        sta <NAME
        rts

; DEF FN name(parameter) = expression
do_def:
        cmpa #TOKEN_FUNCTION
        lbeq define_usr
        bsr read_function_name
        jsr make_scalar
        pshs x
        jsr need_program
        jsr expect_open
        jsr read_name
        jsr need_number
        jsr make_scalar
        jsr expect_close
        jsr expect_equals
        puls u
        stx 2,u
        ldx <TEXT
        stx ,u
        jmp skip_statement

; FN name(argument). The parameter's own value waits on the stack.
call_user_function:
        pace PACE_FN
        bsr read_function_name
        jsr find_scalar
        pshs x
        jsr number_in_brackets
        puls u
        ldb #ERROR_UF
        ldx 2,u
        lbeq raise_error
        ldd <TEXT
        pshs d,x
        ldd ,u
        std <TEXT
        lda ,x
        ldy 1,x
        ldu 3,x
        pshs a,y,u
        jsr store_acc
        jsr evaluate_number
        jsr expect_end
        puls a,y,u
        ldx 2,s
        sta ,x
        sty 1,x
        stu 3,x
        puls d,x
        std <TEXT
        rts
