; Reading numbers from text, in decimal, hexadecimal and octal.

        section
; Steps past a sign, whether a character or a token.
; Out: B $FF if it was a minus, else 0; A and the flags as from this_char.
read_sign:
        clrb
        jsr <this_char
        cmpa #'+'
        beq .skip
        cmpa #TOKEN_PLUS
        beq .skip
        comb
        cmpa #'-'
        beq .skip
        cmpa #TOKEN_MINUS
        beq .skip
        clrb
        jmp <this_char
.skip:  jmp <next_char

; Makes the number at TEXT the value. No digits mean 0.
; Out: TEXT past it.
read_signed_number:
        jsr <this_char
        cmpa #'&'
        lbeq read_based_number
        bsr read_sign
        pshs b
        bsr read_number
        jmp restore_sign

; The same, without a sign.
read_number:
        jsr HOOK_NUMBER
        pace PACE_NUMBER
        jsr zero_acc
        clra
        clrb
        sta <VALUE_TYPE
        pshs d                          ; the power of ten
        pshs a                          ; what each digit adds to that: -1 after the point
        jsr <this_char
.test:  bcc .not_digit
        pace PACE_DIGIT
        suba #'0'
        pshs a
        jsr times_ten
        jsr acc_to_operand
        puls b
        jsr acc_from_byte
        jsr add
        ldb ,s
        sex
        addd 1,s
        std 1,s
.next:  jsr <next_char
        bra .test
.not_digit:
        cmpa #'.'
        bne .exponent
        com ,s
        bne .next
.exponent:
        clr ,s
        cmpa #'E'
        bne .scale
        jsr <next_char
        jsr read_sign
        pshs b
.exponent_digit:
        bcc .add_exponent
        suba #'0'
        pshs a
        lda 2,s
        cmpa #11                        ; far out of range already
        bls .small
        lda #11
.small: ldb #10
        mul
        addb ,s+
        stb 1,s
        jsr <next_char
        bra .exponent_digit
.add_exponent:
        puls d
        tsta
        beq .signed
        negb
.signed:
        sex
        addd ,s
        std ,s
        pshs a
.scale: ldx 1,s
        beq .done
        bmi .down
        leax -1,x
        stx 1,s
        jsr times_ten
        bra .scale
.down:  leax 1,x
        stx 1,s
        jsr divide_by_ten
        bra .scale
.done:  puls a,x,pc

        section
; Makes the number after the & at TEXT the value: &H hexadecimal, &O or & octal.
read_based_number:
        pace PACE_BASED_NUMBER
        ldx <ZERO_WORD
        ldb #16
        pshs b,x
        jsr <next_char
        cmpa #'H'
        beq .next
        lsr ,s
        cmpa #'O'
        bne .digit
.next:  jsr <next_char
.digit: suba #'0'
        cmpa #9
        bls .valued
        suba #'A' - '0'
        cmpa #5
        bhi .done
        adda #10
.valued:
        cmpa ,s
        bls .digit_known                ; 8 passes for an octal digit
        cmpa #9
        bne .done
        jmp syntax_error
.digit_known:
        ldb ,s
.shift: lsrb
        bcs .add
        asl 2,s
        rol 1,s
        bcc .shift
.overflow:
        jmp overflow
.add:   tfr a,b
        clra
        addd 1,s
        bcs .overflow
        std 1,s
        bra .next
.done:  leas 1,s
        puls d
        jmp acc_from_unsigned
