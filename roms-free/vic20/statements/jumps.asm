; GOTO, GOSUB, RETURN, IF and ON.

; GOTO line. A later line is sought from here, and any other from the start.
        pin $C8A0                       ; machine code
do_goto:
        jsr read_line_number
        entry $C8A3                     ; a computed GOTO, with the line in INTEGER
        pace PACE_JUMP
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
        bcc no_such_line
        lda LINE
        sbc #1
        sta TEXT
        lda LINE+1
        sbc #0
        sta TEXT+1
        rts
no_such_line:
        ldx #ERROR_NO_SUCH_LINE
        jmp raise_error

; GOSUB line. It leaves a frame on the stack: its token, then TEXT and CURRENT_LINE.
        section
do_gosub:
        pla
        pla
        jsr need_stack
        pace PACE_GOSUB
        push_word CURRENT_LINE
        push_word TEXT
        lda #TOKEN_GOSUB
        pha
        jsr do_goto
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
do_return:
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
do_if:
        pace PACE_IF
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
        jsr expect_char
.decide:
        txa
        bne .true
        jmp skip_line
.true:  jsr this_char
        bcc .line
        jmp execute
.line:  jmp do_goto

; ON number GOTO or GOSUB lines
        section
do_on:
        pace PACE_ON
        jsr evaluate_byte
        stx COUNT
        tay
        cmp #TOKEN_GOTO
        beq .next
        cmp #TOKEN_GOSUB
        beq .next
        jmp syntax_error
.skip:  jsr next_char
        jsr read_line_number
        cmp #','
        bne .done
.next:  dec COUNT
        bne .skip
        tya
        jmp execute
.done:  rts
