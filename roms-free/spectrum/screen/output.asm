; The output routine of channels K, S and P: characters, keywords and control codes.

COMMA_COLUMN = 16

        pin $09F4               ; programs put this address back in a channel, and call it from their own
; Prints A on the device that FLAGS and TV_FLAG choose.
screen_output:
        cp ' '
        jp nc,print_shape
        pace PACE_CONTROL_CODE
        cp NEWLINE
        jp z,new_line
        cp COMMA_CODE
        jr z,.comma
        cp LEFT_CODE
        jp z,step_left
        cp RIGHT_CODE           ; does not move the position, on the original either
        ret z
        ld (TVDATA),a
        sub INK_CODE
        ld de,.last_operand
        cp AT_CODE - INK_CODE
        jr c,set_output
        ld de,.first_operand
        cp TAB_CODE + 1 - INK_CODE
        jr c,set_output
        ld a,'?'
        jp print_shape

.comma: call fetch_position
        ld a,LEFT_EDGE + COMMA_COLUMN
        sub c
        and COMMA_COLUMN
        jr .tab

; While a control code awaits an operand, the channel's output goes to one of these.
.first_operand:
        ld (TVDATA + 1),a
        ld de,.last_operand
        jr set_output
.last_operand:
        pace PACE_CONTROL_CODE
        ld de,screen_output
        call set_output
        ld d,a
        ld hl,(TVDATA)
        ld a,l
        cp AT_CODE
        jp c,set_colour
        ld a,h
        jp z,move_to

.tab:   call fetch_position
        add a,c
        sub LEFT_EDGE
        and COLUMNS - 1
        ret z
        ld b,a
.space: ld a,' '
        call print_keeping
        djnz .space
        ret

; Makes DE the current channel's output routine.
; Changes: HL.
set_output:
        ld hl,(CURCHL)
        ld (hl),e
        inc hl
        ld (hl),d
        ret

        section
; As print_shape.
; Changes: AF.
print_keeping:
        push hl
        push de
        push bc
        call print_shape
        pop bc
        pop de
        pop hl
        ret

        section
; Prints the character or keyword A, which is no control code.
print_shape:
        cp FIRST_BLOCK
        jr c,.font
        sub FIRST_UDG
        jr c,.block
        cp UDG_COUNT
        jp nc,print_keyword
        ld de,(UDG)
        jr .glyph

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
        jp print_glyph

.block: ld c,a
        ld hl,BLOCK_GLYPH
        ld b,CELL_LINES
.line:  xor a
        bit 0,c
        jr z,.left
        ld a,$0F
.left:  bit 1,c
        jr z,.store
        or $F0
.store: ld (hl),a
        inc hl
        ld a,b
        cp CELL_LINES / 2 + 1
        jr nz,.next
        rrc c                   ; on to the lower half
        rrc c
.next:  djnz .line
        ld hl,BLOCK_GLYPH
        jp print_glyph

        section
; Prints the eight bytes at HL in the next cell.
print_glyph:
        pace PACE_CHARACTER
        push hl
        call fetch_position
        ld a,c
        dec a
        call z,leave_row
        ld a,c
        cp LEFT_EDGE
        call z,claim_row
        dec c
        inc hl
        call store_position
        dec hl
        pop de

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
.line:  call .merge
        inc h
        ld a,h
        and CELL_LINES - 1
        jr nz,.line
        dec h
        jp colour_cell

.printer:
        set PRINTER_USED,(iy + IY_FLAGS2)
        call .merge
        ld a,l
        add a,COLUMNS
        ld l,a
        jr nc,.printer
        ret

.merge: ld a,(hl)
        and b
        xor c
        ex de,hl
        xor (hl)
        inc hl
        ex de,hl
        ld (hl),a
        ret
