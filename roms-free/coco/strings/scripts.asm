; What the strings of DRAW and PLAY have in common: separators, numbers, =variable; and Xvariable;

        section
; Obeys a string of commands.
; In: X characters, B length, U the routine that takes each command's letter in A.
run_script:
        pace PACE_SCRIPT
        stu <SCRIPT_HANDLER
.string:
        stx <SCRIPT_TEXT
        abx
        stx <SCRIPT_END
.next:  bsr script_char
        beq script_peek.done
        cmpa #';'
        beq .next
        cmpa #$27                       ; an apostrophe also parts commands
        beq .next
        cmpa #'X'
        beq .substring
        jsr [SCRIPT_HANDLER]
        bra .next
.substring:
        jsr need_stack
        bsr script_variable
        jsr take_string
        ldu <SCRIPT_TEXT
        ldy <SCRIPT_END
        pshs y,u
        bsr .string
        puls y,u
        stu <SCRIPT_TEXT
        sty <SCRIPT_END
        bra .next

; Out: A the next character but a space, or 0 and Z at the end. script_char steps past it.
; Changes: X.
script_peek:
        ldx <SCRIPT_TEXT
.next:  stx <SCRIPT_TEXT
        clra
        cmpx <SCRIPT_END
        bhs .test
        lda ,x+
        cmpa #' '
        beq .next
.test:  tsta
.done:  rts
script_char:
        bsr script_peek
        stx <SCRIPT_TEXT
        tsta
        rts

; Makes the variable named next the value, and steps past the semicolon after it.
script_variable:
        ldx <TEXT
        pshs x
        jsr script_peek
        jsr is_letter
        bcc script_number.wrong
        ldx <SCRIPT_TEXT
        stx <TEXT
.end:   bsr script_char
        beq script_number.wrong
        cmpa #';'
        bne .end
        jsr read_operand
        jsr <this_char
        cmpa #';'
        bne script_number.wrong
        puls x
        stx <TEXT
        rts

; Reads digits, or = and a variable.
; Out: D.
script_number:
        bsr script_char
        cmpa #'='
        bne .digits
        bsr script_variable
        jsr need_number
        jmp acc_to_unsigned
.digits:
        suba #'0'
        cmpa #9
        bhi .wrong
        ldu <ZERO_WORD
.digit: pace PACE_SCRIPT_DIGIT
        leau a,u
        bsr script_peek
        suba #'0'
        cmpa #9
        bhi .done
        stx <SCRIPT_TEXT
        cmpu #1000
        bhs .wrong
        pshs a
        tfr u,d
        aslb
        rola
        leau d,u
        leau d,u
        tfr u,d
        leau d,u
        puls a
        bra .digit
.done:  tfr u,d
        rts
.wrong: jmp invalid_argument

; The same, up to 255.
; Out: B.
script_byte:
        bsr script_number
        tsta
        bne script_number.wrong
        rts
