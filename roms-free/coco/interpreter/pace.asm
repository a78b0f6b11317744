; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace coco` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 14
PACE_LINE = 15
PACE_SPACE = 24                         ; each one in the text
PACE_CHARACTER_SKIPPED = 6              ; by REM, DATA or a jump
PACE_REMARK = 100
PACE_JUMP = 0
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 0
PACE_ON = 137
PACE_IF = 143
PACE_IF_FALSE = 0
PACE_ELSE_SEARCH = 13                   ; each character after a false IF
PACE_FOR = 635
PACE_STEP = 158
PACE_NEXT = 0
PACE_ITEM = 0                           ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA

; Variables and expressions.
PACE_ASSIGNMENT = 167
PACE_NAME = 42
PACE_VARIABLE_PASSED = 4                ; in the search for a variable
PACE_ELEMENT = 0
PACE_SUBSCRIPT = 376
PACE_OPERAND = 44
PACE_OPERATOR = 37
PACE_BRACKETS = 165
PACE_SIGN = 76
PACE_NOT = 160
PACE_LOGIC = 196
PACE_COMPARISON = 141
PACE_FN = 0

; Numbers.
PACE_NUMBER = 0                         ; a constant in the text
PACE_DIGIT = 36
PACE_BASED_NUMBER = 0
PACE_ZERO = 287                         ; a whole result of 0
PACE_ADD = 0
PACE_NORMALISE_BIT = 0
PACE_MULTIPLY = 346
PACE_MULTIPLIER_BYTE = 261
PACE_DIVIDE = 163
PACE_TIMES_TEN = 10
PACE_INTEGER = 91                       ; a number used as a whole one
PACE_FORMAT_NUMBER = 1952
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 676
PACE_WHOLE_POWER = 48864                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_ABS = 114
PACE_SGN = 87
PACE_FIX = 916
PACE_INT = 773
PACE_INT_NEGATIVE = 0
PACE_SQR = 0
PACE_LOG = 1091
PACE_EXP = 1931
PACE_SIN = 3765
PACE_COS = 3423
PACE_TAN = 2000
PACE_ATN = 4058
PACE_RANDOM = 586
PACE_RANDOM_RANGE = 1293
PACE_PEEK = 0
PACE_VARPTR = 132
PACE_TIMER = 176
PACE_MEM = 91
PACE_POS = 176
PACE_INKEY = 106
PACE_JOYSTICK_AXIS = 52

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_RELEASE_STRING = 0
PACE_ASSIGN_STRING = 0
PACE_COLLECT = 0                        ; each string that the collector weighs
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 39
PACE_SLICE = 565
PACE_MID = 327
PACE_ASSIGN_MID = 353
PACE_INSTR = 249
PACE_LEN = 118
PACE_ASC = 100
PACE_VAL = 0
PACE_CHR = 45
PACE_STR = 0
PACE_STRING = 517
PACE_HEX = 475

; The text screen.
PACE_PRINT = 0
PACE_PRINT_AT = 340
PACE_PRINT_ITEM = 0
PACE_USING = 0
PACE_DIGIT_DROPPED = 2524               ; of the nine, by USING
PACE_TAB = 70
PACE_GAP = 0                            ; each space of a TAB or a comma
PACE_CHARACTER = 7
PACE_CELL_BLANKED = 0                   ; at the end of a row
PACE_SCROLL = 897
PACE_CLS = 102
PACE_BLOCK = 669                        ; SET, RESET or POINT
PACE_SET = 293
PACE_POINT = 154
PACE_POKE = 564

; Graphics and sound.
PACE_PMODE = 464
PACE_COLOR = 523
PACE_PCLS = 0
PACE_PCOPY = 433
PACE_COORDINATES = 354
PACE_PSET = 268
PACE_PPOINT = 253
PACE_LINE_STATEMENT = 223
PACE_STRAIGHT_LINE = 0
PACE_ROW_PIXEL = 21
PACE_COLUMN_PIXEL = 48
PACE_SLOPING_LINE = 0
PACE_LINE_PIXEL = 49
PACE_CIRCLE = 6202
PACE_CIRCLE_SIDE = 0
PACE_PAINT_RUN = 1155
PACE_PAINT_PIXEL = 108
PACE_BOX = 304                          ; GET or PUT
PACE_BOX_ROW = 36
PACE_BOX_BYTE = 12
PACE_PUT_BIT = 29
PACE_GET_BIT = 1
PACE_SCRIPT = 0                         ; the string of a DRAW or PLAY
PACE_SCRIPT_DIGIT = 0
PACE_DRAW_COMMAND = 0
PACE_PLAY_COMMAND = 136

        include "delay.asm"
