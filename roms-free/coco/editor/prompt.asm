; The prompt: takes lines from the keyboard, or from a listing on tape, and stores or runs them.

TOKENS = LINE_BUFFER - 1                ; a line is tokenized over itself, and may grow by one byte

        pin $AC73                       ; machine code jumps here to return to BASIC
; Abandons the statement in hand and says OK.
ready:
        lds <STATEMENT_STACK
        andcc #~INTERRUPT_MASKS & $FF
        jsr forget_temporaries
        clr <DEVICE
        jsr fresh_line
        ldx #ok_text
        jsr print_text
next_command:
        ldx #DIRECT_MODE
        stx <CURRENT_LINE
        jsr read_line
        bcc .read
        tst <DEVICE
        beq next_command
        jsr close_file                  ; the listing on tape has ended
        bra ready
.read:  stx <TEXT
        jsr <next_char
        bcs .numbered
        beq next_command
        ldb #ERROR_DS
        tst <DEVICE
        lbne raise_error
        jsr tokenize
        ldx #TOKENS - 1
        stx <TEXT
        lda #':'
        sta ,x
        jmp resume
.numbered:
        jsr read_line_number
; Stores the rest of the line buffer, from TEXT on, as line LINE_NUMBER.
enter_line:
        jsr tokenize
        jsr store_line
        bra next_command

        section
ok_text:
        db "OK", ENTER, 0
