; Reading the keyboard. Each frame, start_frame puts a scan in LAST_K and decides whether it is a
; new key.

KEYS_A_ROW = 5

        pin $02BB               ; machine code
; Reads all the keys, always in the same time.
; Out: L a clear bit for each row with a key down; H bit 0 clear for SHIFT, bits 1-5 for the
;   columns.
; Changes: AF, BC, D.
scan_keyboard:
        ld bc,%11111110 << 8 | %11100001        ; the first row; its bits that are no plain key
        ld h,$FF
.row:   ld a,b
        in a,(KEYBOARD_PORT)
        or c
        ld d,a
        and h
        ld h,a
        ld a,d
        add a,1                 ; carry if no key
        rr l
        res 0,c
        rlc b
        jr c,.row
        ld a,b
        in a,(KEYBOARD_PORT)
        rra
        rl h
        ret

        pin $07BD               ; machine code
; Looks a scan up in the table of keys.
; In: BC as in LAST_K.  Changes: BC.
; Out: carry if just one key is down, with HL at its code, and A = DE its place in the table.
decode_key:
        ld hl,plain_keys - 1    ; SHIFT has no entry
        scf
        rr b
        jr c,.table
        ld hl,shifted_keys - 1
.table: ld a,c
        ld de,KEYS_A_ROW
        call .add_place
        ret nc
        ld a,b
        ld e,1
        call .add_place
        ret nc
        ld a,l
        sub lo(plain_keys - 1)
        ld e,a
        scf
        ret

; Adds DE to HL for each bit below the clear one in A; carry unless there is none, or another.
.add_place:
        cpl
        and a
        ret z
.bit:   srl a
        jr c,.found
        add hl,de
        jr .bit
.found: cp 1
        ret

        pin $0F46               ; machine code
; Tests the BREAK key.
; Out: carry clear if it is down.  Changes: A.
break_key:
        ld a,SPACE_ROW
        in a,(KEYBOARD_PORT)
        rra
        ret

        section
; Stops with a report if BREAK is down.
; Changes: AF.
check_break:
        call break_key
        ret c
report_break:
        fail REPORT_BREAK

        section
; Shows the picture, even in FAST, until a new key is pressed or FRAMES runs down to zero.
; Out: BC = LAST_K.  Changes: AF, HL.
wait_for_key:
        res NEW_KEY,(iy + IY_CDFLAG)
        call start_picture
.wait:  ld hl,(FRAMES)
        ld a,h
        or l
        ld hl,CDFLAG
        jr z,.done
        bit NEW_KEY,(hl)
        jr z,.wait
.done:  res NEW_KEY,(hl)
        ld bc,(LAST_K)
        bit SLOW_WANTED,(hl)
        ret nz
        jp stop_picture
