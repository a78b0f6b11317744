; Small steps of parsing that every statement needs.

        section
; Returns to its caller when running, and to the caller's caller in a syntax check.
; Changes: F.
running_only:
        bit RUNNING,(iy + IY_FLAGS)
        ret nz
        inc sp
        inc sp
        ret

        section
; Tells whether an opening bracket comes next.
; Out: Z if so.  Changes: A.
at_bracket:
        push hl
        rst THIS_CHAR
        pop hl
        cp '('
        ret

        section
; Steps over a closing bracket.
; Out: A the next character.  Changes: F, C, HL.
expect_close:
        ld c,')'

; Steps over the character C, which must be there.
expect:
        rst THIS_CHAR
        cp c
        jr nz,syntax_error
        rst NEXT_CHAR
        ret

; Reads two numbers with a comma between.
two_numbers:
        call number_expression
        ld c,','

; Steps over the character C, and reads a number.
number_after:
        call expect

; Reads an expression that must be a number; when running, it is left on the calculator stack.
; Out: A the next character.
number_expression:
        ld a,1 << NUMERIC
        jr typed_expression

string_expression:
        xor a

; The same, for the type in bit NUMERIC of A.
typed_expression:
        push af
        call expression
        pop af

; Insists that the last value had the type in bit NUMERIC of A.
; Out: A the next character.  Changes: F, HL.
check_type:
        xor (iy + IY_FLAGS)
        and 1 << NUMERIC
        jr nz,syntax_error
        rst THIS_CHAR
        ret

syntax_error:
        fail REPORT_NONSENSE

        section
; Reads a number from 0 to 65535. In a syntax check it counts as 1.
; Out: BC.
word_expression:
        call number_expression
        ld bc,1
        call running_only
        jp pop_word

        if !SPECTRUM            ; which has small letters too: see its variables/names.asm
        section
; Tells whether A may be part of a name.
; Out: carry if so.
is_letter_or_digit:
        cp '0'
        jr is_letter.from

; Tells whether A is a letter.
; Out: carry if so.
is_letter:
        cp 'A'
.from:  ccf
        ret nc
        cp 'Z' + 1
        ret

        section
; Steps DE to the next character of a name in the text.
; Out: carry if there is one, and A.
next_in_name:
        inc de
        ld a,(de)
        and a
        jr z,next_in_name
        jp is_letter_or_digit
        endif
