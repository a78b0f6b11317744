; The jiffy clock.

JIFFIES_A_DAY = 24 * 60 * 60 * 60

; Adds a jiffy, and notes whether STOP is down.
; Changes: A.
        section
tick_clock:
        inc JIFFIES+2
        bne .counted
        inc JIFFIES+1
        bne .counted
        inc JIFFIES
.counted:
        lda JIFFIES+2
        cmp #lo(JIFFIES_A_DAY + 1)
        lda JIFFIES+1
        sbc #lo((JIFFIES_A_DAY + 1) >> 8)
        lda JIFFIES
        sbc #(JIFFIES_A_DAY + 1) >> 16
        bcc read_stop_column
        lda #0
        sta JIFFIES
        sta JIFFIES+1
        sta JIFFIES+2

; Out: STOP_ROWS.  Changes: A.
read_stop_column:
        lda KEY_ROWS_QUIET
        cmp KEY_ROWS_QUIET
        bne read_stop_column
        sta STOP_ROWS
        rts

; Out: A (low), X, Y (high) the clock.
        section
read_clock:
        sei
        ldy JIFFIES
        ldx JIFFIES+1
        lda JIFFIES+2
        cli
        rts

; In: A (low), X, Y (high) the clock.
        pin $F767                       ; games, in place of SETTIM
set_clock:
        sei
        sty JIFFIES
        stx JIFFIES+1
        sta JIFFIES+2
        cli
        rts
