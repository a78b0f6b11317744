; The ZX Printer: LPRINT's buffer, COPY, and the stylus.

PRINTER_EMPTY = 7               ; of PR_CC
BUFFER_END = PRBUFF + COLUMNS

; Bits read from the printer's port; bit 0 says that it is time for a dot, bit 7 that a line begins.
PRINTER_ABSENT = 6

; Values written to it; bit 7 is the stylus.
MOTOR_SLOW = %010
MOTOR_OFF  = %100

COPIED_ROWS = 22

        section
; Adds a glyph to the buffer; NEWLINE prints that.
; In: A.
printer_character:
        cp NEWLINE
        jr z,print_buffer
        push af
        ld a,(PR_CC)
        cp lo(BUFFER_END)
        call z,print_buffer
        ld hl,PR_CC
        res PRINTER_EMPTY,(hl)
        ld a,(hl)
        inc (hl)
        ld l,a
        pop af
        ld (hl),a
        ret

; Moves on to column A of the buffer, printing it first if it is already past.
printer_tab:
        add a,lo(PRBUFF)
        ld c,a
        push bc
        ld a,(PR_CC)
        and ~(1 << PRINTER_EMPTY) & $FF
        scf
        sbc a,c
        call nc,print_buffer
        pop bc
        ld (iy + PR_CC - SYSTEM_VARIABLES),c
        ret

; Prints the buffer.
print_buffer:
        ld hl,PRBUFF
        ld d,1
        jr print_and_empty

; COPY
do_copy:
        ld hl,(D_FILE)
        inc hl
        ld d,COPIED_ROWS

print_and_empty:
        call print_rows
        push af
        call empty_printer_buffer
        pop af
        ret c
        jp report_break

        section
; Changes: B, HL.
empty_printer_buffer:
        ld hl,BUFFER_END
        ld (hl),NEWLINE
        ld b,COLUMNS
.clear: dec hl
        ld (hl),0
        djnz .clear
        set PRINTER_EMPTY,l
        ld (iy + PR_CC - SYSTEM_VARIABLES),l
        ret

        section
; Prints D rows from HL, each ending in NEWLINE, if there is a printer.
; Out: carry clear if BREAK stopped it.
print_rows:
        in a,(PRINTER_PORT)
        bit PRINTER_ABSENT,a
        scf
        ret nz
        call stop_picture
.row:   ld e,0                  ; the line of the glyphs
.line:  push hl
        ld c,0
        ld a,d
        dec a
        jr nz,.speed
        ld a,e
        cp LINES_A_ROW - 2
        jr c,.speed
        ld c,MOTOR_SLOW         ; so that the paper stops in the right place
.speed: ld a,c
        out (PRINTER_PORT),a
.await_paper:
        call break_key
        jr nc,.broken
        in a,(PRINTER_PORT)
        rla
        jr nc,.await_paper
        call print_dots
        inc e
        bit 3,e
        jr nz,.row_done
        pop hl
        jr .line
.row_done:
        pop af
        inc hl
        dec d
        jr nz,.row
        scf
        push hl
.broken:
        pop hl
        ld a,MOTOR_OFF
        out (PRINTER_PORT),a
        push af
        call restore_mode
        pop af
        ret

        section
; Burns one line of dots across the paper.
; In: HL the row, E the line of its glyphs, C the motor's speed.  Out: HL its NEWLINE.
; Changes: AF, B.
print_dots:
        ld b,COLUMNS
.cell:  ld a,(hl)
        inc hl
        cp NEWLINE
        jr nz,.glyph
        dec hl
        xor a
.glyph: push hl
        push bc
        add a,a
        ld l,a
        sbc a,a
        ld b,a                  ; inverse, or not
        ld a,i
        rra
        ld h,a
        sla l
        add hl,hl
        ld a,l
        or e
        ld l,a
        ld a,(hl)
        xor b
        ld h,a
        ld b,8
.dot:   call .await_dot
        ld a,h
        and $80
        or c
        out (PRINTER_PORT),a
        add hl,hl
        djnz .dot
        pop bc
        pop hl
        djnz .cell
        call .await_dot
        ld a,c
        out (PRINTER_PORT),a
        ret

.await_dot:
        in a,(PRINTER_PORT)
        rra
        jr nc,.await_dot
        ret
