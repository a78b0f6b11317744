; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/zx81.md says how they were found.

DELAY = $30                     ; a restart

DELAY_OVERHEAD   = 158          ; the clocks of a delay that goes round once
DELAY_STEP       = 26
SHORT_DELAY_STEP = 38
OPERATION_STEP   = 31

PACE_STATEMENT       = 380
PACE_JUMP            = 250
PACE_LINE_PASSED     = 38       ; in the search for a line
PACE_VARIABLE_PASSED = 76       ; in the search for a variable
PACE_FOR             = 10000
PACE_NEXT            = 1900
PACE_ASSIGN_STRING   = 1000
PACE_SLICE           = 850
PACE_RND             = 32000
PACE_INKEY           = 700
PACE_WHOLE_POWER     = 150000   ; makes up for the LN and EXP that it does without
PACE_CLS             = 206000
PACE_SCROLL          = 1500
PACE_PAUSE           = 16000    ; a frame of SLOW
PACE_DIGITS          = 228000   ; any number but zero
PACE_FEW_DIGITS      = 118000   ; more for a short mantissa, which format_number is quick with

        include "../../sinclair/delay.asm"

        section
; Waits before the top number is spelt.
; Changes: AF, HL.
pace_digits:
        call test_number
        ret z
        pace PACE_DIGITS
        inc hl
        inc hl
        ld a,(hl)
        and a
        ret nz
        pace PACE_FEW_DIGITS
        ret

        include "../../sinclair/pace_operation.asm"
        operation_pace 0        ; -
        operation_pace 0        ; *
        operation_pace 0        ; /
        operation_pace 158000   ; **
        operation_pace 0        ; OR
        operation_pace 0        ; AND
        operation_pace 180      ; <=
        operation_pace 180      ; >=
        operation_pace 180      ; <>
        operation_pace 180      ; >
        operation_pace 180      ; <
        operation_pace 180      ; =
        operation_pace 0        ; +
        operation_pace 0        ; $ AND
        operation_pace 750      ; $ <=
        operation_pace 750      ; $ >=
        operation_pace 750      ; $ <>
        operation_pace 750      ; $ >
        operation_pace 750      ; $ <
        operation_pace 750      ; $ =
        operation_pace 600      ; $ +
        operation_pace 0        ; sign -
        operation_pace 0        ; CODE
        operation_pace 4300     ; VAL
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
        operation_pace 240000   ; SQR
        operation_pace 0        ; SGN
        operation_pace 0        ; ABS
        operation_pace 0        ; PEEK
        operation_pace 0        ; USR
        operation_pace 0        ; STR$
        operation_pace 300      ; CHR$
        operation_pace 0        ; NOT
