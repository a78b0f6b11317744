; Whole numbers to and from the calculator stack, with the ranges that statements insist on.

        pin $151D               ; machine code pushes A
        ld c,a
        ld b,0

        pin $1520               ; machine code pushes BC
        jp push_word

        pin $158A               ; machine code pops into BC
        jp pop_whole

        pin $15DB               ; machine code
; Pops a number and prints it.
print_number:
        call pace_digits
        call format_number
        jp print_string

        pin $0EA7               ; machine code
; Pops a number from 0 to 65535.
; Out: BC, A = C.
pop_word:
        call pop_whole
        jr c,out_of_range
        ret z
out_of_range:
        fail REPORT_OUT_OF_RANGE

; Pops a number from 0 to 255.
; Out: A.
pop_byte:
        call pop_size
        ret z
        jr out_of_range

; Pops a number from -255 to 255. AT, TAB and PLOT ignore the sign.
; Out: A = C its size, NZ if negative.
pop_size:
        call pop_whole
        jr c,out_of_range
        push af
        inc b
        djnz out_of_range
        pop af
        ret

; Pops two such sizes.
; Out: B the first, C the second.
pop_two_sizes:
        call pop_size
        push bc
        call pop_size
        pop bc
        ld b,a
        ret
