; The edit line, the workspace and the calculator stack, which lie above the variables.

        section
; Adds BC bytes to the workspace, which lies between the edit line and the calculator stack.
; Out: DE their address.  Changes: F, HL.
reserve_workspace:
        ld hl,(STKBOT)
        dec hl
        call make_room
        inc hl
        ex de,hl
        ret

        section
; CLEAR
do_clear:
        ld hl,(VARS)
        ld (hl),VARIABLES_END
        inc hl
        ld (E_LINE),hl

; Drops the edit line, the workspace and the calculator stack. A NEWLINE stays, to keep E_LINE and
; STKBOT apart.
; Changes: HL.
empty_workspace:
        ld hl,(E_LINE)

; Ends the edit line at HL, and drops everything above it.
end_edit_line:
        ld (hl),NEWLINE
        inc hl
        ld (STKBOT),hl

; Changes: HL.
empty_calculator_stack:
        ld hl,MEMBOT
        ld (MEM),hl
        ld hl,(STKBOT)
        ld (STKEND),hl
        ret
