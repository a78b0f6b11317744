; Tones, SOUND and AUDIO.

TONE_LEVEL = SCRATCH
TONE_SWING = SCRATCH + 1                ; the bits that differ between the wave's two levels
TONE_HALF = SCRATCH + 2
TONE_DEBT = SCRATCH + 4                 ; cycles by which the last half-wave overran
DAC_MIDDLE = $7E                        ; with SERIAL_IDLE
LOUDEST = 31
TONE_LOOP_CYCLES = 41                   ; of each half-wave, outside the wait
TONE_WAIT_CYCLES = 7
SOURCE_DAC = 0
SOURCE_TAPE = 1

        section
; SOUND pitch, duration
do_sound:
        jsr evaluate_count
        pshs b
        jsr comma_byte
        jsr require_count
        puls a
        sta <PITCH
        jmp beep

        pin $A951                       ; EXEC 43345, which makes a click
; Sounds PITCH: a wave lasts 20 x (261 - PITCH) cycles.
; In: B duration, in units of four fields.
beep:
        lda #4
        mul
        tfr d,y
        ldb <PITCH
        lda #10
        mul
        pshs d
        ldd #10 * 261
        subd ,s++
        tfr d,x
        ldu #1
        lda #LOUDEST
        jmp play_tone

        section
; Plays a square wave.
; In: A volume, X cycles in half a wave, Y duration, U how much of that passes in each field.
play_tone:
        stu <TONE_RATE
        sty <TONE_LEFT
        leax -TONE_LOOP_CYCLES,x
        stx <TONE_HALF
        asla
        asla
        tfr a,b
        negb
        adda #DAC_MIDDLE
        addb #DAC_MIDDLE
        sta <TONE_LEVEL
        eorb <TONE_LEVEL
        stb <TONE_SWING
        ldb #SOURCE_DAC
        bsr connect_sound
        andcc #~INTERRUPT_MASKS & $FF
        ldd <ZERO_WORD
        std <TONE_DEBT
.half:  lda <TONE_LEVEL
        eora <TONE_SWING
        sta <TONE_LEVEL
        sta DAC
        ldd <TONE_DEBT
        addd <TONE_HALF
.wait:  subd #TONE_WAIT_CYCLES
        bpl .wait
        std <TONE_DEBT
        ldd <TONE_LEFT
        bne .half
        lda #DAC_MIDDLE
        sta DAC
        rts

; AUDIO ON or OFF
do_audio:
        jsr read_on_or_off
        lbne sound_off
        ldb #SOURCE_TAPE
; Sends a source to the loudspeaker.
; In: B source.  Changes: D, X.
connect_sound:
        bsr select_source
        jmp sound_on

; Sets the selector, which chooses both a source of sound and a joystick axis.
; In: B from 0 to 3.  Changes: D, X.
select_source:
        ldx #SELECTOR_LOW
        lsrb
        bsr set_control_line
        ldx #SELECTOR_HIGH
        lsrb
; In: X a PIA's control register, C the level for its output line.  Changes: A.
set_control_line:
        lda ,x
        anda #~CONTROL_LINE & $FF
        bcc .store
        ora #CONTROL_LINE
.store: sta ,x
        rts

        pin $A974                       ; games and cartridges
; Switch the loudspeaker off, or on.
; Changes: A.
sound_off:
        bra sound_on.off
        entry $A976                     ; games and cartridges
sound_on:
        lda #CONTROL_LINE
        ora SOUND_ENABLE
        bra .switch
.off:   lda #~CONTROL_LINE & $FF
        anda SOUND_ENABLE
.switch:
        sta SOUND_ENABLE
        rts

        section
; Reads ON or OFF.
; Out: Z for ON.
read_on_or_off:
        lda #TOKEN_ON
        jsr accept_char
        beq .done
        expect TOKEN_OFF
        lda #TOKEN_OFF
.done:  rts
