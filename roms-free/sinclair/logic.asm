; Comparisons, AND, OR and NOT. True is 1 and false is 0.

IF_LESS    = %00000001
IF_EQUAL   = %00000010
IF_GREATER = %00000100
SWAPPED    = %10000000

STRING_COMPARISON_BIT = 4       ; of the opcode

        section
; x y -> the truth of a comparison of two numbers or two strings.
; In: A the opcode, 09 to 0E for numbers and 11 to 16 for strings.
compare:
        pace PACE_COMPARE
        ld c,a
        and 7
        ld e,a
        ld d,0
        ld hl,.outcomes - 1
        add hl,de
        ld b,(hl)
        push bc
        bit 7,b
        call nz,exchange
        pop bc
        push bc
        call .order
        pop bc
        ld a,IF_EQUAL
        jr z,.judge
        ld a,IF_LESS
        jr c,.judge
        ld a,IF_GREATER
.judge: and b
        jr nz,push_true
        jr push_false

.order: bit STRING_COMPARISON_BIT,c
        jp nz,order_strings
        call subtract
        jp pop_test

; The order of the subtraction shows in its rounding, so "less" is a swapped "greater".
.outcomes:
        db IF_LESS | IF_EQUAL                   ; <=
        db IF_LESS | IF_EQUAL | SWAPPED         ; >=
        db IF_LESS | IF_GREATER                 ; <>
        db IF_GREATER                           ; >
        db IF_GREATER | SWAPPED                 ; <
        db IF_EQUAL                             ; =

; x y -> x if y is true, or else zero, whose five bytes are also an empty string
logical_and:
        pace PACE_AND
        call pop_test
        ret nz
        call drop_value
push_false:
        ld hl,constants
        jp push_copy

; x y -> 1 if y is true, or else x
logical_or:
        pace PACE_OR
        call pop_test
        ret z
        call drop_value
push_true:
        ld hl,constants + VALUE_SIZE
        jp push_copy

; x -> NOT x
logical_not:
        call pop_test
        jr z,push_true
        jr push_false

; x -> x<0
is_negative:
        call pop_test
        jr c,push_true
        jr push_false

; x -> x>0
is_positive:
        call pop_test
        jr c,push_false
        jr z,push_false
        jr push_true
