; Writing a block: a pilot tone, two sync pulses, and two equal pulses for each bit.

; Lengths of pulses, in clocks.
PILOT_PULSE       = 2168
FIRST_SYNC_PULSE  = 667
SECOND_SYNC_PULSE = 735
ZERO_PULSE        = 855
ONE_PULSE         = 1710

HEADER_PILOT_PULSES = 8063
DATA_PILOT_PULSES   = 3223

HEADER_FLAG = $00
DATA_FLAG   = $FF

; Border colours. Each edge changes to the opposite one.
PILOT_COLOUR = 2
DATA_COLOUR  = 1

PULSE_STEP     = 13
PULSE_OVERHEAD = 48             ; of end_pulse, with its call
BETWEEN_BYTES  = 223

; Sets B for a pulse, when `spent` clocks go on other work since the last one.
        macro time_pulse length, spent
        ld b,(length - spent - PULSE_OVERHEAD + PULSE_STEP / 2) / PULSE_STEP
        endm

        pin $04C2               ; games save their scores
; Saves DE bytes from IX, after the flag byte A.
write_block:
        ld hl,end_tape_work
        push hl

        pin $04C6               ; machine code that does not want BREAK's report
        di
        ld hl,HEADER_PILOT_PULSES + 1
        and a
        jp p,.pilot
        ld hl,DATA_PILOT_PULSES + 1
.pilot: ld c,PILOT_COLOUR
        ex af,af'
.tone:  time_pulse PILOT_PULSE, 33
        call end_pulse
        dec hl
        ld a,h
        or l
        jr nz,.tone
        time_pulse FIRST_SYNC_PULSE, 28
        call end_pulse
        ld a,c
        xor PILOT_COLOUR ^ DATA_COLOUR
        ld c,a
        time_pulse SECOND_SYNC_PULSE, 22
        call end_pulse
        time_pulse BETWEEN_BYTES, 29    ; the first byte has less to do
        djnz $
        ex af,af'
        call write_byte

.next:  call space_key
        ret nc
        ld a,d
        or e
        ld a,h
        jr z,.checksum
        ld a,(ix + 0)
        inc ix
        dec de
        call write_byte
        jr .next
.checksum:
        call write_byte
        time_pulse ZERO_PULSE, 0
        djnz $
        ret

        section
; Writes the byte A, and adds it to the checksum in H.
; Changes: AF, B, L.
write_byte:
        ld l,a
        xor h
        ld h,a
        scf                     ; marks the end of the bits
        rl l
        time_pulse ZERO_PULSE, BETWEEN_BYTES
.bit:   push af
        call .pulse
        pop af
        time_pulse ZERO_PULSE, 29
        call .pulse
        time_pulse ZERO_PULSE, 50
        sla l
        jr nz,.bit
        ret

; Ends a pulse, which is longer if carry is set.
.pulse: jr nc,end_pulse
        ld a,b
        add a,(ONE_PULSE - ZERO_PULSE - 10) / PULSE_STEP
        ld b,a

; Waits B steps, and makes an edge.
; In and out: C the port's value.  Changes: AF, B.
end_pulse:
        djnz end_pulse
        ld a,c
        xor MIC | BORDER_MASK
        ld c,a
        out (ULA_PORT),a
        ret

        pin $053F               ; games' own loaders return here
; Restores the border and the interrupts, and reports BREAK if SPACE is down.
; Keeps: everything.
end_tape_work:
        push af
        call border_colour
        out (ULA_PORT),a
        ei
        call space_key
        jp nc,break_repeats
        pop af
        ret
