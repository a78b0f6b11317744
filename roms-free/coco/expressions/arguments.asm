; Arguments that must be whole numbers within a range. Anything outside it is ?FC.

        pin $B70B                       ; machine code that reads arguments after EXEC
; Evaluates a number from 0 to 255.
; Out: B, and A and the flags as from this_char.
evaluate_byte:
        jsr evaluate_number
acc_to_byte:
        jsr acc_to_unsigned
        tsta
        bne evaluate_unsigned.wrong
        jmp <this_char

; The same, after a comma.
comma_byte:
        jsr expect_comma
        bra evaluate_byte

; Evaluates a number from 1 to 255, or takes it from B.
evaluate_count:
        bsr evaluate_byte
require_count:
        tstb
        beq evaluate_unsigned.wrong
        rts

; Evaluates a number from 0 to B.
; Out: B.
evaluate_up_to:
        pshs b
        bsr evaluate_byte
        cmpb ,s+
        bhi evaluate_unsigned.wrong
        rts

comma_unsigned:
        jsr expect_comma
        bra evaluate_unsigned

        pin $B73D                       ; machine code that reads arguments after EXEC
; Evaluates a number from 0 to 65535.
; Out: X and D.
evaluate_unsigned:
        jsr evaluate_number
        bra acc_to_unsigned
.wrong: jmp invalid_argument
acc_to_unsigned:
        tst <ACC_SIGN
        bne evaluate_unsigned.wrong
        jsr whole_part
        tfr d,x
        rts
