; Channels. Each is the address of an output routine, the address of an input routine, and a letter.
; Programs put their own routines there, and put the usual addresses back afterwards.

; As STRMS holds them.
CHANNEL_K = 1
CHANNEL_S = CHANNEL_K + CHANNEL_SIZE
CHANNEL_R = CHANNEL_S + CHANNEL_SIZE
CHANNEL_P = CHANNEL_R + CHANNEL_SIZE

        pin $096F               ; loaders hide "Bytes:" with POKE 23739,111, which leads here
no_output:
        ret

        pin $15C4               ; the input address of channels S, R and P
no_input:
        fail REPORT_DEVICE

        pin $15D4               ; machine code waits for a key
; Waits for a character from the current channel.
; Out: A.  Keeps: BC, DE, HL.
await_character:
        call read_channel
        ret c
        jr z,await_character
end_of_file:
        fail REPORT_END_OF_FILE

        pin $15E6               ; machine code
; Asks the current channel for a character.
; Out: carry and A if it has one; or else Z if one may yet come.  Keeps: BC, DE, HL.
read_channel:
        push hl
        ld hl,(CURCHL)
        inc hl
        inc hl
        jr print_character.call

        pin $15EF               ; machine code prints scores
; Prints the digit whose value is A.
print_digit:
        add a,'0'
        nop

        pin $15F2               ; machine code
; Sends A to the current channel.
; Changes: AF.
print_character:
        push hl
        ld hl,(CURCHL)
.call:  push de
        push bc
        call jump_through
        pop bc
        pop de
        pop hl
        ret

        pin $1601               ; machine code
; Makes stream A's channel the current one. Turning to the keyboard drops a key that waits.
; Changes: AF, DE, HL.
open_stream:
        call select_stream
        bit FROM_KEYBOARD,(iy + IY_FLAGS2)
        ret z
        res NEW_KEY,(iy + IY_FLAGS)
        ret

        pin $1615               ; machine code returns to a channel
; Makes the channel at HL the current one. K and S start with their permanent colours.
; Changes: AF, DE, HL.
select_channel:
        ld (CURCHL),hl
        ld de,CHANNEL_SIZE - 1
        add hl,de
        ld a,(hl)
        res FROM_KEYBOARD,(iy + IY_FLAGS2)
        ld hl,FLAGS
        cp 'P'
        jr nz,.screens
        set TO_PRINTER,(hl)
        ret
.screens:
        cp 'S'
        jr z,use_upper_screen
        cp 'K'
        ret nz
        res TO_PRINTER,(hl)
        jp use_lower_screen

        pin $1642               ; compiled programs
; Turns printing to the upper screen, with its permanent colours.
; Changes: AF, HL.
use_upper_screen:
        res TO_PRINTER,(iy + IY_FLAGS)
        jp use_upper_colours

        section
use_lower_screen:
        set FROM_KEYBOARD,(iy + IY_FLAGS2)
        set TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jp reset_colours

        section
; As open_stream, but a key that waits is kept.
select_stream:
        call stream_entry
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,d
        or e
        jr z,invalid_stream
        ld hl,(CHANS)
        add hl,de
        dec hl
        jp select_channel

invalid_stream:
        fail REPORT_STREAM

        section
; Finds stream A in STRMS.
; Out: HL.  Changes: AF.
stream_entry:
        sub KEYBOARD_STREAM
        add a,a
        add a,lo(STRMS)
        ld l,a
        ld h,hi(STRMS)
        ret

        section
; Jumps to the address stored at HL.
; Changes: DE, HL.
jump_through:
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        jp (hl)

        pin $10A8               ; the input address of channel K
; Takes the key that waits, if any. A key removes a message from the lower screen.
; Out: as read_channel.
keyboard_input:
        xor a
        bit NEW_KEY,(iy + IY_FLAGS)
        ret z
        ld a,(LAST_K)
        res NEW_KEY,(iy + IY_FLAGS)
        push af
        bit CLEAR_ON_KEY,(iy + IY_TV_FLAG)
        call nz,reset_lower_screen
        pop af
        scf
        ret
