; PRINT, and BASIC's own output.

ZONE_WIDTH = 11

; PRINT items
        section
do_print:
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
        pace PACE_PRINT_ITEM
        jsr evaluate
        bit IS_STRING
        bpl .number
        jsr print_string
        jmp do_print
.number:
        pace PACE_PRINT_NUMBER
        jsr format_number
        jsr print_text
        ldx #1
        jsr print_gap
        jmp do_print

.next_zone:
        pace PACE_ZONE
        jsr cursor_column
        sec
.zones: sbc #ZONE_WIDTH
        bcs .zones
        bcc .gap_to_zero                ; always

.counted:
        pace PACE_TAB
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
.next:  pace PACE_GAP
        lda CHANNEL
        beq .screen
        lda #' '
        skip_next
.screen:
        lda #CODE_RIGHT
        jsr print_character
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
        jsr print_character
        iny
        dex
        bne .next
.done:  rts

; Starts a new line; files numbered from 128 get a line feed too.
; Changes: A.
        pin $CAD7                       ; machine code
print_new_line:
        lda #CODE_RETURN
        bit CHANNEL
        bpl print_character
        jsr print_character
        lda #CODE_LINE_FEED

; In: A character.  Keeps: A, X, Y.
print_character:
        jsr kernal_write
        jmp check_io

; Prints a text that ends with a 0.
; In: A (low), Y its address.  Changes: A, Y.
        pin $CB1E                       ; games
print_text:
        sta POINTER
        sty POINTER+1
        ldy #0
.next:  lda (POINTER),y
        beq .done
        jsr print_character
        iny
        bne .next
.done:  rts

; Prints a number with no spaces.
; In: A (high), X.  Changes: A, X, Y, the accumulator.
        pin $DDCD                       ; games, for scores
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
