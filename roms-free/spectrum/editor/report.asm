; Reports: how every command and program ends.

        pin $1303               ; error traps pass on to this address, and put it back at ERR_SP
; Tidies up, and shows the report for ERR_NR.
report:
        ld iy,SYSTEM_VARIABLES
        ei
        halt                    ; a key held to break a tape is noticed now, and dropped below
        call expect_reports
        ld hl,ERR_NR
        ld a,(hl)
        ld (hl),NO_ERROR
        inc a
        push af
        call nz,note_where_to_continue
        ld (iy + IY_NSPPC),NO_JUMP
        bit PRINTER_USED,(iy + IY_FLAGS2)
        call nz,print_buffer
        ld hl,CHANNEL_K
        ld (STRMS + 2 * 3),hl   ; the editor's stream, 0
        dec l
        ld (DEFADD),hl
        ld (iy + IY_FLAGX),l
        ld (iy + IY_TV_FLAG),l
        res LETTER_MODE,(iy + IY_FLAGS)
        call clear_lower_screen
        set CLEAR_ON_KEY,(iy + IY_TV_FLAG)

        pop bc
        ld a,b
        add a,'0'
        call is_digit
        jr c,.code
        add a,'A' - '9' - 1
.code:  rst PRINT
        call print_space
        ld a,b
        ld de,report_texts
        call print_message
        ld a,','
        rst PRINT
        call print_space
        ld bc,(PPC)
        call print_small_number
        ld a,':'
        rst PRINT
        ld c,(iy + IY_SUBPPC)
        ld b,0
        call print_small_number
        pop hl
        jp fresh_prompt

        section
; CONTINUE repeats a statement that failed, and goes on after one that was complete.
; In: A the report code.
note_where_to_continue:
        ld hl,(NEWPPC)
        ld b,(iy + IY_NSPPC)
        bit 7,b
        jr z,.note
        ld hl,(PPC)
        ld b,(iy + IY_SUBPPC)
        cp REPORT_STOP
        jr z,.after
        cp REPORT_BREAK
        jr nz,.note
.after: inc b
.note:  ld (OLDPPC),hl
        ld a,b
        ld (OSPPC),a
        ret

        section
report_texts:
        db MESSAGES_START
        dc "OK"
        dc "NEXT without FOR"
        dc "Variable not found"
        dc "Subscript wrong"
        dc "Out of memory"
        dc "Out of screen"
        dc "Number too big"
        dc "RETURN without GOSUB"
        dc "End of file"
        dc "STOP statement"
        dc "Invalid argument"
        dc "Integer out of range"
        dc "Nonsense in BASIC"
        dc "BREAK - CONT repeats"
        dc "Out of DATA"
        dc "Invalid file name"
        dc "No room for line"
        dc "STOP in INPUT"
        dc "FOR without NEXT"
        dc "Invalid I/O device"
        dc "Invalid colour"
        dc "BREAK into program"
        dc "RAMTOP no good"
        dc "Statement lost"
        dc "Invalid stream"
        dc "FN without DEF"
        dc "Parameter error"
        dc "Tape loading error"
