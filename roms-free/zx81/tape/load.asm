; LOAD. A bit is known by counting the edges in its burst, which needs neither the right speed nor
; the right polarity.

TAPE_LEVEL = %01000000          ; the tape's bit of the port, once BREAK is shifted out

; Times, in polls of 60 clocks. Edges come every 490 clocks, and bursts 4900 apart.
BURST_TIMEOUT   = 28
SILENCE_TIMEOUT = 0             ; 256

FEWEST_EDGES = 5
EDGES_FOR_1  = PULSES_FOR_0 + PULSES_FOR_1      ; halfway between the two
MOST_EDGES   = 26

        section
; LOAD name. An empty name takes the first file.
do_load:
        call pop_tape_name
        jr nz,.named
        ld d,a                  ; no name lies in page 0
.named: push de
.pass_file:
        ld b,SILENCE_TIMEOUT
        call wait_for_edge
        jr nz,.pass_file
.silence:
        call load_byte
        jr nc,.silence
        pop hl
        push hl
.letter:
        ld a,h
        and a
        jr z,.matches
        ld a,(hl)
        inc hl
        cp c
        jr nz,.pass_file
.matches:
        bit LAST_LETTER,c
        jr nz,.found
        call load_byte
        jr c,.letter
        jr .pass_file

.found: pop hl
        ld b,e
        ld hl,load_memory
        call try
        jp nz,do_new            ; half a program is of no use, and not safe to keep
        jp restore_mode

        section
; Loads memory from VERSN up to the E_LINE that comes with it. Fails if the signal or the RAM ends
; first.
; In: B the tape level.
load_memory:
        ld e,b
        ld hl,E_LINE + 1
        ld (hl),$FF
        ld l,lo(VERSN)
.next:  call load_byte
        jp nc,report_break
        ld (hl),c
        inc hl
        push de
        ex de,hl
        ld hl,-STACK_MARGIN / 2
        add hl,sp
        sbc hl,de
        jp c,out_of_memory
        ex de,hl
        ld de,(E_LINE)
        call compare_words
        pop de
        jr c,.next
        ret

        section
; Reads a byte.
; In and out: E the tape level.  Out: C; carry clear at silence or noise.  Changes: A, B, D.
load_byte:
        ld c,1                  ; comes out on top after eight bits
.bit:   ld d,0
        ld b,SILENCE_TIMEOUT
.edge:  call wait_for_edge
        jr z,.burst_ends
        inc d
        ld b,BURST_TIMEOUT
        jr .edge
.burst_ends:
        ld a,d
        sub FEWEST_EDGES
        cp MOST_EDGES - FEWEST_EDGES
        ret nc
        add a,256 - (EDGES_FOR_1 - FEWEST_EDGES)
        rl c
        jr nc,.bit
        ret

        section
; Waits for the tape level to change, for B polls at most. BREAK stops it with a report.
; In and out: E the level.  Out: Z if it did not change.  Changes: A, B.
wait_for_edge:
        ld a,SPACE_ROW
        in a,(KEYBOARD_PORT)
        rra
        jp nc,report_break
        xor e
        and TAPE_LEVEL
        jr nz,.changed
        djnz wait_for_edge
        ret
.changed:
        out (SYNC_END_PORT),a   ; a fleck on the screen, to show that the tape is heard
        xor e
        ld e,a
        or TAPE_LEVEL
        ret
