; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the
; original it waits. Each figure is the clocks added at one step; docs/roms/zx81.md says how they
; were found.

; Lines and statements
PACE_STATEMENT        = 0
PACE_JUMP             = 0
PACE_LINE_PASSED      = 80      ; in the search for a line
PACE_LET              = 314
PACE_FOR              = 8968
PACE_NEXT             = 2013
PACE_IF               = 517
PACE_GOSUB            = 0
PACE_DIM              = 0
PACE_BLANK            = 0       ; each byte that DIM or padding fills
PACE_POKE             = 669
PACE_PAUSE            = 16000   ; a frame of SLOW

; Operands and variables
PACE_OPERAND          = 0
PACE_LITERAL          = 0
PACE_DIGIT_PASSED     = 38      ; on the way to a hidden number
PACE_VARIABLE         = 0
PACE_VARIABLE_PASSED  = 153     ; in the search for a variable
PACE_LONG_NAME        = 0       ; each letter compared
PACE_SUBSCRIPT        = 0
PACE_SLICE            = 0
PACE_ASSIGN_STRING    = 1084
PACE_REPLACE_STRING   = 1340
PACE_ROUND            = 0       ; a number made whole, for an address or a place

; Operators and functions
PACE_OPERATION        = 0       ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_DIVIDE           = 0
PACE_POWER            = 5276    ; beyond its LN and EXP
PACE_WHOLE_POWER      = 311789  ; for the LN and EXP that it does without
PACE_COMPARE          = 0
PACE_STRING_COMPARE   = 454
PACE_AND              = 226
PACE_OR               = 0
PACE_JOIN             = 1002
PACE_ABS              = 353
PACE_SGN              = 0
PACE_INT              = 0
PACE_NEGATIVE_INT     = 8456    ; more for a negative number
PACE_SQR              = 275965
PACE_LN               = 130584
PACE_EXP              = 44108
PACE_SIN              = 36804
PACE_COS              = 46179
PACE_TAN              = 1609    ; beyond its SIN and COS
PACE_ATN              = 83232
PACE_FOLD_SPARED      = 13871   ; an ATN that needs less reducing than it might
PACE_ASN              = 5783    ; or ACS; beyond its SQR and ATN
PACE_RND              = 32805
PACE_PI               = 2460
PACE_PEEK             = 296
PACE_INKEY            = 0
PACE_CODE             = 620
PACE_LEN              = 361
PACE_CHR              = 773
PACE_STR              = 0
PACE_STR_CHARACTER    = 1800
PACE_VAL              = 0

; Numbers as text
PACE_DECIMAL_READ     = 7068    ; each digit after the point
PACE_NUMBER_TEXT      = 225232  ; spelling any number but zero
PACE_DOUBLING         = 3780    ; each bit of its exponent beyond 32

; The screen and sound
PACE_CHARACTER        = 0
PACE_POSITION         = 0
PACE_PADDING          = 513     ; each space added by CLS to a short row
PACE_SCROLL           = 272
PACE_CLS              = 53549
PACE_CELL_CLEARED     = 164
PACE_PLOT             = 0
