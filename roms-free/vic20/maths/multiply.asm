; Multiplication and division. Each routine here changes A, X, Y and the operand.

; The real at A (low), Y times the accumulator.
        pin $DA28                       ; machine code
multiply_memory:
        jsr load_operand
        entry $DA2B                     ; games
        jmp multiply

; The operand times the accumulator.
        pin $DA30                       ; games
multiply:
        lda ACC_EXPONENT
        beq .zero
        lda OPERAND_EXPONENT
        beq .zero
        lda #0
    rept 5, byte
        sta PRODUCT + byte
    endr
        lda ACC_GUARD
        beq .guard_done
        jsr multiply_by_byte
.guard_done:
        ldx #3
.next:  lda ACC_MANTISSA,x
        jsr multiply_by_byte
        dex
        bne .next
        jsr multiply_by_top_byte

        clc
        lda OPERAND_EXPONENT
        adc ACC_EXPONENT
        ldx #0
        bcc .summed
        inx
.summed:
        sec
        sbc #128
        bcs .unbiased
        dex
.unbiased:
        jmp take_product
.zero:  jmp zero_acc

; Adds the operand times A to PRODUCT, of which it shifts so many bytes down by a byte.
macro multiply_and_shift bytes
        pace PACE_MULTIPLIER_BYTE
        sec                             ; a marker, which is all that is left after eight bits
        ror
        sta MULTIPLIER
        lda PRODUCT
@next:  bcc @shift
        tay
        clc
    rept 3, byte
        lda PRODUCT + 3 - byte
        adc OPERAND_MANTISSA + 3 - byte
        sta PRODUCT + 3 - byte
    endr
        tya
        adc OPERAND_MANTISSA
@shift: ror
    rept bytes - 1, byte
        ror PRODUCT + 1 + byte
    endr
        lsr MULTIPLIER
        bne @next
        sta PRODUCT
endm

; Takes in one of the accumulator's lower bytes. The guard byte can wait: the top one fills it anew.
; In: A byte, and its flags.  Keeps: X.
        section
multiply_by_byte:
        bne .bits
    rept 3, byte
        ldy PRODUCT + 2 - byte
        sty PRODUCT + 3 - byte
    endr
        sta PRODUCT
        rts
.bits:  multiply_and_shift 4
        rts

        section
multiply_by_top_byte:
        lda ACC_MANTISSA
        multiply_and_shift 5
        rts

; The * operator.
        section
times_operator:
        pace PACE_MULTIPLY
        jmp multiply

; Moves PRODUCT, which is at most one place short of normal, to the accumulator.
; In: X (high), A its exponent.
        section
take_product:
        bit PRODUCT
        bmi .normal
        asl PRODUCT+4
    rept 4, byte
        rol PRODUCT + 3 - byte
    endr
        sec
        sbc #1
        bcs .normal
        dex
.normal:
    rept 4, byte
        ldy PRODUCT + byte
        sty ACC_MANTISSA + byte
    endr
        ldy PRODUCT+4
        sty ACC_GUARD
        tay
        lda ACC_SIGN
        eor OPERAND_SIGN
        sta ACC_SIGN
        tya

; Gives the accumulator an exponent that may be out of range.
; In: X (high), A.
set_exponent:
        sta ACC_EXPONENT
        dex
        bpl .too_big
        inx
        bmi .too_small
        tax
        beq .too_small
        rts
.too_small:
        jmp zero_acc
.too_big:
        jmp overflow

; The real at A (low), Y over the accumulator.
        pin $DB0F                       ; machine code
divide_memory:
        jsr load_operand

; The operand over the accumulator, to 34 bits. The operand's mantissa serves as the remainder.
        entry $DB12                     ; published, not checked
divide: lda ACC_EXPONENT
        bne .divisor
        ldx #ERROR_DIVISION_BY_ZERO
        jmp raise_error
.divisor:
        lda OPERAND_EXPONENT
        bne .dividend
        jmp zero_acc
.dividend:
        jsr round_acc
        pace PACE_DIVIDE
        ldx #0
        lda #1                          ; a marker, which falls out when a byte of quotient is full
        sta MULTIPLIER
.compare:
    rept 3, byte
        lda OPERAND_MANTISSA + byte
        cmp ACC_MANTISSA + byte
        bne .compared
    endr
        lda OPERAND_MANTISSA+3
        cmp ACC_MANTISSA+3
.compared:
        bcc .record
.subtract:
    rept 4, byte
        lda OPERAND_MANTISSA + 3 - byte
        sbc ACC_MANTISSA + 3 - byte
        sta OPERAND_MANTISSA + 3 - byte
    endr
        sec
.record:
        rol MULTIPLIER
        bcs .byte_full
.shift: asl OPERAND_MANTISSA+3
    rept 3, byte
        rol OPERAND_MANTISSA + 2 - byte
    endr
        bcs .subtract
        bmi .compare
        bcc .record                     ; always

.byte_full:
        lda MULTIPLIER
        sta PRODUCT,x
        inx
        lda markers_after_byte-1,x
        sta MULTIPLIER
        bne .shift
        jmp finish_quotient

        section
markers_after_byte:
        db 1, 1, 1, %01000000, 0        ; the fifth byte has two bits

finish_quotient:
        lda PRODUCT+4
        lsr
        ror
        ror
        sta PRODUCT+4
        ldx #0
        sec
        lda OPERAND_EXPONENT
        sbc ACC_EXPONENT
        bcs .subtracted
        dex
.subtracted:
        clc
        adc #129
        bcc .biased
        inx
.biased:
        jmp take_product

; Ten times the accumulator, as (4x + x) doubled.
        pin $DAE2                       ; games
times_ten:
        jsr acc_to_operand
        beq .done
        pace PACE_TIMES_TEN
        jsr double_acc
        jsr double_acc
        jsr add
        jmp double_acc
.done:  rts

; A tenth of the accumulator.
        section
divide_by_ten:
        load_ay ten

; The accumulator over the real at A (low), Y.
divide_by_memory:
        pha
        jsr acc_to_operand
        pla
        jsr load_acc
        jmp divide

; The accumulator times itself.
        section
square: jsr acc_to_operand
        jmp multiply
