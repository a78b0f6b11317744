; INPUT, LINE INPUT and READ.

        section
; Reads what follows INPUT: a device, and a prompt, which it prints.
read_input_prefix:
        jsr need_program
        jsr <this_char
        cmpa #'#'
        bne .prompt
        jsr read_device
        jsr HOOK_INPUT_DEVICE
        ldb #FILE_INPUT
        jsr require_open
        jsr expect_comma
.prompt:
        cmpa #QUOTE
        bne .done
        jsr read_quoted
        expect ';'
        jsr take_string
        tst <DEVICE
        lbeq print_bytes
.done:  rts

        section
; Prints "? " if a person is to answer, and reads the answer.
; Out: X and ITEM_TEXT at a comma before it, B length + 1.
ask:
        tst <DEVICE
        bne read_answer
        ldx #question_text
        jsr print_text
read_answer:
        jsr read_line
        bcs .none
        lda #','
        sta ,x
        stx <ITEM_TEXT
        rts
.none:  ldb #ERROR_IE
        tst <DEVICE
        lbne raise_error
        jmp break_and_repeat

        section
; LINE INPUT [#device,]["prompt";] variable
line_input:
        jsr <next_char
        jsr read_input_prefix
        jsr make_variable
        pshs x
        jsr need_string
        jsr read_answer
        leax 1,x
        decb
        jsr string_result
        clr <DEVICE
        puls x
        jmp store_value

        section
; INPUT [#device,]["prompt";] variables
do_input:
        ldx <TEXT
        pshs x
        jsr read_input_prefix
        jsr ask
        clr <READING_DATA
        bsr read_items
        puls x
        bne .wrong
        lda <DEVICE
        clr <DEVICE
        tsta
        bne .done
        tst [ITEM_TEXT]
        beq .done
        ldx #extra_text
        jmp print_text
.wrong: stx <TEXT
        ldb #ERROR_FD
        tst <DEVICE
        lbne raise_error
        ldx #redo_text
        jsr print_text
        bra do_input
.done:  rts

; READ variables
do_read:
        ldx <DATA_TEXT
        stx <ITEM_TEXT
        lda #1
        sta <READING_DATA
        bsr read_items
        bne .wrong
        ldx <ITEM_TEXT
        stx <DATA_TEXT
        rts
.wrong: ldx <DATA_LINE
        stx <CURRENT_LINE
        jmp syntax_error

; Fills a list of variables from ITEM_TEXT. A colon parts items as a comma does, even after DATA.
; Out: Z unless an item was malformed.
read_items:
        jsr make_variable
        ldu <TEXT
        lda <VALUE_TYPE
        pshs a,x,u
        jsr HOOK_INPUT
        pace PACE_ITEM
        ldx <ITEM_TEXT
        stx <TEXT
        lda ,x
        bne .item
        tst <READING_DATA
        bne .data
        tst <DEVICE
        bne .ask
        lda #'?'
        jsr print_character
.ask:   jsr ask
        stx <TEXT
        bra .item
.data:  jsr find_data
.item:  jsr <next_char
        tst ,s+
        bne .string
        jsr read_signed_number
        bra .store
.string:
        jsr read_string_item
.store: puls x
        jsr store_value
        jsr <this_char
        ldx <TEXT
        stx <ITEM_TEXT
        puls u
        stu <TEXT
        tsta
        beq .more
        cmpa #':'
        beq .more
        cmpa #','
        bne .done
.more:  jsr accept_comma
        beq read_items
        clra
.done:  rts

        section
; Moves TEXT from the end of a statement to the next DATA token, or reports ?OD.
find_data:
        ldx <TEXT
        lda ,x
        bne .statement
        ldb #ERROR_OD
        tst 1,x
        lbeq raise_error
        ldd 3,x
        std <DATA_LINE
        leax LINE_HEADER,x
        stx <TEXT
.statement:
        jsr <next_char
        cmpa #TOKEN_DATA
        beq .done
        pace PACE_DATA_SEARCH
        jsr skip_statement
        bra find_data
.done:  rts

        section
; Makes the item at TEXT the value. On tape, a bare item runs to the end of the line.
; In: A its first character.  Out: TEXT past it.
read_string_item:
        cmpa #QUOTE
        beq read_quoted
        ldx <TEXT
        ldd #',' * 256 + ':'
        tst <DEVICE
        beq read_text
        ldd <ZERO_WORD
        bra read_text

; Makes the string that opens at TEXT the value. The closing quote may be missing.
; Out: as next_char.
read_quoted:
        ldx <TEXT
        leax 1,x
        ldd #QUOTE * 256 + QUOTE
        bsr read_text
        cmpa #QUOTE
        bne .done
        jmp <next_char
.done:  rts

; Makes a string of the text at X, up to the character in A or B or the end of the line.
; Out: TEXT at that character, and A holding it.
read_text:
        pace PACE_LITERAL
        pshs d
        leau -1,x
        ldb #-1
.next:  incb
        pace PACE_QUOTED_CHARACTER
        leau 1,u
        lda ,u
        beq .end
        cmpa ,s
        beq .end
        cmpa 1,s
        bne .next
.end:   leas 2,s
        stu <TEXT
        jsr string_result
        jmp <this_char

        section
question_text:
        db "? ", 0

        section
redo_text:
        db "?REDO", ENTER, 0

        section
extra_text:
        db "?EXTRA IGNORED", ENTER, 0
