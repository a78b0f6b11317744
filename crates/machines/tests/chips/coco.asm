; A picture for each of the SAM's and the 6847's rules, and a look at the joysticks. The test puts a
; scene's address at SCENE, and fills the pages.

        cpu 6809
        image "basic", $A000, $2000

        vars $0100
SCENE:   ds 2
sticks:  ds 4                   ; for each axis, the comparator's bit with the DAC at 48
buttons: ds 1

ROWS          = $FF00
LINE_CONTROL  = $FF01
COLUMNS       = $FF02
FIELD_CONTROL = $FF03
DAC           = $FF20
DAC_CONTROL   = $FF21
MODE          = $FF22
MODE_CONTROL  = $FF23
SAM_MODE      = $FFC0
SAM_OFFSET    = $FFC6
DATA          = $34             ; a PIA's data register, its C2 low, and flags at falling edges
C2_HIGH       = $08
FINEST_GREEN  = $F0
FINEST_BUFF   = $F8

        macro poke address, value
        lda #value
        sta address
        endm

        pin $BFFE
        dw start

        section
start:  lds #$00FF
        poke DAC, $FC
        poke MODE, $F8
        poke COLUMNS, $FF
        poke LINE_CONTROL, DATA
        sta FIELD_CONTROL
        sta DAC_CONTROL
        sta MODE_CONTROL
        poke COLUMNS, $FF
.frame: lda COLUMNS
.field: lda FIELD_CONTROL
        bpl .field
; Mode 6, with 32 bytes for each line, from $2000.
        sta SAM_MODE + 3
        sta SAM_MODE + 5
        sta SAM_OFFSET + 2 * 4 + 1
        sta SAM_OFFSET + 2 * 5
        poke MODE, FINEST_GREEN
        jsr [SCENE]
        bra .frame

; Waits from the line after the fall of field sync until the picture's line 96 has begun.
await_middle:
        ldb #31 + 38 + 96
.line:  lda ROWS
.wait:  lda LINE_CONTROL
        bpl .wait
        decb
        bne .line
green:  rts

buff:   poke MODE, FINEST_BUFF
        rts

; To $6000.
page_flipped:
        bsr await_middle
        sta SAM_OFFSET + 2 * 5 + 1
        rts

; To mode 4, which shows each row twice.
mode_changed:
        bsr await_middle
        sta SAM_MODE + 2
        rts

joysticks:
        poke DAC, 48 * 4
        rept 4, axis
        poke LINE_CONTROL, DATA + axis % 2 * C2_HIGH
        poke FIELD_CONTROL, DATA + axis / 2 * C2_HIGH
        lda ROWS
        anda #$80
        sta sticks + axis
        endr
        lda ROWS
        anda #3
        sta buttons
        rts
