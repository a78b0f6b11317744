; The table of statements, and the common forms of their arguments.

        section
; In the order of the tokens. Each routine gets its token in C, and the character after it in A.
statement_table:
        dw def_fn_statement
        dw cat_statement
        dw erase_statement      ; FORMAT
        dw move_statement
        dw erase_statement
        dw open_statement
        dw close_statement
        dw tape_statement       ; MERGE
        dw tape_statement       ; VERIFY
        dw beep_statement
        dw circle_statement
        dw colour_statement     ; INK
        dw colour_statement     ; PAPER
        dw colour_statement     ; FLASH
        dw colour_statement     ; BRIGHT
        dw colour_statement     ; INVERSE
        dw colour_statement     ; OVER
        dw out_statement
        dw lprint_statement
        dw llist_statement
        dw stop_statement
        dw read_statement
        dw data_statement
        dw restore_statement
        dw new_statement
        dw border_statement
        dw continue_statement
        dw dim_statement
        dw rem_statement
        dw for_statement
        dw goto_statement
        dw gosub_statement
        dw input_statement
        dw tape_statement       ; LOAD
        dw list_statement
        dw let_statement
        dw pause_statement
        dw next_statement
        dw poke_statement
        dw print_statement
        dw plot_statement
        dw run_statement
        dw tape_statement       ; SAVE
        dw randomize_statement
        dw if_statement
        dw cls_statement
        dw draw_statement
        dw clear_statement
        dw return_statement
        dw copy_statement

        section
; The forms read all of a statement's arguments onto the calculator stack, and return only when running.
two_numbers_form:
        call two_numbers
        jr end_of_statement

; A number that is left out counts as 0.
optional_number_form:
        call at_statement_end
        jr nz,number_form
        call end_of_statement
        jp push_false

number_form:
        call number_expression

; Returns only when running. A syntax check goes on with the next statement.
; Changes: F.
end_of_statement:
        bit RUNNING,(iy + IY_FLAGS)
        ret nz
        ld sp,(ERR_SP)
        jp statement_done

        section
; Tells whether a list of items ends at CH_ADD.
; Out: Z if so, A the character.
at_list_end:
        rst THIS_CHAR
        cp ')'
        ret z

; Likewise for a statement.
at_statement_end:
        rst THIS_CHAR
        cp NEWLINE
        ret z
        cp ':'
        ret

        section
; Steps over a comma or a semicolon, if there is one.
; Out: Z if so.  Changes: A.
skip_separator:
        rst THIS_CHAR
        cp ';'
        jr z,skip_comma.skip

; Steps over a comma, if there is one.
; Out: Z if so.  Changes: A.
skip_comma:
        rst THIS_CHAR
        cp ','
        ret nz
.skip:  rst NEXT_CHAR
        cp a
        ret
