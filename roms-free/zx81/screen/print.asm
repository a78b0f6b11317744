; Printing characters, keywords, strings and numbers, on the screen or the printer.

        pin $07EB               ; machine code
; Prints the digit A.
; Keeps: BC, DE, HL.
print_digit:
        add a,'0'
        jr print_character

        pin $07F1               ; machine code; also RST PRINT
; Prints a glyph or NEWLINE.
; In: A.  Keeps: BC, DE, HL.
print_character:
        and a
        jr z,.put               ; only a keyword's own space stands in for the next one's
        res AFTER_SPACE,(iy + IY_FLAGS)
.put:   exx
        call put_character
        exx
        ret

        pin $0808               ; machine code
; The same, but for the registers.
put_character:
        cp NEWLINE
        jr nz,.send
        set AFTER_SPACE,(iy + IY_FLAGS)
.send:  bit TO_PRINTER,(iy + IY_FLAGS)
        jp nz,printer_character
        ld bc,(S_POSN)
        cp NEWLINE
        jr z,.next_row
        push af
        bit 5,c                 ; a row is checked as it starts
        call nz,check_row
        dec c
        jr nz,.in_row
        dec b                   ; the row is full
        call check_row
        call start_row
        pop af
        jr .send

.next_row:
        call check_row
        dec b
        jp start_row

.in_row:
        pace PACE_CHARACTER
        ld hl,(DF_CC)
        ld a,(hl)
        cp NEWLINE
        call z,make_room_for_one
        pop af
        ld (hl),a
        inc hl
        ld (DF_CC),hl
        dec (iy + S_POSN - SYSTEM_VARIABLES)
        ret

        pin $094B               ; machine code
; Prints any code: a glyph as it is, a keyword spelt out with its spaces, the rest as "?".
; In: A.
print_code:
        bit NOT_A_GLYPH,a
        jp z,print_character
        call keyword_spelling
        ld e,a
        sub TOKEN_OR - FIRST_TOKEN
        cp 256 - TOKEN_OR
        ld a,(bc)
        jr nc,print_keyword
        cp 'A'
        jr c,print_keyword
        xor a
        bit AFTER_SPACE,(iy + IY_FLAGS)
        call z,print_character
        jr print_keyword

        pin $0975               ; machine code
; Finds how the code A is spelt.
; Out: BC the text, whose last character has bit 7 set; A its place in the table.  Changes: F.
keyword_spelling:
        cp TOKEN_PI + 1
        jr c,.index             ; these follow the last token in the table
        sub FIRST_TOKEN
        jr nc,.index
        ld a,TOKEN_UNUSED - FIRST_TOKEN
.index: push hl
        ld b,a
        inc b
        ld hl,keyword_spellings
        jr .count
.skip:  bit 7,(hl)
        inc hl
        jr z,.skip
.count: djnz .skip
        ld b,h
        ld c,l
        pop hl
        ret

; Prints the text at BC of keyword E, and the space that may follow it.
print_keyword:
        ld a,(bc)
        and $7F
        rst PRINT
        ld a,(bc)
        inc bc
        add a,a
        jr nc,print_keyword
        bit NOT_A_GLYPH,e       ; RND, INKEY$ and PI
        ret nz
        cp 2 * '$'
        jr z,print_separator
        cp 2 * 'A'
        ret c

; Prints a space that also serves a keyword after it.
print_separator:
        xor a

; Prints A in place of such a space.
print_as_separator:
        rst PRINT
        set AFTER_SPACE,(iy + IY_FLAGS)
        ret

        pin $0B6B               ; machine code
; Prints a string, with its keywords spelt out.
; In: DE its address, BC its length.
print_string:
        ld (X_PTR),de           ; it moves when a row grows
.next:  ld a,b
        or c
        ret z
        dec bc
        push bc
        ld hl,(X_PTR)
        ld a,(hl)
        inc hl
        ld (X_PTR),hl
        cp QUOTE_IMAGE
        jr nz,.print
        ld a,QUOTE
.print: call print_code
        pop bc
        jr .next

        pin $0A98               ; machine code
; Prints BC in decimal.
print_word:
        ld h,b
        ld l,c
        ld c,0

; Prints HL in decimal, after enough spaces to fill C places.
print_padded:
        xor a
        ld b,16
.divide:
        add hl,hl
        rla
        cp 10
        jr c,.bit_done
        sub 10
        inc l
.bit_done:
        djnz .divide
        push af                 ; the last digit
        dec c
        ld a,h
        or l
        call nz,print_padded
.pad:   dec c
        jp m,.digit
        xor a
        rst PRINT
        jr .pad
.digit: pop af
        jp print_digit
