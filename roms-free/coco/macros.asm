; Macros that several files use. The one for delays is in interpreter/pace.asm.

; Steps past a character or token, or reports ?SN.
        macro expect character
        lda #character
        jsr expect_char
        endm

; An entry in a table for find_command.
        macro command key, routine
        db key
        dw routine
        endm

; Copied to next_char and this_char, where machine code calls it. TEXT is the operand of its LDA.
; Out: A the next, or this, character but a space; C if a digit; Z if it ends the statement.
        macro text_reader
        inc <TEXT + 1
        bne @read
        inc <TEXT
@read:  lda >0
        jmp >classify_char
        endm
