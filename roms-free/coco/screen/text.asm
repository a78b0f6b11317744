; The text screen.

COLUMNS = 32
BLANK_CELL = $60

        pin $A30A                       ; machine code that prints on the screen whatever DEVICE is
; Prints a character on the screen.
; In: A.  Changes: nothing.
print_on_screen:
        pshs d,x
        ldx <CURSOR
        entry $A30E                     ; screen drivers, with D and X pushed and X the cursor
        jmp show_character

        pin $A344                       ; screen drivers, with D and X pushed
; Makes X the cursor, and scrolls if that is past the screen.
leave_cursor:
        stx <CURSOR
        cmpx #TEXT_SCREEN_END
        blo leave_screen
        jsr scroll_up
        bra leave_screen

        pin $A35D                       ; screen drivers, with D and X pushed
leave_screen:
        puls d,x,pc

        section
; The body of print_on_screen.
; In: A character, X cursor.
show_character:
        pace PACE_CHARACTER
        ldb #BLANK_CELL
        cmpa #ENTER
        beq .end_row
        cmpa #KEY_LEFT
        beq .rub_out
        cmpa #' '
        blo .done
        tsta
        bmi .store
        cmpa #'@'
        bhs .letter
        adda #BLANK_CELL - ' '
        bra .store
.letter:
        cmpa #'`'
        blo .store
        suba #'`'
.store: sta ,x+
.moved: jmp leave_cursor
.end_row:
        pace PACE_CELL_BLANKED
        stb ,x+
        stx <CURSOR
        lda <CURSOR + 1
        anda #COLUMNS - 1
        bne .end_row
        bra .moved
.rub_out:
        cmpx #TEXT_SCREEN
        beq .done
        stb ,-x
        stx <CURSOR
.done:  puls d,x,pc

        section
; Moves the text up a row, and the cursor to the start of the last.
; Changes: D, X.
scroll_up:
        pace PACE_SCROLL
        ldx #TEXT_SCREEN
.words: ldd COLUMNS,x
        std ,x++
        ldd COLUMNS,x
        std ,x++
        cmpx #TEXT_SCREEN_END - COLUMNS
        bne .words
        ldb #BLANK_CELL
        jmp fill_to_bottom

        pin $A920                       ; cartridges
; Fills the screen with blocks of colour B + 1, and sends the cursor home.
; Changes: D, X.
colour_screen:
        lda #BLOCK_COLOUR_STEP
        mul
        orb #BLOCK | BLOCK_QUARTERS
        bra fill_screen

        pin $A928                       ; EXEC 43304
; Blank the screen, or fill it with B, and send the cursor home.
; Changes: B, X.
clear_screen:
        ldb #BLANK_CELL
        entry $A92A                     ; machine code that fills the screen with B
fill_screen:
        ldx #TEXT_SCREEN
; In: B cell, X the first to fill, where the cursor goes.
fill_to_bottom:
        stx <CURSOR
.next:  stb ,x+
        cmpx #TEXT_SCREEN_END
        blo .next
        rts

; Listings poke other opcodes over this hook's JMP, which makes its address an operand and an RTS.
        org $8200 + OPCODE_RTS
        entry *
; Printing on the screen brings the screen into view.
; Changes: nothing.
default_char_out_hook:
        tst <DEVICE
        bne show_text_screen.done
show_text_screen:
        pshs a,x
        ldx #SAM + 10
        rept 10, bit
        sta 2 * bit - 10 + (bit == 4),x ; mode 0, and an address of 2 x 512
        endr
        lda VDG
        anda #VDG_OTHER_LINES
        sta VDG
        puls a,x
.done:  rts
