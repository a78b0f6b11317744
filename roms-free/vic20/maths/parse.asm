; Reading a number in decimal, a digit at a time, so that its last bits come out as programs expect.

PAST_POINT      = $80           ; bits of DECIMAL_STATE
NEGATIVE        = $40
HUGE_EXPONENT   = 100

; Reads the number at TEXT into the accumulator; with no digits, it is 0.
; Out: TEXT after it.  Changes: A, X, Y, the operand.
        section
read_number:
        pace PACE_NUMBER
        jsr zero_acc
        sta IS_STRING
        sta DECIMAL_SCALE
        sta DECIMAL_STATE
        jsr this_char
        bcc .digit
        cmp #'+'
        beq .next
        cmp #'-'
        bne .not_digit
        lda #NEGATIVE
.note:  ora DECIMAL_STATE
        sta DECIMAL_STATE
.next:  jsr next_char
        bcs .not_digit
.digit: and #$0F
        jsr append_digit
        bit DECIMAL_STATE
        bpl .next
        dec DECIMAL_SCALE
        jmp .next

.not_digit:
        cmp #'.'
        bne .not_point
        lda #PAST_POINT
        bit DECIMAL_STATE
        bpl .note
.not_point:
        cmp #'E'
        bne .scale
        jsr parse_exponent

.scale: lda DECIMAL_SCALE
        beq .scaled
        bmi .down
        jsr times_ten
        dec DECIMAL_SCALE
        jmp .scale
.down:  jsr divide_by_ten
        inc DECIMAL_SCALE
        jmp .scale
.scaled:
        bit DECIMAL_STATE
        bvc .done
        jmp negate
.done:  rts

; Makes the accumulator ten times itself, plus A.
; Changes: A, X, Y, the operand.
        section
append_digit:
        pha
        ldx ACC_EXPONENT
        bne .later
        pace PACE_FIRST_DIGIT
        pla
        tay
        bne .first
        pace PACE_LEADING_ZERO
.first: jmp acc_from_byte
.later: pace PACE_DIGIT
        jsr times_ten
        pla

; Adds a signed A to the accumulator.
add_signed_byte:
        tay
        jsr acc_to_operand
        tya
        jsr acc_from_signed_byte
        jmp add

; Reads what follows an E, and adds it to DECIMAL_SCALE. In a program, its sign is a token.
; Changes: A, X, Y.
        section
parse_exponent:
        ldx #0                          ; the exponent
        ldy #0                          ; not 0 if it is negative
        jsr next_char
        bcc .digit
        cmp #'+'
        beq .next
        cmp #TOKEN_PLUS
        beq .next
        cmp #'-'
        beq .negative
        cmp #TOKEN_MINUS
        bne .ended
.negative:
        iny
.next:  jsr next_char
        bcs .ended
.digit: cpx #10
        bcc .append
        ldx #HUGE_EXPONENT
        tya
        bne .next
        jmp overflow                    ; even if the number is 0
.append:
        and #$0F
        stx COUNT
        asl COUNT
        ldx #5
.tens:  adc COUNT
        dex
        bne .tens
        tax
        bcc .next                       ; always

.ended: txa
        dey
        bne .add
        eor #$FF
        clc
        adc #1
.add:   clc
        adc DECIMAL_SCALE
        bvc .done
        lda #$80                        ; far below the smallest real
.done:  sta DECIMAL_SCALE
        rts
