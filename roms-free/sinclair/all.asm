; The calculator, with its numbers and strings, which the ZX81 and ZX Spectrum ROMs have in common.
; The rest of this folder (lines, variables, operators and so on) each ROM includes by name.
;
; A ROM that includes this file supplies:
;   SPECTRUM                      0 or 1, defined above the include
;   STKEND, MEM, MEMBOT, SEED     system variables
;   STACK_MARGIN                  bytes that need_room keeps free below the machine stack
;   REPORT_...                    report codes, for the macro `fail`
;   calculator_table              its operations in opcode order, made with the macro `operation`
;   the restarts in macros.asm, and the macro `pace` with PACE_WHOLE_POWER
;   pop_digits                    see format_number.asm
;   pop_byte, reserve_workspace   see their callers in strings.asm
;   a charmap, if its codes are not ASCII
; It includes macros.asm itself, before any code.

        include "stack.asm"
        include "calculator.asm"
        include "floats.asm"
        include "arithmetic.asm"
        include "logic.asm"
        include "powers.asm"
        include "trigonometry.asm"
        include "read_number.asm"
        include "format_number.asm"
        include "strings.asm"
