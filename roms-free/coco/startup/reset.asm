; Power-on and the reset button.

WARM = $55
TOP_OF_16K = $3FFF
TOP_OF_32K = $7FFF
FIRST_STRING_SPACE = 200
FIRST_PAGE_COUNT = 4
DISK_SIGNATURE = 'D' * 256 + 'K'

        pin $A027                       ; the reset vector, and EXEC 40999
; Sets up the chips, then restarts BASIC: warm if WARM_FLAG and WARM_START allow it.
reset:
        orcc #INTERRUPT_MASKS
        clra
        tfr a,dp
        ldx #pia_settings
        ldu #KEY_ROWS_IN
.pia:   ldd ,x++
        stb a,u
        cmpx #pia_settings_end
        bne .pia
        ldx #SAM
.sam:   sta ,x++
        cmpx #SAM + 32
        bne .sam
        ldx #SAM_64K
        lda VDG         ; with the columns low, only a 16K machine holds this line high
        bita #RAM_SIZE_SENSE
        beq .sized
        ldx #SAM_16K
.sized: sta ,x
        lds #NUMBER_TEXT
        jsr show_text_screen
        lda <WARM_FLAG
        cmpa #WARM
        bne .cold
        ldx <WARM_START
        lda ,x
        cmpa #OPCODE_NOP
        bne .cold
        jmp ,x
.cold:  jmp cold_start

        section
; Pairs of register and value. A data register gives directions until its control register is set.
pia_settings:
        db lo(SELECTOR_LOW), 0, lo(KEY_ROWS_IN), $00, lo(SELECTOR_LOW), $34
        db lo(SELECTOR_HIGH), 0, lo(KEY_COLUMNS), $FF, lo(SELECTOR_HIGH), $35, lo(KEY_COLUMNS), 0
        db lo(MOTOR), $34, lo(DAC), SERIAL_IDLE ; first, or a printer would see a start bit
        db lo(MOTOR), $30, lo(DAC), $FE, lo(MOTOR), $34
        db lo(SOUND_ENABLE), 0, lo(VDG), $F8, lo(SOUND_ENABLE), $37, lo(VDG), 0
pia_settings_end:

        section
; Builds every system variable, lets a cartridge take over, and greets the user.
cold_start:
        ldx #0
.clear: clr ,x+
        cmpx #TEXT_SCREEN
        bne .clear
        ldu #HOOKS
        ldd #OPCODE_RTS * 256 + HOOKS_END - HOOKS
        jsr fill_bytes
        ldu #SWI3_JUMP
        ldd #OPCODE_RTI * 256 + IRQ_JUMP - SWI3_JUMP
        jsr fill_bytes
        ldu #jumping_hooks
        ldd #hi(HOOKS) * 256
.hook:  ldb ,u+
        beq .values
        tfr d,x
        ldb #OPCODE_JMP
        stb ,x
        ldy #idle_hook
        sty 1,x
        bra .hook
.values:
        ldx #first_values
.run:   ldb ,x+
        beq .size_ram
        ldu ,x++
        jsr copy_bytes
        bra .run
.size_ram:
        ldx #TOP_OF_16K
        clr ,x
        lda #WARM
        sta TOP_OF_32K
        tst ,x                          ; 16K may appear twice
        bne .found
        cmpa TOP_OF_32K
        bne .found
        ldx #TOP_OF_32K
.found: leax -1,x
        stx <RAM_TOP
        stx <STRING_TOP
        leax -FIRST_STRING_SPACE,x
        stx <STRING_FLOOR
        jsr erase_program
        jsr clear_screen
        andcc #~INTERRUPT_MASKS & $FF
        ldx #CARTRIDGE_WAIT             ; one that starts itself interrupts us here
        jsr wait_counts
        ldx CARTRIDGE
        cmpx #DISK_SIGNATURE
        lbeq CARTRIDGE + 2
        lda #WARM
        sta <WARM_FLAG
        ldx #banner
        jsr print_text
        jmp ready

CARTRIDGE_WAIT = 2000

        section
banner:
        db "TYPEIN BASIC 1.0", ENTER, "FREE COLOR AND EXTENDED ROMS", ENTER, ENTER, 0

        section
        entry *
; Keeps the program and its variables.
warm_start:
        nop
        clr <DEVICE
        clr <FILE_STATE
        clr <TRACING
        jsr reset_stack
        jsr clear_screen
        jmp ready

; Starts a run of bytes for cold_start to copy.
        macro at address, length
        db length
        dw address
        endm

        section
first_values:
        at PROGRAM, 2
        dw GRAPHICS_PAGES + FIRST_PAGE_COUNT * PAGE_SIZE + 1
        at WARM_START, 2
        dw warm_start
        at TAPE_TUNING, 8
        db 18, 24, 10
        dw 128                          ; LEADER_LENGTH
        db 0
        dw 88                           ; BAUD_DELAY
        at PRINTER_ZONE, 18
        db 16, 112, 132, 0
        dw invalid_argument             ; EXEC_ADDRESS
        text_reader
        at FOREGROUND, 11
        db 3, 0, 0, 0, 0
        dw GRAPHICS_PAGES + PAGE_SIZE   ; PICTURE_END
        db 16
        dw GRAPHICS_PAGES
        db hi(GRAPHICS_PAGES)
        at IRQ_JUMP, 17
        jmp >field_interrupt
        jmp >cartridge_interrupt
        dw 0                            ; TIMER
        db 0, EXPONENT_BIAS             ; RANDOM_EXPONENT
        dw $4FC7, $5259                 ; RANDOM_SEED
        db $FF
        dw 1118                         ; DEBOUNCE_DELAY
        at USR_ADDRESSES, 28
        rept 10
        dw invalid_argument
        endr
        ds 8, $FF                       ; KEY_ROWS
        at HOOK_CHAR_OUT, 3
        jmp >default_char_out_hook
        db 0

        section
; Programs expect a JMP in these hooks: they change only its address, or pass on to it.
jumping_hooks:
        db lo(HOOK_CHAR_IN), lo(HOOK_CLOSE), lo(HOOK_PRINT), lo(HOOK_OPERAND), lo(HOOK_ERROR)
        db lo(HOOK_RUN), lo(HOOK_NUMBER), lo(HOOK_STATEMENT), lo(HOOK_TOKENIZE), 0
