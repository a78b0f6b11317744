; AND, OR and NOT, on 16-bit integers.

        section
bitwise_and:
        jsr integer_operands
        and LEFT_INTEGER+1
        pha
        tya
        and LEFT_INTEGER
        jmp logic_result

bitwise_or:
        jsr integer_operands
        ora LEFT_INTEGER+1
        pha
        tya
        ora LEFT_INTEGER
        jmp logic_result

not_operand:
        pace PACE_NOT
        lda #BINDS_NOT
        jsr evaluate_above
        jsr need_number
        jsr acc_to_signed
        eor #$FF
        pha
        tya
        eor #$FF

; In: A the low byte; the high byte on the stack.
logic_result:
        tay
        pla
        jmp acc_from_signed

; Out: one side in LEFT_INTEGER, the other in A (high) and Y.  Changes: X.
        section
integer_operands:
        pace PACE_LOGIC
        jsr acc_to_signed
        sty LEFT_INTEGER
        sta LEFT_INTEGER+1
        jsr operand_to_acc
        jmp acc_to_signed
