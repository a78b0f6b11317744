; The chips' registers, and the fixed places in the memory map.

STACK                   = $0100
EXPANSION_3K            = $0400
BUILT_IN_RAM            = $1000
SMALL_SCREEN            = $1E00         ; where the screen lies with less than 8K added
EXPANSION_8K            = $2000
RAM_LIMIT               = $8000
COLOUR_RAM              = $9400
CARTRIDGE_RESET         = $A000
CARTRIDGE_RESTORE       = $A002
CARTRIDGE_SIGNATURE     = $A004

; The 6560 or 6561
VIC                     = $9000
VIC_LEFT                = $9000
VIC_TOP                 = $9001
VIC_COLUMNS             = $9002         ; bit 7 is bit 9 of the screen's address
VIC_RASTER              = $9004         ; the line being drawn, halved
VIC_ADDRESSES           = $9005
LOWER_CASE_SET          = %00000010     ; in VIC_ADDRESSES

COLUMNS                 = 22
ROWS                    = 23
LONGEST_LINE            = 4 * COLUMNS
WHITE                   = 1
BLUE                    = 6

; VIA 1, which raises NMI
VIA1                    = $9110
VIA1_PORT_A             = $9111         ; reading it acknowledges RESTORE
VIA1_DIRECTION_B        = $9112
VIA1_DIRECTION_A        = $9113
VIA1_TIMER_1            = $9114
VIA1_MODES              = $911B
VIA1_LINES              = $911C
VIA1_FLAGS              = $911D
VIA1_ENABLE             = $911E
SWITCHES                = $911F  ; port A with no handshake: bit 0 serial clock, 1 data, 6 tape key
SERIAL_ATTENTION        = %10000000     ; in SWITCHES
MOTOR_OFF               = %00000010     ; in VIA1_LINES

; VIA 2, which raises IRQ
KEY_COLUMNS             = $9120         ; bit 3 is also the signal to the tape
KEY_ROWS                = $9121         ; reading it acknowledges an edge from the tape
VIA2_DIRECTION_B        = $9122
VIA2_DIRECTION_A        = $9123
VIA2_TIMER_1            = $9124
VIA2_LATCH_1            = $9126
VIA2_TIMER_2            = $9128
VIA2_MODES              = $912B
VIA2_LINES              = $912C
VIA2_FLAGS              = $912D
VIA2_ENABLE             = $912E
KEY_ROWS_QUIET          = $912F         ; with no handshake
STOP_COLUMN             = %11110111     ; in KEY_COLUMNS, between scans
ONLY_STOP_DOWN          = %11111110     ; in KEY_ROWS
TAPE_RISING_EDGE        = %00000001     ; in VIA2_LINES
SERIAL_CLOCK_PULLED     = %00000010
SERIAL_DATA_PULLED      = %00100000

; Bits of either VIA's flag and enable registers
VIA_CA1                 = %00000010
VIA_TIMER_1             = %01000000
VIA_ALL                 = %01111111
VIA_SET                 = %10000000
