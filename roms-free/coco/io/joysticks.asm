; The joysticks, measured against the DAC a bit at a time.

AXIS_COUNT = 4
DAC_STEP = 4

        pin $A9DE                       ; machine code, also through [$A00A]
; Samples all four axes into JOYSTICKS. The sound is switched off, or it would click.
; Changes: D, X.
sample_joysticks:
        jsr disconnect_sound
        ldb #AXIS_COUNT - 1
.axis:  pshs b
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
        ldx #JOYSTICKS
        puls b
        sta b,x
        decb
        bpl .axis
        rts

        section
; JOYSTK(axis). Only axis 0 takes new samples.
fn_joystk:
        jsr acc_to_byte
        cmpb #AXIS_COUNT
        lbhs function_error
        pshs b
        tstb
        bne .read
        jsr sample_joysticks
.read:  ldx #JOYSTICKS
        puls b
        ldb b,x
        jmp byte_result
