; DATA, READ and RESTORE.

        section
; DATA value, ...
do_data:
        bit RUNNING,(iy + IY_FLAGS)
        jr nz,pass_over
.item:  call expression
        call skip_comma
        jr z,.item
        ret

; Passes over the rest of a statement.
pass_over:
        ld hl,(CH_ADD)
        call skip_statement
        ld (CH_ADD),hl
        ret

        section
; READ target, ...
do_read:
        call read_target
        bit RUNNING,(iy + IY_FLAGS)
        call nz,read_item
        call skip_comma
        jr z,do_read
        ret

        section
; Gives the next item of DATA to the target.
read_item:
        pace PACE_READ
        ld hl,(CH_ADD)
        push hl
        call find_item
        jr c,.out_of_data
        ld a,(FLAGS)
        call typed_expression
        ld hl,(CH_ADD)
        ld (DATADD),hl
        pop hl
        ld (CH_ADD),hl
        jp assign
.out_of_data:
        fail REPORT_OUT_OF_DATA

        section
; Points CH_ADD at the next item of DATA.
; Out: carry if there is none.
find_item:
        ld hl,(DATADD)
        ld e,TOKEN_DATA
        ld a,(hl)
        cp ':'
        jp z,seek_statement
        inc hl
        cp ','
        jp nz,seek_from_line
        ld (CH_ADD),hl
        ret

        section
; RESTORE [line]
do_restore:
        call optional_number_form
        call pop_word
        ld h,b
        ld l,c

; Makes READ go on from line HL.
restore_to_line:
        call find_line
        dec hl
        ld (DATADD),hl
        ret
