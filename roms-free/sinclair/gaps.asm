; Opening and closing gaps. Everything from the program to the calculator stack lies end to end.

        section
; As make_room, for one byte.
make_room_for_one:
        ld bc,1

; Opens a gap of BC bytes at HL. The pointers above HL follow what they point at. The byte at HL
; stays there as well as moving up, so the gap may as well be taken to start after it.
; In: HL, BC.  Changes: F, DE.
make_room:
        push hl
        call need_room
        pop de
        push af
        push bc
        ld hl,(STKEND)
        push hl
        call move_pointers
        pop hl
        push hl
        and a
        sbc hl,de
        ld b,h
        ld c,l
        inc bc
        pop hl
        ld de,(STKEND)
        lddr
        inc hl
        pop bc
        pop af
        ret

        section
; Removes the bytes from DE up to HL.
; Out: HL the place.  Changes: AF, BC, DE.
remove_between:
        and a
        sbc hl,de
        ld b,h
        ld c,l
        ex de,hl
        jr remove_bytes

; Removes the byte at HL.
remove_one:
        ld bc,1

; Removes BC bytes at HL. The pointers above HL follow what they point at.
; Changes: AF, BC, DE.
remove_bytes:
        push hl
        ex de,hl
        ld h,d
        ld l,e
        add hl,bc
        push hl
        xor a
        sub c
        ld c,a
        sbc a,a
        sub b
        ld b,a
        call move_pointers
        ld hl,(STKEND)
        and a
        sbc hl,de
        ld b,h
        ld c,l
        pop hl
        call copy_bytes
        pop hl
        ret

        section
; Adds BC to each pointer that is above DE.
; Changes: AF, HL.
move_pointers:
        ld hl,FIRST_POINTER
.next:  ld a,e
        sub (hl)
        inc hl
        ld a,d
        sbc a,(hl)
        jr nc,.stays
        dec hl
        ld a,(hl)
        add a,c
        ld (hl),a
        inc hl
        ld a,(hl)
        adc a,b
        ld (hl),a
.stays: inc hl
        ld a,l
        cp lo(STKEND + 2)
        jr nz,.next
        ret
