; BEEP, and the square wave behind it.

LOWEST_PITCH    = -60
HIGHEST_PITCH   = 69
LONGEST_SECONDS = 10
SEMITONES       = 12

        pin $03B5               ; games
; Sounds DE + 1 cycles, with interrupts off. Each half takes 4 * HL + 118 clocks.
; Out: DE = 0.  Changes: AF, BC, HL, IX.
sound_tone:
        di

        pin $03B6               ; games that have turned interrupts off
        jp square_wave

        section
; It stays off the stack, which the ULA may delay. The figures are clocks.
square_wave:
        ld a,l
        cpl
        and 7
        ld c,a
        ld b,0
        ld ix,.fine
        add ix,bc
        ld b,d
        ld c,e
        inc bc
        rept 3
        srl h
        rr l
        endr
        ex de,hl
        call border_colour
        or MIC
        jp (ix)

.fine:  rept 7                  ; 4 * (HL mod 8)
        nop
        endr
        ld h,d                  ; 8
        ld l,e
.wait:  dec hl                  ; 32 * (HL / 8) + 32
        nop
        nop
        bit 7,h
        jp z,.wait
        xor SPEAKER             ; 26
        out (ULA_PORT),a
        bit 4,a
        jr nz,.high
        cpi                     ; 52, by either way; this counts BC down
        jp po,.done
        add hl,hl
        jp (ix)
.high:  add hl,hl
        add hl,hl
        ld hl,0
        jp (ix)

.done:  ld d,b
        ld e,c
        ei
        ret

        section
; BEEP seconds, pitch
do_beep:
        call two_numbers_form
        jp pop_and_beep

        pin $03F8               ; machine code
; seconds pitch -> nothing
pop_and_beep:
        pace PACE_BEEP
        call pitch_frequency
        rst CALCULATE
        db OP_STORE + 0, OP_EXCHANGE, OP_DUPLICATE, OP_INT, OP_END
        call pop_byte
        cp LONGEST_SECONDS + 1
        jp nc,out_of_range
        call multiply
        call pop_word
        push bc                 ; the cycles
        ld hl,.clocks
        call push_copy
        call push_copy
        rst CALCULATE
        db OP_RECALL + 0, OP_DIVIDE, OP_ADD, OP_END
        call pop_word
        ld h,b
        ld l,c
        pop de
        ld a,d
        or e
        ret z
        dec de
        jr sound_tone

; Both in the units of sound_tone's HL: its overhead, and the period of 1 Hz.
.clocks:
        real -29.5, 437500

        section
; pitch -> its frequency. Between two semitones it rises in a straight line.
pitch_frequency:
        rst CALCULATE
        db OP_DUPLICATE, OP_INT, OP_STORE + 0, OP_SUBTRACT, OP_END
        ld hl,.semitone_rise
        call push_copy
        rst CALCULATE
        db OP_MULTIPLY, OP_ONE, OP_ADD, OP_RECALL + 0, OP_END
        call pop_size
        jr z,.upwards
        ld a,-LOWEST_PITCH
        sub c
        jr .counted
.upwards:
        ld a,HIGHEST_PITCH
        cp c
        jr c,.counted
        ld a,c
        add a,-LOWEST_PITCH
.counted:
        jp c,out_of_range
        ld b,-1
.octave:
        inc b
        sub SEMITONES
        jr nc,.octave
        push bc
        ld hl,.lowest_octave - VALUE_SIZE
        ld de,VALUE_SIZE
        add a,SEMITONES + 1
.note:  add hl,de
        dec a
        jr nz,.note
        call push_copy
        call top_value
        pop af
        add a,(hl)              ; an octave is one more in the exponent
        ld (hl),a
        jp multiply

.semitone_rise:
        real 0.0589
.lowest_octave:
        real 8.1757989, 8.6619572, 9.1770240, 9.7227182, 10.3008612, 10.9133822
        real 11.5623257, 12.2498574, 12.9782718, 13.7500000, 14.5676175, 15.4338532
