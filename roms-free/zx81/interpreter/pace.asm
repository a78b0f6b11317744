; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/zx81.md says how they were found.

; Lines and statements
PACE_STATEMENT        = 0
PACE_JUMP             = 105
PACE_LINE_PASSED      = 79      ; in the search for a line
PACE_LET              = 476
PACE_FOR              = 9735
PACE_NEXT             = 1736
PACE_IF               = 659
PACE_GOSUB            = 0
PACE_DIM              = 20
PACE_BLANK            = 0       ; each byte that DIM or padding fills
PACE_PAUSE            = 16000   ; a frame of SLOW

; Operands and variables
PACE_OPERAND          = 0
PACE_LITERAL          = 0
PACE_VARIABLE         = 0
PACE_VARIABLE_PASSED  = 133     ; in the search for a variable
PACE_LONG_NAME        = 0       ; each letter compared
PACE_SUBSCRIPT        = 0
PACE_SLICE            = 191
PACE_ASSIGN_STRING    = 984
PACE_REPLACE_STRING   = 1145
PACE_ROUND            = 0       ; a number made whole, for an address or a place

; Operators and functions
PACE_OPERATION        = 0       ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_DIVIDE           = 0
PACE_POWER            = 1959    ; beyond its LN and EXP
PACE_WHOLE_POWER      = 318298  ; for the LN and EXP that it does without
PACE_COMPARE          = 0
PACE_STRING_COMPARE   = 562
PACE_AND              = 162
PACE_OR               = 0
PACE_JOIN             = 679
PACE_ABS              = 236
PACE_SGN              = 0
PACE_INT              = 0
PACE_NEGATIVE_INT     = 7010    ; more for a negative number
PACE_SQR              = 283404
PACE_LN               = 129524
PACE_EXP              = 46556
PACE_SIN              = 39969
PACE_COS              = 47675
PACE_TAN              = 1737    ; beyond its SIN and COS
PACE_ATN              = 81334
PACE_FOLD_SPARED      = 13789   ; an ATN that needs less reducing than it might
PACE_ASN              = 12993   ; or ACS; beyond its SQR and ATN
PACE_RND              = 32494
PACE_PEEK             = 62
PACE_INKEY            = 0
PACE_CODE             = 474
PACE_LEN              = 117
PACE_CHR              = 278
PACE_STR              = 3297
PACE_VAL              = 2984

; Numbers as text
PACE_NUMBER_TEXT      = 225588  ; spelling any number but zero
PACE_DOUBLING         = 2895    ; each bit of its exponent beyond 32

; The screen and sound
PACE_CHARACTER        = 0
PACE_POSITION         = 0
PACE_CELL_PASSED      = 0       ; in the search for a row
PACE_PADDING          = 216     ; each space added to a short row
PACE_SCROLL           = 0
PACE_CLS              = 22981
PACE_CELL_CLEARED     = 201
PACE_PLOT             = 0
