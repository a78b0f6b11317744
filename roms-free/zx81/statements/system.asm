; PAUSE, POKE and RAND.

        org $0F32               ; to lead into the next pin
; PAUSE frames
do_pause:
        call pop_word

        pin $0F35               ; machine code
; Waits for BC frames or a key. It counts in FRAMES, which never reaches zero from 32768 or more.
pause_frames:
        call start_picture
        ld (FRAMES),bc
        call wait_for_key
        ld (iy + FRAMES + 1 - SYSTEM_VARIABLES),$FF
        pace PACE_PAUSE
        ret

        section
; POKE address,byte. The byte may be negative.
do_poke:
        pace PACE_POKE
        call pop_size
        jr z,.positive
        neg
.positive:
        push af
        call pop_word
        pop af
        ld (bc),a
        ret

        section
; RAND [seed]
do_rand:
        call pop_word
        ld a,b
        or c
        jr nz,.seed
        ld bc,(FRAMES)
.seed:  ld (SEED),bc
        ret
