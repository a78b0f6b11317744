; Reading the program's text: punctuation, line numbers, and skipping ahead.

; Step over a given character, or raise a syntax error.
; Out: as next_char.  Changes: Y.
        pin $CEF7                       ; published, not checked
expect_close:
        lda #')'
        skip_next
        entry $CEFA                     ; published, not checked
expect_open:
        lda #'('
        skip_next
        entry $CEFD                     ; machine code, between SYS parameters
expect_comma:
        lda #','

        entry $CEFF                     ; published, not checked
; In: A the character.
expect_char:
        ldy #0
        eor (TEXT),y
        bne .wrong
        jmp next_char
        entry $CF08                     ; published, not checked
.wrong: jmp syntax_error

; Steps over a comma, unless the statement ends here.
; Out: Z if it ends.  Changes: A, Y.
        section
more_arguments:
        jsr this_char
        beq .done
        jsr expect_comma
        iny
.done:  rts

; Out: carry set if A is a letter.  Keeps: A, X, Y.
        section
is_letter:
        cmp #'Z' + 1
        bcs .no
        cmp #'A'
        rts
.no:    clc
        rts

; Reads a line number; with no digits, it is 0.
; Out: INTEGER; as this_char.  Changes: X.
        section
read_line_number:
        lda #0
        sta INTEGER
        sta INTEGER+1
        jsr this_char
        bcs .done
.digit: and #$0F
        pha
        pace PACE_LINE_DIGIT
        ldx INTEGER+1
        cpx #>6400                      ; one more digit would pass 63999
        bcs .too_big
        lda INTEGER
    rept 2
        asl INTEGER
        rol INTEGER+1
    endr
        adc INTEGER
        sta INTEGER
        txa
        adc INTEGER+1
        asl INTEGER
        rol
        sta INTEGER+1
        pla
        add_a_to INTEGER
        jsr next_char
        bcc .digit
.done:  rts
.too_big:
        jmp syntax_error

; REM: moves TEXT to the end of the line.
; Changes: A, Y.
        section
skip_line:
        ldy #$FF
.next:  pace PACE_REST_OF_LINE
        iny
        lda (TEXT),y
        bne .next

; Moves TEXT on by Y.
advance_text:
        tya
        add_a_to TEXT
        rts

; DATA: moves TEXT to the end of the statement.
; Changes: A, Y.
skip_statement:
        ldy #$FF
.next:  pace PACE_CHARACTER_SKIPPED
        iny
        lda (TEXT),y
        beq advance_text
        cmp #':'
        beq advance_text
        cmp #CODE_QUOTE
        bne .next
.quoted:
        iny
        lda (TEXT),y
        beq advance_text
        cmp #CODE_QUOTE
        bne .quoted
        beq .next                       ; always

; Moves TEXT back a byte.
; Changes: A.
        section
unread_char:
        lda TEXT
        bne .same_page
        dec TEXT+1
.same_page:
        dec TEXT
        rts
