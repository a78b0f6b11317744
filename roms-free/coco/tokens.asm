; The keywords in token order, and the routine behind each.

TOKEN_FIRST = $80
TOKEN_GO = $81
TOKEN_REM = $82
TOKEN_APOSTROPHE = $83
TOKEN_ELSE = $84
TOKEN_IF = $85
TOKEN_DATA = $86
TOKEN_PRINT = $87
TOKEN_ON = $88
TOKEN_INPUT = $89
TOKEN_TAB = $A4                         ; from here to TOKEN_DEL, none starts a statement
TOKEN_TO = $A5
TOKEN_SUB = $A6
TOKEN_THEN = $A7
TOKEN_NOT = $A8
TOKEN_STEP = $A9
TOKEN_OFF = $AA
TOKEN_PLUS = $AB
TOKEN_MINUS = $AC
TOKEN_AND = $B0
TOKEN_OR = $B1
TOKEN_GREATER = $B2
TOKEN_EQUALS = $B3
TOKEN_DEL = $B5
TOKEN_PSET = $BD
TOKEN_PRESET = $BE
TOKEN_FN = $CC
TOKEN_USING = $CD
TOKEN_FUNCTION = $FF                    ; followed by one of these, from TOKEN_FIRST up
FUNCTION_USR = $83
FUNCTION_MID = $90
FUNCTION_TIMER = $9F
FUNCTION_COUNT = 34

; Words, each with bit 7 set in its last letter.
        macro words first, second, third, fourth
        dc first
        dc second
        dc third
        dc fourth
        endm

        section
statement_words:
        words "FOR", "GO", "REM", "'"
        words "ELSE", "IF", "DATA", "PRINT"
        words "ON", "INPUT", "END", "NEXT"
        words "DIM", "READ", "RUN", "RESTORE"
        words "RETURN", "STOP", "POKE", "CONT"
        words "LIST", "CLEAR", "NEW", "CLOAD"
        words "CSAVE", "OPEN", "CLOSE", "LLIST"
        words "SET", "RESET", "CLS", "MOTOR"
        words "SOUND", "AUDIO", "EXEC", "SKIPF"
        words "TAB(", "TO", "SUB", "THEN"
        words "NOT", "STEP", "OFF", "+"
        words "-", "*", "/", "^"
        words "AND", "OR", ">", "="
        words "<", "DEL", "EDIT", "TRON"
        words "TROFF", "DEF", "LET", "LINE"
        words "PCLS", "PSET", "PRESET", "SCREEN"
        words "PCLEAR", "COLOR", "CIRCLE", "PAINT"
        words "GET", "PUT", "DRAW", "PCOPY"
        words "PMODE", "PLAY", "DLOAD", "RENUM"
        dc "FN"
        dc "USING"
        db 0

        section
function_words:
        words "SGN", "INT", "ABS", "USR"
        words "RND", "SIN", "PEEK", "LEN"
        words "STR$", "VAL", "ASC", "CHR$"
        words "EOF", "JOYSTK", "LEFT$", "RIGHT$"
        words "MID$", "POINT", "INKEY$", "MEM"
        words "ATN", "COS", "TAN", "EXP"
        words "FIX", "LOG", "POS", "SQR"
        words "HEX$", "VARPTR", "INSTR", "TIMER"
        dc "PPOINT"
        dc "STRING$"
        db 0

        section
statement_routines:
        dw do_for, do_goto_or_gosub, do_rem, do_rem
        dw do_rem, do_if, skip_statement, do_print
        dw do_on, do_input, do_end, do_next
        dw do_dim, do_read, do_run, do_restore
        dw do_return, do_stop, do_poke, do_cont
        dw do_list, do_clear, do_new, do_cload
        dw do_csave, do_open, do_close, do_llist
        dw do_set, do_reset, do_cls, do_motor
        dw do_sound, do_audio, do_exec, do_skipf
        dw do_del, do_edit, do_tron
        dw do_troff, do_def, do_let, do_line
        dw do_pcls, do_pset, do_preset, do_screen
        dw do_pclear, do_color, do_circle, do_paint
        dw do_get, do_put, do_draw, do_pcopy
        dw do_pmode, do_play, do_dload, do_renum

; Most functions take one number in brackets, and find it in ACC.
; The rest read their own arguments, and are listed with this bit of their address cleared.
OWN = $8000

        section
function_routines:
        dw fn_sgn, fn_int, fn_abs, fn_usr - OWN
        dw fn_rnd, fn_sin, fn_peek, fn_len - OWN
        dw fn_str, fn_val - OWN, fn_asc - OWN, fn_chr
        dw fn_eof, fn_joystk, fn_left - OWN, fn_right - OWN
        dw fn_mid - OWN, fn_point - OWN, fn_inkey - OWN, fn_mem - OWN
        dw fn_atn, fn_cos, fn_tan, fn_exp
        dw fn_fix, fn_log, fn_pos, fn_sqr
        dw fn_hex, fn_varptr - OWN, fn_instr - OWN, fn_timer - OWN
        dw fn_ppoint - OWN, fn_string - OWN
