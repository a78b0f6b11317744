; The ports, the system variables and the report codes. The variables lie where programs and tapes
; expect.

KEYBOARD_PORT = $FE             ; IN: keys, 50 Hz, tape; with the NMIs off it starts a sync pulse
NMI_ON_PORT   = $FE
NMI_OFF_PORT  = $FD
SYNC_END_PORT = $FF             ; any OUT ends a sync pulse; this one does nothing else
PRINTER_PORT  = $FB

SPACE_ROW = $7F                 ; the address lines that select the keys SPACE to B

RAM_START = $4000
RAM_LIMIT = $8000

        vars RAM_START
SYSTEM_VARIABLES:
ERR_NR:   ds 1                  ; the report code less one, or NO_ERROR
FLAGS:    ds 1
ERR_SP:   ds 2                  ; points at the address that an error returns to
RAMTOP:   ds 2
MODE:     ds 1                  ; 0, FUNCTION_CURSOR or GRAPHICS_CURSOR
PPC:      ds 2                  ; the running line; 0 for a command
VERSN:    ds 1                  ; a tape holds everything from here up to E_LINE
E_PPC:    ds 2                  ; the line marked in listings
FIRST_POINTER:                  ; from here to STKEND: the pointers that follow when memory moves
D_FILE:   ds 2
DF_CC:    ds 2                  ; the print position
VARS:     ds 2
DEST:     ds 2                  ; the target of an assignment
E_LINE:   ds 2
CH_ADD:   ds 2                  ; the character being read
X_PTR:    ds 2                  ; just past a syntax error; also holds a string while memory moves
STKBOT:   ds 2
STKEND:   ds 2
BERG:     ds 1
MEM:      ds 2                  ; where the calculator's memories are
          ds 1
DF_SZ:    ds 1                  ; rows in the lower screen
S_TOP:    ds 2                  ; the first line of the automatic listing
LAST_K:   ds 2
DEBOUNCE: ds 1                  ; loses a bit in each frame with no key; at 0 a key may count again
MARGIN:   ds 1                  ; lines in each border
NXTLIN:   ds 2
OLDPPC:   ds 2                  ; where CONT goes
FLAGX:    ds 1
STRLEN:   ds 2                  ; the length of a string target
T_ADDR:   ds 2
SEED:     ds 2
FRAMES:   ds 2
COORDS:   ds 2
PR_CC:    ds 1                  ; the low byte of the next place in PRBUFF; bit 7 if that is empty
S_POSN:   ds 2                  ; 33 - column, 24 - row
CDFLAG:   ds 1
PRBUFF:   ds 33
MEMBOT:   ds 30
          ds 2
PROGRAM:

; Our own uses for variables that no program reads.
CURSOR_SHAPE = BERG             ; the letter that the cursor is drawn as
CURSOR_PLACE = DF_CC            ; where the cursor was, while the edit line is checked
LISTED_LINE  = STRLEN           ; the address of the line being listed
PLOT_MODE    = T_ADDR           ; PLOTTING or UNPLOTTING
TARGET_KEY   = T_ADDR + 1       ; see read_target

; Offsets from IY.
IY_FLAGS  = FLAGS - SYSTEM_VARIABLES
IY_FLAGX  = FLAGX - SYSTEM_VARIABLES
IY_DF_SZ  = DF_SZ - SYSTEM_VARIABLES
IY_CDFLAG = CDFLAG - SYSTEM_VARIABLES

; Bits of FLAGS.
AFTER_SPACE     = 0             ; a keyword needs no space before it
TO_PRINTER      = 1
TO_LOWER_SCREEN = 2
INPUT_NUMERIC   = 5
NUMERIC         = 6             ; the type of the last value read
RUNNING         = 7             ; clear while syntax is checked

; The bit of FLAGX.
IN_INPUT = 5

; Bits of CDFLAG.
NEW_KEY     = 0
SLOW_WANTED = 6
PICTURE_ON  = 7

NO_ERROR = $FF

REPORT_NEXT_WITHOUT_FOR     = 1
REPORT_UNKNOWN_NAME         = 2
REPORT_SUBSCRIPT            = 3
REPORT_OUT_OF_MEMORY        = 4
REPORT_SCREEN_FULL          = 5
REPORT_OVERFLOW             = 6
REPORT_RETURN_WITHOUT_GOSUB = 7
REPORT_INPUT_AS_COMMAND     = 8
REPORT_STOP                 = 9
REPORT_INVALID_ARGUMENT     = 10
REPORT_OUT_OF_RANGE         = 11
REPORT_NONSENSE             = 12
REPORT_BREAK                = 13
REPORT_NO_NAME              = 15

ROWS       = 24
COLUMNS    = 32
LOWER_ROWS = 2                  ; DF_SZ, until the edit line needs more

STACK_MARGIN = 28               ; the picture's interrupts, and the few calls made after need_room
