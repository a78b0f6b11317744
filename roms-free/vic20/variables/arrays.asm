; Arrays. Each is a name, a size, a count of dimensions, their extents (last first, high byte
; first) and the elements, of which the first subscript runs fastest.

ARRAY_SIZE              = 2     ; offsets in an array
ARRAY_DIMENSIONS        = 4
ARRAY_EXTENTS           = 5
USUAL_EXTENT            = 11

; DIM arrays. A simple variable in the list is just created.
        section
do_dim:
        jsr read_name
        cmp #'('
        beq .array
        jsr make_scalar
        jmp .made
.array: lda #$80
        jsr subscript_array
.made:  jsr more_arguments
        bne do_dim
        rts

; Reads the subscripts of the array NAME, and finds the element.
; Out: as make_variable.
        section
find_element:
        lda #0

; In: A bit 7 set to dimension the array instead.
subscript_array:
        pace PACE_ELEMENT
        pha
        push_word NAME
        lda #0
.subscript:
        pha                             ; the count so far
        pace PACE_SUBSCRIPT
        jsr next_char
        jsr evaluate_number
        jsr acc_to_unsigned
        bmi .too_big
        pla
        tax
        tya
        pha
        lda ACC_MANTISSA+2
        pha
        inx
        jsr this_char
        eor #','
        tay
        txa
        cpy #0
        beq .subscript
        sta DIMENSIONS
        jsr expect_close

        tsx                             ; the name and the wish lie above the subscripts
        stx SUBSCRIPTS
        txa
        clc
        adc DIMENSIONS
        adc DIMENSIONS
        tax
        pha
        lda STACK+1,x
        sta NAME
        and #$80
        sta IS_INTEGER
        lda STACK+2,x
        sta NAME+1
        eor NAME
        asl
        lda #0
        bcc .typed
        lda #$FF
.typed: sta IS_STRING
        lda STACK+3,x
        sta COUNT
        jsr use_array
        pla
        clc
        adc #3
        tax
        txs
        lda VARIABLE
        ldy VARIABLE+1
        rts
.too_big:
        jmp invalid_argument

; Finds or makes the array NAME and, unless COUNT's bit 7 says that this is DIM, the element.
; In: DIMENSIONS, SUBSCRIPTS.  Out: VARIABLE.  Changes: A, X, Y.
        section
use_array:
        ldx ARRAYS
        lda ARRAYS+1
.next:  stx LINE
        sta LINE+1
        cpx ARRAYS_END
        sbc ARRAYS_END+1
        bcs .missing
        ldy #0
        lda (LINE),y
        iny
        eor NAME
        bne .differs
        lda (LINE),y
        eor NAME+1
        beq .found
.differs:
        iny
        lda (LINE),y
        adc LINE                        ; carry is clear
        tax
        iny
        lda (LINE),y
        adc LINE+1
        bcc .next

.missing:
        jsr make_array
        bit COUNT
        bpl .locate
        rts
.found: bit COUNT
        bpl .locate
        ldx #ERROR_REDIMENSIONED
        jmp raise_error
.locate:
        jmp locate_element

; In: LINE the array; DIMENSIONS, SUBSCRIPTS.  Out: VARIABLE.  Changes: A, X, Y.
        section
locate_element:
        ldy #ARRAY_DIMENSIONS
        lda (LINE),y
        cmp DIMENSIONS
        bne .bad
        lda #0
        sta OFFSET
        sta OFFSET+1
        ldx SUBSCRIPTS
.next:  iny
        lda (LINE),y
        sta EXTENT+1
        iny
        lda (LINE),y
        sta EXTENT
        lda STACK+2,x
        cmp EXTENT
        lda STACK+1,x
        sbc EXTENT+1
        bcs .bad
        cpy #ARRAY_EXTENTS + 1
        beq .scaled                     ; the offset is still 0
        jsr scale_offset
.scaled:
        clc
        lda STACK+2,x
        adc OFFSET
        sta OFFSET
        lda STACK+1,x
        adc OFFSET+1
        sta OFFSET+1
        inx
        inx
        dec DIMENSIONS
        bne .next
        jmp element_address
.bad:   ldx #ERROR_BAD_SUBSCRIPT
        jmp raise_error

; In: LINE the array, Y the offset of its header's last byte, OFFSET an element's number.
; Out: VARIABLE the element; OFFSET its distance from LINE.  Changes: A.
        section
element_address:
        lda #2
        bit IS_INTEGER
        bmi .sized
        lda #3
        bit IS_STRING
        bmi .sized
        lda #5
.sized: sta EXTENT
        lda #0
        sta EXTENT+1
        jsr scale_offset
        tya
        sec
        adc OFFSET
        sta OFFSET
        bcc .add
        inc OFFSET+1
        beq .too_far
.add:   clc
        adc LINE
        sta VARIABLE
        lda OFFSET+1
        adc LINE+1
        sta VARIABLE+1
        bcs .too_far
        rts
.too_far:
        jmp out_of_memory

; Multiplies OFFSET by EXTENT.
; Changes: A, EXTENT.
        section
scale_offset:
        pace PACE_SCALE
        copy_word OFFSET, PRODUCT
        lda #0
        sta OFFSET
        sta OFFSET+1
.next:  lsr EXTENT+1
        ror EXTENT
        bcc .added
        clc
        lda PRODUCT
        adc OFFSET
        sta OFFSET
        lda PRODUCT+1
        adc OFFSET+1
        sta OFFSET+1
        bcs .too_big
.added: lda EXTENT
        ora EXTENT+1
        beq .done
        asl PRODUCT
        rol PRODUCT+1
        bcc .next
.too_big:
        jmp out_of_memory
.done:  rts

; Makes the array NAME, full of zeros. DIM gives its extents; otherwise each is 11.
; In: LINE at ARRAYS_END; DIMENSIONS, SUBSCRIPTS, COUNT.  Changes: A, X, Y.
        section
make_array:
        lda DIMENSIONS
        asl
        adc #ARRAY_EXTENTS
        jsr need_bytes
        set_word OFFSET, 1
        ldy #ARRAY_DIMENSIONS
        lda DIMENSIONS
        sta (LINE),y
        sta TERMS
        ldx SUBSCRIPTS
.next:  set_word EXTENT, USUAL_EXTENT - 1
        bit COUNT
        bpl .chosen
        lda STACK+2,x
        sta EXTENT
        lda STACK+1,x
        sta EXTENT+1
.chosen:
        inc_word EXTENT
        iny
        lda EXTENT+1
        sta (LINE),y
        iny
        lda EXTENT
        sta (LINE),y
        jsr scale_offset
        inx
        inx
        dec TERMS
        bne .next

        sty TERMS
        jsr element_address             ; of the one past the last
        copy_word VARIABLE, OTHER_POINTER
        jsr need_room
        copy_word VARIABLE, ARRAYS_END
        ldy #ARRAY_SIZE + 1
.header:
        lda NAME,y
        cpy #ARRAY_SIZE
        bcc .store
        lda OFFSET - ARRAY_SIZE,y
.store: sta (LINE),y
        dey
        bpl .header

        copy_word LINE, POINTER
        ldy TERMS
        ldx OFFSET+1
        lda #0
.clear: iny
        bne .same_page
        inc POINTER+1
        dex
.same_page:
        cpy OFFSET
        bne .zero
        cpx #0
        beq .done
.zero:  sta (POINTER),y
        jmp .clear
.done:  rts
