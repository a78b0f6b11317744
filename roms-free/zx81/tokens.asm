; The character codes and the spelling of the keywords.

        charmap " ", 0
        charmap "\"", 11
        charmap "$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 13

QUOTE   = 11
POUND   = 12
INVERSE = $80

NOT_A_GLYPH = 6                 ; the bit that is set in all the codes below

KEY_UP       = 112
KEY_DOWN     = 113
KEY_LEFT     = 114
KEY_RIGHT    = 115
KEY_GRAPHICS = 116
KEY_EDIT     = 117
NEWLINE      = 118
KEY_RUBOUT   = 119
KEY_PLAIN    = 120              ; only returns the cursor to K or L
KEY_FUNCTION = 121
NUMBER_MARK  = 126              ; the five bytes of a number follow
CURSOR       = 127

KEYWORD_CURSOR  = INVERSE + 'K'
LETTER_CURSOR   = INVERSE + 'L'
FUNCTION_CURSOR = INVERSE + 'F'
GRAPHICS_CURSOR = INVERSE + 'G'
ERROR_MARK      = INVERSE + 'S'
CURRENT_MARK    = INVERSE + '>'

TOKEN_RND      = 64
TOKEN_INKEY    = 65
TOKEN_PI       = 66
FIRST_TOKEN    = 192
QUOTE_IMAGE    = 192
TOKEN_AT       = 193
TOKEN_TAB      = 194
TOKEN_UNUSED   = 195
TOKEN_CODE     = 196
TOKEN_VAL      = 197
TOKEN_LEN      = 198
TOKEN_SIN      = 199
TOKEN_COS      = 200
TOKEN_TAN      = 201
TOKEN_ASN      = 202
TOKEN_ACS      = 203
TOKEN_ATN      = 204
TOKEN_LN       = 205
TOKEN_EXP      = 206
TOKEN_INT      = 207
TOKEN_SQR      = 208
TOKEN_SGN      = 209
TOKEN_ABS      = 210
TOKEN_PEEK     = 211
TOKEN_USR      = 212
TOKEN_STR      = 213
TOKEN_CHR      = 214
TOKEN_NOT      = 215
TOKEN_POWER    = 216
TOKEN_OR       = 217
TOKEN_AND      = 218
TOKEN_AT_MOST  = 219
TOKEN_AT_LEAST = 220
TOKEN_UNEQUAL  = 221
TOKEN_THEN     = 222
TOKEN_TO       = 223
TOKEN_STEP     = 224
TOKEN_LPRINT   = 225
TOKEN_LLIST    = 226
TOKEN_STOP     = 227
TOKEN_SLOW     = 228
TOKEN_FAST     = 229
TOKEN_NEW      = 230
TOKEN_NEXT     = 243

        section
; Codes 192 to 255, then 64 to 66.
keyword_spellings:
        dc "\"\""
        dc "AT"
        dc "TAB"
        dc "?"
        dc "CODE"
        dc "VAL"
        dc "LEN"
        dc "SIN"
        dc "COS"
        dc "TAN"
        dc "ASN"
        dc "ACS"
        dc "ATN"
        dc "LN"
        dc "EXP"
        dc "INT"
        dc "SQR"
        dc "SGN"
        dc "ABS"
        dc "PEEK"
        dc "USR"
        dc "STR$"
        dc "CHR$"
        dc "NOT"
        dc "**"
        dc "OR"
        dc "AND"
        dc "<="
        dc ">="
        dc "<>"
        dc "THEN"
        dc "TO"
        dc "STEP"
        dc "LPRINT"
        dc "LLIST"
        dc "STOP"
        dc "SLOW"
        dc "FAST"
        dc "NEW"
        dc "SCROLL"
        dc "CONT"
        dc "DIM"
        dc "REM"
        dc "FOR"
        dc "GOTO"
        dc "GOSUB"
        dc "INPUT"
        dc "LOAD"
        dc "LIST"
        dc "LET"
        dc "PAUSE"
        dc "NEXT"
        dc "POKE"
        dc "PRINT"
        dc "PLOT"
        dc "RUN"
        dc "SAVE"
        dc "RAND"
        dc "IF"
        dc "CLS"
        dc "UNPLOT"
        dc "CLEAR"
        dc "RETURN"
        dc "COPY"
        dc "RND"
        dc "INKEY$"
        dc "PI"
