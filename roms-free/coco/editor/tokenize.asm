; Turning a typed line into tokens.

STOPPER = SCRATCH                       ; the character that ends a stretch of plain text
IN_NAME = SCRATCH + 1

        section
; Tokenizes the text at TEXT into TOKENS, and ends it as a program ends.
; Out: D length, with the line's closing 0.
tokenize:
        jsr HOOK_TOKENIZE
        ldx <TEXT
        ldu #TOKENS
.word:  clr <IN_NAME
.next:  lda ,x
        beq .end
        jsr is_letter
        bcs .letter
        cmpa #'0'
        blo .symbol
        cmpa #'9'
        bls .copy
.symbol:
        clr <IN_NAME
        cmpa #QUOTE
        bne .unquoted
        bsr copy_quoted
        bra .next
.unquoted:
        cmpa #' '
        beq .copy
        ldb #TOKEN_PRINT
        leay 1,x
        cmpa #'?'
        beq .token
.letter:
        tst <IN_NAME
        bne .copy
        ldy #statement_words
        bsr find_word
        bne .statement
        ldy #function_words
        bsr find_word
        bne .function
        lda ,x
        jsr is_letter
        rol <IN_NAME
.copy:  lda ,x+
        sta ,u+
        bra .next
.function:
        lda #TOKEN_FUNCTION
        std ,u++
        leax ,y
        bra .word
.statement:
        cmpb #TOKEN_ELSE
        beq .hidden_colon
        cmpb #TOKEN_APOSTROPHE
        bne .token
.hidden_colon:
        lda #':'
        sta ,u+
.token: leax ,y
        stb ,u+
        lda #':'
        cmpb #TOKEN_DATA
        beq .plain
        clra
        cmpb #TOKEN_APOSTROPHE
        beq .plain
        cmpb #TOKEN_REM
        bne .word
.plain: sta <STOPPER
.plain_next:
        lda ,x
        beq .end
        cmpa <STOPPER
        beq .word
        bsr copy_quoted
        bra .plain_next
.end:   clrb
        sta ,u+
        std ,u
        tfr u,d
        subd #TOKENS
        rts

; Copies a character or, if it is a quote, the whole string that it opens.
; In: X from, U to.  Out: both advanced.  Changes: A.
copy_quoted:
        lda ,x+
        sta ,u+
        cmpa #QUOTE
        bne .done
.next:  lda ,x
        beq .done
        leax 1,x
        sta ,u+
        cmpa #QUOTE
        bne .next
.done:  rts

; Looks for a keyword at the start of some text.
; In: X text, Y word list.  Out: Z if there is none; else B token, Y the text after it.  Changes: A.
find_word:
        pshs x
        ldb #TOKEN_FIRST
.compare:
        lda ,y+
        beq .done
        eora ,x+
        beq .compare
        cmpa #$80
        beq .found
        leay -1,y
.skip:  lda ,y+
        bpl .skip
        ldx ,s
        incb
        bra .compare
.found: leay ,x
.done:  puls x,pc
