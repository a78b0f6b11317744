; FOR and NEXT. There is no stack of loops: the variable holds its value, limit, step and where to
; go back to.
; The calculator's memories are pointed at the first three. Each ROM's statements/loops.asm does the
; jumps.

LOOP_VALUE = 0
LOOP_LIMIT = 1
LOOP_STEP  = 2

        section
; Reads a name that must be a single letter.
; Out: as read_name.
read_loop_name:
        call read_name
        ld a,c
        and KIND_MASK
        cp KIND_NUMBER
        ret z
        jp syntax_error

        section
; FOR letter = first TO limit [STEP step]
do_for:
        call read_loop_name
        push bc
        call choose_target
        ld c,'='
        call number_after
        ld c,TOKEN_TO
        call number_after
        cp TOKEN_STEP
        jr z,.step
        call end_of_statement
        call push_true
        jr .start
.step:  rst NEXT_CHAR
        call number_form
.start: pace PACE_FOR
        rst CALCULATE
        db OP_STORE + 1, OP_DROP, OP_STORE + 0, OP_DROP, OP_END
        call assign_number
        ld hl,-VALUE_SIZE - 1
        add hl,de
        bit COMPOUND,(hl)
        jr nz,.has_room
        push hl
        ex de,hl
        ld bc,LOOP_EXTRA_SIZE
        call make_room
        ex de,hl
        pop hl
        set COMPOUND,(hl)
.has_room:
        inc hl
        ld (MEM),hl
        ld hl,MEMBOT
        ld bc,2 * VALUE_SIZE
        ldir
        jp enter_loop

        section
; NEXT letter
do_next:
        call read_loop_name
        call end_of_statement
        call find_variable
        jp c,unknown_name
        bit COMPOUND,b
        jr nz,.step
        fail REPORT_NEXT_WITHOUT_FOR
.step:  pace PACE_NEXT
        inc hl
        ld (MEM),hl
        rst CALCULATE
        db OP_RECALL + LOOP_VALUE, OP_RECALL + LOOP_STEP, OP_ADD
        db OP_STORE + LOOP_VALUE, OP_DROP, OP_END
        call test_loop
        ret nz
        ld hl,(MEM)
        ld de,3 * VALUE_SIZE - 1
        add hl,de
        call fetch_length
        jp repeat_loop
