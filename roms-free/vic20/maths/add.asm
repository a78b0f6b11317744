; Addition and subtraction, on 40-bit mantissas. Each routine here changes A, X, Y and the operand.

; The real at A (low), Y minus the accumulator.
        pin $D850                       ; machine code
subtract_memory:
        jsr load_operand

; The operand minus the accumulator.
        entry $D853                     ; games
subtract:
        jsr negate
        jmp add

; The real at A (low), Y plus the accumulator.
        pin $D867                       ; machine code
add_memory:
        jsr load_operand

; The operand plus the accumulator.
        entry $D86A                     ; published, not checked
add:    lda #0

; In: A the operand's guard byte.
add_with_guard:
        sta OPERAND_GUARD
        lda OPERAND_EXPONENT
        beq .done
        ldy ACC_EXPONENT
        bne .align
        jsr operand_to_acc
        lda OPERAND_GUARD
        sta ACC_GUARD
.done:  rts

.align: pace PACE_ADD
        sec
        sbc ACC_EXPONENT
        beq .aligned
        bcc .operand_smaller
        tay
        lda OPERAND_EXPONENT
        sta ACC_EXPONENT
        ldx #ACC_MANTISSA
        lda ACC_GUARD
        jsr shift_right
        sta ACC_GUARD
        jmp .aligned
.operand_smaller:
        eor #$FF
        tay
        iny
        ldx #OPERAND_MANTISSA
        lda OPERAND_GUARD
        jsr shift_right
        sta OPERAND_GUARD

.aligned:
        lda ACC_SIGN
        eor OPERAND_SIGN
        asl
        lda ACC_GUARD
        bcs .difference
        adc OPERAND_GUARD
        sta ACC_GUARD
    rept 4, byte
        lda ACC_MANTISSA + 3 - byte
        adc OPERAND_MANTISSA + 3 - byte
        sta ACC_MANTISSA + 3 - byte
    endr
        bcc .done
    rept 4, byte
        ror ACC_MANTISSA + byte
    endr
        ror ACC_GUARD
        jmp double_acc

.difference:
        sbc OPERAND_GUARD
        sta ACC_GUARD
    rept 4, byte
        lda ACC_MANTISSA + 3 - byte
        sbc OPERAND_MANTISSA + 3 - byte
        sta ACC_MANTISSA + 3 - byte
    endr
        bcs normalise
        lda OPERAND_SIGN
        sta ACC_SIGN

; Takes the two's complement of the mantissa, and normalises.
negate_and_normalise:
        sec
        lda #0
        sbc ACC_GUARD
        sta ACC_GUARD
        ldx #3
.next:  lda #0
        sbc ACC_MANTISSA,x
        sta ACC_MANTISSA,x
        dex
        bpl .next

; Shifts the mantissa left until its top bit is set. What is too small becomes zero.
; Changes: A, X.
normalise:
        lda ACC_MANTISSA
        bmi .done
        bne .bit
        ora ACC_MANTISSA+1
        ora ACC_MANTISSA+2
        ora ACC_MANTISSA+3
        beq .zero                       ; the guard byte alone is only a rounding error
    rept 3, byte
        lda ACC_MANTISSA + 1 + byte
        sta ACC_MANTISSA + byte
    endr
        lda ACC_GUARD
        sta ACC_MANTISSA+3
        lda #0
        sta ACC_GUARD
        lda ACC_EXPONENT
        sec
        sbc #8
        sta ACC_EXPONENT
        beq .zero
        bcs normalise
.zero:  pace PACE_ZERO
        jmp zero_acc

.bit:   dec ACC_EXPONENT
        beq .zero
        asl ACC_GUARD
        rol ACC_MANTISSA+3
        rol ACC_MANTISSA+2
        rol ACC_MANTISSA+1
        rol
        bpl .bit
        sta ACC_MANTISSA
.done:  rts

; Shifts a mantissa and its guard byte right.
; In: X the mantissa's address, A guard byte, Y places.  Out: A guard byte.  Changes: Y.
        section
shift_right:
        cpy #8
        bcc .bits
        tya
        cmp #40
        bcc .byte
        lda #40                         ; any more would only shift zeros
.byte:  sec
        sbc #8
        pha
        ldy 3,x
        lda 2,x
        sta 3,x
        lda 1,x
        sta 2,x
        lda 0,x
        sta 1,x
        lda #0
        sta 0,x
        pla
        cmp #8
        bcs .byte
        sty MULTIPLIER
        tay
        lda MULTIPLIER
.bits:  dey
        bmi .done
.bit:   lsr 0,x
        ror 1,x
        ror 2,x
        ror 3,x
        ror
        dey
        bpl .bit
.done:  rts
