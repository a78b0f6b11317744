; LIST.

UNUSED_TOKEN = TOKEN_GO + 1

; LIST [first][-[last]]. It ends a running program.
        section
do_list:
        jsr read_line_number
        pha
        jsr find_line
        pla
        cmp #TOKEN_MINUS
        bne .ranged
        jsr next_char
        jsr read_line_number
.ranged:
        jsr this_char
        beq .list
        jmp syntax_error
.list:  pla
        pla
        lda INTEGER
        ora INTEGER+1
        bne .line
        dec INTEGER+1                   ; no last line: up to the end

.line:  ldy #1
        lda (LINE),y
        beq .done
        jsr check_stop
        jsr print_new_line
        ldy #LINE_NUMBER
        lda (LINE),y
        tax
        iny
        stx COUNT
        lda INTEGER
        cmp COUNT
        lda INTEGER+1
        sbc (LINE),y
        bcc .done
        jsr list_line
        ldy #0
        lda (LINE),y
        tax
        iny
        lda (LINE),y
        stx LINE
        sta LINE+1
        bne .line                       ; always
.done:  jmp ready

; Prints one line.
; In: LINE; X its number's low byte, Y the offset of the high byte.  Changes: A, X, Y.
        section
list_line:
        lda (LINE),y
        jsr print_unsigned
        lda #' '
        jsr print_character
        lda #0
        sta TEXT_MODE                   ; bit 7: in quotes
        ldy #LINE_BODY
.next:  lda (LINE),y
        beq .done
        cmp #CODE_QUOTE
        bne .list
        lda TEXT_MODE
        eor #$FF
        sta TEXT_MODE
.list:  sty COUNT
        lda (LINE),y
        jsr .through_vector
        ldy COUNT
        iny
        bne .next
.done:  rts
.through_vector:
        jmp (LIST_VECTOR)

; Prints a byte of a line, spelling it out if it is a token.
; In: A byte.  Changes: A, X, Y.
        pin $C71A                       ; the default of vector 774
list_byte:
        cmp #TOKEN_END
        bcc .plain
        cmp #TOKEN_PI
        beq .plain
        bit TEXT_MODE
        bmi .plain
        cmp #UNUSED_TOKEN
        bcc .spell
        beq .refuse                     ; REM and a shifted L is how programs hide from LIST
        sbc #UNUSED_TOKEN - TOKEN_END
.spell: and #$7F
        tax
        load_ay keywords
        jmp print_word
.plain: jmp print_character
.refuse:
        jmp syntax_error

        pin $C81A                       ; POKE 775,200, so that only line numbers show
        rts
