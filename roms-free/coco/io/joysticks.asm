; The joysticks, measured against the DAC a bit at a time.

AXIS_COUNT = 4
DAC_STEP = 4

        pin $A9DE                       ; machine code, also through [$A00A]
; Samples all four axes into JOYSTICKS. The sound is switched off, or it would click.
; Changes: D, X.
sample_joysticks:
        bsr sound_off
        ldx #JOYSTICKS + AXIS_COUNT
        ldb #AXIS_COUNT - 1
        entry $A9E5                     ; cartridges
; Samples axes B down to 0, into the bytes below X.
; Changes: D, X.
sample_axes:
        pshs b,x
        pace PACE_JOYSTICK_AXIS
        jsr select_source
        ldd #SERIAL_IDLE * 256 + $80
.bit:   pshs b
        ora ,s
        sta DAC
        tst KEY_ROWS_IN
        bmi .above
        eora ,s
.above: puls b
        lsrb
        cmpb #DAC_STEP
        bhs .bit
        lsra
        lsra
        puls b,x
        sta ,-x
        decb
        bpl sample_axes
        rts

        section
; JOYSTK(axis). Only axis 0 takes new samples.
fn_joystk:
        jsr acc_to_byte
        cmpb #AXIS_COUNT
        lbhs invalid_argument
        pshs b
        tstb
        bne .read
        jsr sample_joysticks
.read:  ldx #JOYSTICKS
        puls b
        ldb b,x
        jmp acc_from_byte
