; What each key means in each mode.

        pin $0205               ; games look up the number that scan_keyboard gives
key_names:
        db "BHY65TGV", "NJU74RFC", "MKI83EDX", KEY_EXTEND, "LO92WSZ", " ", NEWLINE, "P01QA"

        pin $031E               ; games
; Names the key that scan_keyboard found. A shift key alone is none.
; In: DE.  Out: carry and A its name; B the shift key, D = 0.  Changes: HL.
name_key:
        ld b,d
        ld d,0
        ld a,e
        xor SYMBOL_KEY
        jp nz,look_up_key
        inc b
        ld a,KEY_EXTEND
        jr z,.alone
        scf
.alone: dec b
        ret

        section
look_up_key:
        ld a,e
        cp SHIFT_KEY
        ret nc
        ld hl,key_names
        add hl,de
        ld a,(hl)
        scf
        ret

        pin $0333               ; games
; Gives a key's code.
; In: E its name, B the shift key, C as MODE, D as FLAGS.  Out: A.  Changes: F, C, DE, HL.
decode_key:
        ld a,e
        cp '0'
        ret c
        cp 'A'
        jp c,decode_digit
        dec c
        jr z,.extended
        jp m,.plain
        add a,FIRST_UDG - 'A'
        ret

.extended:
        ld hl,extended_letters - 'A'
        bit 7,b
        jr nz,key_from_table
        ld hl,shifted_extended_letters - 'A'
        jr key_from_table

.plain: ld hl,symbol_letters - 'A'
        ld a,b
        cp SYMBOL_KEY
        jr z,key_from_table
        ld a,e
        add a,TOKEN_NEW - 'A'
        bit LETTER_MODE,d
        ret z
        ld a,e
        bit 7,b
        ret z
        ld hl,FLAGS2
        bit CAPS_LOCK,(hl)
        ret nz
        or LOWER_CASE
        ret

key_from_table:
        ld d,0
        add hl,de
        ld a,(hl)
        ret

        section
; As decode_key, for a digit.
decode_digit:
        dec c
        jr z,.extended
        jp m,.plain
        ld hl,shifted_digits - '0'
        cp '9'
        jr z,.table
        sub '0'
        jr z,.table
        and 7
        or FIRST_BLOCK
        bit 7,b
        ret nz
        xor $0F
        ret

.plain: bit 7,b
        ret nz
        ld hl,shifted_digits - '0'
        ld a,b
        cp SHIFT_KEY
        jr z,.table
        ld hl,symbol_digits - '0'
.table: jp key_from_table

.extended:
        ld hl,symbol_extended_digits - '0'
        ld a,b
        cp SYMBOL_KEY
        jr z,.table
        ld hl,(KEY_BRIGHT_OFF - 8 & $FF) << 8 | KEY_PAPER
        inc a
        jr z,.colour
        ld hl,(KEY_FLASH_OFF - 8 & $FF) << 8 | KEY_INK
.colour:
        ld a,e
        sub '0'
        cp WHITE + 1
        jr c,.add
        ld l,h
.add:   add a,l
        ret

        section
symbol_letters:
        db TOKEN_STOP, "*?", TOKEN_STEP, TOKEN_AT_LEAST, TOKEN_TO
        db TOKEN_THEN, "^", TOKEN_AT, "-+=.,;", QUOTE
        db TOKEN_AT_MOST, "<", TOKEN_NOT, ">", TOKEN_OR, "/", TOKEN_UNEQUAL, POUND, TOKEN_AND, ":"

        section
extended_letters:
        db TOKEN_READ, TOKEN_BIN, TOKEN_LPRINT, TOKEN_DATA, TOKEN_TAN
        db TOKEN_SGN, TOKEN_ABS, TOKEN_SQR, TOKEN_CODE
        db TOKEN_VAL, TOKEN_LEN, TOKEN_USR, TOKEN_PI, TOKEN_INKEY
        db TOKEN_PEEK, TOKEN_TAB, TOKEN_SIN, TOKEN_INT
        db TOKEN_RESTORE, TOKEN_RND, TOKEN_CHR, TOKEN_LLIST
        db TOKEN_COS, TOKEN_EXP, TOKEN_STR, TOKEN_LN

        section
shifted_extended_letters:
        db "~", TOKEN_BRIGHT, TOKEN_PAPER, BACKSLASH, TOKEN_ATN
        db "{}", TOKEN_CIRCLE, TOKEN_IN, TOKEN_VAL_STRING
        db TOKEN_SCREEN, TOKEN_ATTR, TOKEN_INVERSE, TOKEN_OVER
        db TOKEN_OUT, COPYRIGHT, TOKEN_ASN, TOKEN_VERIFY
        db "|", TOKEN_MERGE, "]", TOKEN_FLASH, TOKEN_ACS, TOKEN_INK, "[", TOKEN_BEEP

        section
shifted_digits:
        db KEY_DELETE, KEY_EDIT, KEY_CAPS_LOCK, KEY_TRUE_VIDEO, KEY_INVERSE_VIDEO
        db KEY_LEFT, KEY_DOWN, KEY_UP, KEY_RIGHT, KEY_GRAPHICS

        section
symbol_digits:
        db "_!@#$%&'()"

        section
symbol_extended_digits:
        db TOKEN_FORMAT, TOKEN_DEF_FN, TOKEN_FN, TOKEN_LINE, TOKEN_OPEN
        db TOKEN_CLOSE, TOKEN_MOVE, TOKEN_ERASE, TOKEN_POINT, TOKEN_CAT
