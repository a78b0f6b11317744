; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace vic20` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 0
PACE_CHARACTER_SKIPPED = 3              ; by DATA, RETURN or READ
PACE_REST_OF_LINE = 9                   ; each character after REM, a false IF or a jump
PACE_JUMP = 0
PACE_LINE_DIGIT = 3
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 3
PACE_ON = 160
PACE_IF = 111
PACE_FOR = 336
PACE_STEP = 0
PACE_NEXT = 0
PACE_ITEM = 38                          ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA
PACE_GET = 384
PACE_POKE = 396
PACE_WAIT = 299

; Variables and expressions.
PACE_ASSIGNMENT = 69
PACE_ASSIGN_NUMBER = 75
PACE_ASSIGN_INTEGER = 128
PACE_READ_INTEGER = 42
PACE_NAME = 0
PACE_VARIABLE_PASSED = 1                ; in the search for a variable
PACE_ELEMENT = 0
PACE_SUBSCRIPT = 254
PACE_SCALE = 397                        ; each multiplication on the way to an element
PACE_OPERAND = 0
PACE_OPERATOR = 173                     ; each one between two numbers
PACE_BRACKETS = 22
PACE_SIGN = 197
PACE_NOT = 198
PACE_LOGIC = 67
PACE_COMPARISON = 0
PACE_FN = 343

; Numbers.
PACE_NUMBER = 1                         ; a constant in the text
PACE_FIRST_DIGIT = 140
PACE_LEADING_ZERO = 134
PACE_DIGIT = 54                         ; each later one
PACE_ZERO = 87                          ; a result of 0
PACE_ADD = 0
PACE_MULTIPLY = 373
PACE_MULTIPLIER_BYTE = 0
PACE_DIVIDE = 284
PACE_TIMES_TEN = 15
PACE_WHOLE_PART = 0                     ; INT, and any number used as a whole one
PACE_WHOLE_NEGATIVE = 161
PACE_ADDRESS = 12
PACE_FORMAT = 1914                      ; a number made into text
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 0
PACE_WHOLE_POWER = 44334                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_SGN = 0
PACE_INT = 60
PACE_SQR = 37372
PACE_LOG = 0
PACE_EXP = 2142
PACE_SIN = 3238
PACE_COS = 2452
PACE_TAN = 1665
PACE_ATN = 301
PACE_RND = 540
PACE_PEEK = 0
PACE_POS = 95
PACE_FRE = 0
PACE_TI = 0
PACE_TIME_STRING = 1739

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_ASSIGN_STRING = 22
PACE_COLLECT = 18                       ; each array element that the collector weighs
PACE_COLLECT_VARIABLE = 0               ; and each simple variable
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 221
PACE_SLICE = 358
PACE_MID = 245
PACE_LEN = 59
PACE_ASC = 59
PACE_VAL = 256
PACE_CHR = 39
PACE_STR = 0

; The screen.
PACE_PRINT_ITEM = 0
PACE_PRINT_NUMBER = 145
PACE_TAB = 231
PACE_ZONE = 0
PACE_GAP = 28                           ; each step of a TAB, a SPC or a comma
PACE_CHARACTER = 0                      ; each code sent to the screen
PACE_CELL = 65                          ; each that shows
PACE_INK = 0
PACE_CURSOR_ACROSS = 0
PACE_CURSOR_DOWN = 0
PACE_NEW_LINE = 0
PACE_CLEAR_ROW = 30
PACE_SCROLL = 1061                      ; each row scrolled away

        include "delay.asm"
