; The ports, the memory map, the system variables and the report codes. The variables lie where
; programs expect.

ULA_PORT     = $FE              ; IN: keys and tape.  OUT: border, tape and speaker
PRINTER_PORT = $FB

BORDER_MASK = %00000111
MIC         = %00001000
SPEAKER     = %00010000

SPACE_ROW = $7F                 ; the address lines that select the keys SPACE to B
ENTER_ROW = $BF                 ; ENTER to H
SHIFT_ROW = $FE                 ; and SHIFT to V

ROWS       = 24
COLUMNS    = 32
CELL_LINES = 8
LOWER_ROWS = 2                  ; DF_SZ, until the lower screen needs more
PLOT_LINES = 176

; A print position counts down: B is ROWS - row, and C is LEFT_EDGE - column.
LEFT_EDGE = COLUMNS + 1

        vars $4000
PIXELS:         ds ROWS * COLUMNS * CELL_LINES
ATTRIBUTES:     ds ROWS * COLUMNS
PRINTER_BUFFER: ds COLUMNS * CELL_LINES

KSTATE:   ds 4                  ; unused, but for its first byte, which is NO_KEY
HELD_KEY: ds 1                  ; the key that is down, as a capital, or NO_KEY
          ds 3                  ; frames until it counts as up; frames until it repeats; its code
LAST_K:   ds 1
REPDEL:   ds 1
REPPER:   ds 1
DEFADD:   ds 2                  ; the first parameter of the running FN, or 0
K_DATA:   ds 1
TVDATA:   ds 2                  ; a control code that awaits operands, and the first of two
STRMS:    ds 38                 ; for streams -3 to 15: one more than the channel's offset, or 0
CHARS:    ds 2
RASP:     ds 1
PIP:      ds 1
SYSTEM_VARIABLES:
ERR_NR:   ds 1                  ; the report code less one, or NO_ERROR
FLAGS:    ds 1
TV_FLAG:  ds 1
ERR_SP:   ds 2                  ; points at the address that an error returns to
LIST_SP:  ds 2                  ; likewise for an automatic listing that fills the screen
MODE:     ds 1                  ; 0, EXTENDED_MODE or GRAPHICS_MODE
NEWPPC:   ds 2                  ; the line to jump to,
NSPPC:    ds 1                  ; and the statement, or NO_JUMP
PPC:      ds 2                  ; the running line, or COMMAND_LINE
SUBPPC:   ds 1
BORDCR:   ds 1
E_PPC:    ds 2                  ; the line marked in listings
FIRST_POINTER:                  ; from here to STKEND: the pointers that follow when memory moves
VARS:     ds 2
DEST:     ds 2                  ; the target of an assignment
CHANS:    ds 2
CURCHL:   ds 2
PROG:     ds 2
NXTLIN:   ds 2
DATADD:   ds 2                  ; the character after the last item read
E_LINE:   ds 2
K_CUR:    ds 2
CH_ADD:   ds 2                  ; the character being read
X_PTR:    ds 2                  ; a syntax error's place; also holds a source while memory moves
WORKSP:   ds 2
STKBOT:   ds 2
STKEND:   ds 2
BREG:     ds 1
MEM:      ds 2                  ; where the calculator's memories are
FLAGS2:   ds 1
DF_SZ:    ds 1                  ; rows in the lower screen
S_TOP:    ds 2                  ; the first line of the automatic listing
OLDPPC:   ds 2                  ; where CONTINUE goes
OSPPC:    ds 1
FLAGX:    ds 1
STRLEN:   ds 2                  ; the length of a string target
T_ADDR:   ds 2
SEED:     ds 2
FRAMES:   ds 3
UDG:      ds 2
COORDS:   ds 2
P_POSN:   ds 1                  ; the printer's position,
PR_CC:    ds 2                  ; and its address
ECHO_E:   ds 2                  ; the position where the edit line ended when last drawn
DF_CC:    ds 2                  ; the addresses of the upper and lower print positions,
DF_CCL:   ds 2
S_POSN:   ds 2                  ; and the positions
SPOSNL:   ds 2
SCR_CT:   ds 1
ATTR_P:   ds 1
MASK_P:   ds 1
ATTR_T:   ds 1
MASK_T:   ds 1
P_FLAG:   ds 1
MEMBOT:   ds 30
          ds 2
RAMTOP:   ds 2
P_RAMT:   ds 2
CHANNELS:

        assert SYSTEM_VARIABLES == 23610 && CHANNELS == 23734, "a system variable has moved"

; Our own uses for some variables.
MARK_TO_COME = BREG             ; not zero until a listing has shown the marked line
TAPE_ACTION  = T_ADDR           ; SAVING, LOADING, VERIFYING or MERGING
TARGET_KEY   = T_ADDR + 1       ; see read_target
BLOCK_GLYPH  = MEMBOT           ; where a block graphic is made

; Offsets from IY.
IY_FLAGS   = FLAGS - SYSTEM_VARIABLES
IY_FLAGS2  = FLAGS2 - SYSTEM_VARIABLES
IY_FLAGX   = FLAGX - SYSTEM_VARIABLES
IY_TV_FLAG = TV_FLAG - SYSTEM_VARIABLES
IY_P_FLAG  = P_FLAG - SYSTEM_VARIABLES
IY_NSPPC   = NSPPC - SYSTEM_VARIABLES
IY_SUBPPC  = SUBPPC - SYSTEM_VARIABLES
IY_DF_SZ   = DF_SZ - SYSTEM_VARIABLES
IY_SCR_CT  = SCR_CT - SYSTEM_VARIABLES
IY_ROW     = S_POSN + 1 - SYSTEM_VARIABLES

; Bits of FLAGS.
AFTER_SPACE = 0                 ; a keyword needs no space before it
TO_PRINTER  = 1
LETTER_MODE = 3                 ; clear while letter keys give keywords
NEW_KEY     = 5
NUMERIC     = 6                 ; the type of the last value read
RUNNING     = 7                 ; clear while syntax is checked

; Bits of TV_FLAG.
TO_LOWER_SCREEN = 0
AUTO_LISTING    = 4
CLEAR_ON_KEY    = 5             ; the lower screen holds a message

; Bits of FLAGS2.
LISTING_SHOWN = 0
PRINTER_USED  = 1
CAPS_LOCK     = 3
FROM_KEYBOARD = 4               ; the current channel is K

; Bits of FLAGX. Bit NUMERIC is the type that INPUT wants.
IN_INPUT   = 5
WHOLE_LINE = 7                  ; INPUT LINE

; The temporary bits of P_FLAG. Each permanent one is the next bit up.
OVER_BIT       = 0
INVERSE_BIT    = 2
INK_CONTRAST   = 4
PAPER_CONTRAST = 6
TEMPORARY_BITS = %01010101

; The fields of an attribute.
INK_MASK    = %00000111
PAPER_MASK  = %00111000
BRIGHT_MASK = %01000000
FLASH_MASK  = %10000000
LIGHT_BITS  = %00100100         ; the colours from green up are light
WHITE       = 7

EXTENDED_MODE = 1
GRAPHICS_MODE = 2

KEYBOARD_STREAM  = -3 & $FF     ; these three cannot be redirected
SCREEN_STREAM    = -2 & $FF
EDIT_LINE_STREAM = -1 & $FF
PRINT_STREAM     = 2
LPRINT_STREAM    = 3

NO_KEY       = $FF
NO_ERROR     = $FF
NO_JUMP      = $FF
COMMAND_LINE = $FFFE

USR_HAS_RETURNED = $FE          ; in NSPPC, with the result in NEWPPC: see resume_after_usr

REPORT_NEXT_WITHOUT_FOR     = 1
REPORT_UNKNOWN_NAME         = 2
REPORT_SUBSCRIPT            = 3
REPORT_OUT_OF_MEMORY        = 4
REPORT_OUT_OF_SCREEN        = 5
REPORT_OVERFLOW             = 6
REPORT_RETURN_WITHOUT_GOSUB = 7
REPORT_END_OF_FILE          = 8
REPORT_STOP                 = 9
REPORT_INVALID_ARGUMENT     = 10
REPORT_OUT_OF_RANGE         = 11
REPORT_NONSENSE             = 12
REPORT_BREAK_REPEATS        = 13
REPORT_OUT_OF_DATA          = 14
REPORT_FILE_NAME            = 15
REPORT_NO_ROOM_FOR_LINE     = 16
REPORT_STOP_IN_INPUT        = 17
REPORT_FOR_WITHOUT_NEXT     = 18
REPORT_DEVICE               = 19
REPORT_COLOUR               = 20
REPORT_BREAK                = 21
REPORT_RAMTOP               = 22
REPORT_STATEMENT_LOST       = 23
REPORT_STREAM               = 24
REPORT_FN_WITHOUT_DEF       = 25
REPORT_PARAMETER            = 26
REPORT_TAPE                 = 27

STACK_MARGIN = 80               ; for interrupts, and the calls made after need_room
