; Shows one row of 8 lines, whose codes are 1 and inverse 1, with I and R as the test chooses.

        cpu z80
        image "rom", 0, $2000

        vars $4000
refresh:   ds 2
row:       ds 3
STACK      = $4100
SHOWN      = $8000              ; added to an address, it has the ULA take the bytes for characters
RET        = $C9

        pin 0
        jp start

        pin $38
        ret

        section
start:  ld sp,STACK
        im 1
        ld hl,row
        ld (hl),1
        inc hl
        ld (hl),$81
        inc hl
        ld (hl),RET
frame:  in a,($FE)
        ld b,60
.sync:  djnz .sync
        out ($FF),a
        ld bc,100 * 207 / 26
        call delay
        ei
        halt                    ; INT sets the line timer
        ld hl,(refresh)
        ld a,h
        ld i,a
        ld e,8
; 207 clocks, so that each line comes at the same place.
.line:  ld a,l                  ; 4
        sub 1                   ; 7
        ld r,a                  ; 9
        call row + SHOWN        ; 35
        ld b,10                 ; 7
.rest:  djnz .rest              ; 125
        nop                     ; 4
        dec e                   ; 4
        jr nz,.line             ; 12
        ld bc,190 * 207 / 26
        call delay
        jr frame

delay:  dec bc
        ld a,b
        or c
        jr nz,delay
        ret
