; Taking over from another ROM. A snapshot holds RAM but no ROM, and its stack is full of addresses
; that mean nothing here. The system variables still say what BASIC was doing, so an emulator can
; send the CPU to one of these, by its symbol. Each needs ERR_SP at the address that reports errors.

        section
; Goes to the prompt.
resume_prompt:
        ld sp,(ERR_SP)
        call take_over
        bit CLEAR_ON_KEY,(iy + IY_TV_FLAG)
        call z,reset_lower_screen
        pop hl
        jp fresh_prompt

        section
; Goes on after the statement that ends at CH_ADD, or with the jump that is due.
resume_after_statement:
        ld sp,(ERR_SP)
        call take_over
        jp statement_done

        section
; Stands in for the address that USR returns to. The statement is run again, and its USR gives BC
; without calling the code a second time.
resume_after_usr:
        ld (NEWPPC),bc
        ld a,USR_HAS_RETURNED
        jr resume_statement.run

; Runs statement SUBPPC of line PPC from its start.
resume_statement:
        ld a,NO_JUMP
.run:   ld (NSPPC),a
        ld sp,(ERR_SP)
        call take_over
        ld hl,(PPC)
        ld a,h
        cp hi(COMMAND_LINE)
        jr z,.command
        call find_line
        jp nz,statement_lost
        call line_after
        ld (NXTLIN),hl
        and a
        sbc hl,de
        jr .text
.command:
        ld hl,(E_LINE)
.text:  ld b,(iy + IY_SUBPPC)
        jp enter_statement

        section
; Drops whatever the other ROM had begun: an FN, an INPUT, a question, a control code.
take_over:
        ld iy,SYSTEM_VARIABLES
        ei
        set RUNNING,(iy + IY_FLAGS)
        ld hl,0
        ld (DEFADD),hl
        ld (X_PTR),hl
        ld a,(FLAGX)
        ld (iy + IY_FLAGX),l
        and 1 << IN_INPUT
        call nz,reset_lower_screen
        ld hl,(CURCHL)
        inc hl
        ld a,(hl)
        cp hi(last_operand)
        ret nz
        ld de,screen_output
        jp set_output
