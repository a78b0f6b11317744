; Stripes on the Spectrum's border, each frame alike. Their places depend on the time of the interrupt, on
; contention for memory and ports, and on the beam.

        cpu z80
        image "stripes", $8000, 200

VECTORS         = $FE00
HANDLER         = $FDFD
ATTRIBUTES      = $5800
RET_OPCODE      = $C9
ULA             = $FE

        pin $8000
        di
        ld sp,$C000
        ld hl,VECTORS
        ld de,VECTORS+1
        ld bc,256
        ld (hl),hi(HANDLER)
        ldir
        ld a,RET_OPCODE
        ld (HANDLER),a
        ld a,hi(VECTORS)
        ld i,a
        im 2
frame:  ei
        halt
        ld hl,ATTRIBUTES
        ld de,850
stripe: ld a,e
        and 7
        out (ULA),a
        ld b,(hl)
        dec de
        ld a,d
        or e
        jr nz,stripe
        jr frame
