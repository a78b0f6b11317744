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
        jsr collect_garbage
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
        jsr need_bytes
        copy_word LINE, BLOCK_START
        copy_word ARRAYS_END, BLOCK_END
        copy_word OTHER_POINTER, BLOCK_NEW_END
        copy_word OTHER_POINTER, ARRAYS_END
        jmp move_block_up

; Copies from BLOCK_START up to BLOCK_END, last byte first, so that the copy ends before
; BLOCK_NEW_END.
; Changes: A, X, Y, BLOCK_START, BLOCK_NEW_END.
        pin $C3BF                       ; loaders that move their own code
move_block_up:
        sec
        lda BLOCK_END
        sbc BLOCK_START
        tay
        lda BLOCK_END+1
        sbc BLOCK_START+1
        tax                             ; X whole pages, and Y bytes above them
        clc
        adc BLOCK_START+1
        sta BLOCK_START+1
        tya
        eor #$FF
        sec
        adc BLOCK_NEW_END
        sta BLOCK_NEW_END
        bcs .lowered
        dec BLOCK_NEW_END+1
.lowered:
        tya
        beq .page
.byte:  dey
        lda (BLOCK_START),y
        sta (BLOCK_NEW_END),y
        tya
        bne .byte
.page:  dec BLOCK_START+1
        dec BLOCK_NEW_END+1
        dex
        cpx #$FF
        bne .byte
        rts

; FRE(anything)
        section
fn_fre:
        pace PACE_FRE
        jsr discard_argument
        jsr collect_garbage
        sec
        lda STRINGS
        sbc ARRAYS_END
        tay
        lda STRINGS+1
        sbc ARRAYS_END+1
        jmp acc_from_signed
