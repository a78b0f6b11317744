; Sets the machine up as cartridges do, prints a word, and stays.

        cpu 6502
        image "cartridge", $A000, 100

START_RAM       = $FD8D
START_VECTORS   = $FD52
START_VIAS      = $FDF9
START_SCREEN    = $E518
CHROUT          = $FFD2

        pin $A000
        dw start, start
        db "A0", $C3, $C2, $CD
start:  jsr START_RAM
        jsr START_VECTORS
        jsr START_VIAS
        jsr START_SCREEN
        ldx #0
next:   lda text,x
stay:   beq stay
        jsr CHROUT
        inx
        bne next
text:   db "CARTRIDGE", 0
