; EDIT. The line lies in the line buffer; the screen shows the part left of the cursor, X.

EDIT_END = SCRATCH                      ; where the text being spelled out has got to
EDIT_TARGET = SCRATCH + 2               ; the character being searched for
LINE_BUFFER_END = LINE_BUFFER + LINE_LIMIT

        section
; EDIT line
do_edit:
        jsr read_line_number
        jsr expect_end
edit_afresh:
        lds <STATEMENT_STACK
        ldd <LINE_NUMBER
        jsr find_line
        lbne no_such_line
        ldu #LINE_BUFFER
        stu <EDIT_END
        ldy #edit_append
        jsr spell_line
        clr [EDIT_END]
        bsr edit_show_number
        bsr edit_list
.command:
        clrb
.digit: jsr wait_key
        suba #'0'
        cmpa #9
        bhi .letter
        pshs a
        lda #10
        mul
        addb ,s+
        bra .digit
.letter:
        adda #'0'
        tstb
        bne .counted
        incb
.counted:
        ldu #edit_commands
        jsr find_command
        beq .command
        jsr ,u
        bra .command

; The commands. Each takes the cursor in X and a count in B, and leaves the cursor in X.
edit_list:
        bsr edit_to_end
        jsr print_new_line
edit_show_number:
        ldd <LINE_NUMBER
        jsr print_line_number
        ldx #LINE_BUFFER
        rts

edit_again:
        jsr print_new_line
        bra edit_afresh

edit_quit:
        jsr print_new_line
        jmp ready

edit_enter:
        bsr edit_to_end
edit_exit:
        jsr print_new_line
        ldx #LINE_BUFFER - 1
        stx <TEXT
        jsr <next_char
        jmp enter_line

edit_to_end:
        clrb
edit_forward:
        lda ,x
        beq .done
        jsr print_character
        leax 1,x
        decb
        bne edit_forward
.done:  rts

edit_back:
        cmpx #LINE_BUFFER
        beq .done
        leax -1,x
        lda #KEY_LEFT
        jsr print_character
        decb
        bne edit_back
.done:  rts

edit_hack:
        clr ,x
edit_extend:
        bsr edit_to_end
edit_insert:
        jsr wait_key
        cmpa #ENTER
        beq edit_enter
        cmpa #KEY_ESCAPE
        beq edit_back.done
        ldb #1
        cmpa #KEY_LEFT
        bne .character
        cmpx #LINE_BUFFER
        beq edit_insert
        bsr edit_back
        incb
        jsr edit_delete
        bra edit_insert
.character:
        cmpa #' '
        blo edit_insert
        leau ,x
.find_end:
        tst ,u+
        bne .find_end
        cmpu #LINE_BUFFER_END
        bhi edit_insert
        pshs d
        tfr u,d
        addd #1
        jsr move_up
        puls d
        sta ,x
        bsr edit_forward
        bra edit_insert

        section
edit_delete:
        tst ,x
        beq .done
        leau ,x
.close: lda 1,u
        sta ,u+
        bne .close
        decb
        bne edit_delete
.done:  rts

        section
edit_change:
        tst ,x
        beq .done
        jsr wait_key
        cmpa #' '
        blo edit_change
        sta ,x+
        jsr print_character
        decb
        bne edit_change
.done:  rts

        section
; Both pass over characters until the one typed next has come up B times.
edit_kill:
        ldy #edit_delete
        bra edit_search.read
edit_search:
        ldy #edit_forward
.read:  jsr wait_key
        sta <EDIT_TARGET
.next:  pshs b
        ldb #1
        jsr ,y
        puls b
        lda ,x
        beq .done
        cmpa <EDIT_TARGET
        bne .next
        decb
        bne .next
.done:  rts

        section
; Adds the character in A to the line buffer, if it fits.
; Changes: nothing.
edit_append:
        pshs x
        ldx <EDIT_END
        cmpx #LINE_BUFFER_END
        bhs .full
        sta ,x+
        stx <EDIT_END
.full:  puls x,pc

        section
edit_commands:
        command ' ', edit_forward
        command KEY_LEFT, edit_back
        command ENTER, edit_enter
        command 'A', edit_again
        command 'C', edit_change
        command 'D', edit_delete
        command 'E', edit_exit
        command 'H', edit_hack
        command 'I', edit_insert
        command 'K', edit_kill
        command 'L', edit_list
        command 'Q', edit_quit
        command 'S', edit_search
        command 'X', edit_extend
        db 0
