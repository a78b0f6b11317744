; Names. Capitals and small letters are the same, spaces do not count, and a long name is stored in small letters.

        section
; Tells whether A may be part of a name.
; Out: carry if so.
is_letter_or_digit:
        call is_digit
        ret c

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
; Compares a variable's long name, after its first letter, with the name in the text.
; In: HL the variable, DE the text.  Out: carry if they differ; or else HL at the name's last letter.
compare_long_name:
        inc hl
        call next_in_name
        ccf
        ret c
        xor (hl)
        jr z,compare_long_name
        cp $80                  ; the last letter is marked
        scf
        ret nz
        jp next_in_name

        section
; Creates a numeric variable.
; In: DE = DEST, its name.  Out: DE the place for its value.
create_number:
        ld bc,VALUE_SIZE
.count: inc bc
        call next_in_name
        jr c,.count
        ld a,(TARGET_KEY)
        call new_variable
        bit SHORT_OR_TEXT,a
        jr nz,.named
        set COMPOUND,(hl)
        ld de,(DEST)
        call next_in_name
.letter:
        inc hl
        ld (hl),a
        call next_in_name
        jr c,.letter
        set 7,(hl)
.named: inc hl
        ex de,hl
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
