; Scanning the keyboard, repeating keys, the key buffer and the STOP key.

SHIFT_KEY               = 1             ; bits of SHIFT_KEYS
COMMODORE_KEY           = 2
CTRL_KEY                = 4
NO_KEY                  = 64
NO_CODE                 = 0
JIFFIES_BEFORE_REPEAT   = 16
JIFFIES_BETWEEN_REPEATS = 4

; Finds the keys that are down, and buffers a new or repeated one. Of several, the highest number
; counts.
; Out: KEY, SHIFT_KEYS.  Changes: A, X, Y.
        pin $EB1E                       ; games' interrupt handlers
scan_keyboard:
        ldx #0
        stx SHIFT_KEYS
        stx KEY_COLUMNS                 ; all columns at once: usually nothing is down
        ldy #NO_KEY
        lda KEY_ROWS
        cmp #$FF
        beq .scanned

        lda #%11111110
.column:
        sta KEY_COLUMNS
        pha
.settle:
        lda KEY_ROWS
        cmp KEY_ROWS
        bne .settle
        sec                             ; a marker, which is all that is left after eight rows
        ror
.row:   bcs .up
        jsr note_key
.up:    inx
        lsr
        bne .row
        pla
        rol
        bcs .column

.scanned:
        sty KEY
        lda #STOP_COLUMN
        sta KEY_COLUMNS
        cpy #NO_KEY
        bne .decode
        lda SHIFT_KEYS
        bne .decode
        jmp remember_keys
.decode:
        jmp (DECODE_VECTOR)

; In: X a key that is down.  Out: its bit in SHIFT_KEYS, or else its number in Y.  Keeps: A, X.
        section
note_key:
        pha
        lda plain_keys,x
        cmp #CODE_STOP
        beq .ordinary
        cmp #CTRL_KEY + 1
        bcs .ordinary
        ora SHIFT_KEYS
        sta SHIFT_KEYS
        pla
        rts
.ordinary:
        txa
        tay
        pla
        rts

; Turns KEY and SHIFT_KEYS into a character.
; Changes: A, X, Y.
        pin $EBDC                       ; the default of vector 655; function-key utilities
decode_key:
        lda SHIFT_KEYS
        cmp #SHIFT_KEY + COMMODORE_KEY
        bne .choose_table
        cmp LAST_SHIFT_KEYS
        beq .chord_done
        bit CASE_LOCKED
        bmi .chord_done
        jsr swap_case
.chord_done:
        lda #COMMODORE_KEY
.choose_table:
        cmp #CTRL_KEY
        bcc .listed
        lda #3
.listed:
        asl
        tax
        lda .tables,x
        sta KEY_TABLE
        lda .tables+1,x
        sta KEY_TABLE+1
        jmp accept_key
.tables:
        dw plain_keys, shifted_keys, commodore_keys, ctrl_keys

; Buffers KEY's character if the key is new, or is due to repeat.
; Changes: A, X, Y.
        section
accept_key:
        ldy KEY
        cpy #NO_KEY
        bcs remember_keys
        cpy LAST_KEY
        beq .held
        lda #JIFFIES_BEFORE_REPEAT
        sta REPEAT_DELAY
        bne .buffer                     ; always

.held:  bit REPEAT_MODE
        bmi .repeats
        bvs remember_keys
        lda plain_keys,y
        ldx #3
.listed:
        cmp repeating_keys,x
        beq .repeats
        dex
        bpl .listed
        bmi remember_keys               ; always
.repeats:
        lda REPEAT_DELAY
        beq .delayed
        dec REPEAT_DELAY
        bne remember_keys
.delayed:
        dec REPEAT_TIMER
        bne remember_keys
        lda KEY_COUNT                   ; repeats must not pile up
        bne .restart_timer

.buffer:
        ldx KEY_COUNT
        cpx KEY_BUFFER_SIZE
        bcs .restart_timer
        lda (KEY_TABLE),y
        beq .restart_timer
        sta KEY_BUFFER,x
        inc KEY_COUNT
.restart_timer:
        lda #JIFFIES_BETWEEN_REPEATS
        sta REPEAT_TIMER

remember_keys:
        sty LAST_KEY
        lda SHIFT_KEYS
        sta LAST_SHIFT_KEYS
        rts

repeating_keys:
        db ' ', CODE_DELETE, CODE_DOWN, CODE_RIGHT

; Takes the oldest key from the buffer, which must not be empty.
; Out: A and Y the key; carry clear; interrupts on.  Changes: X.
        section
take_key:
        sei
        ldy KEY_BUFFER
        ldx #1
.next:  lda KEY_BUFFER,x
        sta KEY_BUFFER-1,x
        cpx KEY_COUNT
        inx
        bcc .next
        dec KEY_COUNT
        cli
        clc
        tya
        rts

; Looks at the keyboard itself, for when the jiffy interrupt may not be running.
; Out: Z if STOP is down and the STOP vector allows it.  Changes: A, X.
        section
stop_held_now:
        jsr read_stop_column
        lda #0
        jmp kernal_test_stop

        pin $F764                       ; POKE 808,100, to disable STOP
        lda #$FF
        rts

; Looks at the STOP key as the last jiffy found it.
; Out: Z if STOP is down; then the channels are reset and the key buffer is emptied.  Changes: A, X.
        pin $F770                       ; the default of vector 808
test_stop:
        lda STOP_ROWS
        entry $F772                     ; POKE 808,114 skips to here, and so disables STOP
        cmp #ONLY_STOP_DOWN
        bne .done
        jsr kernal_deselect
        lda #0
        sta KEY_COUNT
        sec
.done:  rts

        pin $F77F                       ; POKE 808,127, to disable STOP
        lda #$FF
        rts
