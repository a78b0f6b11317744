; Power-on and NEW.

TOP_OF_48K      = $FFFF
TOP_OF_16K      = $7FFF
RAM_PROBE       = $5A
FIRST_RASP      = 64
FIRST_REPDEL    = 35
FIRST_REPPER    = 5
INTERRUPT_PAGE  = $3F
GOSUB_STACK_END = $3E           ; at RAMTOP, where it reads as the high byte of a line number

        section
; Sizes the RAM, and makes the user's graphics copies of the letters.
cold_start:
        ld hl,TOP_OF_48K
        ld a,RAM_PROBE
        ld (hl),a
        cp (hl)
        jr z,.sized
        ld h,hi(TOP_OF_16K)
.sized: ld sp,hl
        ex de,hl
        ld hl,FONT + ('A' + UDG_COUNT - ' ') * CELL_LINES - 1
        ld bc,UDG_COUNT * CELL_LINES
        lddr
        ld h,d
        ld l,e
        inc de
        ld c,FIRST_RASP
        exx
        ld hl,0
        add hl,sp
        jp start_afresh

        section
; NEW
do_new:
        call end_of_statement
        jp forget_everything

        pin $11B7               ; machine code does a NEW
forget_everything:
        di
        ld hl,(RAMTOP)
        ld de,(UDG)
        ld bc,(RASP)
        exx
        ld hl,(P_RAMT)

; Clears the RAM up to RAMTOP, sets up the system, and shows the banner.
; In: the values that outlast it: HL for P_RAMT, HL' for RAMTOP, DE' for UDG, BC' for RASP and PIP.
start_afresh:
        ld a,WHITE
        out (ULA_PORT),a
        ex de,hl
        exx
        ld sp,hl
        inc sp
        exx
        ld bc,0
.zeros: rept 12
        push bc                 ; the last few fall on the ROM
        endr
        ld h,b
        ld l,c
        add hl,sp
        ld a,h
        cp hi(PIXELS)
        jr nc,.zeros
        ld (P_RAMT),de
        exx
        ld (RAMTOP),hl
        ld (UDG),de
        ld (RASP),bc

        ld (hl),GOSUB_STACK_END
        dec hl
        ld sp,hl
        ld iy,SYSTEM_VARIABLES
        call set_first_values
        ld a,INTERRUPT_PAGE
        ld i,a
        im 1
        ei
        call rewind_printer
        call clear_screen
        ld hl,banner
        call show_message
        jp fresh_prompt

        section
banner: dc "TYPEIN BASIC"

        section
; Gives the system variables the values that are not zero, and lays out the channels and an empty
; program.
set_first_values:
        ld hl,first_values
.run:   ld a,(hl)
        and a
        jp z,empty_edit_line
        inc hl
        ld e,a
        ld d,hi(KSTATE)
        ld c,(hl)
        ld b,0
        inc hl
        dec e
        ldir
        jr .run

; Opens a run of first_values: one more than the low byte of its address, and its length.
        macro values_at address, length
        db lo(address) + 1, length
        endm

CHANNEL_SIZE  = 5
CHANNELS_END  = $80
FIRST_PROGRAM = CHANNELS + 4 * CHANNEL_SIZE + 1

        section
first_values:
        values_at KSTATE, 5
        db NO_KEY, 0, 0, 0, NO_KEY
        values_at REPDEL, 2
        db FIRST_REPDEL, FIRST_REPPER
        values_at STRMS, 14
first_streams:
        dw CHANNEL_K, CHANNEL_S, CHANNEL_R, CHANNEL_K, CHANNEL_K, CHANNEL_S, CHANNEL_P
        values_at CHARS, 2
        dw FONT - ' ' * CELL_LINES
        values_at ERR_NR, 1
        db NO_ERROR
        values_at NSPPC, 5
        db NO_JUMP, 0, 0, 0, WHITE << 3                         ; PPC, SUBPPC, BORDCR
        values_at VARS, 16
        dw FIRST_PROGRAM, 0, CHANNELS, CHANNELS                 ; DEST, CHANS, CURCHL
        dw FIRST_PROGRAM, 0                                     ; PROG, NXTLIN
        dw FIRST_PROGRAM - 1, FIRST_PROGRAM + 1                 ; DATADD, E_LINE
        values_at ATTR_P, 1
        db WHITE << 3
        values_at CHANNELS, FIRST_PROGRAM + 1 - CHANNELS
        dw screen_output, keyboard_input
        db 'K'
        dw screen_output, no_input
        db 'S'
        dw insert_character, no_input
        db 'R'
        dw screen_output, no_input
        db 'P'
        db CHANNELS_END, VARIABLES_END
        db 0
