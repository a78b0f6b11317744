; Numbers to and from the calculator stack, with the ranges that statements insist on.

        pin $2AB1               ; compiled programs push a new string
        xor a

        pin $2AB2               ; machine code pushes a string
        res NUMERIC,(iy + IY_FLAGS)

        pin $2AB6               ; machine code
        jp push_five

        pin $2BF1               ; machine code
        jp pop_five

        pin $33B4               ; compiled programs push the five bytes at HL
        jp push_copy

        pin $34E9               ; compiled programs
; Tells whether the number at HL is zero.
; Out: carry if so.  Changes: F.
is_zero:
        push hl
        push bc
        ld c,a
        ld b,VALUE_SIZE - 1
        xor a
.byte:  or (hl)
        inc hl
        djnz .byte
        cp 1
        ld a,c
        pop bc
        pop hl
        ret

        pin $2D28               ; machine code pushes A
        ld b,0
        ld c,a

        pin $2D2B               ; machine code, and USR returns here
; Pushes BC, after machine code that may have changed anything.
; Out: HL the top value, DE = STKEND, carry clear.
stack_word:
        ld iy,SYSTEM_VARIABLES
        set NUMERIC,(iy + IY_FLAGS)
        call push_word
        and a
        ld de,(STKEND)
        jp top_value

        pin $2DA2               ; machine code
; Pops a number and rounds it.
; Out: BC its size, A = C, NZ if negative, carry if above 65535.  Changes: DE, HL.
pop_rounded:
        pace PACE_ROUND
        call top_value
        ld a,(hl)
        and a
        jr z,.whole
        pace PACE_ROUND_FRACTION
        jp pop_whole
.whole: ld (STKEND),hl
        call fetch_whole
        call apply_sign
        ld a,b
        and a
        ld b,h
        ld c,l
        ld a,c
        ret

        pin $2DD5               ; machine code
; The same, with carry if above 255.
pop_rounded_byte:
        call pop_rounded
        ret c
        push af
        inc b
        pop af
        djnz .too_large
        ret
.too_large:
        scf
        ret

        pin $2DE3               ; machine code
; Pops a number and prints it.
print_number:
        call format_number
        jp print_string

        pin $1E94               ; machine code
; Pops a number from 0 to 255.
; Out: A.
pop_byte:
        call pop_rounded_byte
        jr pop_word.judge

        pin $1E99               ; machine code
; Pops a number from 0 to 65535.
; Out: BC, A = C.
pop_word:
        call pop_rounded
.judge: jr c,out_of_range
        ret z
out_of_range:
        fail REPORT_OUT_OF_RANGE

; Pops a number from -255 to 255.
; Out: A = C its size, NZ if negative.
pop_size:
        call pop_rounded_byte
        ret nc
        jr out_of_range

        pin $2307               ; machine code
; Pops two numbers from -255 to 255. Only DRAW heeds their signs.
; Out: C and B the sizes of the first and the second, E and D their signs, 1 or -1.
pop_pair:
        call pop_signed
        push bc
        call pop_signed
        pop de
        ld a,d
        ld d,e
        ld e,c
        ld c,b
        ld b,a
        ret

; Out: B the size, C the sign.
pop_signed:
        call pop_size
        ld b,a
        ld c,1
        ret z
        ld c,-1
        ret
