; The garbage collector. Strings carry no marks, so each pass over all the descriptors finds the
; highest text not yet moved, and moves it up. Programs know the pause that this takes.

NO_OWNER = $FF                  ; as a high byte

; Packs the strings in use against the top of memory.
; Changes: A, X, Y.
        section
collect_garbage:
        copy_word MEMORY_TOP, STRINGS
.pass:  copy_word ARRAYS_END, HIGHEST_TEXT
        lda #NO_OWNER
        sta HIGHEST_OWNER+1
        set_word WALK, TEMPORARIES
        sta WALK_END+1
        lda TEMPORARY_TOP
        sta WALK_END
        jsr weigh_descriptors
        jsr weigh_scalars
        jsr weigh_arrays
        lda HIGHEST_OWNER+1
        cmp #NO_OWNER
        bne .move
        rts

.move:  ldy #0
        sec
        lda STRINGS
        sbc (HIGHEST_OWNER),y
        sta STRINGS
        bcs .lowered
        dec STRINGS+1
.lowered:
        lda (HIGHEST_OWNER),y
        tay
.byte:  dey
        lda (HIGHEST_TEXT),y
        sta (STRINGS),y
        tya
        bne .byte
        iny
        lda STRINGS
        sta (HIGHEST_OWNER),y
        iny
        lda STRINGS+1
        sta (HIGHEST_OWNER),y
        jmp .pass

; Weighs each simple string variable.
; Out: WALK at ARRAYS.  Changes: A, X, Y.
        section
weigh_scalars:
        copy_word VARIABLES, WALK
.next:  lda WALK
        cmp ARRAYS
        lda WALK+1
        sbc ARRAYS+1
        bcs .done
        pace PACE_COLLECT_VARIABLE
        jsr test_string_name
        lda #SCALAR_SIZE
        bcc .step
        lda #2
        jsr step_walk
        jsr weigh_descriptor
        lda #SCALAR_SIZE - 2
.step:  add_a_to WALK
        jmp .next
.done:  rts

; Weighs each element of each string array.
; In: WALK at ARRAYS.  Changes: A, X, Y.
        section
weigh_arrays:
        lda WALK
        cmp ARRAYS_END
        lda WALK+1
        sbc ARRAYS_END+1
        bcs .done
        ldy #ARRAY_SIZE
        lda (WALK),y
        adc WALK
        sta WALK_END
        iny
        lda (WALK),y
        adc WALK+1
        sta WALK_END+1
        jsr test_string_name
        bcc .passed
        ldy #ARRAY_DIMENSIONS
        lda (WALK),y
        asl
        adc #ARRAY_EXTENTS
        jsr step_walk
        jsr weigh_descriptors
.passed:
        copy_word WALK_END, WALK
        jmp weigh_arrays
.done:  rts

; Out: carry set if the name at WALK is a string's.  Changes: A, Y.
        section
test_string_name:
        ldy #0
        lda (WALK),y
        eor #$80
        iny
        and (WALK),y
        asl
        rts

; Moves WALK on by A.
        section
step_walk:
        add_a_to WALK
        rts

; Weighs the descriptors from WALK up to WALK_END.
; Changes: A, X, Y.
        section
weigh_descriptors:
        lda WALK
        cmp WALK_END
        bne .weigh
        lda WALK+1
        cmp WALK_END+1
        bcs weigh_descriptor.done
.weigh: jsr weigh_descriptor
        pace PACE_COLLECT
        clc
        lda WALK
        adc #3
        sta WALK
        bcc weigh_descriptors
        inc WALK+1
        bcs weigh_descriptors           ; always

; Notes the string at WALK if it is the highest so far that has yet to move.
; Changes: A, X, Y.
weigh_descriptor:
        ldy #2
        lda (WALK),y
        cmp HIGHEST_TEXT+1
        bcc .done
        cmp STRINGS+1
        bcc .unmoved
        bne .done
        dey
        lda (WALK),y
        cmp STRINGS
        bcs .done
.unmoved:
        ldy #0
        lda (WALK),y
        beq .done
        iny
        lda (WALK),y
        tax
        cmp HIGHEST_TEXT
        iny
        lda (WALK),y
        sbc HIGHEST_TEXT+1
        bcc .done
        stx HIGHEST_TEXT
        lda (WALK),y
        sta HIGHEST_TEXT+1
        copy_word WALK, HIGHEST_OWNER
.done:  rts
