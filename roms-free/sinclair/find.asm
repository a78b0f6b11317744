; Finding variables. The first byte of each holds its letter in five bits and its kind in two. Those
; seven bits are its key. The eighth marks the larger variety of a kind: a FOR variable among
; numbers, an array among strings. Number arrays and long names always have it.

LETTER_MASK = %00011111
KIND_MASK   = %01100000
COMPOUND    = 7

KIND_ARRAY     = %00000000
KIND_LONG_NAME = %00100000
KIND_STRING    = %01000000
KIND_NUMBER    = %01100000

SINGLE_NUMBER = 5               ; the bit that tells a number from what has a length
SHORT_OR_TEXT = 6               ; the other bit of the kind

VARIABLES_END = $80

        section
; Reads a name, with its "$" but not its "(", and sets the type.
; Out: C its key, DE its first character, A the character after it.  Changes: F, HL.
read_name:
        rst THIS_CHAR
        ex de,hl
        call is_letter
        jp nc,syntax_error
        and LETTER_MASK
        ld c,a
        set NUMERIC,(iy + IY_FLAGS)
        rst NEXT_CHAR
        cp '('
        ret z
        set SHORT_OR_TEXT,c
        cp '$'
        jr z,.string
        set SINGLE_NUMBER,c
.more:  call is_letter_or_digit
        ret nc
        res SHORT_OR_TEXT,c
        rst NEXT_CHAR
        jr .more
.string:
        res NUMERIC,(iy + IY_FLAGS)
        rst NEXT_CHAR
        ret

        section
; Finds a variable. In a syntax check, every one is found and none is a plain string.
; In: C key, DE the name.  Out: carry if missing; B its first byte, HL its name's last.  Changes: A.
find_variable:
        ld b,1 << COMPOUND
        and a
        call running_only
        pace PACE_VARIABLE
        ld hl,(VARS)
.look:  ld b,(hl)
        ld a,b
        and ~(1 << COMPOUND) & $FF
        scf
        ret z
        cp c
        jr nz,.pass
        and KIND_MASK
        xor KIND_LONG_NAME
        ret nz
        push hl
        push de
        call compare_long_name
        pop de
        jr nc,.found
        pop hl
.pass:  call variable_after
        fine_pace PACE_VARIABLE_PASSED
        jr .look
.found: inc sp
        inc sp
        ret

        section
; Compares a variable's long name, after its first letter, with the name in the text.
; In: HL the variable, DE the text.
; Out: carry if they differ; or else HL at the name's last letter.
compare_long_name:
        pace PACE_LONG_NAME
        inc hl
        call next_in_name
        ccf
        ret c
        xor (hl)
        jr z,compare_long_name
        cp $80                  ; the last letter is marked
        scf
        ret nz
        jp next_in_name

        section
; Steps from the variable at HL to the next.
; Changes: AF.
variable_after:
        push bc
        ld a,(hl)
        bit SINGLE_NUMBER,a
        jr nz,.number
        call fetch_length
        jr .step
.number:
        ld bc,1 + VALUE_SIZE
        add a,a
        jp m,.letter
.name:  inc hl
        bit 7,(hl)
        jr z,.name
        jr .step
.letter:
        jr nc,.step
        ld c,1 + VALUE_SIZE + LOOP_EXTRA_SIZE
.step:  add hl,bc
        pop bc
        ret

        section
; Removes the variable at HL.
remove_variable:
        ld d,h
        ld e,l
        call variable_after
        jp remove_between

        section
; Adds a variable after all the others.
; In: A its first byte, BC its whole size.  Out: HL its address.  Changes: F, DE.
new_variable:
        ld hl,(E_LINE)
        dec hl
        call make_room
        ld (hl),a
        ret

        section
; Reads a variable in an expression.
variable_value:
        if SPECTRUM
        call read_name
        call find_parameter
        jp nc,parameter_value
        call find_variable
        else
        call find_named
        endif
        jr c,unknown_name
        call select_part
        bit NUMERIC,(iy + IY_FLAGS)
        ret z
        call running_only
        jp push_copy

unknown_name:
        fail REPORT_UNKNOWN_NAME

        section
; Reads the subscripts and slices after a variable's name.
; In: B, C and HL from find_variable.  Out: HL at a number, or a string on the stack.
select_part:
        bit SINGLE_NUMBER,c
        jr z,.has_length
        inc hl
        ret
.has_length:
        bit RUNNING,(iy + IY_FLAGS)
        jp z,check_subscripts
        bit COMPOUND,b
        jp nz,select_element
        call fetch_length
        ex de,hl
        jp push_and_slice
