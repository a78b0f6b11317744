; The accumulator and the operand: loading, storing, rounding and comparing.
; In memory a real is an exponent + 128 and four bytes of mantissa, whose top bit is replaced by
; the sign. The accumulator carries a fifth, guard byte until it is stored or becomes the operand.

macro unpack exponent
        sta POINTER
        sty POINTER+1
        ldy #4
    rept 3, byte
        lda (POINTER),y
        sta exponent + 4 - byte
        dey
    endr
        lda (POINTER),y
        sta exponent + 5
        ora #$80
        sta exponent + 1
        dey
endm

; Loads the accumulator.
; In: A (low), Y address.  Out: A exponent, Z if zero.  Changes: Y.
        pin $DBA2                       ; machine code
load_acc:
        unpack ACC_EXPONENT
        sty ACC_GUARD
        lda (POINTER),y
        sta ACC_EXPONENT
        rts

; Loads the operand.
; In: A (low), Y address.  Changes: A, Y.
        section
load_operand:
        unpack OPERAND_EXPONENT
        lda (POINTER),y
        sta OPERAND_EXPONENT
        rts

; Rounds the accumulator and stores it.
; In: X (low), Y address.  Changes: A, Y.
        pin $DBD4                       ; machine code
store_acc:
        jsr round_acc
        entry $DBD7                     ; machine code that wants no rounding
        stx POINTER
        sty POINTER+1
        ldy #0
        lda ACC_EXPONENT
        sta (POINTER),y
        iny
        lda ACC_MANTISSA
        eor ACC_SIGN
        and #$7F
        eor ACC_SIGN
        sta (POINTER),y
    rept 3, byte
        iny
        lda ACC_MANTISSA + 1 + byte
        sta (POINTER),y
    endr
        rts

; Store the accumulator in the functions' workspace. All change A, X and Y.
        section
store_real_a:
        ldx #REAL_A
        skip_next
store_real_b:
        ldx #REAL_B
        skip_next
store_real_c:
        ldx #REAL_C
        ldy #0
        jmp store_acc

; Rounds the accumulator and copies it to the operand.
; Out: A exponent, Z if zero.  Changes: X.
        pin $DC0C                       ; games
acc_to_operand:
        jsr round_acc

; The same, leaving the guard byte where it is.
copy_acc:
    rept 6, byte
        lda ACC_SIGN - byte
        sta OPERAND_SIGN - byte
    endr
        tax
        rts

; Changes: A, X.
        section
operand_to_acc:
        ldx #ACC_SIGN - ACC_EXPONENT
.next:  lda OPERAND_EXPONENT,x
        sta ACC_EXPONENT,x
        dex
        bpl .next
        inx
        stx ACC_GUARD
        rts

; Rounds the guard byte away, halves upward.
; Changes: A.
        section
round_acc:
        asl ACC_GUARD
        lda #0
        sta ACC_GUARD
        bcc .done
        lda ACC_EXPONENT
        beq .done
        jsr increment_mantissa
        bne .done
        ror ACC_MANTISSA                ; carry is still set
        jmp double_acc
.done:  rts

; Out: Z if the mantissa wrapped to 0.  Keeps: carry.
        section
increment_mantissa:
    rept 3, byte
        inc ACC_MANTISSA + 3 - byte
        bne .done
    endr
        inc ACC_MANTISSA
.done:  rts

; Doubles an accumulator that is not zero.
        section
double_acc:
        inc ACC_EXPONENT
        beq .too_big
        rts
.too_big:
        jmp overflow

; Out: A 0.
        section
zero_acc:
        lda #0
        sta ACC_GUARD
    rept 6, byte
        sta ACC_EXPONENT + byte
    endr
        rts

; Changes: A, Y.
        section
load_one:
        load_ay one
        jmp load_acc

; Changes the accumulator's sign.
; Changes: A.
        section
negate: lda ACC_EXPONENT
        beq .done
        lda ACC_SIGN
        eor #$FF
        sta ACC_SIGN
.done:  rts

; ABS(number)
        section
fn_abs:
        lsr ACC_SIGN
        rts

; SGN(number)
        section
fn_sgn:
        pace PACE_SGN
        jsr sign_of_acc
        jmp acc_from_signed_byte

; Compares the accumulator with a real. The guard byte counts as if rounded, but stays.
; In: A (low), Y address.  Out: as compare.  Changes: Y.
        section
compare_memory:
        sta POINTER
        sty POINTER+1
        ldy #0
        lda (POINTER),y
        beq sign_of_acc
        tax
        iny
        lda ACC_EXPONENT
        beq .real_decides
        lda (POINTER),y
        eor ACC_SIGN
        bmi sign_of_acc
        cpx ACC_EXPONENT
        bne .differs
        lda (POINTER),y
        ora #$80
.next:  cmp ACC_EXPONENT,y
        bne .differs
        iny
        lda (POINTER),y
        cpy #4
        bne .next
        ldx #$7F
        cpx ACC_GUARD
        sbc ACC_MANTISSA+3
        bcc sign_of_acc
        beq sign_of_acc.done
.differs:
        bcc sign_of_acc
.real_decides:
        ldy #1
        lda (POINTER),y
        eor #$80
        jmp sign_of_acc.of_a

; Compares the rounded accumulator with the operand.
; Out: A -1, 0 or 1 as the accumulator is less, equal or greater, and its flags.  Changes: X.
compare:
        jsr round_acc
        lda OPERAND_EXPONENT
        beq sign_of_acc
        lda ACC_EXPONENT
        beq .operand_decides
        lda ACC_SIGN
        eor OPERAND_SIGN
        bmi sign_of_acc
        ldx #0
.next:  lda ACC_EXPONENT,x
        cmp OPERAND_EXPONENT,x
        bcc .operand_decides            ; the greater magnitude decides
        bne sign_of_acc
        inx
        cpx #5
        bne .next
        lda #0
        rts
.operand_decides:
        lda OPERAND_SIGN
        eor #$80
        jmp sign_of_acc.of_a

; Out: A -1, 0 or 1, and its flags.
sign_of_acc:
        lda ACC_EXPONENT
        beq .done
        lda ACC_SIGN
.of_a:  bmi .negative
        lda #1
        rts
.negative:
        lda #$FF
.done:  rts

        section
zero:   db 0, 0, 0, 0, 0                ; also the integer 0 and the empty string
one:    real 1
half:   real 0.5
ten:    real 10
pi:     real 3.1415926526               ; a bit short, so that it prints as 3.14159265
