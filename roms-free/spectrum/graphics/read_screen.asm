; The functions that read the screen: POINT, ATTR and SCREEN$.

        section
; Reads two numbers in brackets, and returns only when running.
; Out: BC, as from pop_pair.
pair_in_brackets:
        ld c,'('
        call expect
        call two_numbers
        call expect_close
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.checked
        pace PACE_READ_SCREEN
        jp pop_pair
.checked:
        pop hl
        ret

        section
; POINT (x, y)
fn_point:
        call pair_in_brackets
        jp push_point

        section
; ATTR (row, column)
fn_attr:
        call pair_in_brackets
        jp push_attribute

        pin $2583               ; machine code
; Pushes the attribute at row C, column B.
push_attribute:
        ld l,c
        ld h,0
        ld c,b
        ld b,hi(ATTRIBUTES)
        rept 5
        add hl,hl
        endr
        add hl,bc
        ld a,(hl)
        jp push_byte

        section
; SCREEN$ (row, column)
fn_screen:
        call .read
        jp slices

; The original pushes its result twice, so "a" + SCREEN$ (0,0) loses the "a". It does so here too,
; or a program that works here might not on a real machine.
.read:  call pair_in_brackets
        pace PACE_SCREEN
        call push_screen_character
        jp duplicate

        pin $2538               ; machine code
; Pushes the character of the font that is at row C, column B, plain or inverse; or the empty
; string.
push_screen_character:
        ld a,ROWS
        sub c
        ld c,b
        ld b,a
        call row_address
        ld a,c
        and COLUMNS - 1
        or l
        ld e,a
        ld d,h
        ld hl,(CHARS)
        inc h                   ; to the space
        ld c,' '
.glyph: call matches_cell
        ld a,c
        jp z,push_character
        ld a,l
        add a,CELL_LINES
        ld l,a
        jr nc,.next
        inc h
.next:  inc c
        jp p,.glyph
        jp push_false

        section
; Compares the glyph at HL with the cell at DE.
; Out: Z if they are the same, or opposite.  Changes: A, B.
matches_cell:
        ld a,(de)
        xor (hl)
        ld b,a
        inc a
        and $FE
        ret nz
        push hl
        push de
.line:  ld a,(de)
        xor (hl)
        cp b
        jr nz,.known
        inc hl
        inc d
        ld a,d
        and CELL_LINES - 1
        jr nz,.line
.known: pop de
        pop hl
        ret
