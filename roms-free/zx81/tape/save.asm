; SAVE: five seconds of silence, the name, and memory from VERSN up to E_LINE.
;
; An OUT raises the tape signal and an IN lowers it. A bit is a burst of pulses, 492 clocks high and
; 483 low; the last low of a bit lasts 4872 clocks, and of a byte 5008.

PULSES_FOR_0 = 4
PULSES_FOR_1 = 9
LAST_LETTER  = 7                ; the bit that ends a name

        section
; Pops a name and marks its last character, where it stands, as the tape has it.
; Out: DE the name, Z if it is empty; the picture stopped.
pop_tape_name:
        call stop_picture
        call pop_five
        ld a,b
        or c
        ret z
        ld h,d
        ld l,e
        add hl,bc
        dec hl
        set LAST_LETTER,(hl)
        ret

        section
; SAVE name
do_save:
        call pop_tape_name
        jr nz,.named
        fail REPORT_NO_NAME
.named: ld hl,0                 ; 65536 times 248 clocks
.silence:
        call check_break
        ld b,11
.wait:  djnz .wait
        dec hl
        ld a,h
        or l
        jr nz,.silence

        ex de,hl
.name:  call save_byte
        inc hl
        bit LAST_LETTER,e
        jr z,.name
        ld hl,VERSN
.memory:
        call save_byte
        inc hl
        ld de,(E_LINE)
        call compare_words
        jr c,.memory
        jp restore_mode

        pin $031E               ; machine code saves blocks of its own
; Sends the byte at HL, high bit first.
; Out: E the byte.  Changes: AF, BC, D.
save_byte:
        ld e,(hl)
        ld d,8
.bit:   rlc e
        sbc a,a
        and PULSES_FOR_1 - PULSES_FOR_0
        add a,PULSES_FOR_0
        ld c,a
.pulse: out (SYNC_END_PORT),a
        ld b,36
.high:  djnz .high
        nop
        ld a,SPACE_ROW
        in a,(KEYBOARD_PORT)
        rra
        jp nc,report_break
        ld b,33
.low:   djnz .low
        ld b,(hl)               ; for their time
        ld b,c
        dec c
        jr nz,.pulse
        ld b,255
.gap:   nop
        djnz .gap
        ld b,(hl)               ; for their time
        ld b,c
        dec d
        jr nz,.bit
        ret nz                  ; never taken: it is here for its time
        ret
