; Printing keywords, messages, strings and small numbers.

        section
; Prints a keyword, with the spaces that belong around it.
; In: A its token less FIRST_UDG.
print_keyword:
        add a,FIRST_UDG
        ld c,a
        sub FIRST_TOKEN
        ld hl,keywords
        call find_message
        ld a,c
        cp TOKEN_OR
        jr c,.spell
        ld a,(hl)
        call is_letter
        jr nc,.spell
        bit AFTER_SPACE,(iy + IY_FLAGS)
        call z,print_space
.spell: call print_text
        ld a,c
        cp TOKEN_FN
        ret c
        dec hl
        ld a,(hl)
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
        ex de,hl
        call find_message
        call print_text
        ex de,hl
        ret

; Finds message A of the table at HL.
; Out: HL.  Changes: AF.
find_message:
        bit 7,(hl)
        inc hl
        jr z,find_message
        sub 1
        jr nc,find_message
        ret

; Prints the text at HL, up to a byte with bit 7 set.
; Out: HL after it.  Changes: AF.
print_text:
        ld a,(hl)
        and $7F
        rst PRINT
        bit 7,(hl)
        inc hl
        jr z,print_text
        ret

        section
; Shows the text at HL in the lower screen, until a key is taken.
show_message:
        push hl
        ld a,KEYBOARD_STREAM
        call open_stream
        pop hl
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
        xor a

; The same, with the character A, unless it is 0, for each leading zero.
print_padded_number:
        push hl
        push de
        ld e,a
        ld hl,0
        bit 7,b
        jr nz,.thousands
        add hl,bc
.thousands:
        ld bc,1000
        call .digit
        ld bc,100
        call .digit
        ld c,10
        call .digit
        ld a,l
        pop de
        pop hl
        jr .print

.digit: xor a
.count: sbc hl,bc
        inc a
        jr nc,.count
        add hl,bc
        dec a
        jr nz,.counts
        or e
        jp nz,print_character
        ret
.counts:
        ld e,'0'
.print: add a,'0'
        jp print_character
