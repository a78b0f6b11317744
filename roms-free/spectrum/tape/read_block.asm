; Reading a block. Only the time between edges counts, so either polarity will do.
;
; B counts samples of 59 clocks up towards zero, where it gives up. C holds the border's colour and
; the signal's last level. Games' own loaders call the edge routines with their own limits, and need
; those rates.

LEVEL_BIT     = %00100000       ; of C
SAMPLE_CLOCKS = 59
EDGE_CLOCKS   = 440             ; an edge's time apart from its samples
SETTLE_STEPS  = 22

; The values of B after pulses of a given length, from a start that allows for a slow pilot tone.
FIRST_COUNT   = 256 - (2 * PILOT_PULSE * 5 / 4 - 2 * EDGE_CLOCKS) / SAMPLE_CLOCKS
BYTE_COUNT    = FIRST_COUNT + 4 ; allows for the time spent between bytes
LEAST_PILOT   = FIRST_COUNT + (2 * PILOT_PULSE * 4 / 5 - 2 * EDGE_CLOCKS) / SAMPLE_CLOCKS
LONGEST_SYNC  = FIRST_COUNT + ((PILOT_PULSE + FIRST_SYNC_PULSE) / 2 - EDGE_CLOCKS) / SAMPLE_CLOCKS
LONGEST_ZERO  = FIRST_COUNT + (2 * ZERO_PULSE * 7 / 5 - 2 * EDGE_CLOCKS) / SAMPLE_CLOCKS

        pin $0556               ; games load their next block; emulators load quickly from here
; Reads the next block into DE bytes at IX, or with carry clear only compares it.
; In: A the flag byte that it must have.
; Out: carry if all was well; IX after the last byte, DE those left.
read_block:
        di
        ex af,af'
        ld hl,end_tape_work
        push hl
        jr .listen

        pin $0562               ; games' loaders, with AF' set as AF is above, and interrupts off
.listen:
        ld c,PILOT_COLOUR
.search:
        call space_key
        ret nc
        ld h,0                  ; 256 cycles make a pilot tone
.pilot: ld b,FIRST_COUNT
        call await_two_edges
        jr nc,.search
        ld a,b
        cp LEAST_PILOT
        jr c,.search
        dec h
        jr nz,.pilot

.sync:  call space_key
        ret nc
        ld b,FIRST_COUNT
        call await_edge
        jr nc,.search
        ld a,b
        cp LONGEST_SYNC
        jr nc,.sync
        call await_edge
        ret nc
        ld a,c
        xor PILOT_COLOUR ^ DATA_COLOUR
        ld c,a

        call read_byte
        ret nc
        ex af,af'
        ld b,a
        ex af,af'
        ld a,b
        xor l
        ret nz
.next:  call read_byte
        ret nc
        ld a,d
        or e
        jr z,.checksum
        ex af,af'
        jr c,.store
        ex af,af'
        ld a,(ix + 0)
        xor l
        ret nz
        jr .step
.store: ex af,af'
        ld (ix + 0),l
.step:  inc ix
        dec de
        jr .next

.checksum:
        or h
        ret nz
        scf
        ret

        pin $05E3               ; games' loaders
; Waits for two edges.
await_two_edges:
        call await_edge
        ret nc

        pin $05E7               ; games' loaders
; Waits for an edge, and changes the border's colour.
; In and out: B, C.  Out: carry if it came; or else NZ if SPACE is down.  Changes: A.
await_edge:
        ld a,SETTLE_STEPS
.settle:
        dec a
        jp nz,.settle
        ex (sp),hl
        ex (sp),hl
.sample:
        inc b
        jr z,.too_late
        xor a
        in a,(ULA_PORT)
        rrca
        xor c
        nop
        nop
        and LEVEL_BIT
        jp z,.sample
        or BORDER_MASK
        xor c
        ld c,a
        and BORDER_MASK
        or MIC
        out (ULA_PORT),a
        scf
        ret
.too_late:
        call space_key
        sbc a,a
        inc a
        and a
        ret

        section
; Reads a byte, and adds it to the checksum in H.
; Out: L; carry clear if the signal failed or SPACE is down.  Changes: A, B.
read_byte:
        ld l,1                  ; leaves when eight bits are in
        ld b,BYTE_COUNT
.bit:   call await_two_edges
        ret nc
        ld a,LONGEST_ZERO
        sub b
        ld b,FIRST_COUNT
        rl l
        jr nc,.bit
        ld a,l
        xor h
        ld h,a
        ld b,BYTE_COUNT         ; Fuse stops its tape if B jumps before two port reads in a row
        jp space_key
