; Every system variable and hardware register, by name.
; Those given with "=" are where programs expect them. Those under "vars" are private.

; Memory, from the bottom up.
STACK_MARK = $17                        ; S at the last check for room
PROGRAM = $19                           ; the first line; the byte before it is 0
SCALARS = $1B
ARRAYS = $1D
ARRAYS_END = $1F
STRING_FLOOR = $21                      ; the stack lies below, string space above
STRING_FREE = $23                       ; the highest free byte of string space
STRING_TOP = $27
RAM_TOP = $74

; The interpreter.
VALUE_TYPE = $06                        ; 0 number, $FF string
CONT_LINE = $29
CONT_TEXT = $2D                         ; 0: cannot continue
DATA_LINE = $31
DATA_TEXT = $33                         ; the separator after the last item read
ACC_EXP = $4F                           ; the accumulator: exponent + 128, or 0 for zero
ACC_MANT = $50                          ; four bytes, top bit set
ACC_SIGN = $54                          ; 0 or $FF
STRING = $52                            ; the descriptor, when the value is a string
CURRENT_LINE = $68
WARM_FLAG = $71
WARM_START = $72
ZERO_WORD = $8A                         ; always 0
EXEC_ADDRESS = $9D
next_char = $9F                         ; code in RAM: see text_reader
this_char = $A5
TEXT = $A6
TRACING = $AF
TIMER = $112
RANDOM_EXPONENT = $115                  ; only programs use it, as a mark of their first run
RANDOM_SEED = $116
USR_ADDRESSES = $13E

; Devices.
DEVICE = $6F
END_OF_FILE = $70
FILE_STATE = $78
BLOCK_TYPE = $7C
BLOCK_LENGTH = $7D
BLOCK_ADDRESS = $7E
BLOCK_ERROR = $81
WAITING_KEY = $87
CURSOR = $88
PITCH = $8C
TAPE_TUNING = $8F       ; three bytes that programs may read; this ROM times the leader instead
LEADER_LENGTH = $92
BAUD_DELAY = $95
PRINTER_ZONE = $99
PRINTER_LAST_ZONE = $9A
PRINTER_WIDTH = $9B
PRINTER_COLUMN = $9C
CAPITALS = $11A
DEBOUNCE_DELAY = $11B
KEY_ROWS = $152
JOYSTICKS = $15A

; Graphics.
FOREGROUND = $B2
BACKGROUND = $B3
PMODE = $B6
PICTURE_END = $B7
ROW_BYTES = $B9
PICTURE = $BA
FIRST_PAGE = $BC                        ; high byte
COLOUR_SET = $C1                        ; 0 or VDG_COLOUR_SET

; Three-byte jumps.
SWI3_JUMP = $100
SWI2_JUMP = $103
SWI_JUMP = $106
NMI_JUMP = $109
IRQ_JUMP = $10C
FIRQ_JUMP = $10F

; Hooks: three bytes each, RTS or JMP, that are called as these things begin.
HOOKS = $15E
HOOK_OPEN = $15E
HOOK_DEVICE = $161                      ; a device's number, in B, is checked
HOOK_COLUMN = $164                      ; PRINT asks for DEVICE's column
HOOK_CHAR_OUT = $167
HOOK_CHAR_IN = $16A
HOOK_INPUT_DEVICE = $16D                ; DEVICE must be open for input
HOOK_OUTPUT_DEVICE = $170               ; or for output
HOOK_CLOSE_ALL = $173
HOOK_CLOSE = $176
HOOK_PRINT = $179
HOOK_INPUT = $17C                       ; each item of INPUT or READ
HOOK_BREAK = $17F                       ; LIST looks for BREAK
HOOK_LINE_INPUT = $182
HOOK_LINE_ENDED = $185
HOOK_EOF = $188
HOOK_OPERAND = $18B
HOOK_ERROR_TRAP = $18E                  ; just before HOOK_ERROR
HOOK_ERROR = $191
HOOK_RUN = $194
HOOK_NUMBER = $197                      ; a number is read from text
HOOK_STATEMENT = $19A
HOOK_BLOCK = $19D                       ; SET, RESET and POINT
HOOK_CLS = $1A0
HOOK_TOKENIZE = $1A3
HOOK_SPELL = $1A6                       ; a line's tokens become words
HOOKS_END = $1A9

; Buffers.
TEMPORARIES = $1A9                      ; descriptors of strings that no variable holds yet
TEMPORARIES_END = $1D1
FILE_NAME_LENGTH = $1D1
FILE_NAME = $1D2
TAPE_BUFFER = $1DA
HEADER_KIND = $1E2                      ; a name block, while it lies in TAPE_BUFFER
HEADER_ASCII = $1E3
HEADER_GAPS = $1E4
HEADER_EXEC = $1E5
HEADER_LOAD = $1E7
LINE_BUFFER = $2DD
LINE_LIMIT = 249
DIGITS = $3DC                           ; nine decimal digits
NUMBER_TEXT = $3E8
TEXT_SCREEN = $400
TEXT_SCREEN_END = $600
GRAPHICS_PAGES = $600
PAGE_SIZE = $600

        vars $07
NEXT_TEMPORARY: ds 2
NAME: ds 2                              ; of the variable being looked up
DIMENSIONS: ds 1
DEFINING: ds 1                          ; set in DIM
LINE_NUMBER: ds 2                       ; the last one read from the text
LAST_LINE: ds 2                         ; the end of a range of lines
STATEMENT_TEXT: ds 2                    ; TEXT and S as the statement began
STATEMENT_STACK: ds 2
        assert * <= STACK_MARK, "private variables overflow"

        vars $35
ITEM_TEXT: ds 2                         ; the separator before the next item of READ or INPUT
READING_DATA: ds 1
BEST_STRING: ds 2                       ; the garbage collector's candidate, and its address
BEST_ADDRESS: ds 2
SCRIPT_TEXT: ds 2                       ; the place in a DRAW or PLAY string
SCRIPT_END: ds 2
SCRIPT_HANDLER: ds 2
POINT_PLACE: ds 1                       ; how many of DIGITS stand before the decimal point
PRODUCT: ds 8
CARRY: ds 1
GUARD: ds 1                             ; eight more bits of the mantissa, until it is rounded
        assert * <= ACC_EXP, "private variables overflow"

        vars $5C
ARG_EXP: ds 1                           ; the left operand, laid out as ACC is
ARG_MANT: ds 4
ARG_SIGN: ds 1

        vars $79
BUFFER_COUNT: ds 1                      ; a data file's bytes in TAPE_BUFFER
BUFFER_NEXT: ds 2

        vars $82
TAPE_POLARITY: ds 1
TAPE_THRESHOLD: ds 1                    ; between the lengths of a 1 and a 0
TAPE_STEP: ds 1
CHECKSUM: ds 1
FILE_GAPS: ds 1

        vars $8D
TONE_LEFT: ds 2                         ; falls by TONE_RATE each field

        vars $C2
INK: ds 1                               ; the byte being drawn with
FROM_X: ds 1                            ; two corners
FROM_Y: ds 1
TO_X: ds 1
TO_Y: ds 1
PEN_X: ds 2                             ; where LINE and DRAW left off
PEN_Y: ds 2
DRAW_ANGLE: ds 1
DRAW_SCALE: ds 1
OCTAVE: ds 1
VOLUME: ds 1
NOTE_LENGTH: ds 1
TEMPO: ds 1
NOTE_DOTS: ds 1
TONE_RATE: ds 2
SCRATCH: ds 24                          ; each statement's file names what it keeps here
        assert * <= $F3, "programs keep code in the last bytes of the direct page"

; Hardware.
KEY_ROWS_IN = $FF00                     ; bit 7: the joystick comparator
SELECTOR_LOW = $FF01                    ; control registers, named for what CONTROL_LINE drives
KEY_COLUMNS = $FF02
SELECTOR_HIGH = $FF03                   ; bit 7: field sync
DAC = $FF20                             ; bit 0: cassette in; bit 1: serial out
MOTOR = $FF21
VDG = $FF22                             ; bit 0: printer busy; bit 2: RAM size
SOUND_ENABLE = $FF23                    ; bit 7: cartridge
CONTROL_LINE = $08
SERIAL_IDLE = $02
RAM_SIZE_SENSE = $04
VDG_COLOUR_SET = $08
VDG_OTHER_LINES = $07
SAM = $FFC0
SAM_16K = $FFDB
SAM_64K = $FFDD
CARTRIDGE = $C000

; Condition codes.
FLAG_C = $01
FLAG_Z = $04
INTERRUPT_MASKS = $50

; Opcodes that are stored as data.
OPCODE_NOP = $12
OPCODE_RTS = $39
OPCODE_RTI = $3B
OPCODE_JMP = $7E

; Characters and keys.
KEY_BREAK = 3
KEY_LEFT = 8
KEY_CLEAR = 12
ENTER = 13
KEY_PAUSE = 19
KEY_ERASE_LINE = 21
KEY_ESCAPE = 95
QUOTE = 34

DIRECT_MODE = $FFFF                     ; in CURRENT_LINE
HIGHEST_LINE = 63999
VALUE_SIZE = 5
DEVICE_TAPE = -1
DEVICE_PRINTER = -2
