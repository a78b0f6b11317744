; Addresses that memory maps publish, and that no recorded program calls. Each leads to its routine.

macro published address, name, routine
        pin address
name:   jmp routine
endm

        published $C642, enter_new, do_new                          ; published, not checked
        published $C8E3, enter_no_such_line, no_such_line           ; published, not checked
        published $D0E7, enter_make_scalar, make_scalar             ; published, not checked
        published $D113, enter_is_letter, is_letter                 ; published, not checked
        published $DC2B, enter_sign_of_acc, sign_of_acc             ; published, not checked
        published $DCCC, enter_int, fn_int                          ; published, not checked
        published $DCF3, enter_read_number, read_number             ; published, not checked
