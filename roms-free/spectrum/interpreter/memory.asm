; The edit line, the workspace and the calculator stack, which lie above the variables.

        section
; Adds BC bytes to the workspace, which lasts until the statement ends.
; Out: DE the first, HL the last.  Changes: F.
reserve_workspace:
        ld hl,(WORKSP)
        push hl
        ld hl,(STKBOT)
        dec hl
        call make_room
        ex (sp),hl
        ld (WORKSP),hl
        pop hl
        ld d,h
        ld e,l
        inc de
        add hl,bc
        ret

        pin $16B0               ; machine code
; Empties the edit line, and all above it.
; Changes: HL.
empty_edit_line:
        ld hl,(E_LINE)
        ld (K_CUR),hl
        call mark_edit_line_end
        ld (WORKSP),hl
        jr empty_workspace

        pin $16BF               ; machine code
; Changes: HL.
empty_workspace:
        ld hl,(WORKSP)
        ld (STKBOT),hl

        pin $16C5               ; machine code
; Changes: HL.
empty_calculator_stack:
        ld hl,MEMBOT
        ld (MEM),hl
        ld hl,(STKBOT)
        ld (STKEND),hl
        ret

; Out: HL after the marks.
mark_edit_line_end:
        ld (hl),NEWLINE
        inc hl
        ld (hl),VARIABLES_END
        inc hl
        ret

        section
; Measures from DE to the end of the variables.
; Out: BC.  Changes: F, HL.
length_to_variables_end:
        ld hl,(E_LINE)
        scf
        sbc hl,de
        ld b,h
        ld c,l
        ret

        section
; Removes everything from DE to the end of the variables.
; Out: HL = DE.
remove_to_variables_end:
        call length_to_variables_end
        ex de,hl
        jp remove_bytes
