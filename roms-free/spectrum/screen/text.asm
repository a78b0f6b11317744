; Printing keywords, messages, strings and small numbers.

NO_PADDING = $FF

        section
; Prints a keyword, with the spaces that belong around it.
; In: A its token less FIRST_UDG.
print_keyword:
        add a,FIRST_UDG
        ld c,a
        sub FIRST_TOKEN
        ld de,keywords
        call find_message
        ld a,c
        cp TOKEN_OR
        jr c,.spell
        ld a,(de)
        call is_letter
        jr nc,.spell
        bit AFTER_SPACE,(iy + IY_FLAGS)
        call z,print_space
.spell: call print_text
        ld a,c
        cp TOKEN_FN
        ret c
        dec de
        ld a,(de)
        and $7F
        cp '$'
        jr z,print_space
        call is_letter
        ret nc

; Changes: AF.
print_space:
        ld a,' '
        jp print_character

        pin $0C0A               ; machine code
; Prints message A, from 0, of the table at DE.
; Out: DE after it.  Changes: AF.
print_message:
        call find_message

; Prints the text at DE, up to a byte with bit 7 set.
; Out: DE after it.  Changes: AF.
print_text:
        ld a,(de)
        and $7F
        rst PRINT
        ld a,(de)
        inc de
        rla
        jr nc,print_text
        ret

        pin $0C41               ; machine code
; Finds message A, from 0, of the table at DE.
; Out: DE.  Changes: AF.
find_message:
        ex de,hl
.skip:  bit 7,(hl)
        inc hl
        jr z,.skip
        sub 1
        jr nc,.skip
        ex de,hl
        ret

        section
; Shows the text at HL in the lower screen, until a key is taken.
show_message:
        push hl
        ld a,KEYBOARD_STREAM
        call open_stream
        pop de
        set CLEAR_ON_KEY,(iy + IY_TV_FLAG)
        jp print_text

        section
; Shows the text at HL in the lower screen, and waits for a key.
; Out: A.
ask:
        call show_message
        jp await_character

        pin $203C               ; machine code
; Prints BC characters from DE.
; Out: DE after them.  Changes: AF, BC.
print_string:
        dec bc
        ld a,b
        and c
        inc a
        ret z
        ld a,(de)
        rst PRINT
        inc de
        jr print_string

        pin $1A1B               ; machine code prints scores
; Prints BC, from 0 to 9999. COMMAND_LINE prints as 0.
; Changes: AF, BC.
print_small_number:
        ld a,NO_PADDING

; The same, with the character A for each leading zero.
print_padded_number:
        push de
        push hl
        ld e,a
        ld hl,0
        bit 7,b
        jr nz,print_four_digits
        add hl,bc
        jr print_four_digits

        pin $1A30               ; games print scores, and jump here with DE and then HL pushed
; Prints HL, from 0 to 9999, with E for each leading zero. Pops HL and DE.
print_four_digits:
        ld bc,-1000
        call print_place
        ld bc,-100
        call print_place
        ld bc,-10
        call print_place
        ld a,l
        pop hl
        pop de
        jp print_digit

        pin $192A               ; games print scores
; Prints one digit of HL, or E, unless that is NO_PADDING, for a leading zero.
; In: BC minus the digit's worth.  Out: HL the remainder; E "0" after a digit.  Changes: AF.
print_place:
        ld a,e
        add hl,bc
        jr nc,.known
        ld a,'0'
        ld e,a
.count: inc a
        add hl,bc
        jr c,.count
.known: sbc hl,bc
        cp NO_PADDING
        ret z
        jp print_character

        pin $1FF8               ; compiled programs
print_new_line:
        ld a,NEWLINE
        jp print_character
