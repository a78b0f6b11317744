; The statements that go to the KERNAL's files: OPEN, CLOSE, CMD, PRINT#, LOAD, VERIFY and SAVE.

NO_SECONDARY = 255

; OPEN file [,device [,secondary [,name]]]
        section
do_open:
        jsr default_file
        jsr evaluate_byte
        stx FILE_NUMBER
        jsr more_arguments
        beq .open
        jsr evaluate_byte
        stx DEVICE
        cpx #SCREEN
        bcc .defaulted
        lda #NO_SECONDARY
        sta SECONDARY
.defaulted:
        jsr more_arguments
        beq .open
        jsr evaluate_byte
        stx SECONDARY
        jsr more_arguments
        beq .open
        jsr evaluate_name
.open:  jsr kernal_open
        jmp check_io

; CLOSE file. Further numbers are allowed, and mean nothing.
        section
do_close:
        jsr evaluate_byte
        txa
        jsr kernal_close
        jsr check_io
        jsr more_arguments
        beq .done
        jmp skip_statement
.done:  rts

; Describes a file with no name on the tape.
; Changes: A, X, Y.
        section
default_file:
        lda #0
        jsr kernal_set_name
        tay
        ldx #TAPE
        jmp kernal_set_file

; Reads a string as the file's name.
; Changes: A, X, Y.
        section
evaluate_name:
        jsr evaluate
        jsr release_string
        jmp kernal_set_name

; Reads [name [,device [,secondary]]].
; Changes: A, X, Y.
        pin $E1D1                       ; SYS 57809, before saving a stretch of memory
parse_program_file:
        jsr default_file
        jsr this_char
        beq .done
        jsr evaluate_name
        jsr more_arguments
        beq .done
        jsr evaluate_byte
        stx DEVICE
        jsr more_arguments
        beq .done
        jsr evaluate_byte
        stx SECONDARY
.done:  rts

; PRINT# file [,items]
        section
do_print_file:
        jsr do_cmd

; Goes back to the keyboard and the screen.
; Changes: A.
use_console:
        lda #0
        sta CHANNEL
        jmp kernal_deselect

; CMD file [,items]
        section
do_cmd:
        jsr evaluate_byte
        jsr more_arguments
        cmp #TOKEN_TAB                  ; the original machine refuses TAB as the first item
        beq .refuse
        stx CHANNEL
        jsr kernal_select_output
        jsr check_io
        jmp do_print
.refuse:
        jmp syntax_error

; Reads "file," and takes input from that file.
; Changes: A, X, Y.
        section
select_input_file:
        jsr evaluate_byte
        jsr expect_comma
        stx CHANNEL
        jsr kernal_select_input
        jmp check_io

; SAVE [name [,device [,secondary]]]
        section
do_save:
        jsr parse_program_file
        lda #PROGRAM
        ldx VARIABLES
        ldy VARIABLES+1
        jsr kernal_save
        jmp check_io

; VERIFY [name [,device [,secondary]]]
        section
do_verify:
        lda #1
        jsr load_program
        beq .same
        ldx #ERROR_VERIFY
        jmp raise_error
.same:  lda TEXT+1
        cmp #>INPUT_LINE
        bne .done
        load_ay .text
        jmp print_text
.done:  rts
.text:  db CODE_RETURN, "OK", CODE_RETURN, 0

; LOAD [name [,device [,secondary]]]. From a program, it runs the new one with the old variables.
        section
do_load:
        lda #0
        jsr load_program
        beq .loaded
        ldx #ERROR_LOAD
        jmp raise_error
.loaded:
        lda TEXT+1
        cmp #>INPUT_LINE
        beq .direct
        jsr relink
        jsr rewind_text
        jmp restart_data_and_stack
.direct:
        stx VARIABLES
        sty VARIABLES+1
        jsr relink
        jsr print_ready
        jsr rewind_and_clear
        jmp prompt

; In: A 0 to load, 1 to verify.  Out: Z if all went well; X, Y the end.
        section
load_program:
        pha
        jsr parse_program_file
        pla
        ldx PROGRAM
        ldy PROGRAM+1
        jsr kernal_load
        jsr check_io
        jsr kernal_status
        and #$FF - END_OF_FILE
        rts
