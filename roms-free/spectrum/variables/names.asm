; Names. Capitals and small letters are the same, spaces do not count, and a long name is stored in
; small letters.

        pin $2C88               ; machine code
; Tells whether A may be part of a name.
; Out: carry if so.
is_letter_or_digit:
        call is_digit
        ret c
        nop

        pin $2C8D               ; machine code
; Tells whether A is a letter.
; Out: carry if so.
is_letter:
        cp 'a'
        jr c,.capital
        cp 'z' + 1
        ret
.capital:
        cp 'Z' + 1
        ret nc
        cp 'A'
        ccf
        ret

        pin $2D1B               ; adventures made with The Quill
; Out: carry clear if A is a digit.
is_no_digit:
        call is_digit
        ccf
        ret

        section
; Steps DE to the next character of a name in the text.
; Out: carry if there is one, and A as it is stored.
next_in_name:
        ex de,hl
        inc hl
        call skip_blanks
        ex de,hl
        call is_letter_or_digit
        set 5,a
        ret

        section
; Sets the type to that of an array.
; In: A its key.  Changes: F.
type_from_key:
        set NUMERIC,(iy + IY_FLAGS)
        bit SHORT_OR_TEXT,a
        ret z
        res NUMERIC,(iy + IY_FLAGS)
        ret
