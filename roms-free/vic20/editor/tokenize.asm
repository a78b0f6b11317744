; Turning a typed line into tokens.

LINE_OVERHEAD = 5               ; link, number and the final 0

; Tokenises INPUT_LINE from TEXT on, and moves the result to its start.
; Out: Y the size of such a line in a program; TEXT just before the result.  Changes: A, X.
        pin $C57C                       ; the default of vector 772
tokenize:
        ldx TEXT
        lda #0
        sta LINE_SIZE
.statement:
        lsr TEXT_MODE                   ; bit 7: in DATA
.next:  lda INPUT_LINE,x
        beq .end
        bpl .unshifted
        cmp #CODE_PI
        beq .keep
        inx
        bne .next                       ; always

.unshifted:
        cmp #CODE_QUOTE
        beq .quoted
        bit TEXT_MODE
        bmi .keep
        cmp #'?'
        bne .search
        lda #TOKEN_PRINT
        bne .keep                       ; always
.search:
        jsr match_keyword
.keep:  jsr .emit
        cmp #':'
        beq .statement
        cmp #TOKEN_DATA
        bne .not_data
        ror TEXT_MODE                   ; carry is set
.not_data:
        eor #TOKEN_REM
        bne .next
        sta DELIMITER
        beq .verbatim                   ; always

.quoted:
        sta DELIMITER
        jsr .emit
.verbatim:
        lda INPUT_LINE,x
        beq .end
        jsr .emit
        cmp DELIMITER
        bne .verbatim
        beq .next                       ; always

.end:   jsr .emit
        tya
        clc
        adc #LINE_OVERHEAD
        tay
        jmp text_to_input_line

.emit:  ldy LINE_SIZE
        sta INPUT_LINE,y
        inc LINE_SIZE
        inx
        rts

; Looks for the first keyword that begins at a place in INPUT_LINE. A shifted letter ends one early.
; In: X the place, A its character.  Out: A the token and X its last letter; or both as they were.
; Changes: Y.
        section
match_keyword:
        cmp #'*'
        bcc .done
        cmp #'0'
        bcc .search
        cmp #'<'
        bcc .done                       ; no keyword starts with a digit
.search:
        stx COUNT
        ldy #TOKEN_END
        sty HANDLER                     ; the token on trial
        ldy #0
.letter:
        lda INPUT_LINE,x
        eor keywords,y
        cmp #$80                        ; the same letter, marked as the last in one of the two
        beq .matched
        cmp #0
        bne .differs
        lda keywords,y
        bmi .differs
        inx
        iny
        bne .letter                     ; always
.differs:
        iny
        lda keywords-1,y
        bpl .differs
        ldx COUNT
        inc HANDLER
        lda keywords,y
        bne .letter
        lda INPUT_LINE,x
.done:  rts
.matched:
        lda HANDLER
        rts
