; Delays that hold each kind of work to the original's speed. Games keep time by it.
; Figures are CPU cycles; docs/roms/coco.md tells how they are calibrated.

PACE_FOR = 500
PACE_ASSIGNMENT = 210
PACE_IF = 180
PACE_JUMP = 140
PACE_OPERATOR = 160
PACE_DIGIT = 235
PACE_SUBSCRIPT = 260
PACE_FUNCTION = 250
PACE_INTEGER = 200
PACE_MULTIPLIER_BYTE = 200
PACE_SERIES_TERM = 750
PACE_WHOLE_POWER = 3500                 ; spent WHOLE_POWER_PAUSES times
WHOLE_POWER_PAUSES = 14
PACE_RANDOM = 1500
PACE_NEW_STRING = 290
PACE_FORMAT_NUMBER = 1100
PACE_CHARACTER = 62
PACE_INKEY = 400
PACE_PRINT = 100
PACE_BLOCK = 400
PACE_COORDINATES = 100
PACE_LINE_PIXEL = 62
PACE_CIRCLE_SIDE = 900
PACE_PAINT_PIXEL = 62
PACE_DRAW_COMMAND = 400
PACE_SCRIPT_DIGIT = 150
PACE_PUT_ROW = 300
PACE_JOYSTICK_AXIS = 300

PACE_OVERHEAD = 46
PACE_UNIT = 16

; Spends about so many cycles. Changes nothing, not even the flags.
        macro pace cycles
        assert cycles >= PACE_OVERHEAD + PACE_UNIT && cycles < 256 * PACE_UNIT, "pace out of range"
        jsr spend_time
        db (cycles - PACE_OVERHEAD + PACE_UNIT / 2) / PACE_UNIT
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
