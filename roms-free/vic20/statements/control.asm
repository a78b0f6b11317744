; Starting and stopping a program: RUN, NEW, CLR, RESTORE, END, STOP and CONT.
; A statement that takes no arguments returns at once if it has some, and next_statement objects.

; RUN [line]
        section
do_run:
        php
        lda #0
        jsr kernal_set_messages
        plp
        bne .from_line
        jmp rewind_and_clear
.from_line:
        jsr clear_variables
        jsr do_goto
        jmp next_statement

; NEW
        section
do_new:
        beq erase_program
        rts
erase_program:
        ldy #1
        lda #0
        sta (PROGRAM),y
        dey
        sta (PROGRAM),y
        copy_word PROGRAM, VARIABLES
        lda #2
        add_a_to VARIABLES
        jmp rewind_and_clear

; Points TEXT at the program's start, and goes on as clear_variables.
        pin $C659                       ; machine code, to RUN
rewind_and_clear:
        jsr rewind_text

; Forgets the files, the variables and everything on the stack but its own return address.
; Changes: A, X, Y.
        entry $C65C                     ; published, not checked
clear_variables:
        jsr kernal_forget_files
        jsr forget_variables
restart_data_and_stack:
        jsr restore_data

; Forgets loops, subroutines, half-done expressions and the place for CONT. Returns to its caller
; all the same.
; Changes: A, X.
reset_stack:
        pull_word HANDLER
        ldx #STACK_TOP + 1
        txs
        lda #0
        pha                             ; not the mark of any frame
        sta RESUME_TEXT+1
        lda #TEMPORARIES
        sta TEMPORARY_TOP
        push_word HANDLER
        rts

; CLR
do_clr:
        beq clear_variables
        rts

; Changes: A.
        section
forget_variables:
        copy_word MEMORY_TOP, STRINGS
        lda VARIABLES
        sta ARRAYS
        sta ARRAYS_END
        lda VARIABLES+1
        sta ARRAYS+1
        sta ARRAYS_END+1
        rts

; Points TEXT at the 0 before the first line.
; Changes: A.
        section
rewind_text:
        copy_word PROGRAM, TEXT
        jmp unread_char

; RESTORE
; Changes: A.
        section
do_restore:
restore_data:
        sec
        lda PROGRAM
        sbc #1
        sta DATA_POINTER
        lda PROGRAM+1
        sbc #0
        sta DATA_POINTER+1
        rts

; Breaks into the program if STOP is down. Call it from the outermost level.
; Changes: A, X.
        section
check_stop:
        lda #0                          ; POKE 808,114 makes the KERNAL take this for the keys
        jsr kernal_test_stop

; STOP
do_stop:
        beq .break
        rts
.break: pla
        pla
        jsr note_resume_point
        load_ay .text
        jmp report_position
.text:  db CODE_RETURN, "BREAK", 0

; END
        section
do_end:
        beq .end
        rts
.end:   pla
        pla
        jsr note_resume_point
        jmp ready

; Remembers the place for CONT, if this is a program.
; Changes: A, X.
        section
note_resume_point:
        ldx CURRENT_LINE+1
        inx
        beq .done
        copy_word TEXT, RESUME_TEXT
        copy_word CURRENT_LINE, RESUME_LINE
.done:  rts

; CONT
        section
do_cont:
        bne .done
        lda RESUME_TEXT+1
        beq .impossible
        copy_word RESUME_TEXT, TEXT
        copy_word RESUME_LINE, CURRENT_LINE
.done:  rts
.impossible:
        ldx #ERROR_CANNOT_CONTINUE
        jmp raise_error
