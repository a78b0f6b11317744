; Assignment. The target is chosen before its value is read, and waits in DEST and TARGET_KEY:
;
;   TARGET_KEY                 DEST
;   0                          the byte before a number, or the first of STRLEN characters
;   a key                      the name, in the line, of a variable to create
;   a key with REPLACES set    the STRLEN characters of a whole string, which goes once its
;                              successor is made
;
; Machine code that is called from the value finds its string or array by DEST and STRLEN.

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
        call at_bracket
        jr z,.in_place
        set REPLACES,c
        ld a,c
        call fetch_length
        jr .text

.in_place:
        call select_part
        call running_only
        dec hl
        xor a
        bit NUMERIC,(iy + IY_FLAGS)
        jr nz,.chosen
        call pop_five
        ex de,hl
        xor a
.text:  ld (STRLEN),bc
.chosen:
        ld (DEST),hl
        ld (TARGET_KEY),a
        ret

.missing:
        ex de,hl
        call at_bracket
        ld a,c
        jr nz,.chosen
        jp unknown_name

        section
; LET target = value
do_let:
        call read_target
        ld c,'='
        call expect
        ld a,(FLAGS)
        call typed_expression
        call end_of_statement
        pace PACE_LET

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
        inc de
        call drop_value
        jp copy_value

        section
; Creates a numeric variable.
; In: DE = DEST, its name.  Out: DE the byte before its value.
create_number:
        ld bc,VALUE_SIZE
.count: inc bc
        call next_in_name
        jr c,.count
        ld a,(TARGET_KEY)
        call new_variable
        bit SHORT_OR_TEXT,a
        jr nz,.named
        set COMPOUND,(hl)
        ld de,(DEST)
        call next_in_name
.letter:
        inc hl
        ld (hl),a
        call next_in_name
        jr c,.letter
        set 7,(hl)
.named: ex de,hl
        ret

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
        pace PACE_REPLACE_STRING
        ld hl,(DEST)
        dec hl
        dec hl
        dec hl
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
        ex de,hl
        if SPECTRUM
        ld e,' '
        bit NUMERIC,(iy + IY_FLAGS)
        jr z,.next
        endif
        ld e,0
.next:  ld a,b
        or c
        ret z
        ld (hl),e
        inc hl
        dec bc
        fine_pace PACE_BLANK
        jp .next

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
