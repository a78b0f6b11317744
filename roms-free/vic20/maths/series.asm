; Polynomials. A table is a count of terms, then the coefficients from the highest power down.
; Each table was fitted to its function at the Chebyshev points of its range.

; The accumulator times a polynomial in its square.
; In: A (low), Y the table.  Changes: A, X, Y, REAL_A, REAL_B.
        section
odd_polynomial:
        sta SERIES
        sty SERIES+1
        jsr store_real_a
        jsr square
        jsr polynomial.chosen
        load_ay REAL_A
        jmp multiply_memory

; A polynomial in the accumulator, by Horner's rule.
; In: A (low), Y the table.  Changes: A, X, Y, REAL_B.
        section
polynomial:
        sta SERIES
        sty SERIES+1
.chosen:
        jsr store_real_b
        jsr zero_acc
        tay
        lda (SERIES),y
        sta TERMS
        lda #1
.next:  add_a_to SERIES
        pace PACE_SERIES_TERM
        load_ay REAL_B
        jsr multiply_memory
        lda SERIES
        ldy SERIES+1
        jsr add_memory
        lda #5
        dec TERMS
        bne .next
        rts
