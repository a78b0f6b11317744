; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace coco` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 15
PACE_SPACE = 17                         ; each one in the text
PACE_CHARACTER_SKIPPED = 5              ; by REM, DATA or a jump
PACE_REMARK = 139
PACE_JUMP = 44
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 0
PACE_ON = 149
PACE_IF = 41
PACE_IF_FALSE = 76
PACE_ELSE_SEARCH = 0                    ; each character after a false IF
PACE_FOR = 495
PACE_STEP = 123
PACE_NEXT = 0
PACE_ITEM = 0                           ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA

; Variables and expressions.
PACE_ASSIGNMENT = 52
PACE_ASSIGN_NUMBER = 102
PACE_NAME = 52
PACE_VARIABLE_PASSED = 4                ; in the search for a variable
PACE_ELEMENT = 32
PACE_SUBSCRIPT = 324
PACE_OPERAND = 88
PACE_OPERATOR = 0
PACE_BRACKETS = 115
PACE_SIGN = 21
PACE_NOT = 137
PACE_LOGIC = 207
PACE_COMPARISON = 103
PACE_FN = 0

; Numbers.
PACE_NUMBER = 0                         ; a constant in the text
PACE_DIGIT = 37
PACE_BASED_NUMBER = 0
PACE_ZERO = 298                         ; a whole result of 0
PACE_ADD = 0
PACE_NORMALISE_BIT = 0
PACE_MULTIPLY = 226
PACE_MULTIPLIER_BYTE = 298
PACE_DIVIDE = 0
PACE_QUOTIENT_BIT = 17                  ; each that is 1
PACE_TIMES_TEN = 8
PACE_INTEGER = 68                       ; a number used as a whole one
PACE_FORMAT_NUMBER = 1983
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 394
PACE_WHOLE_POWER = 48999                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_ABS = 107
PACE_SGN = 59
PACE_FIX = 891
PACE_INT = 771
PACE_INT_NEGATIVE = 0
PACE_SQR = 0
PACE_LOG = 0
PACE_EXP = 836
PACE_SIN = 2592
PACE_COS = 2500
PACE_TAN = 0
PACE_ATN = 2052
PACE_RANDOM = 449
PACE_RANDOM_RANGE = 1096
PACE_PEEK = 0
PACE_VARPTR = 120
PACE_TIMER = 175
PACE_MEM = 87
PACE_POS = 163
PACE_INKEY = 209
PACE_JOYSTICK_AXIS = 52

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_RELEASE_STRING = 0
PACE_ASSIGN_STRING = 0
PACE_COLLECT = 0                        ; each string that the collector weighs
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 38
PACE_SLICE = 564
PACE_MID = 333
PACE_ASSIGN_MID = 298
PACE_INSTR = 154
PACE_LEN = 95
PACE_ASC = 93
PACE_VAL = 0
PACE_CHR = 162
PACE_STR = 58
PACE_STRING = 540
PACE_HEX = 591

; The text screen.
PACE_PRINT = 0
PACE_PRINT_AT = 298
PACE_PRINT_ITEM = 0
PACE_USING = 0
PACE_DIGIT_DROPPED = 2516               ; of the nine, by USING
PACE_TAB = 87
PACE_GAP = 0                            ; each space of a TAB or a comma
PACE_CHARACTER = 5
PACE_CELL_BLANKED = 0                   ; at the end of a row
PACE_SCROLL = 917
PACE_CLS = 128
PACE_BLOCK = 638                        ; SET, RESET or POINT
PACE_SET = 273
PACE_POINT = 100
PACE_POKE = 544

; Graphics and sound.
PACE_PMODE = 467
PACE_COLOR = 488
PACE_PCLS = 0
PACE_PCOPY = 422
PACE_COORDINATES = 408
PACE_PSET = 192
PACE_PPOINT = 131
PACE_LINE_STATEMENT = 18
PACE_STRAIGHT_LINE = 0
PACE_ROW_PIXEL = 20
PACE_COLUMN_PIXEL = 49
PACE_SLOPING_LINE = 0
PACE_LINE_PIXEL = 48
PACE_CIRCLE = 6100
PACE_CIRCLE_SIDE = 0
PACE_PAINT_RUN = 1167
PACE_PAINT_PIXEL = 108
PACE_BOX = 191                          ; GET or PUT
PACE_BOX_ROW = 34
PACE_BOX_BYTE = 10
PACE_PUT_BIT = 29
PACE_GET_BIT = 2
PACE_SCRIPT = 0                         ; the string of a DRAW or PLAY
PACE_SCRIPT_DIGIT = 0
PACE_DRAW_COMMAND = 0
PACE_PLAY_COMMAND = 130

        include "delay.asm"
