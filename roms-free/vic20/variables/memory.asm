; The free memory between the arrays, which grow up, and the strings, which grow down.

; Makes sure of some free bytes.
; In: A how many.  Out: OTHER_POINTER that far past ARRAYS_END.  Changes: A, X, Y.
        section
need_bytes:
        clc
        adc ARRAYS_END
        sta OTHER_POINTER
        lda #0
        adc ARRAYS_END+1
        sta OTHER_POINTER+1

; Makes sure that the strings lie above OTHER_POINTER, collecting them if need be.
; Changes: A, X, Y.
need_room:
        jsr .test
        bcc .done
        jsr collect_strings
        jsr .test
        bcc .done
        jmp out_of_memory
.test:  lda OTHER_POINTER
        cmp STRINGS
        lda OTHER_POINTER+1
        sbc STRINGS+1
.done:  rts

; Moves everything from LINE to ARRAYS_END up.
; In: A by how many bytes.  Changes: A, X, Y.
        section
open_gap:
        pha
        jsr need_bytes
        sec
        lda ARRAYS_END
        sbc LINE
        tay
        lda ARRAYS_END+1
        sbc LINE+1
        tax                             ; X whole pages, and Y bytes above them
        clc
        adc LINE+1
        sta POINTER+1
        copy_word OTHER_POINTER, ARRAYS_END
        lda LINE
        sta POINTER
        pla
        clc
        adc POINTER
        sta OTHER_POINTER
        lda POINTER+1
        adc #0
        sta OTHER_POINTER+1
        tya
        beq .page
.byte:  dey
        lda (POINTER),y
        sta (OTHER_POINTER),y
        tya
        bne .byte
.page:  dec POINTER+1
        dec OTHER_POINTER+1
        dex
        bpl .byte
        rts

; FRE(anything)
        section
function_fre:
        jsr discard_argument
        jsr collect_strings
        sec
        lda STRINGS
        sbc ARRAYS_END
        tay
        lda STRINGS+1
        sbc ARRAYS_END+1
        jmp acc_from_signed
