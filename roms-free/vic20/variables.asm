; Every system variable. Those marked * are where programs expect them, and hold what programs
; expect.
; The rest are this ROM's own, and keep clear of 247-254, 673-767 and the tape buffer.

; ---- BASIC ----
USR_JUMP                = 0     ; * a JMP instruction
TO_INTEGER_VECTOR       = 3     ; *
FROM_INTEGER_VECTOR     = 5     ; *
DELIMITER               = 7     ;   two characters that end a string in the text
COUNT                   = 9
TARGET_TYPE             = 10    ;   bit 7 string, bit 6 integer
DIMENSIONS              = 11
LINE_SIZE               = 12
IS_STRING               = 13    ; * 255 if the current value is a string
IS_INTEGER              = 14    ; * 128 if the variable just found is an integer
TEXT_MODE               = 15    ;   inside quotes or DATA, when tokenising and listing
OPERAND_GUARD           = 16
ITEM_SOURCE             = 17    ;   who wants the item: INPUT, GET or READ
RELATION                = 18
CHANNEL                 = 19    ; * the file in use, or 0 for keyboard and screen
INTEGER                 = 20    ; * an address or a line number
TEMPORARY_TOP           = 22    ; * address of the first free temporary descriptor
SERIES                  = 23    ;   the next coefficient
TEMPORARIES             = 25    ; * three descriptors for strings in mid-expression
TEMPORARIES_END         = 34
POINTER                 = 34    ; * scratch; a released string's text
OTHER_POINTER           = 36
PRODUCT                 = 38    ;   five bytes
PROGRAM                 = 43    ; *
VARIABLES               = 45    ; *
ARRAYS                  = 47    ; *
ARRAYS_END              = 49    ; *
STRINGS                 = 51    ; * the lowest string
FILL_POINTER            = 53    ;   where the next text goes in a new string
MEMORY_TOP              = 55    ; *
CURRENT_LINE            = 57    ; * the high byte is DIRECT_MODE outside a program
RESUME_LINE             = 59    ; * for CONT
RESUME_TEXT             = 61    ; * the current statement; the high byte is 0 if CONT is impossible
DATA_LINE               = 63    ; *
DATA_POINTER            = 65    ; *
ITEM                    = 67    ;   the text that INPUT or READ is taking apart
NAME                    = 69    ; * the two bytes of a variable's name
VARIABLE                = 71    ; * the address of its value
TARGET                  = 73    ; * the variable being assigned
SAVED_TEXT              = 75
QUADRANT                = 77
REAL_C                  = 78    ;   REAL_A to REAL_C hold numbers within one function
TERMS                   = 83
HANDLER                 = 85    ;   the routine chosen from a table
REAL_A                  = 87
REAL_B                  = 92
ACC_EXPONENT            = 97    ; * the accumulator: 0 means zero
ACC_MANTISSA            = 98    ; * four bytes, high first
ACC_SIGN                = 102   ; * bit 7
DECIMAL_SCALE           = 103
DECIMAL_STATE           = 104
OPERAND_EXPONENT        = 105   ; * the left side of an operator
OPERAND_MANTISSA        = 106   ; *
OPERAND_SIGN            = 110   ; *
MULTIPLIER              = 111
ACC_GUARD               = 112   ; * eight more bits of the accumulator's mantissa
LINE                    = 113   ;   a program line; the place for a gap in memory
next_char               = 115   ; * code, copied from text_reader
this_char               = 121   ; *
TEXT                    = 122   ; * the address inside that code
RANDOM_SEED             = 139   ; *

; Strings borrow the accumulator.
NEW_LENGTH              = 97    ; * the descriptor of a string being made
NEW_TEXT                = 98    ; *
DESCRIPTOR              = 100   ; * the address of the current string's descriptor

; Arrays and the collector borrow the functions' workspace.
OFFSET                  = REAL_C
EXTENT                  = REAL_C + 2
SUBSCRIPTS              = REAL_C + 4    ; the stack pointer, below the subscripts
HIGHEST_TEXT            = REAL_A
HIGHEST_OWNER           = REAL_A + 2
WALK                    = REAL_B
WALK_END                = REAL_B + 2

; So does move_block_up, whose callers know these three.
BLOCK_NEW_END           = 88
BLOCK_END               = 90
BLOCK_START             = 95

; An operator whose two sides are ready borrows it too.
LEFT_STRING             = REAL_C        ; the address of a descriptor
LEFT_INTEGER            = REAL_C

NUMBER_TEXT             = $0100 ; * a number in decimal
STACK_FLOOR             = $40   ;   room below is for that, for subroutines and for interrupts
STACK_TOP               = $FA
INPUT_LINE              = 512   ; *
DIRECT_MODE             = 255

ERROR_VECTOR            = 768   ; * all six
PROMPT_VECTOR           = 770
TOKENIZE_VECTOR         = 772
LIST_VECTOR             = 774
STATEMENT_VECTOR        = 776
OPERAND_VECTOR          = 778
SYS_A                   = 780   ; * all four
SYS_X                   = 781
SYS_Y                   = 782
SYS_FLAGS               = 783

; ---- KERNAL ----
STATUS                  = 144   ; * ST
STOP_ROWS               = 145   ; * the keys of STOP's column
SHORT_LIMIT             = 146   ;   tape pulses from here up are not short
VERIFYING               = 147   ; *
SERIAL_WAITING          = 148   ;   bit 7: SERIAL_BYTE has yet to be sent
SERIAL_BYTE             = 149
MEDIUM_LIMIT            = 150   ;   tape pulses from here up are long
TAPE_STACK              = 151   ;   the stack pointer to go back to on STOP
FILE_COUNT              = 152   ; *
INPUT_DEVICE            = 153   ; *
OUTPUT_DEVICE           = 154   ; *
LAST_ROW_TEXT           = 155   ;   the row being copied to
MESSAGES                = 157   ; * bit 7: progress; bit 6: errors
LAST_ROW_COLOUR         = 158
JIFFIES                 = 160   ; * three bytes, high first
SERIAL_LAST             = 163   ;   bit 7: this byte ends the transfer
SERIAL_BITS             = 164
CHANNEL_BYTE            = 165
TAPE_INDEX              = 166   ; * the last byte used in the tape buffer
TAPE_BYTE               = 167
TAPE_PARITY             = 168
TAPE_CHECKSUM           = 169
TAPE_COUNT              = 170
TAPE_PULSE              = 171
TRANSFER                = 172   ; * the byte being loaded or saved
TRANSFER_END            = 174   ; *
ROW_TEXT                = 176   ;   the row being cleared or copied from
TAPE_BUFFER             = 178   ; * its address
ROW_COLOUR              = 180
TAPE_COPY               = 182   ;   bit 7: the first of a block's two copies
NAME_LENGTH             = 183   ; *
FILE_NUMBER             = 184   ; *
SECONDARY               = 185   ; *
DEVICE                  = 186   ; *
FILE_NAME               = 187   ; * its address
TAPE_FAULTS             = 189   ;   status bits for the copy being read
TAPE_COMPARING          = 190
TAPE_TIMER              = 191
MOTOR_HELD              = 192   ; * not 0: a key down on the deck does not start the motor
TRANSFER_START          = 193   ; *
LOAD_ADDRESS            = 195   ; *
LAST_KEY                = 197   ; *
KEY_COUNT               = 198   ; *
REVERSE                 = 199   ; *
INPUT_END               = 200   ; * the length of the line being read back
INPUT_ROW               = 201   ; * where typing began
INPUT_COLUMN            = 202   ; *
KEY                     = 203   ; *
CURSOR_OFF              = 204   ; *
BLINK_TIMER             = 205   ; *
UNDER_CURSOR            = 206   ; *
CURSOR_SHOWN            = 207   ; *
READING_LINE            = 208   ; * not 0: a typed line is being handed out
LINE_TEXT               = 209   ; * the cursor's logical line
COLUMN                  = 211   ; * within that line
QUOTE_MODE              = 212   ; *
LINE_END                = 213   ; * its last column
ROW                     = 214   ; *
LAST_PRINTED            = 215   ; *
INSERTS                 = 216   ; *
ROW_LINKS               = 217   ; * each row's page; bit 7 if it starts a line; then an end mark
FIRST_ROW               = 242   ;   of the cursor's line
LINE_COLOUR             = 243   ; *
KEY_TABLE               = 245   ; *

FILE_NUMBERS            = 601   ; * ten of each
FILE_DEVICES            = 611   ; *
FILE_SECONDARIES        = 621   ; *
KEY_BUFFER              = 631   ; *
RAM_BOTTOM              = 641   ; *
RAM_TOP                 = 643   ; *
SERIAL_TIMEOUTS         = 645   ; *
INK                     = 646   ; *
INK_UNDER_CURSOR        = 647   ; *
SCREEN_PAGE             = 648   ; *
KEY_BUFFER_SIZE         = 649   ; *
REPEAT_MODE             = 650   ; * 128 all keys, 64 none
REPEAT_TIMER            = 651   ; *
REPEAT_DELAY            = 652   ; *
SHIFT_KEYS              = 653   ; *
LAST_SHIFT_KEYS         = 654   ; *
DECODE_VECTOR           = 655   ; *
CASE_LOCKED             = 657   ; *
PRINTING                = 658   ; * 0 while a line is typed: it grows by pushing rows down
SAVED_JIFFY_PERIOD      = 671   ;   while the tape borrows the timer

KERNAL_VECTORS          = 788   ; * all sixteen
IRQ_VECTOR              = 788
BRK_VECTOR              = 790
NMI_VECTOR              = 792
OPEN_VECTOR             = 794
CLOSE_VECTOR            = 796
SELECT_INPUT_VECTOR     = 798
SELECT_OUTPUT_VECTOR    = 800
DESELECT_VECTOR         = 802
READ_VECTOR             = 804
WRITE_VECTOR            = 806
STOP_VECTOR             = 808
GET_VECTOR              = 810
FORGET_FILES_VECTOR     = 812
LOAD_VECTOR             = 816
SAVE_VECTOR             = 818
USUAL_TAPE_BUFFER       = 828   ; *

; Devices
KEYBOARD                = 0
TAPE                    = 1
RS232                   = 2
SCREEN                  = 3
FIRST_SERIAL_DEVICE     = 4

; Bits of STATUS
WRITE_TIMED_OUT         = $01
READ_TIMED_OUT          = $02
SHORT_BLOCK             = $04
MISMATCH                = $10
BAD_CHECKSUM            = $20
END_OF_FILE             = $40
NO_DEVICE               = $80
