; Joining and comparing strings. The left one's descriptor is at LEFT_STRING, the right one's at
; DESCRIPTOR.

; Exchanges the two.
; Changes: A, X.
        section
swap_strings:
    rept 2, byte
        lda DESCRIPTOR + byte
        ldx LEFT_STRING + byte
        sta LEFT_STRING + byte
        stx DESCRIPTOR + byte
    endr
        rts

; Makes the two together the current value.
; Changes: A, X, Y.
        section
join_strings:
        pace PACE_JOIN
        ldy #0
        clc
        lda (LEFT_STRING),y
        adc (DESCRIPTOR),y
        bcs .too_long
        jsr reserve_string
        jsr swap_strings
        jsr append_string
        jsr swap_strings
        jsr append_string
        jsr release_string
        jsr swap_strings
        jsr release_string
        jmp push_temporary
.too_long:
        jmp string_too_long

; Compares the two, and releases them.
; Out: A -1, 0 or 1 as the left is greater, equal or less.  Changes: X, Y.
        section
compare_strings:
        pace PACE_COMPARE_STRINGS
        jsr release_string
        sta COUNT
        stx OTHER_POINTER
        sty OTHER_POINTER+1
        jsr swap_strings
        jsr release_string
        sta TERMS
        ldy #0
.next:  cpy TERMS
        beq .left_ended
        cpy COUNT
        beq .greater
        lda (POINTER),y
        cmp (OTHER_POINTER),y
        bcc .less
        bne .greater
        iny
        bne .next                       ; always
.left_ended:
        lda #0
        cpy COUNT
        beq .done
.less:  lda #1
.done:  rts
.greater:
        lda #$FF
        rts
