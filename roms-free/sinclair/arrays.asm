; Arrays: a length, a count of dimensions, their sizes, and the elements. In an array of strings the
; last size is the length of each string, and is taken by a slice rather than a subscript.

        section
; Checks the syntax of subscripts, whose number is not known until the program runs.
; In: C the key.
check_subscripts:
        rst THIS_CHAR
        cp '('
        ret nz
        bit SHORT_OR_TEXT,c
        jr nz,.string
.number:
        rst NEXT_CHAR
        call number_expression
        cp ','
        jr z,.number
        jp expect_close

.string:
        rst NEXT_CHAR
        cp ')'
        jr z,.slice
        cp TOKEN_TO
.slice: jp z,slices.opened
        call number_expression
        cp ','
        jr z,.string
        jp slices.after_first

        section
; Reads subscripts, and finds their element.
; In: HL the array, C its key.  Out: HL at a number, or a string on the stack.
select_element:
        inc hl
        inc hl
        inc hl
        ld b,(hl)
        ld de,0                 ; the element's index
        bit SHORT_OR_TEXT,c
        jr z,.subscript
        djnz .bracket
        call .push_string
        jp slices
.bracket:
        call at_bracket
.separator:
        jp nz,subscript_wrong

.subscript:
        push bc
        push de
        push hl
        rst NEXT_CHAR
        call word_expression
        pace PACE_SUBSCRIPT
        dec bc
        pop hl
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex (sp),hl
        call multiply_words
        add hl,bc
        ex de,hl
        scf
        sbc hl,bc
        jp c,subscript_wrong
        rst THIS_CHAR
        pop hl
        pop bc
        cp ','
        djnz .separator

        bit SHORT_OR_TEXT,c
        jr nz,.string
        push hl
        call .close
        pop hl
        inc hl
        ld bc,VALUE_SIZE
        jr .address

.string:
        call .push_string
        rst THIS_CHAR
        cp ','
        jp z,slices.open
        call .close
        jp slices

.close: cp ')'
        jp nz,subscript_wrong
        rst NEXT_CHAR
        ret

.push_string:
        call fetch_length
        call .address
        ex de,hl
        jp push_five

; Finds element DE of those at HL, each of BC bytes.
.address:
        push hl
        ld h,b
        ld l,c
        call multiply_words
        pop de
        add hl,de
        ret

        section
; Multiplies HL by DE, for a size in memory.
; Out: HL.  Changes: AF.
multiply_words:
        push bc
        ld a,h
        ld c,l
        ld hl,0
        ld b,16
.bit:   add hl,hl
        jr c,.too_large
        sla c
        rla
        jr nc,.next
        add hl,de
.too_large:
        jp c,out_of_memory
.next:  djnz .bit
        pop bc
        ret

        section
; DIM letter[$](sizes). An old array goes before the sizes are read.
do_dim:
        call read_name
        cp '('
        jp nz,syntax_error
        bit SINGLE_NUMBER,c
        jp nz,syntax_error
        push bc
        call .remove_old
        pop bc
        ld b,0
        ld hl,VALUE_SIZE
        bit SHORT_OR_TEXT,c
        jr z,.size
        ld l,1

.size:  push bc
        push hl
        rst NEXT_CHAR
        call word_expression
        if !SPECTRUM
        bit 7,b
        jp nz,subscript_wrong
        endif
        ld a,b
        or c
        jp z,subscript_wrong
        ld d,b
        ld e,c
        pop hl
        call multiply_words
        pop bc
        push de                 ; the sizes wait on the machine stack
        inc b
        push hl
        rst THIS_CHAR
        pop hl
        cp ','
        jr z,.size

        push bc
        push hl
        call expect_close
        call end_of_statement
        pace PACE_DIM
        pop hl
        pop bc
        push bc
        ld a,c
        or 1 << COMPOUND
        ld c,b
        ld b,0
        inc bc                  ; the key, the length and the count take two words more
        inc bc
        add hl,bc
        jr c,.too_large
        add hl,bc
.too_large:
        jp c,out_of_memory
        ld b,h
        ld c,l
        call new_variable
        dec bc
        dec bc
        dec bc
        call store_length
        push de
        if SPECTRUM
        call type_from_key
        endif
        call fill_with_blanks
        pop hl
        pop bc
        ld (hl),b
        ld e,b
        ld d,0
        add hl,de
        add hl,de
.store: pop de
        ld (hl),d
        dec hl
        ld (hl),e
        dec hl
        djnz .store
        ret

.remove_old:
        call running_only
        call find_variable
        ret c
        jp remove_variable
