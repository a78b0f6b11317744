; Reading the key matrix, and the interrupt's debouncing and repeating.
;
; A key's number is 8 * (4 - its bit) + 7 - its row, where row 0 is SHIFT to V.

SHIFT_KEY  = 39
SYMBOL_KEY = 24
KEY_BITS   = %00011111

RELEASE_FRAMES = 5              ; a key that comes back sooner has only bounced

        pin $028E               ; games
; Finds the keys that are down.
; Out: E a key and D a shift key, each NO_KEY if there is none; NZ if that is not all.
; Changes: A, BC, HL.
scan_keyboard:
        ld de,NO_KEY << 8 | NO_KEY
; The shifts come last, so none is missed that goes down with its key.
        ld bc,ENTER_ROW << 8 | ULA_PORT
        ld l,-8                 ; counts the rows
.row:   in a,(c)
        or ~KEY_BITS & $FF
        inc a
        call nz,note_keys
        rrc b
        inc l
        jr nz,.row
        jp sort_keys

        section
; Puts a shift key in D, and SHIFT if there are both.
; Out: Z if D is a shift key, or none.  Changes: A.
sort_keys:
        ld a,d
        cp NO_KEY
        ret z
        cp SHIFT_KEY
        ret z
        ld d,e
        ld e,a
        ld a,d
        cp SHIFT_KEY
        ret z
        cp SYMBOL_KEY
        ret z
        ld d,e
        ld e,a
        ld a,d
        cp SYMBOL_KEY
        ret

        section
; Adds a row's keys to those in DE. The newest goes in E.
; If there are too many, it returns from scan_keyboard with NZ.
; In: A the row's bits plus one, L its count.
note_keys:
        neg
        ld h,a
        ld a,l
        inc a
        and 7
        or 4 * 8                ; the number of the key at bit 0
.key:   srl h
        jr nc,.next
        inc d
        jr nz,.too_many
        ld d,e
        ld e,a
.next:  sub 8
        inc h
        dec h
        jr nz,.key
        ret
.too_many:
        pop hl
        ret

        pin $02BF               ; machine code that runs with interrupts off
; Puts a new or repeating key in LAST_K. It expects to be called once a frame.
; Changes: AF, BC, DE, HL.
poll_keyboard:
        call scan_keyboard
        ret nz
        call name_key
        ld hl,HELD_KEY
        jr c,.down
        ld a,(hl)
        inc a
        ret z
        inc hl
        dec (hl)
        ret nz
        dec hl
        ld (hl),NO_KEY
        ret

.down:  cp (hl)
        ld (hl),a
        inc hl
        ld (hl),RELEASE_FRAMES
        inc hl
        jr nz,.new
        dec (hl)
        ret nz
        ld a,(REPPER)
        ld (hl),a
        inc hl
        jr .deliver

.new:   ld e,a
        ld a,(REPDEL)
        ld (hl),a
        inc hl
        ld a,(MODE)
        ld c,a
        ld a,(FLAGS)
        ld d,a
        push hl
        call decode_key
        pop hl
        ld (hl),a
.deliver:
        ld a,(hl)
        ld (LAST_K),a
        ld hl,FLAGS
        set NEW_KEY,(hl)
        ret

        pin $1F54               ; machine code
; Looks at SHIFT and SPACE.
; Out: carry clear if both are down.  Changes: A.
break_key:
        call space_key
        ret c
        ld a,SHIFT_ROW
        jr space_key.read

; Looks at SPACE.
; Out: carry clear if it is down.  Changes: A.
space_key:
        ld a,SPACE_ROW
.read:  in a,(ULA_PORT)
        rrca
        ret
