; Statements that deal with memory, ports and time.

CLEAR_MARGIN = 50               ; the least room that CLEAR leaves for the stacks

        section
; RUN [line]
do_run:
        call optional_number_form
        call do_goto.pop
        ld hl,0
        push hl
        call restore_to_line
        pop bc
        jr do_clear.clear

; CLEAR [RAMTOP]
do_clear:
        call optional_number_form
        call pop_word
.clear: ld a,b
        or c
        jr nz,.chosen
        ld bc,(RAMTOP)
.chosen:
        push bc
        ld de,(VARS)
        call remove_to_variables_end
        call clear_screen
        ld hl,(STKEND)
        ld de,CLEAR_MARGIN
        add hl,de
        pop de
        call compare_words
        jr nc,.no_good
        ld hl,(P_RAMT)
        call compare_words
        jr c,.no_good

        ex de,hl
        ld (RAMTOP),hl
        pop bc                  ; the two addresses that outlast the GO SUB stack
        pop de
        dec hl
        ld sp,hl
        inc hl
        ld (hl),GOSUB_STACK_END
        push de
        ld (ERR_SP),sp
        push bc
        ret
.no_good:
        fail REPORT_RAMTOP

        section
; POKE address, byte
do_poke:
        call address_and_byte
        ld (bc),a
        ret

        section
; OUT port, byte
do_out:
        call address_and_byte
        out (c),a
        ret

        section
; Reads the arguments of POKE or OUT. The byte may be negative.
; Out: BC, A.
address_and_byte:
        call two_numbers_form
        pace PACE_POKE
        call pop_size
        jr z,.byte
        neg
.byte:  push af
        call pop_word
        pop af
        ret

        section
; RANDOMIZE [seed]
do_randomize:
        call optional_number_form
        call pop_word
        ld hl,(FRAMES)
        or b
        jr z,.seed
        ld h,b
        ld l,c
.seed:  ld (SEED),hl
        ret

        section
; PAUSE frames
do_pause:
        call number_form
        call pop_word
        jp pause_frames

        pin $1F3D               ; machine code
; Waits for BC frames, or for ever if that is 0, or until a key is pressed.
pause_frames:
        ld hl,FLAGS
        ld a,b
        or c
.frame: halt
        bit NEW_KEY,(hl)
        jr nz,.done
        and a
        jr z,.frame
        dec bc
        ld a,b
        or c
        jr nz,.frame
.done:  res NEW_KEY,(hl)
        ret
