; Loads a header and its data through the ROM's documented entry, and reaches `loaded` only if both were good.

        cpu z80
        image "loader", $8000, 100

LD_BYTES        = $0556
BUFFER          = $9000
HEADER_SIZE     = 17
DATA_LENGTH     = BUFFER + 11

        pin $8000
        jr start
loaded: jr loaded
start:  ld iy,23610
        ld de,HEADER_SIZE
        xor a
        call load
        ld de,(DATA_LENGTH)
        ld a,$FF
        call load
        jr loaded

load:   ld ix,BUFFER
        scf
        call LD_BYTES
        di
        ret c
.failed:
        jr .failed
