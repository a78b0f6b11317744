; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/spectrum.md says how they were found.

; Lines and statements
PACE_STATEMENT        = 114
PACE_LINE             = 114
PACE_JUMP             = 0
PACE_LINE_PASSED      = 76      ; in the search for a line
PACE_CHARACTER_PASSED = 152     ; in the search for a statement
PACE_LET              = 0
PACE_FOR              = 3000
PACE_NEXT             = 750
PACE_IF               = 2000
PACE_GOSUB            = 0
PACE_READ             = 3400
PACE_DIM              = 0
PACE_BLANK            = 0       ; each byte that DIM or padding fills
PACE_POKE             = 270
PACE_FN               = 0

; Operands and variables
PACE_OPERAND          = 152
PACE_DIGIT_PASSED     = 38      ; on the way to a hidden number
PACE_QUOTED_CHARACTER = 0
PACE_VARIABLE         = 340
PACE_VARIABLE_PASSED  = 114     ; in the search for a variable
PACE_LONG_NAME        = 0       ; each letter compared
PACE_SUBSCRIPT        = 1300
PACE_SLICE            = 2300
PACE_ASSIGN_STRING    = 11000
PACE_REPLACE_STRING   = 0
PACE_ROUND            = 0
PACE_ROUND_FRACTION   = 0

; Operators and functions
PACE_OPERATION        = 0       ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_MULTIPLY_WHOLES  = 330
PACE_DIVIDE           = 0
PACE_POWER            = 0       ; beyond its LN and EXP
PACE_WHOLE_POWER      = 350000  ; for the LN and EXP that it does without
PACE_COMPARE          = 2000
PACE_STRING_COMPARE   = 1300
PACE_AND              = 0
PACE_OR               = 0
PACE_JOIN             = 2900
PACE_ABS              = 0
PACE_SGN              = 0
PACE_INT              = 0
PACE_NEGATIVE_INT     = 4000    ; more for a negative number
PACE_SQR              = 330000
PACE_LN               = 127000
PACE_EXP              = 61000
PACE_SIN              = 50000
PACE_COS              = 56000
PACE_TAN              = 0       ; beyond its SIN and COS
PACE_ATN              = 80000
PACE_FOLD_SPARED      = 14000   ; an ATN that needs less reducing than it might
PACE_ASN              = 20000   ; or ACS; beyond its SQR and ATN
PACE_RND              = 51000
PACE_PEEK             = 0
PACE_INKEY            = 410
PACE_CODE             = 0
PACE_LEN              = 0
PACE_CHR              = 0
PACE_STR              = 0
PACE_VAL              = 0
PACE_USR_STRING       = 940

; Numbers as text
PACE_NUMBER_TEXT      = 6200    ; spelling any number but zero
PACE_DOUBLING         = 0       ; each bit of its exponent
PACE_FRACTION_DIGIT   = 0
PACE_SCALING          = 0       ; of a number to be spelt, if it is very large or small

; The screen and sound
PACE_PRINT            = 370
PACE_AT               = 0
PACE_PRINT_COLOUR     = 0       ; INK and the like, as an item
PACE_CHARACTER        = 0
PACE_CONTROL_CODE     = 270
PACE_SCROLL           = 0
PACE_CLS              = 0
PACE_COLOUR           = 0
PACE_BORDER           = 0
PACE_PLOT             = 0
PACE_DRAW             = 0
PACE_LINE_PIXEL       = 0
PACE_CURVE            = 300000
PACE_CHORD            = 19000
PACE_READ_SCREEN      = 0       ; ATTR and POINT
PACE_SCREEN           = 0       ; SCREEN$
PACE_BEEP             = 0
