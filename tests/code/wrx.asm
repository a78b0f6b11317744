; True hi-res on the ZX81: a display routine that shows a bitmap of 256 x 192. It sits in a first REM line.

        cpu z80
        image "wrx", 16514, 200

BITMAP          = $6000
BITMAP_END      = BITMAP + 32 * 192
UPPER_COPY      = $8000
BOTTOM_BORDER   = $0292
VERTICAL_SYNC   = $0220
RESUME_PROGRAM  = $02A4

        pin 16514
        ld hl,BITMAP
fill:   ld a,l
        add a,h
        ld (hl),a
        inc hl
        ld a,h
        cp hi(BITMAP_END)
        jr nz,fill
        ld ix,picture
        ret

; Run from the upper copy, where its zeros become 32 refresh cycles with the bitmap's address on the bus.
line:   ld r,a
        ds 32
        jp line_done

; Entered at count 84 of line 55. The first zero must be fetched at count 51 of the next line: 174 T on.
picture:
        ld hl,BITMAP            ; 10
        ld de,31                ; 10
        ld b,7                  ; 7
.wait:  djnz .wait              ; 86
        ld b,192                ; 7
        ds 3                    ; 12
        inc de                  ; 6
next:   ld a,h                  ; 4
        ld i,a                  ; 9
        ld a,l                  ; 4
        jp line + UPPER_COPY    ; 10, and 9 for R
line_done:                      ; 138 after the first zero
        add hl,de               ; 11
        ld a,r                  ; 9
        djnz next               ; 13: 207 T a line
        call BOTTOM_BORDER
        call VERTICAL_SYNC
        ld ix,picture
        jp RESUME_PROGRAM
