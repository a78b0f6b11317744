; Colours. Printing and plotting use the temporary ones, which start as copies of the permanent
; ones.

TRANSPARENT = 8
CONTRASTING = 9

        section
; Turns printing to the upper screen, with its permanent colours.
; Changes: AF, HL.
use_upper_colours:
        res TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jp reset_colours

        pin $0D4D               ; machine code that has changed ATTR_P
; Drops the temporary colours of the screen in use.
; Changes: AF, HL.
reset_colours:
        ld a,(P_FLAG)
        and TEMPORARY_BITS << 1
        ld hl,(BORDCR)
        ld h,0
        bit TO_LOWER_SCREEN,(iy + IY_TV_FLAG)
        jp nz,store_colours
        ld h,a
        rrca
        or h
        ld hl,(ATTR_P)
        jp store_colours

        section
; In: A for P_FLAG, L for ATTR_T, H for MASK_T.
store_colours:
        ld (P_FLAG),a
        ld (ATTR_T),hl
        ret

        pin $0BDB               ; machine code
; Gives the temporary colours to the cell with the pixels at HL.
; Changes: AF, DE, HL.
colour_cell:
        to_attribute
        ld de,(ATTR_T)
        ld a,e
        xor (hl)
        and d
        xor e
        ld (hl),a
        ld a,(P_FLAG)
        and 1 << INK_CONTRAST | 1 << PAPER_CONTRAST
        ret z
        ld d,a
        ld e,PAPER_MASK
        bit PAPER_CONTRAST,d
        call nz,make_contrast
        bit INK_CONTRAST,d
        ret z
        ld e,INK_MASK
        jp make_contrast

        section
; Makes field E of the attribute at HL black or white, to stand out from the other colour.
; Changes: AF.
make_contrast:
        ld a,e
        cpl
        and (hl)
        and LIGHT_BITS
        cp 1

; Sets the bits E of the byte at HL if carry, or else clears them.
switch_bits:
        sbc a,a

; Copies the bits E of A to the byte at HL.
merge_bits:
        xor (hl)
        and e
        xor (hl)
        ld (hl),a
        ret

        section
; Sets a temporary colour.
; In: A its control code, D the value.
set_colour:
        push de
        sub INK_CODE
        ld hl,.fields
        call table_entry
        pop de
        ld b,h
        ld c,l
        cp FLASH_CODE - INK_CODE
        ld a,d
        jr c,.colour
        cp 2
        jr c,.switch
        inc c
        dec c
        jr z,invalid_colour
        cp TRANSPARENT
        jr nz,invalid_colour

.colour:
        cp CONTRASTING + 1
        jr nc,invalid_colour
        ld hl,P_FLAG
        ld e,b
        ld a,CONTRASTING - 1
        cp d
        call switch_bits
        dec hl                  ; MASK_T
        ld e,c
        ld a,TRANSPARENT - 1
        cp d
        call switch_bits
        dec hl                  ; ATTR_T
        ld a,d
        cp TRANSPARENT
        ret z
        jp nc,make_contrast
        add a,a
        add a,a
        add a,a
        or d                    ; as both ink and paper
        jp merge_bits

.switch:
        ld hl,P_FLAG
        ld e,b
        rra
        push af
        call switch_bits
        dec hl
        ld e,c
        xor a
        call merge_bits
        dec hl
        pop af
        jp switch_bits

; For each code: its bits in an attribute, and its bit in P_FLAG.
.fields:
        db INK_MASK, 1 << INK_CONTRAST
        db PAPER_MASK, 1 << PAPER_CONTRAST
        db FLASH_MASK, 0
        db BRIGHT_MASK, 0
        db 0, 1 << INVERSE_BIT
        db 0, 1 << OVER_BIT

invalid_colour:
        fail REPORT_COLOUR

        section
; Tells whether A is one of the tokens INK to OVER.
; Out: carry if so.
is_colour_token:
        cp TOKEN_INK
        ccf
        ret nc
        cp TOKEN_OVER + 1
        ret

        section
; Reads the number after a colour's token.
; In: A the token, CH_ADD after it.  Out: when running, A the control code and D the value.
colour_value:
        sub TOKEN_INK - INK_CODE
        push af
        call number_expression
        bit RUNNING,(iy + IY_FLAGS)
        call nz,pop_byte
        ld d,a
        pop af
        ret

        section
; INK, PAPER, FLASH, BRIGHT, INVERSE and OVER as statements.
; In: C the token.
do_colour:
        ld a,c
        call colour_value
        call end_of_statement
        push af
        call use_upper_colours
        pop af
        call set_colour
        pace PACE_COLOUR
        jp keep_colours

        pin $1CAD               ; machine code
; Makes the temporary colours the permanent ones.
keep_colours:
        ld hl,(ATTR_T)
        ld (ATTR_P),hl
        ld hl,P_FLAG
        ld a,(hl)
        add a,a
        ld e,TEMPORARY_BITS << 1
        jp merge_bits

        section
; BORDER colour
do_border:
        call number_form
        pace PACE_BORDER
        jp pop_border

        pin $2294               ; machine code
pop_border:
        call pop_byte

        pin $2297               ; machine code
        cp WHITE + 1
        jr nc,set_border.wrong

        pin $229B               ; machine code
; Gives the border, and the lower screen's paper, colour A.
; Changes: AF.
set_border:
        out (ULA_PORT),a
        jp set_lower_colours
.wrong: jp invalid_colour

        section
set_lower_colours:
        push hl
        push de
        add a,a
        add a,a
        add a,a
        ld hl,BORDCR
        ld (hl),a
        ld e,INK_MASK
        call make_contrast
        pop de
        pop hl
        ret

        section
; Reads the border's colour.
; Out: A.  Changes: F.
border_colour:
        ld a,(BORDCR)
        rra
        rra
        rra
        and BORDER_MASK
        ret
