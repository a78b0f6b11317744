; Turning a number into text, to eight digits.
;
; Each ROM's maths/digits.asm makes a row of decimal digits, which is rounded and spelt here.

NUMBER_TEXT  = MEMBOT                   ; at most 14 characters
DIGIT_ROW    = MEMBOT + 15              ; the most significant first
ROW_LENGTH   = 14
SHOWN_DIGITS = 8
MOST_LEADING_ZEROS = 4                  ; .00001, but 1E-6

        if SPECTRUM
MOST_WHOLE_DIGITS = 8
        else
MOST_WHOLE_DIGITS = 13
        endif

        assert hi(NUMBER_TEXT) == hi(DIGIT_ROW + ROW_LENGTH), "the memories must lie in one page"

        section
; Pops a number and spells it.
; Out: DE the text, BC its length.  Changes: all, and the six memories.
format_number:
        call test_number
        push af
        jr z,.digits
        pace PACE_NUMBER_TEXT
.digits:
        call pop_digits
        ld c,5
        ld e,SHOWN_DIGITS
        call round_row
        ld c,d
        ld b,SHOWN_DIGITS
        ld hl,DIGIT_ROW + SHOWN_DIGITS
.trim:  dec hl
        ld a,(hl)
        and a
        jr nz,.trimmed
        djnz .trim
.trimmed:
        ld de,NUMBER_TEXT
        pop af
        ld a,'-'
        call c,spell_character
        call spell_row
        ld a,e
        sub lo(NUMBER_TEXT)
        ld c,a
        ld b,0
        ld de,NUMBER_TEXT
        ret

        section
; Makes the row a zero.
; Out: D and E as for multiply_row, C = 2.  Changes: B, HL.
clear_row:
        ld hl,DIGIT_ROW
        ld bc,ROW_LENGTH << 8 | 2
.clear: ld (hl),0
        inc hl
        djnz .clear
        ld de,$0101
        ret

        section
; Doubles the row, and moves the mantissa's top bit into it.
; In and out: DEHL the mantissa; C' = 2, D' and E' as for multiply_row.  Changes: AF, B', HL'.
feed_bit:
        xor a
        add hl,hl
        rl e
        rl d
        rla
        exx
        call multiply_row
        exx
        ret

        section
; Rounds the row to E digits, upwards if the next is at least C.
; In and out: D digits before the point.  Changes: AF, BC, E, HL.
round_row:
        ld hl,DIGIT_ROW
        ld a,l
        add a,e
        ld l,a
        ld a,(hl)
        cp c
        ret c
        ld a,1
        ld c,a

; Multiplies the row by C and adds A to its last digit. When full, it loses a digit at that end.
; In: A, C, D digits before the point, E digits in use.  Out: D, E.  Changes: AF, B, HL.
multiply_row:
        ld b,a
        ld hl,DIGIT_ROW - 1
        ld a,l
        add a,e
        ld l,a
.digit: ld a,b
        ld b,c
.times: add a,(hl)
        djnz .times
.tens:  ld (hl),a
        inc b
        sub 10
        jr nc,.tens
        dec b
        dec l
        ld a,l
        cp lo(DIGIT_ROW - 1)
        jr nz,.digit
        ld a,b
        and a
        ret z
        push bc
        push de
        ld hl,DIGIT_ROW + ROW_LENGTH - 2
        ld de,DIGIT_ROW + ROW_LENGTH - 1
        ld bc,ROW_LENGTH - 1
        lddr
        ld (de),a
        pop de
        pop bc
        inc d
        ld a,e
        cp ROW_LENGTH
        ret z
        inc e
        ret

        section
; Spells the row, in E notation if it is very large or small.
; In: B digits that count, C digits before the point (signed), DE where to.  Out: DE after the text.
spell_row:
        ld hl,DIGIT_ROW
        ld a,c
        add a,MOST_LEADING_ZEROS
        cp MOST_LEADING_ZEROS + MOST_WHOLE_DIGITS + 1
        jr c,.plain
        push bc
        ld c,1
        call .plain
        ld a,'E'
        call spell_character
        pop bc
        dec c
        ld a,'+'
        jp p,.exponent_sign
        xor a
        sub c
        ld c,a
        ld a,'-'
.exponent_sign:
        call spell_character
        xor a
        ld b,c
.count: add a,1
        daa
        djnz .count
        ld c,a
        rrca
        rrca
        rrca
        rrca
        and $0F
        call nz,spell_digit
        ld a,c
        and $0F
        jr spell_digit

.plain: ld a,c
        and a
        jp m,.point
        jr nz,.whole
        call spell_digit        ; 0.5, but .05
        jr .point
.whole: xor a
        cp b
        call nz,.take
        call spell_digit
        dec c
        jr nz,.whole
.point: xor a
        cp b
        ret z
        ld a,'.'
        call spell_character
.fraction:
        xor a
        cp b
        ret z
        inc c
        dec c
        jr nz,.leading_zero
        call .take
        dec c
.leading_zero:
        inc c
        call spell_digit
        jr .fraction

.take:  ld a,(hl)
        inc hl
        dec b
        ret

; Adds the digit A, or the character A, to the text at DE.
spell_digit:
        add a,'0'
spell_character:
        ld (de),a
        inc de
        ret
