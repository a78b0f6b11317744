; The stored program: finding, adding and removing lines.

LINE_NUMBER = 2                 ; offsets in a line, which begins with the address of the next
LINE_BODY   = 4

; Finds the line numbered INTEGER, or the first one after it.
; Out: LINE; carry set if it is exact.  Changes: A, X, Y.
        section
find_line:
        ldx PROGRAM
        lda PROGRAM+1

; The same, starting from the line at X (low), A.
find_line_from:
        stx LINE
        sta LINE+1
        ldy #1
        lda (LINE),y
        beq .missing
        ldy #LINE_NUMBER + 1
        lda (LINE),y
        cmp INTEGER+1
        bne .compared
        dey
        lda (LINE),y
        cmp INTEGER
        beq .done
.compared:
        bcs .missing
        pace PACE_LINE_PASSED
        ldy #0
        lda (LINE),y
        tax
        iny
        lda (LINE),y
        bne find_line_from              ; always
.missing:
        clc
.done:  rts

; Replaces the line numbered INTEGER with INPUT_LINE, or removes it if that is empty. Like
; rewind_and_clear, with which it ends, it must be called from the outermost level.
; In: LINE_SIZE.  Changes: A, X, Y.
        section
store_line:
        jsr find_line
        bcc .removed
        jsr remove_line
        jsr relink
.removed:
        lda INPUT_LINE
        beq .done
        jsr forget_variables
        lda LINE_SIZE
        jsr open_gap
        copy_word ARRAYS_END, VARIABLES
        ldy LINE_SIZE
.copy:  dey
        lda INPUT_LINE - LINE_BODY,y
        sta (LINE),y
        cpy #LINE_BODY
        bne .copy
        dey
        lda INTEGER+1
        sta (LINE),y
        dey
        lda INTEGER
        sta (LINE),y
        tya
        dey
        sta (LINE),y                    ; any link but 0 will do until relink
        jsr relink
.done:  jmp rewind_and_clear

; Moves the rest of the program down over a line.
; In: LINE.  Changes: A, Y.
        section
remove_line:
        copy_word LINE, OTHER_POINTER
        ldy #1
        lda (LINE),y
        sta POINTER+1
        dey
        lda (LINE),y
        sta POINTER
.next:  lda POINTER
        cmp VARIABLES
        lda POINTER+1
        sbc VARIABLES+1
        bcs .moved
        lda (POINTER),y
        sta (OTHER_POINTER),y
        inc_word POINTER
        inc_word OTHER_POINTER
        jmp .next
.moved: copy_word OTHER_POINTER, VARIABLES
        rts

; Recomputes each line's link, up to the first whose high byte is 0.
; Out: POINTER at that last link.  Changes: A, X, Y.
        pin $C533                       ; SYS 50483, to undo NEW
relink: ldx PROGRAM
        lda PROGRAM+1
.line:  stx POINTER
        sta POINTER+1
        ldy #1
        lda (POINTER),y
        beq .done
        ldy #LINE_BODY - 1
.scan:  iny
        beq .measured                   ; damaged: no line is this long
        lda (POINTER),y
        bne .scan
.measured:
        tya
        sec
        adc POINTER
        tax
        ldy #0
        sta (POINTER),y
        tya
        adc POINTER+1
        iny
        sta (POINTER),y
        bne .line
.done:  rts
