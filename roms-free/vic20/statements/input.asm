; INPUT, READ and GET. The first two share one routine that takes items from a text.

FROM_INPUT      = $00           ; values of ITEM_SOURCE
FROM_DATA       = $80

; INPUT# file, variables
        section
do_input_file:
        jsr select_input_file
        jsr do_input
        jmp use_console

; INPUT ["prompt";] variables
        section
do_input:
        jsr need_program
        jsr this_char
        cmp #CODE_QUOTE
        bne .ask
        jsr string_literal
        lda #';'
        jsr expect_char
        jsr print_string
.ask:   jsr ask_for_line
        lda INPUT_LINE
        bne .answered
        lda CHANNEL     ; an empty reply changes nothing; a file's empty line is passed over
        beq .unanswered
        jsr kernal_status
        beq .ask
.unanswered:
        jmp skip_statement
.answered:
        lda #','
        sta INPUT_LINE - 1
        set_word ITEM, INPUT_LINE - 1
        lda #FROM_INPUT
        jmp read_items

; Reads a line, after a question mark if it comes from the user. The cursor steps past the next
; cell and writes no space, which at the end of a row would join the reply to the prompt.
; Changes: A, X, Y.
        section
ask_for_line:
        lda CHANNEL
        bne .read
        load_ay .text
        jsr print_text
.read:  jmp read_line
.text:  db "?", CODE_RIGHT, 0

; READ variables
        section
do_read:
        copy_word DATA_POINTER, ITEM
        lda #FROM_DATA

; Gives each variable of a list an item.
; In: A for ITEM_SOURCE; ITEM at the comma before an item, or at the end of a statement.
read_items:
        sta ITEM_SOURCE
.next:  jsr take_target
        copy_word TEXT, SAVED_TEXT
        copy_word ITEM, TEXT
        jsr this_char
        bne .parse
        jsr find_more_items
.parse: jsr parse_item
        jsr this_char
        beq .parsed
        cmp #','
        beq .parsed
        jmp reject_item
.parsed:
        copy_word TEXT, ITEM
        copy_word SAVED_TEXT, TEXT
        jsr more_arguments
        bne .next

        bit ITEM_SOURCE
        bpl .replied
        copy_word ITEM, DATA_POINTER
.done:  rts
.replied:
        lda CHANNEL
        bne .done
        tay
        lda (ITEM),y
        beq .done
        load_ay .extra
        jmp print_text
.extra: db "?EXTRA IGNORED", CODE_RETURN, 0

; Assigns the item after TEXT to TARGET.
; Changes: A, X, Y.
        section
parse_item:
        pace PACE_ITEM
        jsr next_char
        bit TARGET_TYPE
        bmi .string
        jsr read_number
        jmp assign
.string:
        cmp #CODE_QUOTE
        bne .bare
        jsr string_literal
        jmp assign
.bare:  lda #','
        ldx #':'
        jsr scan_string
        jmp assign

; Asks for another line, or finds the next DATA statement.
; In: TEXT at the end of the last.  Out: TEXT just before an item.  Changes: A, X, Y.
        section
find_more_items:
        bit ITEM_SOURCE
        bmi .statement
        lda CHANNEL
        bne .ask
        lda #'?'
        jsr print_character
.ask:   jsr ask_for_line
        jmp text_to_input_line

.pass:  pace PACE_DATA_SEARCH
        jsr skip_statement
.statement:
        ldy #0
        lda (TEXT),y
        bne .look
        ldy #2
        lda (TEXT),y
        beq .exhausted
        iny
        lda (TEXT),y
        sta DATA_LINE
        iny
        lda (TEXT),y
        sta DATA_LINE+1
        jsr advance_text
.look:  jsr next_char
        cmp #TOKEN_DATA
        bne .pass
        rts
.exhausted:
        ldx #ERROR_OUT_OF_DATA
        jmp raise_error

; Ends the statement over an item that does not suit its variable. The user is asked again.
        section
reject_item:
        bit ITEM_SOURCE
        bmi .data
        lda CHANNEL
        bne .file
        copy_word RESUME_TEXT, TEXT
        load_ay .redo
        jmp print_text
.file:  ldx #ERROR_FILE_DATA
        jmp raise_error
.data:  copy_word DATA_LINE, CURRENT_LINE
        jmp syntax_error
.redo:  db "?REDO FROM START", CODE_RETURN, 0

; GET [#file,] variables
        section
do_get:
        jsr need_program
        cmp #'#'
        bne .next
        jsr next_char
        jsr select_input_file
        jsr .next
        jmp use_console

.next:  jsr take_target
        pace PACE_GET
        jsr kernal_get
        jsr check_io
        bit TARGET_TYPE
        bpl .number
        tax
        beq .empty
        jsr string_of_char
        jmp .assign
.empty: jsr reserve_string
        jsr push_temporary
        jmp .assign
.number:
        jsr digit_to_acc
.assign:
        jsr assign
        jsr more_arguments
        bne .next
        rts

; Reads a key as a number. What could be part of one is 0; anything else is an error with no line.
; In: A character.  Changes: A, X, Y.
        section
digit_to_acc:
        ldx #.end - .harmless
.next:  cmp .harmless-1,x
        beq .zero
        dex
        bne .next
        eor #'0'
        cmp #10
        bcc .digit
        lda #DIRECT_MODE
        sta CURRENT_LINE+1
        jmp syntax_error
.zero:  lda #0
.digit: tay
        jmp acc_from_byte
.harmless:
        db 0, " +-.E,:"
.end:
