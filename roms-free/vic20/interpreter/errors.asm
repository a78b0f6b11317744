; Errors, and what is printed for them.

; Stops the program with an error.
; In: X its number.
        pin $C437                       ; machine code
raise_error:
        jmp (ERROR_VECTOR)

        entry $C43A                     ; the default of vector 768
report_error:
        txa
        pha
        jsr use_console
        jsr print_new_line
        lda #'?'
        jsr print_character
        pla
        tax
        dex
        load_ay error_messages
        jsr print_word
        jsr reset_stack
        load_ay .text
        jmp report_position
.text:  db CODE_RETURN, " ERROR", 0

; Prints a text and, in a program, the line's number; then READY.
; In: A, Y the text.
        section
report_position:
        jsr print_text
        lda CURRENT_LINE+1
        cmp #DIRECT_MODE
        beq .done
        load_ay .text
        jsr print_text
        ldx CURRENT_LINE
        lda CURRENT_LINE+1
        jsr print_unsigned
.done:  jmp ready
.text:  db " IN ", 0

; The errors that are raised from many places.
        section
syntax_error:
        ldx #ERROR_SYNTAX
        skip_next
        entry *
invalid_argument:
        ldx #ERROR_ILLEGAL_QUANTITY
        skip_next
overflow:
        ldx #ERROR_OVERFLOW
        skip_next
out_of_memory:
        ldx #ERROR_OUT_OF_MEMORY
        skip_next
type_mismatch:
        ldx #ERROR_TYPE_MISMATCH
        skip_next
string_too_long:
        ldx #ERROR_STRING_TOO_LONG
        jmp raise_error

; Raises the error of a KERNAL call, if it failed.
; In: carry and A from the call.  Keeps: A, X, Y.
        section
check_io:
        bcs .failed
        rts
.failed:
        tax
        bne .raise
        ldx #ERROR_BREAK
.raise: jmp raise_error

; Raises an error outside a program.
; Changes: X.
        section
need_program:
        ldx CURRENT_LINE+1
        inx
        beq .direct
        rts
.direct:
        ldx #ERROR_ILLEGAL_DIRECT
        jmp raise_error

; In the order of their numbers, from 1.
        section
error_messages:
        dc "TOO MANY FILES"
        dc "FILE OPEN"
        dc "FILE NOT OPEN"
        dc "FILE NOT FOUND"
        dc "DEVICE NOT PRESENT"
        dc "NOT INPUT FILE"
        dc "NOT OUTPUT FILE"
        dc "MISSING FILE NAME"
        dc "ILLEGAL DEVICE NUMBER"
        dc "NEXT WITHOUT FOR"
        dc "SYNTAX"
        dc "RETURN WITHOUT GOSUB"
        dc "OUT OF DATA"
        dc "ILLEGAL QUANTITY"
        dc "OVERFLOW"
        dc "OUT OF MEMORY"
        dc "UNDEF'D STATEMENT"
        dc "BAD SUBSCRIPT"
        dc "REDIM'D ARRAY"
        dc "DIVISION BY ZERO"
        dc "ILLEGAL DIRECT"
        dc "TYPE MISMATCH"
        dc "STRING TOO LONG"
        dc "FILE DATA"
        dc "FORMULA TOO COMPLEX"
        dc "CAN'T CONTINUE"
        dc "UNDEF'D FUNCTION"
        dc "VERIFY"
        dc "LOAD"
        dc "BREAK"
