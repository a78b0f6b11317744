; Delays that hold each kind of work to the original's speed. Games keep time by it.
; Figures are CPU cycles; docs/roms/coco.md tells how they are calibrated.

PACE_STATEMENT = 0
PACE_NEXT = 0
PACE_FOR = 500
PACE_ASSIGNMENT = 100
PACE_IF = 100
PACE_JUMP = 100
PACE_LINE_DIGIT = 0
PACE_OPERAND = 0
PACE_OPERATOR = 100
PACE_DIGIT = 100
PACE_SUBSCRIPT = 100
PACE_FUNCTION = 100
PACE_INTEGER = 100
PACE_MULTIPLIER_BYTE = 200
PACE_DIVIDE = 0
PACE_SERIES_TERM = 0
PACE_WHOLE_POWER = 3000                 ; spent WHOLE_POWER_PAUSES times
WHOLE_POWER_PAUSES = 14
PACE_RANDOM = 500
PACE_NEW_STRING = 100
PACE_FORMAT_NUMBER = 100
PACE_CHARACTER = 0
PACE_BLOCK = 100
PACE_COORDINATES = 100
PACE_LINE_PIXEL = 100
PACE_CIRCLE_SIDE = 100
PACE_PAINT_PIXEL = 0
PACE_DRAW_COMMAND = 100
PACE_SCRIPT_DIGIT = 100
PACE_PUT_BIT = 0
PACE_PUT_ROW = 100
PACE_JOYSTICK_AXIS = 300

PACE_OVERHEAD = 46
PACE_UNIT = 16

; Spends about so many cycles, or none for 0. Changes nothing, not even the flags.
        macro pace cycles
        if cycles
        assert cycles >= PACE_OVERHEAD + PACE_UNIT && cycles < 256 * PACE_UNIT, "pace out of range"
        jsr spend_time
        db (cycles - PACE_OVERHEAD + PACE_UNIT / 2) / PACE_UNIT
        endif
        endm

        section
; Waits for as many PACE_UNITs as the byte after the call says.
; Changes: nothing.
spend_time:
        pshs cc,b,x
        ldx 4,s
        ldb ,x+
        stx 4,s
.unit:  exg a,a
        brn .unit
        decb
        bne .unit
        puls cc,b,x,pc

        section
; Waits 8 cycles for each count. The longest wait is the tape's half second.
; In: X count (wait_half_second needs none).  Changes: X.
wait_half_second:
        ldx <ZERO_WORD
wait_counts:
        leax -1,x
        bne wait_counts
        rts
