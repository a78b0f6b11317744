; The functions that depend on the machine or on the interpreter. The others are in ../sinclair.

        section
; RND
fn_rnd:
        set NUMERIC,(iy + IY_FLAGS)
        call running_only
        pace PACE_RND
        jp push_random

        section
; PI
fn_pi:
        set NUMERIC,(iy + IY_FLAGS)
        call running_only
        pace PACE_PI
        rst CALCULATE
        db OP_HALF_PI, OP_END
        inc (hl)
        ret

        section
; INKEY$ [#stream]
fn_inkey:
        call .read
        jp slices

.read:  cp '#'
        jr nz,.keyboard
        rst NEXT_CHAR
        ld b,PRIORITY_FUNCTION
        call evaluate
        ld a,1 << NUMERIC
        call check_type
        call running_only
        jp stream_key

.keyboard:
        call running_only
        pace PACE_INKEY
        call scan_keyboard
        jp nz,push_false        ; the empty string
        call name_key
        jp nc,push_false
        ld e,a
        ld c,d
        ld d,1 << LETTER_MODE
        call decode_key
        jp push_character

        section
; address -> PEEK address
fn_peek:
        pace PACE_PEEK
        call pop_word
        ld a,(bc)
        jp push_byte

        section
; port -> IN port
fn_in:
        pace PACE_PEEK
        call pop_word
        in a,(c)
        jp push_byte

        section
; address -> USR address: BC, as the code there leaves it
fn_usr:
        call pop_word
        ld hl,stack_word
        push hl
        ld a,(NSPPC)
        cp USR_HAS_RETURNED
        jr nz,.call
        ld (iy + IY_NSPPC),NO_JUMP
        ld bc,(NEWPPC)
        ret
.call:  push bc
; A host watches this, to see what a program calls.
call_machine_code:
        ret

        section
; x$ -> USR x$: the address of the graphic with that letter or code
graphic_address:
        pace PACE_USR_STRING
        call pop_five
        dec bc
        ld a,b
        or c
        jr nz,.invalid
        ld a,(de)
        call is_letter
        jr nc,.graphic
        and LETTER_MASK
        add a,FIRST_UDG - 1
.graphic:
        sub FIRST_UDG
        cp UDG_COUNT
.invalid:
        jp nc,invalid_argument
        add a,a
        add a,a
        add a,a
        ld c,a
        ld hl,(UDG)
        add hl,bc
        jp push_whole

        section
; x$ -> VAL x$, or VAL$ x$. A copy of the text is checked like a line, and then run.
; In: A the opcode.
fn_val:
        pace PACE_VAL
        ld hl,(CH_ADD)
        push hl
        cp OP_VAL
        ccf
        sbc a,a                 ; the type that is wanted
        push af
        call pop_five
        push de
        inc bc
        call reserve_workspace
        ex (sp),hl
        ld (CH_ADD),de
        ldir
        pop hl
        ld (hl),NEWLINE
        pop af
        ld hl,(CH_ADD)
        push hl
        res RUNNING,(iy + IY_FLAGS)
        call whole_expression
        set RUNNING,(iy + IY_FLAGS)
        pop hl

; Works out the expression at HL. The caller has pushed CH_ADD, which this puts back.
expression_elsewhere:
        ld (CH_ADD),hl
        call expression
        pop hl
        ld (CH_ADD),hl
        ret

        section
; x -> STR$ x. Like the original, it leaves a zero under its result if x lies between -1 and 1 and
; is not 0.
; So "a" + STR$ .5 is "0.5" here, as it will be on a real machine.
fn_str:
        call top_value
        ld a,(hl)
        dec a
        cp EXPONENT_BIAS
        jr nc,.spell
        rst CALCULATE
        db OP_ZERO, OP_EXCHANGE, OP_END
.spell: jp number_string
