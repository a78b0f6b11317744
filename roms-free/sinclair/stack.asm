; The calculator stack: values of five bytes, growing up to STKEND.

        if SPECTRUM
        section
        else
        pin $0EC5               ; machine code
        endif
; Stops with "out of memory" unless BC more bytes fit between the two stacks.
; In: BC.  Changes: F, HL.
need_room:
        ld hl,(STKEND)

        if !SPECTRUM
        pin $0EC8               ; machine code
        endif
; The same, above HL.
need_room_above:
        add hl,bc
        jr c,out_of_memory
        push bc
        ld bc,STACK_MARGIN
        add hl,bc
        pop bc
        jr c,out_of_memory
        sbc hl,sp
        ret c
out_of_memory:
        fail REPORT_OUT_OF_MEMORY

        section
; Finds the top value.
; Out: HL.
top_value:
        ld hl,(STKEND)
        rept VALUE_SIZE
        dec hl
        endr
        ret

        section
; Adds a value to the stack, for the caller to fill in.
; Out: HL its address.  Changes: F.
new_value:
        ld hl,(STKEND)
        push hl
        push bc
        ld bc,VALUE_SIZE
        add hl,bc
        ld (STKEND),hl
        ld c,STACK_MARGIN
        add hl,bc
        sbc hl,sp
        pop bc
        pop hl
        ret c
        jp out_of_memory

        section
; Pushes five bytes. For a string, DE is its address and BC its length.
; In: A, E, D, C, B.  Changes: F, HL.
push_five:
        call new_value
        ld (hl),a
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        ret

        if SPECTRUM
        section
        else
        pin $13F8               ; machine code pops a string
        endif
; Pops five bytes.
; Out: A, E, D, C, B, as for push_five.  Changes: HL.
pop_five:
        call drop_value
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        ret

        section
; Pushes the top value again.
duplicate:
        call top_value

; Pushes a copy of the value at HL.
; In: HL.  Out: HL just past it.  Changes: F, BC, DE.
push_copy:
        ex de,hl
        call new_value
        ex de,hl

; Copies a value from HL to DE.
; Out: both just past it.  Changes: F, BC.
copy_value:
        ld bc,VALUE_SIZE
        ldir
        ret

        section
; Swaps the top two values.
; Changes: A, BC, DE, HL.
exchange:
        call top_value
        ld de,(STKEND)
        ld b,VALUE_SIZE
.byte:  dec hl
        dec de
        ld c,(hl)
        ld a,(de)
        ld (hl),a
        ld a,c
        ld (de),a
        djnz .byte
        ret

        section
; Looks at the sign of the top number.
; Out: Z if zero, carry if negative, HL at the byte with the sign.  Changes: A.
test_number:
        call top_value
        ld a,(hl)
        inc hl
        if SPECTRUM
        inc hl                  ; a whole number has no exponent
        or (hl)
        inc hl
        or (hl)
        dec hl
        dec hl
        else
        and a
        endif
        ret z
        ld a,(hl)
        rla
        ret

        section
; Pops a number for its sign.
; Out: Z if zero, carry if negative.  Changes: A, HL.
pop_test:
        call test_number

; Removes the top value.
; Out: HL where it still lies.
drop_value:
        call top_value
        ld (STKEND),hl
        ret

        section
; Copies BC bytes, which may be none, from HL to DE.
; Out: both just past them.  Changes: AF, BC.
copy_bytes:
        ld a,b
        or c
        ret z
        ldir
        ret
