; Prints a word through the ROM, and stays. It runs at any address.

        cpu 6809
        image "cartridge", $C000, 100

CHARACTER_OUT   = $A002

        pin $C000
        leax text,pcr
next:   lda ,x+
stay:   beq stay
        jsr [CHARACTER_OUT]
        bra next
text:   db "CARTRIDGE", 0
