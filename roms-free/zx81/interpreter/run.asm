; Running lines. One set of routines both checks a statement's syntax and runs it, as RUNNING says.

        pin $0676               ; machine code goes back to BASIC
; Every statement returns here, and so does every error: this is the address at ERR_SP.
; It relies on NXTLIN alone, so a program that has just been loaded goes on like any other.
next_line:
        ld hl,next_line
        push hl
        call empty_workspace
        res IN_INPUT,(iy + IY_FLAGX)
        ld a,(ERR_NR)
        inc a
        jp nz,report
        ld hl,(NXTLIN)
        call line_number
        jp nc,report
        ld (PPC),de
        call rest_of_line
        ld (CH_ADD),hl
        add hl,bc
        ld (NXTLIN),hl
        call check_break

; Runs the statement at CH_ADD.
run_statement:
        ld a,(FLAGS)
        and 1 << AFTER_SPACE
        or 1 << RUNNING
        ld (FLAGS),a

; Checks or runs the statement at CH_ADD.
statement:
        rst THIS_CHAR
        cp NEWLINE
        ret z
        sub TOKEN_LPRINT
        jp c,syntax_error
        pace PACE_STATEMENT
        ld hl,statement_table
        call table_entry
        ld b,h
        ld a,h
        and hi(1 << FORM_SHIFT) - 1
        ld h,a
        push hl                 ; the routine
        ld a,b
        rlca
        rlca
        rlca
        and 7
        ld hl,statement_forms
        call table_entry
        push hl
        rst NEXT_CHAR
own_form:
        ret

statement_forms:
        dw own_form, end_of_statement, optional_number_form, number_form
        dw two_numbers_form, string_form

        section
; The forms read a statement's arguments onto the calculator stack, and return into its routine.
; In: A the first character.
two_numbers_form:
        call two_numbers
        jr end_of_statement

string_form:
        call string_expression
        jr end_of_statement

optional_number_form:
        cp NEWLINE
        jr nz,number_form
        call end_of_statement
        jp push_false

number_form:
        call number_expression

; Returns only when running. A syntax check ends here, with an error unless the line does too.
end_of_statement:
        bit RUNNING,(iy + IY_FLAGS)
        ret nz
        rst THIS_CHAR
        cp NEWLINE
        jp nz,syntax_error
        jp unwind

        section
; A statement's form is kept in the top three bits of its routine's address.
FORM_SHIFT      = 13
OWN_SYNTAX      = 0 << FORM_SHIFT
BARE            = 1 << FORM_SHIFT
OPTIONAL_NUMBER = 2 << FORM_SHIFT
ONE_NUMBER      = 3 << FORM_SHIFT
TWO_NUMBERS     = 4 << FORM_SHIFT
ONE_STRING      = 5 << FORM_SHIFT

; In the order of the tokens.
statement_table:
        dw do_lprint + OWN_SYNTAX
        dw do_llist  + OPTIONAL_NUMBER
        dw do_stop   + BARE
        dw do_slow   + BARE
        dw do_fast   + BARE
        dw do_new    + BARE
        dw do_scroll + BARE
        dw do_cont   + BARE
        dw do_dim    + OWN_SYNTAX
        dw do_rem    + OWN_SYNTAX
        dw do_for    + OWN_SYNTAX
        dw do_goto   + ONE_NUMBER
        dw do_gosub  + ONE_NUMBER
        dw do_input  + OWN_SYNTAX
        dw do_load   + ONE_STRING
        dw do_list   + OPTIONAL_NUMBER
        dw do_let    + OWN_SYNTAX
        dw do_pause  + ONE_NUMBER
        dw do_next   + OWN_SYNTAX
        dw do_poke   + TWO_NUMBERS
        dw do_print  + OWN_SYNTAX
        dw do_plot   + TWO_NUMBERS
        dw do_run    + OPTIONAL_NUMBER
        dw do_save   + ONE_STRING
        dw do_rand   + OPTIONAL_NUMBER
        dw do_if     + OWN_SYNTAX
        dw do_cls    + BARE
        dw do_unplot + TWO_NUMBERS
        dw do_clear  + BARE
        dw do_return + BARE
        dw do_copy   + BARE
