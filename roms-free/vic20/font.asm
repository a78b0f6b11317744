; The character ROM: two sets of 128 shapes, each followed by its reverse.

        include "font/text.asm"
        include "font/graphics.asm"

macro upper_case_set mask
        at_sign mask
        capitals mask
        signs_and_digits mask
        graphic_64 mask
        graphics_65_to_90 mask
        graphics_91_to_93 mask
        upper_94_to_95 mask
        graphics_96_to_104 mask
        upper_105 mask
        graphics_106_to_121 mask
        upper_122 mask
        graphics_123_to_127 mask
endm

macro lower_case_set mask
        at_sign mask
        small_letters mask
        signs_and_digits mask
        graphic_64 mask
        capitals mask
        graphics_91_to_93 mask
        lower_94_to_95 mask
        graphics_96_to_104 mask
        lower_105 mask
        graphics_106_to_121 mask
        lower_122 mask
        graphics_123_to_127 mask
endm

        pin $8000                       ; the video chip, and programs that copy the shapes
        upper_case_set 0
        upper_case_set $FF
        lower_case_set 0
        lower_case_set $FF
