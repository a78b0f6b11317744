; The table of statements, and the common forms of their arguments.

        section
; In the order of the tokens. Each routine gets its token in C, and the character after it in A.
statement_table:
        dw do_def_fn
        dw do_cat
        dw do_erase             ; FORMAT
        dw do_move
        dw do_erase
        dw do_open
        dw do_close
        dw do_tape              ; MERGE
        dw do_tape              ; VERIFY
        dw do_beep
        dw do_circle
        dw do_colour            ; INK
        dw do_colour            ; PAPER
        dw do_colour            ; FLASH
        dw do_colour            ; BRIGHT
        dw do_colour            ; INVERSE
        dw do_colour            ; OVER
        dw do_out
        dw do_lprint
        dw do_llist
        dw do_stop
        dw do_read
        dw do_data
        dw do_restore
        dw do_new
        dw do_border
        dw do_continue
        dw do_dim
        dw do_rem
        dw do_for
        dw do_goto
        dw do_gosub
        dw do_input
        dw do_tape              ; LOAD
        dw do_list
        dw do_let
        dw do_pause
        dw do_next
        dw do_poke
        dw do_print
        dw do_plot
        dw do_run
        dw do_tape              ; SAVE
        dw do_randomize
        dw do_if
        dw do_cls
        dw do_draw
        dw do_clear
        dw do_return
        dw do_copy

        section
; The forms read all of a statement's arguments onto the calculator stack, and return only when
; running.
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
