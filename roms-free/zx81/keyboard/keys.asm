; What each key means. The tables go row by row as the keys are wired, without SHIFT itself.

        pin $007E               ; machine code that decodes keys by itself
plain_keys:
        db "ZXCV"
        db "ASDFG"
        db "QWERT"
        db "12345"
        db "09876"
        db "POIUY"
        db NEWLINE, "LKJH"
        db " .MNB"

shifted_keys:
        db ":;?/"
        db TOKEN_STOP, TOKEN_LPRINT, TOKEN_SLOW, TOKEN_FAST, TOKEN_LLIST
        db QUOTE_IMAGE, TOKEN_OR, TOKEN_STEP, TOKEN_AT_MOST, TOKEN_UNEQUAL
        db KEY_EDIT, TOKEN_AND, TOKEN_THEN, TOKEN_TO, KEY_LEFT
        db KEY_RUBOUT, KEY_GRAPHICS, KEY_RIGHT, KEY_UP, KEY_DOWN
        db QUOTE, ")($", TOKEN_AT_LEAST
        db KEY_FUNCTION, "=+-", TOKEN_POWER
        db POUND, ",><*"

; With the F cursor, and no SHIFT.
function_keys:
        db TOKEN_LN, TOKEN_EXP, TOKEN_AT, KEY_PLAIN
        db TOKEN_ASN, TOKEN_ACS, TOKEN_ATN, TOKEN_SGN, TOKEN_ABS
        db TOKEN_SIN, TOKEN_COS, TOKEN_TAN, TOKEN_INT, TOKEN_RND
        ds 2 * KEYS_A_ROW, KEY_PLAIN
        db TOKEN_TAB, TOKEN_PEEK, TOKEN_CODE, TOKEN_CHR, TOKEN_STR
        db KEY_PLAIN, TOKEN_USR, TOKEN_LEN, TOKEN_VAL, TOKEN_SQR
        db KEY_PLAIN, KEY_PLAIN, TOKEN_PI, TOKEN_NOT, TOKEN_INKEY

; With the G cursor and SHIFT.
graphics_keys:
        db INVERSE + ':', INVERSE + ';', INVERSE + '?', INVERSE + '/'
        db $08, $0A, $09, $8A, $89
        db $81, $82, $07, $84, $06
        db $01, $02, $87, $04, $05
        db KEY_RUBOUT, KEY_PLAIN, $85, $03, $83
        db INVERSE + QUOTE, INVERSE + ')', INVERSE + '(', INVERSE + '$', $86
        db KEY_PLAIN, INVERSE + '=', INVERSE + '+', INVERSE + '-', $88
        db INVERSE + POUND, INVERSE + ',', INVERSE + '>', INVERSE + '<', INVERSE + '*'

        section
; Gives a key its meaning under the editor's present cursor.
; In: BC as in LAST_K.  Out: A the code; carry clear if it is not one key.
editor_key:
        call decode_key
        ret nc
        push hl
        call cursor_shape
        pop hl
        ld c,a
        ld de,function_keys - plain_keys        ; as far as graphics_keys is from shifted_keys
        ld a,l
        cp lo(shifted_keys)
        ld a,c
        jr c,.unshifted
        cp GRAPHICS_CURSOR
        jr .maybe_other

.unshifted:
        cp GRAPHICS_CURSOR
        jr z,.inverse
        cp KEYWORD_CURSOR
        jr z,.keyword
        cp FUNCTION_CURSOR
.maybe_other:
        jr nz,.look_up
        add hl,de
.look_up:
        ld a,(hl)
        scf
        ret

.keyword:
        ld a,(hl)
        call is_letter
        jr nc,.look_up
        add a,TOKEN_NEW - 'A'
        scf
        ret

.inverse:
        ld a,(hl)
        xor INVERSE
        bit NOT_A_GLYPH,a
        scf
        ret z
        ld a,KEY_PLAIN
        ret
