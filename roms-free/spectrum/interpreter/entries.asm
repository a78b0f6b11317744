; Where machine code calls the interpreter: toolkits that edit the program, and commands of their
; own.

        pin $006F               ; to call the address in HL
        jp (hl)

        pin $007C               ; loaders call this RET to learn their own address
        ret

        pin $1655
; Opens BC bytes before HL.
; Out: HL just before them, DE the last.
        call make_room
        ld d,h
        ld e,l
        add hl,bc
        ex de,hl
        dec de
        dec hl
        ret

        pin $19B8
; Measures the line or the variable at HL.
; Out: BC its size, DE the next.  Changes: AF.
item_size:
        push hl
        call line_number
        push af
        call nc,variable_after
        pop af
        call c,line_after
        pop de
        and a
        sbc hl,de
        ld b,h
        ld c,l
        add hl,de
        ex de,hl
        ret

        pin $19E5
        jp remove_between

        pin $19E8
        jp remove_bytes

        pin $1C79               ; as $1C7A, after one character
        rst NEXT_CHAR

        pin $1C7A
        jp two_numbers

        pin $1C82
        jp number_expression

        pin $1C8C
        jp string_expression

        pin $24FB
        jp expression

        pin $1F05
        jp need_room

        pin $1F1A               ; listings show the free memory as 65536 - USR 7962
        ld hl,(STKEND)
        ld bc,STACK_MARGIN
        add hl,bc
        sbc hl,sp
        ld b,h
        ld c,l
        ret
