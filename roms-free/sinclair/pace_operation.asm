; The wait for each operation. The file that includes this goes on with the table: an operation_pace for each opcode.

        section
; Waits before an operator or a function of an expression.
; In: C its opcode.  Changes: AF, DE, HL.
pace_operation:
        ld hl,.steps - 2 * OP_SUBTRACT
        ld a,c
        call table_entry
.step:  ld a,h
        or l
        ret z
        dec hl
        jr .step

        macro operation_pace clocks
        dw clocks / OPERATION_STEP
        endm

.steps:
