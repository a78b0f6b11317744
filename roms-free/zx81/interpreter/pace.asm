; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/zx81.md says how they were found.

; Lines and statements
PACE_STATEMENT        = 380
PACE_JUMP             = 250
PACE_LINE_PASSED      = 38      ; in the search for a line
PACE_LET              = 0
PACE_FOR              = 10000
PACE_NEXT             = 1900
PACE_IF               = 0
PACE_GOSUB            = 0
PACE_DIM              = 0
PACE_BLANK            = 0       ; each byte that DIM or padding fills
PACE_PAUSE            = 16000   ; a frame of SLOW

; Operands and variables
PACE_OPERAND          = 0
PACE_LITERAL          = 0
PACE_VARIABLE         = 0
PACE_VARIABLE_PASSED  = 76      ; in the search for a variable
PACE_LONG_NAME        = 0       ; each letter compared
PACE_SUBSCRIPT        = 0
PACE_SLICE            = 850
PACE_ASSIGN_STRING    = 1000
PACE_REPLACE_STRING   = 0
PACE_ROUND            = 0       ; a number made whole, for an address or a place

; Operators and functions
PACE_OPERATION        = 0       ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_DIVIDE           = 0
PACE_POWER            = 0       ; beyond its LN and EXP
PACE_WHOLE_POWER      = 350000  ; for the LN and EXP that it does without
PACE_COMPARE          = 180
PACE_STRING_COMPARE   = 750
PACE_AND              = 0
PACE_OR               = 0
PACE_JOIN             = 600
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
PACE_RND              = 32000
PACE_PEEK             = 0
PACE_INKEY            = 700
PACE_CODE             = 0
PACE_LEN              = 0
PACE_CHR              = 300
PACE_STR              = 0
PACE_VAL              = 4300

; Numbers as text
PACE_NUMBER_TEXT      = 230000  ; spelling any number but zero
PACE_DOUBLING         = 0       ; each bit of its exponent beyond 32

; The screen and sound
PACE_CHARACTER        = 0
PACE_POSITION         = 0
PACE_CELL_PASSED      = 0       ; in the search for a row
PACE_PADDING          = 1500    ; each space added to a short row
PACE_SCROLL           = 1500
PACE_CLS              = 0
PACE_CELL_CLEARED     = 270
PACE_PLOT             = 0
