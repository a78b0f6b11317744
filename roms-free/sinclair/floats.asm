; Numbers between the stack and the registers. Every other routine reads a number through pop_float
; or test_number, and makes one through push_rounded or push_word.
;
; In registers, the mantissa is DEHL and BC is the "scale": the sign in bit 15, and below it the
; exponent byte plus SCALE_BIAS. The bias leaves room for a result to be out of range on either
; side, and adding two scales also multiplies their signs. EXX swaps two such numbers.

SCALE_BIAS     = $100
EXPONENT_BIAS  = 128            ; the exponent byte of numbers from a half up to one
WHOLE_EXPONENT = EXPONENT_BIAS + 32     ; here the mantissa's last bit is worth one

        section
; Pops two numbers.
; Out: the former top one in BC and DEHL, the other in the second register set, its exponent in A.
pop_two_floats:
        call pop_float
        exx
        call pop_float
        exx
        ret

        section
; Pops a number.
; Out: BC scale, DEHL mantissa, A exponent byte, Z if zero.
pop_float:
        call pop_five
        if SPECTRUM
        and a
        jp z,unpack_whole
        endif
        ld h,c
        ld l,b
        ld c,a
        ld a,e
        ld e,d
        ld d,a
        and $80
        or hi(SCALE_BIAS)
        ld b,a
        ld a,c
        and a
        ret z
        set 7,d
        ret

        if SPECTRUM
        section
        else
        pin $151D               ; machine code pushes A
        endif
; Pushes the whole number A.
push_byte:
        ld c,a
        ld b,0

        if !SPECTRUM
        pin $1520               ; machine code pushes BC, and USR returns here
        endif
; Pushes the whole number BC.
; Changes: AF, BC, DE, HL.
push_word:
        if SPECTRUM
        ld h,b
        ld l,c
        ld b,0
        jp push_whole
        else
        ld d,b
        ld e,c
        ld bc,SCALE_BIAS + EXPONENT_BIAS + 16
        endif

; Pushes the number with scale BC and mantissa DE.
push_short:
        ld hl,0

; Pushes the number with scale BC and mantissa DEHL.
push_float:
        xor a

; Normalises, rounds and pushes a number. One too small becomes zero.
; In: BC scale, DEHL mantissa, A the bits that follow it.  Changes: AF, BC, DE, HL.
push_rounded:
        push af
        ld a,d
        or e
        or h
        or l
        jr nz,.not_zero
        pop af
.zero:  jp push_false

.not_zero:
        pop af
        jr .normal
.shift: dec bc
        add a,a
        adc hl,hl
        rl e
        rl d
.normal:
        bit 7,d
        jr z,.shift
        add a,a
        jr nc,.rounded
        call increment_mantissa
        jr nz,.rounded
        inc bc                  ; it wrapped to zero, which is how a half is stored
.rounded:
        ld a,b
        and $7F
        jr z,.zero
        dec a
        jr nz,overflow
        or c
        jr z,.zero
        ld a,d
        xor b
        and $7F
        xor b
        ld d,e
        ld e,a
        ld a,c
        ld c,h
        ld b,l
        jp push_five

overflow:
        fail REPORT_OVERFLOW

        section
; Pops a number and rounds it down to a whole one.
; Out: BC scale; DEHL its size, or if that does not fit, its mantissa.  Changes: AF.
pop_floor:
        call pop_float
        ld a,WHOLE_EXPONENT
        sub c
        ret c
        ret z
        ld c,WHOLE_EXPONENT
        call shift_down
        bit 7,b
        ret z
        pace PACE_NEGATIVE_INT

; Adds one to DEHL.
; Out: Z if it wrapped.
increment_mantissa:
        inc l
        ret nz
        inc h
        ret nz
        inc e
        ret nz
        inc d
        ret

        section
; Shifts a mantissa right. A negative number's is first made one less: the caller's rounding then
; goes the same way along the number line for both signs.
; In: A places (not 0), B sign, DEHL.  Out: carry the last bit lost.  Changes: A.
shift_down:
        bit 7,b
        jr z,.words
        inc l
        dec l
        dec hl
        jr nz,.words
        inc h
        jr nz,.no_borrow
        dec de
.no_borrow:
        dec h
.words: cp 17
        jr c,.bit
        ex de,hl
        ld de,0
        sub 16
        jr .words
.bit:   srl d
        rr e
        rr h
        rr l
        dec a
        jr nz,.bit
        ret

        if SPECTRUM
        section
        else
        pin $158A               ; machine code pops into BC
        endif
; Pops a number and rounds it to the nearest whole one.
; Out: BC its size, A = C, NZ if negative, carry if above 65535.  Changes: DE, HL.
pop_whole:
        call pop_float
        if SPECTRUM
        cp EXPONENT_BIAS - 1
        call z,increment_mantissa
        jr nz,.round
        set 7,d                 ; the literal .5 is one bit short of a half, and still rounds up
        inc c
        endif
.round: ld a,WHOLE_EXPONENT
        sub c
        jr c,.whole
        call nz,shift_down
        call c,increment_mantissa
        if SPECTRUM
        ld a,h
        or l
        or e
        or d
        jr nz,.whole
        ld b,a                  ; no negative zero
        endif
.whole: ld a,d
        or e
        add a,$FF
        bit 7,b
        ld b,h
        ld c,l
        ld a,c
        ret
