; PRINT.

SCREEN_ZONE = 16

        section
; PRINT [@place,] [#device,] [USING format;] items
do_print:
        jsr HOOK_PRINT
        pace PACE_PRINT
        bsr .print
        clr <DEVICE
        rts
.print: cmpa #'@'
        bne .device
        jsr <next_char
        jsr evaluate_unsigned
        cmpx #TEXT_SCREEN_END - TEXT_SCREEN
        lbhs invalid_argument
        leax TEXT_SCREEN,x
        stx <CURSOR
        pace PACE_PRINT_AT
        jsr <this_char
        beq .first
        jsr expect_comma
        lbeq syntax_error
        bra .first
.device:
        cmpa #'#'
        bne .first
        jsr read_device
        jsr HOOK_OUTPUT_DEVICE
        ldb #FILE_OUTPUT
        jsr require_open
        jsr optional_argument
.first: jsr <this_char
        cmpa #TOKEN_USING
        lbeq print_using
.item:  jsr <this_char
        lbeq print_new_line
.more:  cmpa #';'
        beq .separator
        cmpa #','
        beq .comma
        cmpa #TOKEN_TAB
        beq .tab
        pace PACE_PRINT_ITEM
        jsr evaluate
        ldb <VALUE_TYPE
        pshs b
        bne .string
        pace PACE_PRINT_NUMBER
        jsr format_number
        bra .text
.string:
        jsr take_string
.text:  jsr print_bytes
        puls b
        lda <DEVICE
        inca
        beq .on_tape
        tstb
        bne .item
        jsr <this_char
        cmpa #','
        beq .comma
        jsr print_space
        bra .item
.on_tape:
        jsr print_new_line
        bra .open_line
.tab:   jsr <next_char
        pace PACE_TAB
        jsr evaluate_byte
        jsr expect_close
        pshs b
        jsr print_column
        subb ,s+
        bhs .open_line
        negb
        jsr print_spaces
        bra .open_line
.comma: jsr next_zone
.separator:
        jsr <next_char
.open_line:
        jsr <this_char
        bne .more
        rts

        section
; Moves to the next print zone. A tape has none.
next_zone:
        ldx #SCREEN_ZONE * 256 + SCREEN_ZONE
        lda <DEVICE
        beq .zones
        inca
        beq print_repeated.done
        ldx <PRINTER_ZONE
.zones: pshs x
        jsr print_column
        cmpb 1,s
        blo .reduce
        leas 2,s
        jmp print_new_line
.reduce:
        subb ,s
        bhs .reduce
        leas 2,s
        negb
; Prints B spaces, or B times the character in A.
; Out: B 0.  Changes: A.
print_spaces:
        lda #' '
print_repeated:
        tstb
        beq .done
        pace PACE_GAP
        jsr print_character
        decb
        bra print_repeated
.done:  rts
