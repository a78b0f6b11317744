; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/spectrum.md says how they were found.

DELAY_OVERHEAD   = 154          ; the clocks of a delay that goes round once
DELAY_STEP       = 26
SHORT_DELAY_STEP = 38
OPERATION_STEP   = 31

PACE_STATEMENT          = 114
PACE_LINE               = 114
PACE_JUMP               = 0
PACE_LINE_PASSED        = 76      ; in the search for a line
PACE_CHARACTER_PASSED   = 152     ; in the search for a statement
PACE_VARIABLE           = 340
PACE_VARIABLE_PASSED    = 114     ; in the search for a variable
PACE_OPERAND            = 152
PACE_DIGIT_PASSED       = 38      ; on the way to a hidden number
PACE_QUOTED_CHARACTER   = 0
PACE_SUBSCRIPT          = 1300
PACE_SLICE              = 2300
PACE_ASSIGN_STRING      = 11000
PACE_FOR                = 3000
PACE_NEXT               = 750
PACE_GOSUB              = 0
PACE_IF                 = 2000
PACE_READ               = 3400
PACE_POKE               = 270
PACE_FN                 = 0
PACE_RND                = 51000
PACE_INKEY              = 410
PACE_ADD_FRACTIONS      = 300
PACE_MULTIPLY_FRACTIONS = 76
PACE_MULTIPLY_WHOLES    = 330
PACE_WHOLE_POWER        = 150000  ; makes up for the LN and EXP that it does without
PACE_ROUND              = 0
PACE_ROUND_FRACTION     = 0
PACE_WHOLE_DIGITS       = 6200    ; spelling a whole number
PACE_PRINT              = 370
PACE_CHARACTER          = 0
PACE_CONTROL_CODE       = 270
PACE_COLOUR             = 0
PACE_PLOT               = 0
PACE_DRAW               = 0
PACE_LINE_PIXEL         = 0
PACE_CURVE              = 300000
PACE_CHORD              = 19000
PACE_BEEP               = 0

        include "../../sinclair/delay.asm"

        section
; Waits before the top number is spelt.
; Changes: AF, HL.
pace_digits:
        call test_number
        ret z
        dec hl
        ld a,(hl)
        and a
        ret nz                  ; the floating form takes long enough
        pace PACE_WHOLE_DIGITS
        ret

        include "../../sinclair/pace_operation.asm"
        operation_pace 0        ; -
        operation_pace 0        ; *
        operation_pace 0        ; /
        operation_pace 235000   ; ^
        operation_pace 0        ; OR
        operation_pace 0        ; AND
        operation_pace 2000     ; <=
        operation_pace 2000     ; >=
        operation_pace 2000     ; <>
        operation_pace 2000     ; >
        operation_pace 2000     ; <
        operation_pace 2000     ; =
        operation_pace 0        ; +
        operation_pace 0        ; $ AND
        operation_pace 1300     ; $ <=
        operation_pace 1300     ; $ >=
        operation_pace 1300     ; $ <>
        operation_pace 1300     ; $ >
        operation_pace 1300     ; $ <
        operation_pace 1300     ; $ =
        operation_pace 2900     ; $ +
        operation_pace 0        ; VAL$
        operation_pace 940      ; USR $
        operation_pace 0        ; INKEY$ #
        operation_pace 0        ; sign -
        operation_pace 0        ; CODE
        operation_pace 0        ; VAL
        operation_pace 0        ; LEN
        operation_pace 50000    ; SIN
        operation_pace 56000    ; COS
        operation_pace 100000   ; TAN
        operation_pace 370000   ; ASN
        operation_pace 370000   ; ACS
        operation_pace 96000    ; ATN
        operation_pace 127000   ; LN
        operation_pace 61000    ; EXP
        operation_pace 0        ; INT
        operation_pace 317000   ; SQR
        operation_pace 0        ; SGN
        operation_pace 0        ; ABS
        operation_pace 0        ; PEEK
        operation_pace 0        ; IN
        operation_pace 0        ; USR
        operation_pace 0        ; STR$
        operation_pace 0        ; CHR$
        operation_pace 0        ; NOT
