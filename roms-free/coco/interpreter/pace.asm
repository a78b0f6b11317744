; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace coco` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 13
PACE_SPACE = 16                         ; each one in the text
PACE_CHARACTER_SKIPPED = 6              ; by REM, DATA or a jump
PACE_REMARK = 137
PACE_JUMP = 46
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 0
PACE_ON = 149
PACE_IF = 42
PACE_IF_FALSE = 93
PACE_ELSE_SEARCH = 0                    ; each character after a false IF
PACE_FOR = 519
PACE_STEP = 123
PACE_NEXT = 0
PACE_ITEM = 0                           ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA

; Variables and expressions.
PACE_ASSIGNMENT = 59
PACE_ASSIGN_NUMBER = 94
PACE_NAME = 52
PACE_VARIABLE_PASSED = 4                ; in the search for a variable
PACE_ELEMENT = 33
PACE_SUBSCRIPT = 321
PACE_OPERAND = 89
PACE_OPERATOR = 0
PACE_BRACKETS = 114
PACE_SIGN = 23
PACE_NOT = 131
PACE_LOGIC = 210
PACE_COMPARISON = 108
PACE_FN = 0

; Numbers.
PACE_NUMBER = 0                         ; a constant in the text
PACE_DIGIT = 39
PACE_BASED_NUMBER = 0
PACE_ZERO = 295                         ; a whole result of 0
PACE_ADD = 0
PACE_NORMALISE_BIT = 0
PACE_MULTIPLY = 222
PACE_MULTIPLIER_BYTE = 300
PACE_DIVIDE = 0
PACE_QUOTIENT_BIT = 16                  ; each that is 1
PACE_TIMES_TEN = 9
PACE_INTEGER = 71                       ; a number used as a whole one
PACE_FORMAT_NUMBER = 977
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 441
PACE_WHOLE_POWER = 48917                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_ABS = 103
PACE_SGN = 74
PACE_FIX = 910
PACE_INT = 783
PACE_INT_NEGATIVE = 0
PACE_SQR = 0
PACE_LOG = 0
PACE_EXP = 714
PACE_SIN = 2607
PACE_COS = 2472
PACE_TAN = 0
PACE_ATN = 1906
PACE_RANDOM = 441
PACE_RANDOM_RANGE = 1127
PACE_PEEK = 0
PACE_VARPTR = 116
PACE_TIMER = 172
PACE_MEM = 84
PACE_POS = 162
PACE_INKEY = 194
PACE_JOYSTICK_AXIS = 51

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_RELEASE_STRING = 0
PACE_ASSIGN_STRING = 0
PACE_COLLECT = 0                        ; each string that the collector weighs
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 26
PACE_SLICE = 557
PACE_MID = 322
PACE_ASSIGN_MID = 286
PACE_INSTR = 147
PACE_LEN = 111
PACE_ASC = 87
PACE_VAL = 0
PACE_CHR = 163
PACE_STR = 1037
PACE_STRING = 517
PACE_HEX = 574

; The text screen.
PACE_PRINT = 0
PACE_PRINT_AT = 291
PACE_PRINT_ITEM = 0
PACE_PRINT_NUMBER = 1008
PACE_USING = 0
PACE_DIGIT_DROPPED = 2688               ; of the nine, by USING
PACE_TAB = 80
PACE_GAP = 0                            ; each space of a TAB or a comma
PACE_CHARACTER = 6
PACE_CELL_BLANKED = 0                   ; at the end of a row
PACE_SCROLL = 916
PACE_CLS = 132
PACE_BLOCK = 648                        ; SET, RESET or POINT
PACE_SET = 253
PACE_POINT = 77
PACE_POKE = 535

; Graphics and sound.
PACE_PMODE = 453
PACE_COLOR = 501
PACE_PCLS = 0
PACE_PCOPY = 411
PACE_COORDINATES = 402
PACE_PSET = 190
PACE_PPOINT = 128
PACE_LINE_STATEMENT = 0
PACE_STRAIGHT_LINE = 0
PACE_ROW_PIXEL = 21
PACE_COLUMN_PIXEL = 47
PACE_SLOPING_LINE = 0
PACE_LINE_PIXEL = 49
PACE_CIRCLE = 6181
PACE_CIRCLE_SIDE = 0
PACE_PAINT_RUN = 1136
PACE_PAINT_PIXEL = 108
PACE_BOX = 152                          ; GET or PUT
PACE_BOX_ROW = 31
PACE_BOX_BYTE = 12
PACE_PUT_BIT = 28
PACE_GET_BIT = 1
PACE_SCRIPT = 0                         ; the string of a DRAW or PLAY
PACE_SCRIPT_DIGIT = 0
PACE_DRAW_COMMAND = 0
PACE_PLAY_COMMAND = 129

        include "delay.asm"
