; TI and TI$.

CLOCK_DIGITS = 6

; Makes the jiffy clock the current value.
; Changes: A, X, Y.
        section
clock_to_acc:
        pace PACE_TI
        jsr clock_to_mantissa
        jmp acc_from_whole

; Puts the clock in the mantissa, as a whole number.
; Changes: A, X, Y.
        section
clock_to_mantissa:
        jsr zero_acc
        jsr kernal_read_clock
        sta ACC_MANTISSA+3
        stx ACC_MANTISSA+2
        sty ACC_MANTISSA+1
        rts

; Makes the time, as HHMMSS, the current value.
; Changes: A, X, Y.
        section
clock_to_string:
        pace PACE_TIME_STRING
        jsr clock_to_mantissa
        ldx #0
        ldy #place_values.clock - place_values
.next:  jsr take_digit
        cpx #CLOCK_DIGITS
        bne .next
        txa
        jmp string_of_number_text

; Sets the clock from the current string. Characters from 0 up count, by their low four bits.
; Changes: A, X, Y.
        section
set_clock_from_string:
        jsr release_string
        cmp #CLOCK_DIGITS
        beq .six
.wrong: jmp invalid_argument
.six:   jsr zero_acc
        ldy #0
.digit: lda (POINTER),y
        cmp #'0'
        bcc .wrong
        and #$0F
        sta COUNT
        beq .added
        tya
        asl
        asl
        tax
.add:   clc
    rept 3, byte
        lda ACC_MANTISSA + 3 - byte
        adc place_values.clock + 3 - byte,x
        sta ACC_MANTISSA + 3 - byte
    endr
        dec COUNT
        bne .add
.added: iny
        cpy #CLOCK_DIGITS
        bne .digit
        lda ACC_MANTISSA+3
        ldx ACC_MANTISSA+2
        ldy ACC_MANTISSA+1
        jmp kernal_set_clock
