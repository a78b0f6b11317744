; Turning a number into text, to eight digits.
;
; No floating point is used, so the digits are the true ones. The mantissa's bits are fed into a row of
; decimal digits by doubling it. The row is then doubled or halved as the exponent says; to halve is to
; multiply by five and move the point. The Spectrum must be quicker, and gets the digits of a
; fraction by multiplying it by ten.

NUMBER_TEXT  = MEMBOT                   ; at most 14 characters
DIGIT_ROW    = MEMBOT + 15              ; the most significant first
ROW_LENGTH   = 14
SHOWN_DIGITS = 8
MANTISSA_BITS = 32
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
        ld hl,DIGIT_ROW
        ld b,ROW_LENGTH
.clear: ld (hl),0
        inc hl
        djnz .clear
        ld de,$0101             ; one digit, a zero, before the point
        ld c,2
        exx
        call pop_float
        push bc
        jr z,.round
        pace PACE_NUMBER_TEXT
        sub EXPONENT_BIAS
        ld c,a
        sbc a,a
        ld b,a                  ; BC = doublings still owed
        if SPECTRUM
        jr c,.fraction
        else
        ld a,MANTISSA_BITS      ; all are fed in, so that the time is much the same for any number
.feed:  push af
        call .double
        pop af
        dec a
        jr nz,.feed
        endif

.scale: ld a,b
        or c
        if SPECTRUM
        jr z,.fraction
        else
        jr z,.round
        endif
        bit 7,b
        jr nz,.halve
        pace PACE_DOUBLING
        call .double
        jr .scale
.halve: inc bc
        exx
        ld c,5
        dec d
        xor a
        call .multiply
        jr .scale

.double:
        dec bc
        xor a
        add hl,hl
        rl e
        rl d
        rla
        exx
.multiply:
        call multiply_row
        exx
        ret

        if SPECTRUM
.fraction:
        call append_fraction
        bit 7,b
        jr nz,.halve
        endif

.round: exx
        if !SPECTRUM
        ld e,SHOWN_DIGITS + 1   ; the ZX81 rounds twice: 1.00000005 is stored a little low, and prints rounded up
        call round_row
        endif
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
        rla
        ld a,'-'
        call c,spell_character
        call spell_row
        ld a,e
        sub lo(NUMBER_TEXT)
        ld c,a
        ld b,0
        ld de,NUMBER_TEXT
        ret

        if SPECTRUM
        section
; Adds the digits of a fraction to the row, while they last and it has room.
; In: DEHL the fraction; D' and E' as for multiply_row.  Out: DEHL = 0.  Keeps: BC.
append_fraction:
        push bc
.next:  ld a,d
        or e
        or h
        or l
        jr z,.done
        push de
        ld b,h
        ld c,l
        xor a
        call .double
        call .double
        add hl,bc
        ex de,hl
        pop bc
        adc hl,bc
        ex de,hl
        adc a,0
        call .double
        exx
        ld c,a
        ld hl,DIGIT_ROW
        ld a,(hl)
        and a
        jr nz,.append
        dec d                   ; the digit replaces a leading zero
        dec e
.append:
        ld a,l
        add a,e
        ld l,a
        ld a,e
        cp ROW_LENGTH
        jr z,.full
        ld (hl),c
        inc e
        exx
        pace PACE_FRACTION_DIGIT
        jr .next
.full:  exx
        ld de,0
        ld hl,0
.done:  pop bc
        ret

.double:
        add hl,hl
        rl e
        rl d
        rla
        ret
        endif

        section
; Rounds the row to E digits.
; In: D digits before the point, E.  Out: D.  Changes: AF, BC, E, HL.
round_row:
        ld hl,DIGIT_ROW
        ld a,l
        add a,e
        ld l,a
        ld a,(hl)
        cp 5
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
