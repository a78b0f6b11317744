; The functions that depend on the machine or on the interpreter. The others are in ../sinclair.

        section
; Pushes INKEY$.
fn_inkey:
        pace PACE_INKEY
        call scan_keyboard
        ld b,h
        ld c,l
        call decode_key
        jp nc,push_false        ; the empty string
        ld a,(hl)
        jp push_character

        section
; address -> PEEK address
fn_peek:
        pace PACE_PEEK
        call pop_word
        ld a,(bc)
        jp push_byte

        section
; address -> USR address: BC, as the code there leaves it
fn_usr:
        call pop_word
        ld hl,push_word
        push hl
        push bc
; A host watches this, to see what a program calls.
call_machine_code:
        ret

        section
; x$ -> VAL x$. A copy of the text is checked like a line, and then run.
fn_val:
        pace PACE_VAL
        ld hl,(CH_ADD)
        push hl
        call pop_five
        push de
        inc bc
        call reserve_workspace
        pop hl
        push de
        ld (CH_ADD),de
        ldir
        ex de,hl
        dec hl
        ld (hl),NEWLINE
        res RUNNING,(iy + IY_FLAGS)
        call number_expression
        cp NEWLINE
        jp nz,syntax_error
        set RUNNING,(iy + IY_FLAGS)
        pop hl
        ld (CH_ADD),hl
        call expression
        pop hl
        ld (CH_ADD),hl
        ret

        section
; x -> STR$ x. It counts as printing, so a keyword after it has its space.
fn_str:
        res AFTER_SPACE,(iy + IY_FLAGS)
        jp number_string
