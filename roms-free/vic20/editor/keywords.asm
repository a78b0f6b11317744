; The keywords, in the order of their tokens.

        pin $C09E                       ; renumbering and listing utilities read it
keywords:
macro words a, b, c, d
        dc a
        dc b
        dc c
        dc d
endm
        words "END", "FOR", "NEXT", "DATA"
        words "INPUT#", "INPUT", "DIM", "READ"
        words "LET", "GOTO", "RUN", "IF"
        words "RESTORE", "GOSUB", "RETURN", "REM"
        words "STOP", "ON", "WAIT", "LOAD"
        words "SAVE", "VERIFY", "DEF", "POKE"
        words "PRINT#", "PRINT", "CONT", "LIST"
        words "CLR", "CMD", "SYS", "OPEN"
        words "CLOSE", "GET", "NEW", "TAB("
        words "TO", "FN", "SPC(", "THEN"
        words "NOT", "STEP", "+", "-"
        words "*", "/", "^", "AND"
        words "OR", ">", "=", "<"
        words "SGN", "INT", "ABS", "USR"
        words "FRE", "POS", "SQR", "RND"
        words "LOG", "EXP", "COS", "SIN"
        words "TAN", "ATN", "PEEK", "LEN"
        words "STR$", "VAL", "ASC", "CHR$"
        words "LEFT$", "RIGHT$", "MID$", "GO"
        db 0

; Prints one word from a list in which bit 7 ends each.
; In: A, Y the list; X how many words to skip.  Changes: A, X, Y.
        section
print_word:
        sta POINTER
        sty POINTER+1
        ldy #0
        txa
        beq .print
.skip:  lda (POINTER),y
        inc_word POINTER
        asl
        bcc .skip
        dex
        bne .skip
.print: lda (POINTER),y
        pha
        and #$7F
        jsr print_character
        iny
        pla
        bpl .print
        rts
