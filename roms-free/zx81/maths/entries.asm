; Whole numbers to and from the calculator stack, with the ranges that statements insist on.

        pin $15CD               ; machine code
; Pops a number and rounds it.
; Out: A = C its size, NZ if negative, carry if above 255.  Changes: B, DE, HL.
pop_rounded_byte:
        call pop_whole
        ret c
        push af
        inc b
        pop af
        djnz .too_large
        ret
.too_large:
        scf
        ret

        pin $15DB               ; machine code
; Pops a number and prints it.
print_number:
        call format_number
        jp print_string

        pin $0EA7               ; machine code
; Pops a number from 0 to 65535.
; Out: BC, A = C.
pop_word:
        call pop_whole
.judge: pace PACE_ROUND
        jr c,out_of_range
        ret z
out_of_range:
        fail REPORT_OUT_OF_RANGE

; Pops a number from 0 to 255.
; Out: A.
pop_byte:
        call pop_rounded_byte
        jr pop_word.judge

; Pops a number from -255 to 255. AT, TAB and PLOT ignore the sign.
; Out: A = C its size, NZ if negative.
pop_size:
        pace PACE_ROUND
        call pop_rounded_byte
        ret nc
        jr out_of_range

        section
; Pops two such sizes.
; Out: B the first, C the second.
pop_two_sizes:
        call pop_size
        push bc
        call pop_size
        pop bc
        ld b,a
        ret

        pin $19F6               ; machine code stacks a number of its own
; As copy_value, if the calculator stack has room for one more.
        push hl
        ld bc,VALUE_SIZE
        call need_room
        pop hl
        ldir
        ret

        pin $111C               ; machine code
; Reads a name, and finds its variable.
; Out: as find_variable.
find_named:
        call read_name
        jp find_variable
