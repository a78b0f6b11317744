; The text screen.

COLUMNS = 32
BLANK_CELL = $60

        pin $A30A                       ; machine code that prints on the screen whatever DEVICE is
; Prints a character on the screen.
; In: A.  Changes: nothing.
print_on_screen:
        pshs d,x
        pace PACE_CHARACTER
        ldx <CURSOR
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
.moved: cmpx #TEXT_SCREEN_END
        blo .place
        ldx #TEXT_SCREEN
.scroll:
        ldd COLUMNS,x
        std ,x++
        cmpx #TEXT_SCREEN_END - COLUMNS
        bne .scroll
        ldb #BLANK_CELL
        jsr fill_to_bottom
        puls d,x,pc
.end_row:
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
.place: stx <CURSOR
.done:  puls d,x,pc

        pin $A928                       ; EXEC 43304, and from $A92A machine code that fills the screen
; Blank the screen, or fill it with B, and send the cursor home.
; Changes: B, X.
clear_screen:
        ldb #BLANK_CELL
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
        pin $8200 + OPCODE_RTS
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
