; PRINT, and BASIC's own output.

ZONE_WIDTH = 11

; PRINT items
        section
statement_print:
        jsr this_char
        bne .item
        jmp print_new_line
.separated:
        jsr next_char
        bne .item
        rts

.item:  cmp #';'
        beq .separated
        cmp #','
        beq .next_zone
        cmp #TOKEN_TAB
        beq .counted
        cmp #TOKEN_SPC
        beq .counted
        jsr evaluate
        bit IS_STRING
        bpl .number
        jsr print_string
        jmp statement_print
.number:
        jsr format_number
        jsr print_text
        ldx #1
        jsr print_gap
        jmp statement_print

.next_zone:
        jsr cursor_column
        sec
.zones: sbc #ZONE_WIDTH
        bcs .zones
        bcc .gap_to_zero                ; always

.counted:
        pha
        jsr next_char
        jsr evaluate_byte
        cmp #')'
        bne .unclosed
        pla
        cmp #TOKEN_SPC
        beq .gap
        stx COUNT
        jsr cursor_column
        sec
        sbc COUNT
        bcs .separated
.gap_to_zero:
        eor #$FF
        tax
        inx
.gap:   jsr print_gap
        jmp .separated
.unclosed:
        jmp syntax_error

; Out: A and Y the cursor's column in its line.  Changes: X.
        section
cursor_column:
        sec
        jsr kernal_cursor
        tya
        rts

; Moves right: on the screen without erasing, in a file with spaces.
; In: X how far.  Changes: A, X.
        section
print_gap:
        txa
        beq .done
.next:  lda CHANNEL
        beq .screen
        lda #' '
        skip_next
.screen:
        lda #CODE_RIGHT
        jsr print_char
        dex
        bne .next
.done:  rts

; Prints the current string, and releases it.
; Changes: A, X, Y.
        section
print_string:
        jsr release_string
        tax
        beq .done
        ldy #0
.next:  lda (POINTER),y
        jsr print_char
        iny
        dex
        bne .next
.done:  rts

; Starts a new line; files numbered from 128 get a line feed too. Called from machine code.
; Changes: A.
        pin $CAD7
print_new_line:
        lda #CODE_RETURN
        bit CHANNEL
        bpl print_char
        jsr print_char
        lda #CODE_LINE_FEED

; In: A character.  Keeps: A, X, Y.
print_char:
        jsr kernal_write
        jmp check_io

; Prints a text that ends with a 0. Games call this.
; In: A (low), Y its address.  Changes: A, Y.
        pin $CB1E
print_text:
        sta POINTER
        sty POINTER+1
        ldy #0
.next:  lda (POINTER),y
        beq .done
        jsr print_char
        iny
        bne .next
.done:  rts

; Prints a number with no spaces. Games call this for scores.
; In: A (high), X.  Changes: A, X, Y, the accumulator.
        pin $DDCD
print_unsigned:
        pha
        txa
        tay
        pla
        jsr acc_from_unsigned
        jmp print_without_sign

        section
print_without_sign:
        jsr format_number
        load_ay NUMBER_TEXT + 1
        jmp print_text
