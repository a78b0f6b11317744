; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/zx81.md says how they were found.

DELAY = $30                     ; a restart

DELAY_OVERHEAD = 150            ; the clocks of a delay that goes round no times
DELAY_STEP     = 26

PACE_STATEMENT       = 1000
PACE_JUMP            = 0
PACE_LINE_PASSED     = 0
PACE_PAUSE           = 16000
PACE_FOR             = 2000
PACE_NEXT            = 2000
PACE_ASSIGN          = 500
PACE_ASSIGN_STRING   = 500
PACE_LITERAL         = 0
PACE_STRING_LITERAL  = 0
PACE_VARIABLE        = 0
PACE_VARIABLE_PASSED = 0
PACE_SUBSCRIPT       = 0
PACE_SLICE           = 0
PACE_ROUND           = 0
PACE_WHOLE_POWER     = 90000
PACE_RND             = 20000
PACE_INKEY           = 0
PACE_CHARACTER       = 0
PACE_CLS             = 200000
PACE_SCROLL          = 0
PACE_PLOT            = 0
PACE_DIGITS          = 100000

; Waits for a number of clocks, and keeps every register.
        macro pace clocks
        if clocks > DELAY_OVERHEAD
        rst DELAY
        dw (clocks - DELAY_OVERHEAD) / DELAY_STEP + 1
        endif
        endm

        section
; Waits for the count of steps in the word after the call.
delay:
        ex (sp),hl
        push af
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
.step:  dec de
        ld a,d
        or e
        jr nz,.step
        pop de
        pop af
        ex (sp),hl
        ret

        section
; Waits before a number is spelt.
pace_digits:
        pace PACE_DIGITS
        ret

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
        dw clocks / 31
        endm

.steps:
        operation_pace 0        ; -
        operation_pace 0        ; *
        operation_pace 0        ; /
        operation_pace 0        ; **
        operation_pace 0        ; OR
        operation_pace 0        ; AND
        operation_pace 0        ; <=
        operation_pace 0        ; >=
        operation_pace 0        ; <>
        operation_pace 0        ; >
        operation_pace 0        ; <
        operation_pace 0        ; =
        operation_pace 0        ; +
        operation_pace 0        ; $ AND
        operation_pace 0        ; $ <=
        operation_pace 0        ; $ >=
        operation_pace 0        ; $ <>
        operation_pace 0        ; $ >
        operation_pace 0        ; $ <
        operation_pace 0        ; $ =
        operation_pace 0        ; $ +
        operation_pace 0        ; sign -
        operation_pace 0        ; CODE
        operation_pace 0        ; VAL
        operation_pace 0        ; LEN
        operation_pace 0        ; SIN
        operation_pace 0        ; COS
        operation_pace 0        ; TAN
        operation_pace 0        ; ASN
        operation_pace 0        ; ACS
        operation_pace 0        ; ATN
        operation_pace 0        ; LN
        operation_pace 0        ; EXP
        operation_pace 0        ; INT
        operation_pace 0        ; SQR
        operation_pace 0        ; SGN
        operation_pace 0        ; ABS
        operation_pace 0        ; PEEK
        operation_pace 0        ; USR
        operation_pace 0        ; STR$
        operation_pace 0        ; CHR$
        operation_pace 0        ; NOT
