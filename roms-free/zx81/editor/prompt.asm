; The prompt: reports, and what becomes of a line once it is entered.

LISTING_RESERVE = 16            ; bytes that a listing leaves for the cursor when memory is short

        section
; Lists the program, and then reads and obeys lines. ERR_SP leads to next_line all the while.
prompt:
        call empty_edit_line
        ld hl,(STKEND)
        ld de,LISTING_RESERVE
        add hl,de
        ld (STKEND),hl
        call list_around_current_line
        call empty_calculator_stack
        call read_line
        jr .entered

.after_message:
        call read_line.wait
.entered:
        call read_line_number
        jr z,.command
        ld hl,store_line
        call try
        jr z,prompt
        ld hl,(E_LINE)
        ld (CURSOR_PLACE),hl
        call read_line.refuse
        jr .entered

.command:
        rst THIS_CHAR
        cp NEWLINE
        jr z,prompt
        ld (PPC),bc
        ld hl,(D_FILE)
        ld (NXTLIN),hl
        call clear_screen
        jp run_statement

        section
; Ends a run with its report, and goes to the prompt.
report:
        ld hl,ERR_NR
        ld c,(hl)
        ld (hl),NO_ERROR
        inc c
        jr z,.show
        ld hl,(PPC)
        ld a,h
        or l
        jr z,.show              ; a failed command leaves CONT as it was
        ld a,c
        cp REPORT_STOP
        jr nz,.resume_here
        inc hl
.resume_here:
        ld (OLDPPC),hl
.show:  push bc
        bit PRINTER_EMPTY,(iy + PR_CC - SYSTEM_VARIABLES)
        call z,print_buffer
        ld (iy + FLAGS - SYSTEM_VARIABLES),0
        call empty_edit_line
        ld (iy + DEBOUNCE - SYSTEM_VARIABLES),KEY_RELEASE_FRAMES        ; BREAK may still be down
        pop bc
        ld b,0
.again: push bc
        ld hl,.print
        call try
        pop bc
        jr z,.shown
        inc b                   ; with no memory left, the screen gives up rows until it fits
        ld a,ROWS
        cp b
        jr nc,.again
.shown: jp prompt.after_message

; The report covers only its own characters of the bottom row.
.print: push bc
        inc b
        dec b
        call nz,clear_rows
        call enter_lower_screen
        pop bc
        ld a,c
        add a,'0'
        call print_code
        ld a,'/'
        rst PRINT
        ld bc,(PPC)
        jp print_word

        section
; Reads the number, if any, at the start of the edit line.
; Out: BC, Z if it is 0 or there is none; CH_ADD after it.
read_line_number:
        ld hl,(E_LINE)
        ld (CH_ADD),hl
        call read_digits
        call pop_word
        ld hl,LAST_LINE_NUMBER
        and a
        sbc hl,bc
        jp c,syntax_error
        ld a,b
        or c
        ret

        section
; Puts the edit line in the program, in place of any line with its number. A bare number only
; removes.
; In: BC the number, CH_ADD at the statement.
store_line:
        call stop_picture       ; the display file is about to move
        ld (E_PPC),bc
        ld h,b
        ld l,c
        call find_line
        jr nz,.vacant
        push hl
        call line_after
        pop de
        call remove_between
.vacant:
        ex de,hl
        rst THIS_CHAR
        cp NEWLINE
        ret z
        push de
        call clear_screen       ; to free its memory
        ld hl,(STKBOT)
        ld de,(CH_ADD)
        and a
        sbc hl,de
        ex (sp),hl
        pop bc
        push bc
        rept 4                  ; the number and the length
        inc bc
        endr
        dec hl
        call make_room
        ld de,(E_PPC)
        inc hl
        ld (hl),d
        inc hl
        ld (hl),e
        pop bc
        call store_length
        ld hl,(CH_ADD)
        ldir
        ret
