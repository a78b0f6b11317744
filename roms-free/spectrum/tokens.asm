; The character codes and the spelling of the keywords.

; Control codes, when printed.
COMMA_CODE  = 6
LEFT_CODE   = 8
RIGHT_CODE  = 9
NEWLINE     = 13
NUMBER_MARK = 14                ; in a line: the five bytes of a number follow
INK_CODE    = 16                ; one operand follows these six
PAPER_CODE  = 17
FLASH_CODE  = 18
AT_CODE     = 22                ; two follow these
TAB_CODE    = 23

; Control codes, from the keyboard. The first six switch FLASH, BRIGHT and INVERSE off and on.
KEY_FLASH_OFF     = 0
KEY_BRIGHT_OFF    = 2
KEY_TRUE_VIDEO    = 4
KEY_INVERSE_VIDEO = 5
KEY_CAPS_LOCK     = 6
KEY_EDIT          = 7
KEY_LEFT          = 8
KEY_RIGHT         = 9
KEY_DOWN          = 10
KEY_UP            = 11
KEY_DELETE        = 12
KEY_EXTEND        = 14
KEY_GRAPHICS      = 15
KEY_PAPER         = 16          ; plus the colour
KEY_INK           = 24

QUOTE       = 34
APOSTROPHE  = 39
BACKSLASH   = 92
POUND       = 96
COPYRIGHT   = 127
FIRST_BLOCK = 128
FIRST_UDG   = 144
FIRST_TOKEN = 165
UDG_COUNT   = FIRST_TOKEN - FIRST_UDG
LOWER_CASE  = 'a' - 'A'
TOKEN_POWER = '^'

MESSAGES_START = $80            ; opens a table of texts, each ending in a byte with bit 7 set

        macro keyword name, code, text
name = code
        dc text
        endm

        section
keywords:
        db MESSAGES_START
        keyword TOKEN_RND,        165, "RND"
        keyword TOKEN_INKEY,      166, "INKEY$"
        keyword TOKEN_PI,         167, "PI"
        keyword TOKEN_FN,         168, "FN"
        keyword TOKEN_POINT,      169, "POINT"
        keyword TOKEN_SCREEN,     170, "SCREEN$"
        keyword TOKEN_ATTR,       171, "ATTR"
        keyword TOKEN_AT,         172, "AT"
        keyword TOKEN_TAB,        173, "TAB"
        keyword TOKEN_VAL_STRING, 174, "VAL$"
        keyword TOKEN_CODE,       175, "CODE"
        keyword TOKEN_VAL,        176, "VAL"
        keyword TOKEN_LEN,        177, "LEN"
        keyword TOKEN_SIN,        178, "SIN"
        keyword TOKEN_COS,        179, "COS"
        keyword TOKEN_TAN,        180, "TAN"
        keyword TOKEN_ASN,        181, "ASN"
        keyword TOKEN_ACS,        182, "ACS"
        keyword TOKEN_ATN,        183, "ATN"
        keyword TOKEN_LN,         184, "LN"
        keyword TOKEN_EXP,        185, "EXP"
        keyword TOKEN_INT,        186, "INT"
        keyword TOKEN_SQR,        187, "SQR"
        keyword TOKEN_SGN,        188, "SGN"
        keyword TOKEN_ABS,        189, "ABS"
        keyword TOKEN_PEEK,       190, "PEEK"
        keyword TOKEN_IN,         191, "IN"
        keyword TOKEN_USR,        192, "USR"
        keyword TOKEN_STR,        193, "STR$"
        keyword TOKEN_CHR,        194, "CHR$"
        keyword TOKEN_NOT,        195, "NOT"
        keyword TOKEN_BIN,        196, "BIN"
        keyword TOKEN_OR,         197, "OR"
        keyword TOKEN_AND,        198, "AND"
        keyword TOKEN_AT_MOST,    199, "<="
        keyword TOKEN_AT_LEAST,   200, ">="
        keyword TOKEN_UNEQUAL,    201, "<>"
        keyword TOKEN_LINE,       202, "LINE"
        keyword TOKEN_THEN,       203, "THEN"
        keyword TOKEN_TO,         204, "TO"
        keyword TOKEN_STEP,       205, "STEP"
        keyword TOKEN_DEF_FN,     206, "DEF FN"
        keyword TOKEN_CAT,        207, "CAT"
        keyword TOKEN_FORMAT,     208, "FORMAT"
        keyword TOKEN_MOVE,       209, "MOVE"
        keyword TOKEN_ERASE,      210, "ERASE"
        keyword TOKEN_OPEN,       211, "OPEN #"
        keyword TOKEN_CLOSE,      212, "CLOSE #"
        keyword TOKEN_MERGE,      213, "MERGE"
        keyword TOKEN_VERIFY,     214, "VERIFY"
        keyword TOKEN_BEEP,       215, "BEEP"
        keyword TOKEN_CIRCLE,     216, "CIRCLE"
        keyword TOKEN_INK,        217, "INK"
        keyword TOKEN_PAPER,      218, "PAPER"
        keyword TOKEN_FLASH,      219, "FLASH"
        keyword TOKEN_BRIGHT,     220, "BRIGHT"
        keyword TOKEN_INVERSE,    221, "INVERSE"
        keyword TOKEN_OVER,       222, "OVER"
        keyword TOKEN_OUT,        223, "OUT"
        keyword TOKEN_LPRINT,     224, "LPRINT"
        keyword TOKEN_LLIST,      225, "LLIST"
        keyword TOKEN_STOP,       226, "STOP"
        keyword TOKEN_READ,       227, "READ"
        keyword TOKEN_DATA,       228, "DATA"
        keyword TOKEN_RESTORE,    229, "RESTORE"
        keyword TOKEN_NEW,        230, "NEW"
        keyword TOKEN_BORDER,     231, "BORDER"
        keyword TOKEN_CONTINUE,   232, "CONTINUE"
        keyword TOKEN_DIM,        233, "DIM"
        keyword TOKEN_REM,        234, "REM"
        keyword TOKEN_FOR,        235, "FOR"
        keyword TOKEN_GOTO,       236, "GO TO"
        keyword TOKEN_GOSUB,      237, "GO SUB"
        keyword TOKEN_INPUT,      238, "INPUT"
        keyword TOKEN_LOAD,       239, "LOAD"
        keyword TOKEN_LIST,       240, "LIST"
        keyword TOKEN_LET,        241, "LET"
        keyword TOKEN_PAUSE,      242, "PAUSE"
        keyword TOKEN_NEXT,       243, "NEXT"
        keyword TOKEN_POKE,       244, "POKE"
        keyword TOKEN_PRINT,      245, "PRINT"
        keyword TOKEN_PLOT,       246, "PLOT"
        keyword TOKEN_RUN,        247, "RUN"
        keyword TOKEN_SAVE,       248, "SAVE"
        keyword TOKEN_RANDOMIZE,  249, "RANDOMIZE"
        keyword TOKEN_IF,         250, "IF"
        keyword TOKEN_CLS,        251, "CLS"
        keyword TOKEN_DRAW,       252, "DRAW"
        keyword TOKEN_CLEAR,      253, "CLEAR"
        keyword TOKEN_RETURN,     254, "RETURN"
        keyword TOKEN_COPY,       255, "COPY"
