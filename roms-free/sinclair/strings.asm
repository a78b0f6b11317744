; Operations on strings. A string on the stack is an address and a length; new text goes in the
; workspace, which lasts until the statement ends.
;
; From the ROM: reserve_workspace gives BC new bytes at DE, and keeps BC; pop_byte pops a number
; from 0 to 255 into A, or stops with "out of range".

        section
; Pops two strings and compares them.
; Out: Z if equal, carry if the lower one on the stack comes first.  Changes: A, BC, DE, HL.
order_strings:
        pace PACE_STRING_COMPARE
        call pop_five
        push de
        push bc
        call pop_five
        pop hl
.next:  ld a,h
        or l
        jr z,.second_ended
        ld a,b
        or c
        sub 1
        jr c,.known
        ex (sp),hl
        ld a,(de)
        cp (hl)
        inc hl
        ex (sp),hl
        inc de
        dec bc
        dec hl
        jr z,.next
        jr .known
.second_ended:
        or b
        or c
.known: pop hl
        ret

        section
; x$ y$ -> x$+y$
join_strings:
        pace PACE_JOIN
        call pop_five
        push de
        push bc
        call pop_five
        pop hl
        push hl
        push de
        push bc
        add hl,bc
        jp c,out_of_memory
        ld b,h
        ld c,l
        call push_new_string
        pop bc
        pop hl
        call copy_bytes
        pop bc
        pop hl
        jp copy_bytes

        section
; Pushes a string of BC characters, for the caller to fill in.
; In: BC.  Out: DE its address.  Changes: AF, HL.
push_new_string:
        call reserve_workspace
        xor a
        jp push_five

        section
; x -> CHR$ x
fn_chr:
        pace PACE_CHR
        call pop_byte

; Pushes the string of the one character A.
push_character:
        push af
        ld bc,1
        call push_new_string
        pop af
        ld (de),a
        ret

        section
; x -> STR$ x
number_string:
        pace PACE_STR
        call format_number
        push de
        call push_new_string
        pop hl
.copy:  pace PACE_STR_CHARACTER
        ldi
        jp pe,.copy
        ret

        section
; x$ -> CODE x$
fn_code:
        pace PACE_CODE
        call pop_five
        ld a,b
        or c
        jr z,.push
        ld a,(de)
.push:  jp push_byte

        section
; x$ -> LEN x$
fn_len:
        pace PACE_LEN
        call pop_five
        jp push_word
