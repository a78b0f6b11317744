; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace vic20` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 0
PACE_CHARACTER_SKIPPED = 2              ; by DATA, RETURN or READ
PACE_REST_OF_LINE = 10                  ; each character after REM, a false IF or a jump
PACE_JUMP = 0
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 1                    ; in the search for a line
PACE_GOSUB = 8
PACE_ON = 146
PACE_IF = 102
PACE_FOR = 315
PACE_STEP = 0
PACE_NEXT = 0
PACE_ITEM = 35                          ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA
PACE_GET = 386
PACE_POKE = 384
PACE_WAIT = 279

; Variables and expressions.
PACE_ASSIGNMENT = 71
PACE_ASSIGN_NUMBER = 74
PACE_ASSIGN_INTEGER = 126
PACE_READ_INTEGER = 32
PACE_NAME = 0
PACE_VARIABLE_PASSED = 0                ; in the search for a variable
PACE_ELEMENT = 0
PACE_SUBSCRIPT = 241
PACE_SCALE = 404                        ; each multiplication on the way to an element
PACE_OPERAND = 0
PACE_OPERATOR = 171                     ; each one between two numbers
PACE_BRACKETS = 22
PACE_SIGN = 203
PACE_NOT = 201
PACE_LOGIC = 54
PACE_COMPARISON = 0
PACE_FN = 328

; Numbers.
PACE_NUMBER = 0                         ; a constant in the text
PACE_FIRST_DIGIT = 145
PACE_LEADING_ZERO = 122
PACE_DIGIT = 53                         ; each later one
PACE_ZERO = 93                          ; a result of 0
PACE_ADD = 0
PACE_MULTIPLY = 375
PACE_MULTIPLIER_BYTE = 0
PACE_DIVIDE = 274
PACE_TIMES_TEN = 14
PACE_WHOLE_PART = 0                     ; INT, and any number used as a whole one
PACE_WHOLE_NEGATIVE = 170
PACE_ADDRESS = 8
PACE_FORMAT = 2027                      ; a number made into text
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 0
PACE_WHOLE_POWER = 44439                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_SGN = 0
PACE_INT = 47
PACE_SQR = 37530
PACE_LOG = 0
PACE_EXP = 2167
PACE_SIN = 3240
PACE_COS = 2373
PACE_TAN = 1714
PACE_ATN = 198
PACE_RND = 534
PACE_PEEK = 9
PACE_POS = 92
PACE_FRE = 0
PACE_TI = 0
PACE_TIME_STRING = 1765

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_ASSIGN_STRING = 14
PACE_COLLECT = 17                       ; each array element that the collector weighs
PACE_COLLECT_VARIABLE = 0               ; and each simple variable
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 228
PACE_SLICE = 360
PACE_MID = 241
PACE_LEN = 67
PACE_ASC = 67
PACE_VAL = 254
PACE_CHR = 44
PACE_STR = 0

; The screen.
PACE_PRINT_ITEM = 0
PACE_TAB = 238
PACE_ZONE = 0
PACE_GAP = 25                           ; each step of a TAB, a SPC or a comma
PACE_CHARACTER = 0                      ; each code sent to the screen
PACE_CELL = 68                          ; each that shows
PACE_INK = 0
PACE_CURSOR_ACROSS = 0
PACE_CURSOR_DOWN = 0
PACE_NEW_LINE = 0
PACE_CLEAR_ROW = 28
PACE_SCROLL = 1058                      ; each row scrolled away

        include "delay.asm"
