; The ZX Printer: LPRINT's buffer, COPY, and the stylus.

; Bits read from the printer's port; bit 0 says that it is time for a dot, bit 7 that a line begins.
PRINTER_ABSENT = 6

; Values written to it; bit 7 is the stylus.
MOTOR_SLOW = %010
MOTOR_OFF  = %100

SLOW_LINES = 2                  ; the last ones, so that the paper stops in the right place

        pin $0EAC               ; machine code
; Prints the upper screen.
copy_screen:
        ld b,PLOT_LINES
        di
.line:  push bc
        ld a,PLOT_LINES
        sub b
        ld c,0
        call line_address
        pop bc
        call burn_line
        djnz .line
        jp stop_printer

        section
; COPY
do_copy:
        call end_of_statement
        jp copy_screen

        section
; Prints the buffer and empties it.
; Out: C and HL the new position.
print_buffer:
        ld hl,PRINTER_BUFFER
        ld b,CELL_LINES
        di
.line:  push hl
        call burn_line
        pop hl
        ld de,COLUMNS
        add hl,de
        djnz .line
abandon_buffer:
        call stop_printer
        ld hl,PRINTER_BUFFER
        xor a
.clear: ld (hl),a
        inc l
        jr nz,.clear

rewind_printer:
        res PRINTER_USED,(iy + IY_FLAGS2)
        ld hl,PRINTER_BUFFER
        ld c,LEFT_EDGE
        jp store_position.printer

        section
stop_printer:
        ld a,MOTOR_OFF
        out (PRINTER_PORT),a
        ei
        ret

        section
; Burns one line of dots across the paper, if there is a printer.
; In: HL its bytes, B the lines that are left.  Keeps: B.
burn_line:
        ld a,SLOW_LINES
        cp b
        sbc a,a
        cpl
        and MOTOR_SLOW
        ld c,a
        out (PRINTER_PORT),a
.await_paper:
        call break_key
        jr c,.look
        call abandon_buffer
        jp break_repeats
.look:  in a,(PRINTER_PORT)
        bit PRINTER_ABSENT,a
        ret nz
        rla
        jr nc,.await_paper
.byte:  ld d,(hl)
        ld e,8
.dot:   call .burn
        sla d
        dec e
        jr nz,.dot
        inc l
        ld a,l
        and COLUMNS - 1
        jr nz,.byte
.burn:  in a,(PRINTER_PORT)
        rra
        jr nc,.burn
        ld a,d
        and $80
        or c
        out (PRINTER_PORT),a
        ret
