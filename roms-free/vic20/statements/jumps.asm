; GOTO, GOSUB, RETURN, IF and ON.

; GOTO line. A later line is sought from here, and any other from the start.
; Machine code for a computed GOTO enters at $C8A3, with the line in INTEGER.
        pin $C8A0
statement_goto:
        jsr parse_line_number
        jsr skip_line
        lda CURRENT_LINE
        cmp INTEGER
        lda CURRENT_LINE+1
        sbc INTEGER+1
        bcc .forward
        jsr find_line
        jmp .searched
.forward:
        lda TEXT+1
        ldx TEXT
        inx
        bne .search
        adc #1
.search:
        jsr find_line_from
.searched:
        bcc .missing
        lda LINE
        sbc #1
        sta TEXT
        lda LINE+1
        sbc #0
        sta TEXT+1
        rts
.missing:
        ldx #ERROR_NO_SUCH_LINE
        jmp raise_error

; GOSUB line. It leaves a frame on the stack: its token, then TEXT and CURRENT_LINE.
        section
statement_gosub:
        pla
        pla
        jsr need_stack
        spend PACE_GOSUB
        push_word CURRENT_LINE
        push_word TEXT
        lda #TOKEN_GOSUB
        pha
        jsr statement_goto
        jmp next_statement

; Raises an error if the stack is too full for another frame.
; Changes: X.
        section
need_stack:
        tsx
        cpx #STACK_FLOOR + LOOP_SIZE
        bcc .full
        rts
.full:  jmp out_of_memory

; RETURN, which drops any loops opened since the GOSUB.
        section
statement_return:
        beq .return
        rts
.return:
        pla
        pla
        lda #>keywords                  ; no variable lies in ROM, so every loop is passed over
        sta TARGET+1
        tsx
        jsr find_loop
        cmp #TOKEN_GOSUB
        bne .stray
        txs
        pla
        pull_word TEXT
        pull_word CURRENT_LINE
        jsr skip_statement
        jmp next_statement
.stray: ldx #ERROR_STRAY_RETURN
        jmp raise_error

; IF condition THEN statements, THEN line, or GOTO line. A string is true unless empty.
        section
statement_if:
        jsr evaluate
        lda ACC_EXPONENT
        bit IS_STRING
        bpl .tested
        jsr release_string
.tested:
        tax
        jsr this_char
        cmp #TOKEN_GOTO
        beq .decide
        lda #TOKEN_THEN
        jsr expect
.decide:
        txa
        bne .true
        jmp skip_line
.true:  jsr this_char
        bcc .line
        jmp execute
.line:  jmp statement_goto

; ON number GOTO or GOSUB lines
        section
statement_on:
        jsr evaluate_byte
        stx COUNT
        tay
        cmp #TOKEN_GOTO
        beq .next
        cmp #TOKEN_GOSUB
        beq .next
        jmp syntax_error
.skip:  jsr next_char
        jsr parse_line_number
        cmp #','
        bne .done
.next:  dec COUNT
        bne .skip
        tya
        jmp execute
.done:  rts
