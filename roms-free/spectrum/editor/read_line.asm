; The line editor, for commands and for INPUT: its loop, and drawing the line in the lower screen.

CLICK_PERIOD = 200              ; as the beeper counts
RASP_PERIOD  = 6800

IN_QUOTES = 0                   ; a bit beside LETTER_MODE, while the line is drawn

        section
; Edits the line until ENTER. A channel other than K just supplies characters.
; Out: carry if INPUT LINE was stopped.
edit_line:
        bit FROM_KEYBOARD,(iy + IY_FLAGS2)
        jr nz,.keyboard
        call await_character
        cp NEWLINE
        ret z
        call insert_character
        jr edit_line

.keyboard:
        bit CLEAR_ON_KEY,(iy + IY_TV_FLAG)
        call z,show_edit_line
        call await_character
        push af
        ld a,(PIP)
        ld hl,CLICK_PERIOD
        call sound_cycles
        pop af
        ld hl,MODE
        ld b,(hl)
        res 0,(hl)              ; EXTENDED_MODE lasts for one key
        cp NEWLINE
        ret z
        cp KEY_DOWN
        jr nz,.obey
        bit WHOLE_LINE,(iy + IY_FLAGX)
        scf
        ret nz
.obey:  ld c,a
        ld hl,(CURCHL)
        push hl
        ld hl,obey_key
        call try
        call nz,rasp
        pop hl
        call select_channel
        ld (iy + X_PTR + 1 - SYSTEM_VARIABLES),0
        jr .keyboard

        section
; Complains that memory or the screen is full.
rasp:
        ld a,(RASP)
        ld hl,RASP_PERIOD

; Sounds A + 1 cycles of period HL.
sound_cycles:
        ld e,a
        ld d,0
        jp sound_tone

        section
; Draws the line at the lower screen's position, and leaves that where it was.
show_edit_line:
        ld hl,(SPOSNL)
        push hl
        ld hl,draw_edit_line
        call try
        jr z,.drawn
        ld hl,(SPOSNL)
        ld (ECHO_E),hl
        ld de,screen_output
        call set_output
        call rasp
.drawn: pop bc
        jp set_position

        section
; Draws the line with its cursor and error mark, and rubs out what is left of a longer one.
; Out: ECHO_E its end.
draw_edit_line:
        call reset_colours
        set AFTER_SPACE,(iy + IY_FLAGS)
        call edit_line_start
        ld c,0
.next:  ld de,(X_PTR)
        call compare_words
        ld a,'?'
        call z,print_flashing
        ld de,(K_CUR)
        call compare_words
        call z,print_cursor
        ld a,(hl)
        cp NEWLINE
        jr z,.ended
        ld de,1 + VALUE_SIZE
        cp NUMBER_MARK
        jr z,.step
        call follow_mode
        rst PRINT
        ld e,1
.step:  add hl,de
        jr .next

.ended: call reset_colours
        ld de,(ECHO_E)
        ld hl,(SPOSNL)
        ld (ECHO_E),hl
.rub:   ld hl,(SPOSNL)
        scf
        sbc hl,de
        ret c
        call print_space
        jr .rub

        section
; Works out whether a keyword is due after the character A.
; In and out: C, with bits LETTER_MODE and IN_QUOTES.  Changes: F.
follow_mode:
        cp ' ' + 1
        ret c
        call is_digit
        ret c
        set LETTER_MODE,c
        cp TOKEN_THEN
        jr z,.keyword
        cp QUOTE
        jr z,.quote
        cp ':'
        ret nz
        bit IN_QUOTES,c
        ret nz
.keyword:
        res LETTER_MODE,c
        ret
.quote: ld a,c
        xor 1 << IN_QUOTES
        ld c,a
        ld a,QUOTE
        ret

        section
; Prints the cursor, and sets the keyboard's mode to match.
; In: C from follow_mode.  Changes: AF.
print_cursor:
        res LETTER_MODE,(iy + IY_FLAGS)
        ld b,'K'
        bit IN_INPUT,(iy + IY_FLAGX)
        jr nz,.letters
        bit LETTER_MODE,c
        jr z,.mode
.letters:
        set LETTER_MODE,(iy + IY_FLAGS)
        inc b
        bit CAPS_LOCK,(iy + IY_FLAGS2)
        jr z,.mode
        ld b,'C'
.mode:  ld a,(MODE)
        add a,a
        jr z,.chosen
        add a,'E' - 2 * EXTENDED_MODE   ; programs poke MODE for other shapes
        ld b,a
.chosen:
        ld a,b

; Prints the character A flashing.
; Changes: AF, DE.
print_flashing:
        push hl
        ld e,a
        ld hl,(ATTR_T)
        ld a,(P_FLAG)
        push hl
        push af
        xor a
        ld h,a
        set 7,l
        call store_colours
        ld a,e
        call print_keeping
        pop af
        pop hl
        call store_colours
        pop hl
        ret

        section
; Finds the line being edited: a command, or an answer in the workspace.
; Out: HL.  Changes: F.
edit_line_start:
        ld hl,(E_LINE)
        bit IN_INPUT,(iy + IY_FLAGX)
        ret z
        ld hl,(WORKSP)
        ret

        section
; Takes out what a syntax check has put in the line.
remove_hidden_numbers:
        call edit_line_start
.look:  ld a,(hl)
        cp NEWLINE
        ret z
        cp NUMBER_MARK
        jr z,.remove
        call character_after
        jr .look
.remove:
        ld bc,1 + VALUE_SIZE
        call remove_bytes
        jr .look
