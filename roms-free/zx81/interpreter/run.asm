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
        dw lprint_statement + OWN_SYNTAX
        dw llist_statement  + OPTIONAL_NUMBER
        dw stop_statement   + BARE
        dw slow_statement   + BARE
        dw fast_statement   + BARE
        dw new_statement    + BARE
        dw scroll_statement + BARE
        dw cont_statement   + BARE
        dw dim_statement    + OWN_SYNTAX
        dw rem_statement    + OWN_SYNTAX
        dw for_statement    + OWN_SYNTAX
        dw goto_statement   + ONE_NUMBER
        dw gosub_statement  + ONE_NUMBER
        dw input_statement  + OWN_SYNTAX
        dw load_statement   + ONE_STRING
        dw list_statement   + OPTIONAL_NUMBER
        dw let_statement    + OWN_SYNTAX
        dw pause_statement  + ONE_NUMBER
        dw next_statement   + OWN_SYNTAX
        dw poke_statement   + TWO_NUMBERS
        dw print_statement  + OWN_SYNTAX
        dw plot_statement   + TWO_NUMBERS
        dw run_program      + OPTIONAL_NUMBER
        dw save_statement   + ONE_STRING
        dw rand_statement   + OPTIONAL_NUMBER
        dw if_statement     + OWN_SYNTAX
        dw cls_statement    + BARE
        dw unplot_statement + TWO_NUMBERS
        dw clear_statement  + BARE
        dw return_statement + BARE
        dw copy_statement   + BARE
