; LIST and LLIST, and turning tokens back into words.

        section
; LLIST range
do_llist:
        ldb #DEVICE_PRINTER
        stb <DEVICE
; LIST range
do_list:
        jsr read_line_range
        bsr list_lines
        jmp ready

; Prints lines on DEVICE, as far as LAST_LINE.
; In: X the first line.
list_lines:
        ldd ,x
        beq .done
        ldd 2,x
        cmpd <LAST_LINE
        bhi .done
        pshs x
        jsr print_line_number
        puls x
        ldy #print_character
        jsr spell_line
        jsr print_new_line
        pshs x                          ; POKE 383,158 changes it
        jsr HOOK_BREAK
        puls x
        tst <DEVICE
        bne list_lines
        jsr check_keys
        bra list_lines
.done:  rts

        section
; Spells out a line's text.
; In: X the line, Y a routine that takes each character in A and keeps B, X, Y and U.
; Out: X the next line.  Changes: D, U.
spell_line:
        jsr HOOK_SPELL
        leax LINE_HEADER,x
.next:  lda ,x+
        beq .done
        bmi .token
        cmpa #':'
        bne .emit
        ldb ,x
        cmpb #TOKEN_ELSE
        beq .next
        cmpb #TOKEN_APOSTROPHE
        beq .next
.emit:  jsr ,y
        bra .next
.token: ldu #statement_words
        cmpa #TOKEN_FUNCTION
        bne .seek
        ldu #function_words
        lda ,x
        bpl .unknown
        leax 1,x
.seek:  tst ,u
        beq .unknown
        deca
        bpl .letter
.skip:  ldb ,u+
        bpl .skip
        bra .seek
.letter:
        lda ,u
        anda #$7F
        jsr ,y
        ldb ,u+
        bpl .letter
        bra .next
.unknown:
        lda #'!'
        bra .emit
.done:  rts
