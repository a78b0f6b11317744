; MERGE. The file is loaded into the workspace, and moved from there a line or a variable at a time.

        section
; In: BC the file's length.
merge_program:
        inc bc
        call reserve_workspace
        dec bc
        ld (hl),VARIABLES_END
        ld (X_PTR),de
        call load_data

.next:  ld hl,(X_PTR)
        ld a,(hl)
        cp VARIABLES_END
        ret z
        call item_size
        push bc
        call merge_item
        pop bc
        ld hl,(X_PTR)
        push hl
        call remove_bytes
        pop hl
        ld (X_PTR),hl
        jr .next

        section
; Puts the line or variable at HL, which is X_PTR, in place of any that has its number or name.
; In: BC its size.  Out: X_PTR at it still.
merge_item:
        call line_number
        jr nc,.variable
        push de
        call rest_of_line
        ld (X_PTR),hl
        pop hl
        call store_line
        ld hl,(X_PTR)
        ld de,-4
        add hl,de
        ld (X_PTR),hl
        ret

.variable:
        push bc
        call find_namesake
        call z,remove_variable
        pop bc
        call new_variable
        ex de,hl
        ld hl,(X_PTR)
        ldir
        ret

        section
; Finds the variable with the same name as the one at X_PTR.
; Out: Z if there is one, and HL.
find_namesake:
        ld hl,(VARS)
.look:  ld a,(hl)
        add a,a
        jr z,.none
        push hl
        call .compare
        pop hl
        ret z
        call variable_after
        jr .look
.none:  inc a
        ret

.compare:
        ld de,(X_PTR)
        ld a,(de)
        xor (hl)
        add a,a
        ret nz
        ld a,(hl)
        and KIND_MASK
        cp KIND_LONG_NAME
        jr nz,.same
.letter:
        inc hl
        inc de
        ld a,(de)
        cp (hl)
        ret nz
        rla
        jr nc,.letter
.same:  xor a
        ret
