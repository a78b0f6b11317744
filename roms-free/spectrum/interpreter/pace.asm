; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/spectrum.md says how they were found.

; Lines and statements
PACE_STATEMENT        = 306
PACE_LINE             = 360
PACE_JUMP             = 0
PACE_LINE_PASSED      = 39      ; in the search for a line
PACE_CHARACTER_PASSED = 21      ; in the search for a statement
PACE_LET              = 1534
PACE_FOR              = 10560
PACE_NEXT             = 1776
PACE_IF               = 1500
PACE_GOSUB            = 0
PACE_READ             = 1931
PACE_DIM              = 2969
PACE_BLANK            = 11      ; each byte that DIM or padding fills
PACE_POKE             = 603
PACE_FN               = 899

; Operands and variables
PACE_OPERAND          = 115
PACE_DIGIT_PASSED     = 23      ; on the way to a hidden number
PACE_QUOTED_CHARACTER = 0
PACE_VARIABLE         = 166
PACE_VARIABLE_PASSED  = 70      ; in the search for a variable
PACE_LONG_NAME        = 268     ; each letter compared
PACE_SUBSCRIPT        = 545
PACE_SLICE            = 484
PACE_ASSIGN_STRING    = 1914
PACE_REPLACE_STRING   = 384
PACE_ROUND            = 1511
PACE_ROUND_FRACTION   = 5212

; Operators and functions
PACE_OPERATION        = 71      ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_MULTIPLY_WHOLES  = 436
PACE_DIVIDE           = 0
PACE_POWER            = 850     ; beyond its LN and EXP
PACE_WHOLE_POWER      = 364554  ; for the LN and EXP that it does without
PACE_COMPARE          = 0
PACE_STRING_COMPARE   = 1787
PACE_AND              = 627
PACE_OR               = 241
PACE_JOIN             = 1643
PACE_ABS              = 128
PACE_SGN              = 0
PACE_INT              = 973
PACE_NEGATIVE_INT     = 9164    ; more for a negative number
PACE_SQR              = 317175
PACE_LN               = 146549
PACE_EXP              = 52697
PACE_SIN              = 46599
PACE_COS              = 54491
PACE_TAN              = 716     ; beyond its SIN and COS
PACE_ATN              = 98479
PACE_FOLD_SPARED      = 8593    ; an ATN that needs less reducing than it might
PACE_ASN              = 0       ; or ACS; beyond its SQR and ATN
PACE_RND              = 44154
PACE_PI               = 1834
PACE_PEEK             = 565
PACE_INKEY            = 0
PACE_CODE             = 750
PACE_LEN              = 747
PACE_CHR              = 909
PACE_STR              = 3011
PACE_STR_CHARACTER    = 2402
PACE_VAL              = 12344
PACE_USR_STRING       = 472

; Numbers as text
PACE_DECIMAL_READ     = 2650    ; each digit after the point
PACE_NUMBER_TEXT      = 19423   ; spelling any number but zero
PACE_DOUBLING         = 0       ; each bit of its exponent
PACE_FRACTION_DIGIT   = 364
PACE_SCALING          = 19769   ; of a number to be spelt, if it is very large or small

; The screen and sound
PACE_PRINT            = 0
PACE_AT               = 765
PACE_PRINT_COLOUR     = 0       ; INK and the like, as an item
PACE_CHARACTER        = 63
PACE_SCROLL           = 3875
PACE_CLS              = 44160
PACE_COLOUR           = 827
PACE_BORDER           = 254
PACE_PLOT             = 745
PACE_DRAW             = 164
PACE_LINE_PIXEL       = 21
PACE_CURVE            = 0
PACE_ARC              = 11857
PACE_CHORD            = 4645
PACE_READ_SCREEN      = 330     ; ATTR and POINT
PACE_SCREEN           = 0       ; SCREEN$
PACE_BEEP             = 8479

; The tool cannot count this one, as its case (pace-print-restart) runs within a single line.
CONTROL_CODE_CLOCKS = 59
