; The keyboard. KEY_ROWS remembers which keys were down, so that each press counts once.

SHIFT_COLUMN = $7F
BREAK_COLUMN = $FB
LAST_ROW = $40                          ; of SHIFT and BREAK
BREAK_ROWS = KEY_ROWS + 2
CURSOR_BLOCK = $8F
CURSOR_SCANS = 160                      ; about seven fields

        pin $A1C1                       ; machine code that polls the keyboard directly
        jmp scan_keyboard

        pin $A1CB                       ; the same, and through [$A000]
; Looks for a key that has newly gone down.
; Out: A its code, or 0 and Z.  Changes: nothing else.
scan_keyboard:
        pshs b,x
        bsr test_buttons
        bne .none
        ldx #KEY_ROWS
        ldb #$FE
.column:
        bsr read_rows
        pshs a
        coma
        anda ,x
        bne .pressed
        puls a
        sta ,x+
        orcc #FLAG_C
        rolb
        bcs .column
.none:  clra
.done:  ldb #$FF
        stb KEY_COLUMNS
        tsta
        puls b,x,pc
.pressed:
        pshs a,x
        lda 3,s
        sta ,x
        ldx DEBOUNCE_DELAY
        jsr wait_counts
        bsr read_rows
        coma
        anda ,s+
        puls x
        leas 1,s
        beq .none
        pshs a
        bsr test_buttons                ; one may have gone down since the scan began
        puls a
        bne .none
        pshs a
        tfr x,d
        subb #lo(KEY_ROWS) + 8
        puls a
.row:   addb #8
        lsra
        bcc .row
        jsr decode_key
        bra .done

; With no column selected, only a fire button can pull a row down.
; Out: Z unless one is down.  Changes: D.
test_buttons:
        ldb #$FF
        bsr read_rows
        inca
        rts

; In: B column.  Out: A its rows, 0 for down, leaving out SHIFT.
read_rows:
        stb KEY_COLUMNS
        lda KEY_ROWS_IN
        ora #$80
        cmpb #SHIFT_COLUMN
        bne .done
        ora #LAST_ROW
.done:  rts

FIRST_ARROW = 27                        ; keys are numbered row by row
FIRST_DIGIT = 32
FIRST_REVERSED = 44                     ; from the comma on, the plain sign is the lower code
FIRST_CONTROL = 48
KEY_COUNT = 51

        section
; In: B a key's number.  Out: A its code, or 0.  Changes: B, X.
decode_key:
        lda #SHIFT_COLUMN
        sta KEY_COLUMNS
        lda KEY_ROWS_IN
        coma
        anda #LAST_ROW
        exg a,b
        cmpa #FIRST_CONTROL
        bhs .control
        cmpa #FIRST_DIGIT
        bhs .sign
        suba #FIRST_ARROW - 1
        bhi .special
        adda #FIRST_ARROW - 1
        beq .special
        adda #'@'
        orb CAPITALS
        bne .done
        adda #'a' - 'A'
.done:  rts
.sign:  cmpa #FIRST_REVERSED
        blo .digit
        eorb #LAST_ROW
.digit: tstb
        bne .lower_code
        adda #'0' - FIRST_DIGIT
        rts
.lower_code:
        cmpa #FIRST_DIGIT
        bne .done
        com CAPITALS
.none:  clra
        rts
.control:
        cmpa #KEY_COUNT
        bhs .none
        suba #FIRST_CONTROL - 6
.special:
        asla
        tstb
        beq .look_up
        inca
.look_up:
        ldx #special_keys
        lda a,x
        rts

        section
; Plain and shifted: @, up, down, left, right, space, ENTER, CLEAR, BREAK.
special_keys:
        db '@', KEY_PAUSE, '^', KEY_ESCAPE, 10, '[', KEY_LEFT, KEY_ERASE_LINE, 9, ']', ' ', ' '
        db ENTER, ENTER, KEY_CLEAR, 92, KEY_BREAK, KEY_BREAK

        pin $A1B1                       ; EXEC 41393
; Waits for a key, with the cursor showing.
; Out: A.  Changes: nothing else.
wait_key:
        jmp blink_until_key

        section
blink_until_key:
        pshs b,x
        ldx <CURSOR
        lda #CURSOR_BLOCK
.colour:
        ora #CURSOR_BLOCK
        sta ,x
        ldb #CURSOR_SCANS
.scan:  jsr scan_keyboard
        bne .pressed
        decb
        bne .scan
        lda ,x
        adda #BLOCK_COLOUR_STEP
        bra .colour
.pressed:
        ldb #BLANK_CELL
        stb ,x
        puls b,x,pc

        section
; Between statements: stops for BREAK, waits after a pause, and keeps any other key for INKEY$.
; Changes: A.
check_keys:
        clra
        sta KEY_COLUMNS
        lda KEY_ROWS_IN
        coma
        asla
        beq .done
        jsr scan_keyboard
        lbne act_on_key
.done:  rts

        pin $ADFB                       ; EXEC 44539
; Waits for a key and leaves it for INKEY$. BREAK stops the program.
pause:
        jsr scan_keyboard
        beq pause
act_on_key:
        cmpa #KEY_PAUSE
        beq pause
        cmpa #KEY_BREAK
        lbeq break
        sta <WAITING_KEY
        rts

        section
; INKEY$
fn_inkey:
        pace PACE_INKEY
        lda <WAITING_KEY
        bne .key
        jsr scan_keyboard
        cmpa #KEY_BREAK
        bne .key
        ldx HOOK_STATEMENT + 1
        cmpx #idle_hook
        bne .key
        ldb #$FF                        ; forget it, so that the next statement sees it
        stb BREAK_ROWS
        clra
.key:   clr <WAITING_KEY
        tfr a,b
        tsta
        lbne char_result
        jmp string_result

        section
; For slow devices, which run with interrupts off: gives up if BREAK is down.
; Changes: A.
check_break_key:
        lda #BREAK_COLUMN
        sta KEY_COLUMNS
        lda KEY_ROWS_IN
        bita #LAST_ROW
        beq .pressed
        rts
.pressed:
        ora #$80
        sta BREAK_ROWS
        jsr abandon_tape
        jmp break_and_repeat
