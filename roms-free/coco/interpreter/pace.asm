; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace coco` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 14
PACE_SPACE = 22                         ; each one in the text
PACE_CHARACTER_SKIPPED = 6              ; by REM, DATA or a jump
PACE_REMARK = 151
PACE_JUMP = 45
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 0
PACE_ON = 154
PACE_IF = 10
PACE_IF_FALSE = 107
PACE_ELSE_SEARCH = 0                    ; each character after a false IF
PACE_FOR = 661
PACE_STEP = 202
PACE_NEXT = 0
PACE_ITEM = 0                           ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA

; Variables and expressions.
PACE_ASSIGNMENT = 159
PACE_NAME = 58
PACE_VARIABLE_PASSED = 4                ; in the search for a variable
PACE_ELEMENT = 0
PACE_SUBSCRIPT = 357
PACE_OPERAND = 68
PACE_OPERATOR = 0
PACE_BRACKETS = 141
PACE_SIGN = 59
PACE_NOT = 160
PACE_LOGIC = 223
PACE_COMPARISON = 150
PACE_FN = 20

; Numbers.
PACE_NUMBER = 4                         ; a constant in the text
PACE_DIGIT = 41
PACE_BASED_NUMBER = 0
PACE_ZERO = 293                         ; a whole result of 0
PACE_ADD = 0
PACE_NORMALISE_BIT = 0
PACE_MULTIPLY = 270
PACE_MULTIPLIER_BYTE = 304
PACE_DIVIDE = 162
PACE_TIMES_TEN = 13
PACE_INTEGER = 75                       ; a number used as a whole one
PACE_FORMAT_NUMBER = 1947
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 335
PACE_WHOLE_POWER = 48850                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_ABS = 114
PACE_SGN = 91
PACE_FIX = 928
PACE_INT = 782
PACE_INT_NEGATIVE = 0
PACE_SQR = 0
PACE_LOG = 78
PACE_EXP = 680
PACE_SIN = 2490
PACE_COS = 2444
PACE_TAN = 0
PACE_ATN = 1807
PACE_RANDOM = 414
PACE_RANDOM_RANGE = 1121
PACE_PEEK = 0
PACE_VARPTR = 132
PACE_TIMER = 192
PACE_MEM = 116
PACE_POS = 175
PACE_INKEY = 126
PACE_JOYSTICK_AXIS = 55

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_RELEASE_STRING = 0
PACE_ASSIGN_STRING = 0
PACE_COLLECT = 0                        ; each string that the collector weighs
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 33
PACE_SLICE = 535
PACE_MID = 314
PACE_ASSIGN_MID = 348
PACE_INSTR = 217
PACE_LEN = 127
PACE_ASC = 105
PACE_VAL = 0
PACE_CHR = 83
PACE_STR = 0
PACE_STRING = 477
PACE_HEX = 502

; The text screen.
PACE_PRINT = 0
PACE_PRINT_AT = 345
PACE_PRINT_ITEM = 0
PACE_USING = 0
PACE_DIGIT_DROPPED = 2510               ; of the nine, by USING
PACE_TAB = 76
PACE_GAP = 0                            ; each space of a TAB or a comma
PACE_CHARACTER = 4
PACE_CELL_BLANKED = 0                   ; at the end of a row
PACE_SCROLL = 962
PACE_CLS = 143
PACE_BLOCK = 680                        ; SET, RESET or POINT
PACE_SET = 250
PACE_POINT = 104
PACE_POKE = 533

; Graphics and sound.
PACE_PMODE = 473
PACE_COLOR = 523
PACE_PCLS = 0
PACE_PCOPY = 418
PACE_COORDINATES = 399
PACE_PSET = 237
PACE_PPOINT = 186
PACE_LINE_STATEMENT = 77
PACE_STRAIGHT_LINE = 0
PACE_ROW_PIXEL = 21
PACE_COLUMN_PIXEL = 48
PACE_SLOPING_LINE = 0
PACE_LINE_PIXEL = 49
PACE_CIRCLE = 6180
PACE_CIRCLE_SIDE = 0
PACE_PAINT_RUN = 1254
PACE_PAINT_PIXEL = 104
PACE_BOX = 231                          ; GET or PUT
PACE_BOX_ROW = 32
PACE_BOX_BYTE = 12
PACE_PUT_BIT = 28
PACE_GET_BIT = 1
PACE_SCRIPT = 0                         ; the string of a DRAW or PLAY
PACE_SCRIPT_DIGIT = 0
PACE_DRAW_COMMAND = 0
PACE_PLAY_COMMAND = 134

        include "delay.asm"
