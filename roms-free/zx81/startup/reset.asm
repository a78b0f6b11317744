; Power-on and NEW.

GOSUB_STACK_END = $3E00         ; no line has this number

        section
; Finds the end of RAM, 1K at a time. Past it an address is either open or a copy of the first.
cold_start:
        ld hl,RAM_START
        ld d,h
        ld e,l
        ld (hl),l
.probe: ld a,h
        add a,hi(1024)
        ld h,a
        cp hi(RAM_LIMIT)
        jr z,.found
        ld (hl),h
        ld a,(de)
        add a,(hl)
        cp h
        jr z,.probe
.found: ld a,banner.end - banner
        jr start_afresh

; NEW
do_new:
        out (NMI_OFF_PORT),a
        ld hl,(RAMTOP)
        xor a

; Clears memory and sets up an empty program.
; In: HL RAMTOP, A how much of the banner to show.
start_afresh:
        ld sp,hl
        ld de,RAM_START + 1
        and a
        sbc hl,de
        ld b,h
        ld c,l
        ld hl,RAM_START
        ld (hl),l
        ldir
        ld (RAMTOP),sp
        ld hl,GOSUB_STACK_END
        push hl
        ld hl,next_line
        push hl
        ld (ERR_SP),sp
        push af

        im 1
        ld a,hi(FONT)
        ld i,a
        ld iy,SYSTEM_VARIABLES
        dec (iy + ERR_NR - SYSTEM_VARIABLES)
        set SLOW_WANTED,(iy + IY_CDFLAG)
        call empty_printer_buffer

        ld hl,PROGRAM
        ld (D_FILE),hl
        ld b,ROWS + 1
.row:   ld (hl),NEWLINE
        inc hl
        djnz .row
        ld (VARS),hl
        call do_clear
        call empty_edit_line
        call clear_screen
        call show_edit_line

; The banner stands in the lower screen's spare row, which the first key clears.
        ld b,LOWER_ROWS
        call start_row
        pop bc
        ld c,b
        ld b,0
        ld de,banner
        call print_string
        jp prompt.after_message

banner: db "TYPEIN BASIC"
.end:
