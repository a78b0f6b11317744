; Pace. Games keep time by how long BASIC takes, so where this interpreter is quicker than the original
; it waits. Each figure is the clocks added at one step; docs/roms/spectrum.md says how they were found.

; Lines and statements
PACE_STATEMENT        = 247
PACE_LINE             = 443
PACE_JUMP             = 0
PACE_LINE_PASSED      = 36      ; in the search for a line
PACE_CHARACTER_PASSED = 22      ; in the search for a statement
PACE_LET              = 1507
PACE_FOR              = 10819
PACE_NEXT             = 1698
PACE_IF               = 1547
PACE_GOSUB            = 0
PACE_READ             = 1845
PACE_DIM              = 2809
PACE_BLANK            = 10      ; each byte that DIM or padding fills
PACE_POKE             = 536
PACE_FN               = 764

; Operands and variables
PACE_OPERAND          = 119
PACE_DIGIT_PASSED     = 22      ; on the way to a hidden number
PACE_QUOTED_CHARACTER = 0
PACE_VARIABLE         = 223
PACE_VARIABLE_PASSED  = 67      ; in the search for a variable
PACE_LONG_NAME        = 304     ; each letter compared
PACE_SUBSCRIPT        = 427
PACE_SLICE            = 128
PACE_ASSIGN_STRING    = 2080
PACE_REPLACE_STRING   = 335
PACE_ROUND            = 1533
PACE_ROUND_FRACTION   = 4855

; Operators and functions
PACE_OPERATION        = 4       ; any operator or function
PACE_ADD              = 0
PACE_SUBTRACT         = 0
PACE_MULTIPLY         = 0
PACE_MULTIPLY_WHOLES  = 390
PACE_DIVIDE           = 0
PACE_POWER            = 0       ; beyond its LN and EXP
PACE_WHOLE_POWER      = 365400  ; for the LN and EXP that it does without
PACE_COMPARE          = 0
PACE_STRING_COMPARE   = 1749
PACE_AND              = 584
PACE_OR               = 326
PACE_JOIN             = 1349
PACE_ABS              = 61
PACE_SGN              = 0
PACE_INT              = 1052
PACE_NEGATIVE_INT     = 9379    ; more for a negative number
PACE_SQR              = 314051
PACE_LN               = 147283
PACE_EXP              = 52618
PACE_SIN              = 44060
PACE_COS              = 54480
PACE_TAN              = 3188    ; beyond its SIN and COS
PACE_ATN              = 95382
PACE_FOLD_SPARED      = 11704   ; an ATN that needs less reducing than it might
PACE_ASN              = 0       ; or ACS; beyond its SQR and ATN
PACE_RND              = 44039
PACE_PI               = 1819
PACE_PEEK             = 472
PACE_INKEY            = 0
PACE_CODE             = 759
PACE_LEN              = 756
PACE_CHR              = 742
PACE_STR              = 11610
PACE_VAL              = 12254
PACE_USR_STRING       = 608

; Numbers as text
PACE_DECIMAL_READ     = 2839    ; each digit after the point
PACE_NUMBER_TEXT      = 18242   ; spelling any number but zero
PACE_DOUBLING         = 0       ; each bit of its exponent
PACE_FRACTION_DIGIT   = 783
PACE_SCALING          = 20922   ; of a number to be spelt, if it is very large or small

; The screen and sound
PACE_PRINT            = 0
PACE_AT               = 956
PACE_PRINT_COLOUR     = 0       ; INK and the like, as an item
PACE_CHARACTER        = 23
PACE_SCROLL           = 5373
PACE_CLS              = 44153
PACE_COLOUR           = 874
PACE_BORDER           = 177
PACE_PLOT             = 595
PACE_DRAW             = 0
PACE_LINE_PIXEL       = 19
PACE_CURVE            = 0
PACE_ARC              = 0
PACE_CHORD            = 2584
PACE_READ_SCREEN      = 202     ; ATTR and POINT
PACE_SCREEN           = 0       ; SCREEN$
PACE_BEEP             = 5697

; The tool cannot count this one, as its case (pace-print-restart) runs within a single line.
CONTROL_CODE_CLOCKS = 59
