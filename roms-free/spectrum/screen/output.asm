; The output routine of channels K, S and P: characters, keywords and control codes.

COMMA_COLUMN = 16

; Puts the byte at DE, and steps past it, into that at HL. B is what to keep, and C what to flip.
        macro merge_line
        ld a,(hl)
        and b
        xor c
        ex de,hl
        xor (hl)
        inc hl
        ex de,hl
        ld (hl),a
        endm

        pin $09F4               ; programs put it back in a channel, and call it from their own
; Prints A on the device that FLAGS and TV_FLAG choose.
screen_output:
        cp ' '
        jp c,print_control
        call fetch_position
        jp print_and_store

        section
; Obeys the control code A, or waits for its operands.
print_control:
        pace CONTROL_CODE_CLOCKS
        cp INK_CODE
        jr c,.alone
        ld de,last_operand
        cp AT_CODE
        jp c,await_operand
        ld de,.first_operand
        cp TAB_CODE + 1
        jp c,await_operand
.alone: call fetch_position
        cp NEWLINE
        jp z,new_line
        cp LEFT_CODE
        jp z,step_left
        cp RIGHT_CODE
        jp z,pass_cell
        cp COMMA_CODE
        ld a,'?'
        jp nz,print_and_store
        ld a,LEFT_EDGE + COMMA_COLUMN
        sub c
        and COMMA_COLUMN
        jr tab_to_column

; The channel's output routine while AT or TAB awaits the first of its two.
        entry *
.first_operand:
        ld (TVDATA + 1),a
        ld de,last_operand
        jp set_output

; Obeys AT or TAB.
; In: Z for AT; H and D the operands.
move_by_operands:
        ld b,h
        ld c,d
        jp z,move_to
        ld a,h

; Prints spaces up to column A.
tab_to_column:
        call fetch_position
        add a,c
        sub LEFT_EDGE
        and COLUMNS - 1
        ret z
        ld b,a
.space: ld a,' '
        call print_keeping
        djnz .space
        ret

        pin $0A7D               ; adventures made with PAW, whose own routine is in the channel
; Keeps the control code A, and sends its next operand to the routine at DE.
await_operand:
        ld (TVDATA),a

        pin $0A80               ; adventures made with PAW
; Makes DE the current channel's output routine.
; Changes: HL.
set_output:
        ld hl,(CURCHL)
        ld (hl),e
        inc hl
        ld (hl),d
        ret

        pin $0A87               ; programs put this address in a channel
; The channel's output routine while a control code awaits its last operand.
last_operand:
        ld de,screen_output
        call set_output
        ld hl,(TVDATA)

        pin $0A90               ; adventures made with PAW
; Obeys the control code L, whose last operand is A. The first of two is H.
obey_control:
        ld d,a
        ld a,l
        cp AT_CODE
        jp c,set_colour
        jp move_by_operands

        section
; Prints the character or keyword A, which is no control code.
; Changes: AF.
print_keeping:
        push hl
        push de
        push bc
        call fetch_position
        call print_and_store
        pop bc
        pop de
        pop hl
        ret

        section
; Prints the character or keyword A at the position BC and HL.
; Out: BC and HL the next position.
print_shape:
        push hl
        cp FIRST_BLOCK
        jr c,.font
        sub FIRST_UDG
        jr c,.block
        ld de,(UDG)
        cp UDG_COUNT
        jr c,.glyph
        pop hl
        call print_keyword
        jp fetch_position

.font:  ld de,(CHARS)
        set AFTER_SPACE,(iy + IY_FLAGS)
        cp ' '
        jr z,.look_up
.glyph: res AFTER_SPACE,(iy + IY_FLAGS)
.look_up:
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,de
        ex de,hl
        pop hl
        jp print_glyph

.block: ld e,a
        ld hl,BLOCK_GLYPH
        call .half
        call .half
        ld de,BLOCK_GLYPH
        pop hl
        jp print_glyph

; Makes four lines from the low two bits of E, and drops those.
.half:  rr e
        sbc a,a
        and $0F
        ld d,a
        rr e
        sbc a,a
        and $F0
        or d
        rept CELL_LINES / 2
        ld (hl),a
        inc hl
        endr
        ret

        pin $0B7F               ; machine code prints shapes of its own
; Prints the eight bytes at DE at the position BC and HL.
; Out: BC and HL the next position.
print_glyph:
        push de
        ld a,c
        dec a
        call z,leave_row
        ld a,c
        cp LEFT_EDGE
        call z,claim_row
        pop de
        push bc
        push hl
        call draw_glyph
        pop hl
        pop bc
        dec c
        inc hl
        ret

        section
; Draws the eight bytes at DE in the cell at HL, as OVER and INVERSE say.
draw_glyph:
        pace PACE_CHARACTER
        ld a,(P_FLAG)
        ld c,a
        rra
        sbc a,a
        ld b,a                  ; what OVER keeps of the old pixels
        ld a,c
        and 1 << INVERSE_BIT
        neg
        sbc a,a
        ld c,a                  ; what INVERSE flips
        bit TO_PRINTER,(iy + IY_FLAGS)
        jr nz,.printer
.line:  merge_line
        inc h
        ld a,h
        and CELL_LINES - 1
        jr nz,.line
        dec h
        jp colour_cell

.printer:
        set PRINTER_USED,(iy + IY_FLAGS2)
        merge_line
        ld a,l
        add a,COLUMNS
        ld l,a
        jr nc,.printer
        ret
