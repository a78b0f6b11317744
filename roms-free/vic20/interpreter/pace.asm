; Delays that hold each kind of work to the original's speed. Games keep time by it.
; The figures are CPU cycles, and `cargo run -p typein-romtool -- pace vic20` writes them.

; The statement loop, and jumps.
PACE_STATEMENT = 0
PACE_LINE = 7
PACE_CHARACTER_SKIPPED = 2              ; by DATA, RETURN or READ
PACE_REST_OF_LINE = 10                  ; each character after REM, a false IF or a jump
PACE_JUMP = 0
PACE_LINE_DIGIT = 0
PACE_LINE_PASSED = 0                    ; in the search for a line
PACE_GOSUB = 0
PACE_ON = 156
PACE_IF = 91
PACE_FOR = 372
PACE_STEP = 0
PACE_NEXT = 0
PACE_ITEM = 92                          ; of READ or INPUT
PACE_DATA_SEARCH = 0                    ; each statement on the way to DATA
PACE_GET = 405
PACE_POKE = 356
PACE_WAIT = 280

; Variables and expressions.
PACE_ASSIGNMENT = 138
PACE_ASSIGN_INTEGER = 72
PACE_READ_INTEGER = 14
PACE_NAME = 0
PACE_VARIABLE_PASSED = 0                ; in the search for a variable
PACE_ELEMENT = 0
PACE_SUBSCRIPT = 245
PACE_SCALE = 397                        ; each multiplication on the way to an element
PACE_OPERAND = 0
PACE_OPERATOR = 171                     ; each one between two numbers
PACE_BRACKETS = 19
PACE_SIGN = 212
PACE_NOT = 213
PACE_LOGIC = 64
PACE_COMPARISON = 0
PACE_FN = 330

; Numbers.
PACE_NUMBER = 9                         ; a constant in the text
PACE_FIRST_DIGIT = 161
PACE_DIGIT = 43                         ; each later one
PACE_ZERO = 103                         ; a result of 0
PACE_ADD = 0
PACE_MULTIPLY = 382
PACE_MULTIPLIER_BYTE = 0
PACE_DIVIDE = 270
PACE_TIMES_TEN = 13
PACE_WHOLE_PART = 0                     ; INT, and any number used as a whole one
PACE_WHOLE_NEGATIVE = 160
PACE_ADDRESS = 13
PACE_FORMAT = 2034                      ; a number made into text
PACE_DIGIT_COUNTED = 0                  ; for each unit in each digit
PACE_SERIES_TERM = 0
PACE_POWER = 0
PACE_WHOLE_POWER = 44262                ; makes up for the LOG and EXP that it does without

; Functions.
PACE_FUNCTION = 0                       ; any of them
PACE_SGN = 0
PACE_INT = 66
PACE_SQR = 37409
PACE_LOG = 0
PACE_EXP = 1494
PACE_SIN = 3197
PACE_COS = 2257
PACE_TAN = 1500
PACE_ATN = 225
PACE_RND = 514
PACE_PEEK = 0
PACE_POS = 166
PACE_FRE = 0
PACE_TI = 0
PACE_TIME_STRING = 1738

; Strings.
PACE_LITERAL = 0
PACE_QUOTED_CHARACTER = 0
PACE_NEW_STRING = 0
PACE_ASSIGN_STRING = 0
PACE_COLLECT = 16                       ; each array element that the collector weighs
PACE_COLLECT_VARIABLE = 0               ; and each simple variable
PACE_JOIN = 0
PACE_COMPARE_STRINGS = 235
PACE_SLICE = 322
PACE_MID = 219
PACE_LEN = 82
PACE_ASC = 82
PACE_VAL = 291
PACE_CHR = 0
PACE_STR = 0

; The screen.
PACE_PRINT_ITEM = 0
PACE_TAB = 230
PACE_ZONE = 0
PACE_GAP = 28                           ; each step of a TAB, a SPC or a comma
PACE_CHARACTER = 0                      ; each code sent to the screen
PACE_CELL = 68                          ; each that shows
PACE_INK = 0
PACE_CURSOR_ACROSS = 0
PACE_CURSOR_DOWN = 0
PACE_NEW_LINE = 0
PACE_CLEAR_ROW = 30
PACE_SCROLL = 1052                      ; each row scrolled away

        include "delay.asm"
