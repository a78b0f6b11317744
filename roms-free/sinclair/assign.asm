; Assignment. The target is chosen before its value is read, and waits in DEST and TARGET_KEY:
;
;   TARGET_KEY                 DEST
;   0                          the bytes to overwrite; for a string, STRLEN of them
;   a key                      the name, in the line, of a variable to create
;   a key with REPLACES set    a whole string, to remove once its successor is made

REPLACES = 7

        section
; Reads the variable, element or slice that is to be assigned to, and sets the type.
read_target:
        call read_name

; The same, after read_name.
choose_target:
        call find_variable
        jr c,.missing
        ld a,b
        and KIND_MASK | 1 << COMPOUND
        cp KIND_STRING
        jr nz,.in_place
        set REPLACES,c
        rst THIS_CHAR
        cp '('
        jr nz,.chosen

.in_place:
        call select_part
        call running_only
        bit NUMERIC,(iy + IY_FLAGS)
        jr nz,.overwrite
        call pop_five
        ld (STRLEN),bc
        ex de,hl
.overwrite:
        ld c,0
.chosen:
        ld (DEST),hl
        ld (iy + TARGET_KEY - SYSTEM_VARIABLES),c
        ret

.missing:
        ex de,hl
        rst THIS_CHAR
        cp '('
        jr nz,.chosen
        jp unknown_name

        section
; LET target = value
let_statement:
        call read_target
        ld c,'='
        call expect
        ld a,(FLAGS)
        call typed_expression
        call end_of_statement

; Pops a value into the target.
assign:
        bit NUMERIC,(iy + IY_FLAGS)
        jp z,assign_string

; Pops a number into the target.
; Out: DE just past it.
assign_number:
        ld de,(DEST)
        ld a,(TARGET_KEY)
        and a
        call nz,create_number
        call drop_value
        jp copy_value

        if !SPECTRUM            ; see its variables/names.asm
        section
; Creates a numeric variable.
; In: DE = DEST, its name.  Out: DE the place for its value.
create_number:
        ld (CH_ADD),de
        ld bc,VALUE_SIZE
.count: inc bc
        rst NEXT_CHAR
        call is_letter_or_digit
        jr c,.count
        ld a,(TARGET_KEY)
        call new_variable
        bit SHORT_OR_TEXT,a
        jr nz,.named
        set COMPOUND,(hl)
        ld de,(DEST)
        ld (CH_ADD),de
        rst NEXT_CHAR
.letter:
        inc hl
        ld (hl),a
        rst NEXT_CHAR
        call is_letter_or_digit
        jr c,.letter
        set 7,(hl)
.named: inc hl
        ex de,hl
        ret
        endif

        section
; Pops a string into the target.
assign_string:
        pace PACE_ASSIGN_STRING
        call pop_five
        ld a,(TARGET_KEY)
        and a
        jp z,overwrite_string
        push af
        ld (X_PTR),de           ; the text may be about to move
        push bc
        inc bc
        inc bc
        inc bc
        res REPLACES,a
        call new_variable
        pop bc
        call store_length
        ld hl,(X_PTR)
        call copy_bytes
        pop af
        ret p
        ld hl,(DEST)
        jp remove_variable

        section
; Writes a string over the STRLEN characters at DEST, cut short or padded with spaces.
; In: DE its address, BC its length.
overwrite_string:
        ld hl,(STRLEN)
        sbc hl,bc
        jr nc,.fits
        ld bc,(STRLEN)
        ld hl,0
.fits:  push hl
        ld hl,(DEST)
        ex de,hl
        call move_bytes
        pop bc

; Fills BC bytes, which may be none, at DE with zeros or spaces, as the type is.
fill_with_blanks:
        ld a,b
        or c
        ret z
        if SPECTRUM
        ld a,' '
        bit NUMERIC,(iy + IY_FLAGS)
        jr z,.fill
        xor a
.fill:  ld (de),a
        else
        xor a
        ld (de),a
        endif
        ld h,d
        ld l,e
        inc de
        dec bc
        jp copy_bytes

        section
; Copies BC bytes from HL to DE, even if the two overlap.
; Out: DE just past the copy.
move_bytes:
        ld a,b
        or c
        ret z
        call compare_words
        jp nc,copy_bytes
        add hl,bc
        ex de,hl
        add hl,bc
        push hl
        ex de,hl
        dec hl
        dec de
        lddr
        pop de
        ret
