; PLAY.

WHOLE_NOTE = 256                        ; less TEMPO x NOTE_LENGTH each field
NOTE_COUNT = 12
HIGHEST_OCTAVE = 5

        section
; PLAY string
do_play:
        jsr evaluate_string
        ldu #play_command
        jmp run_script

        section
; Obeys the command whose first character is in A.
play_command:
        pace PACE_PLAY_COMMAND
        ldu #play_commands
        jsr find_command
        beq .note
        jmp ,u
.note:  suba #'A'
        cmpa #'G' - 'A'
        bls .letter
        ldx <SCRIPT_TEXT
        leax -1,x
        stx <SCRIPT_TEXT
        jsr script_byte
        bra .numbered
.letter:
        ldx #note_numbers
        ldb a,x
        jsr script_peek
        cmpa #'#'
        beq .sharp
        cmpa #'+'
        beq .sharp
        cmpa #'-'
        bne .numbered
        subb #2
.sharp: incb
        stx <SCRIPT_TEXT
.numbered:
        decb
        cmpb #NOTE_COUNT
        lbhs invalid_argument
        aslb
        ldx #half_waves
        ldx b,x
        lda <OCTAVE
        pshs a
        tfr x,d
.octave:
        dec ,s
        beq .pitched
        lsra
        rorb
        bra .octave
.pitched:
        leas 1,s
        tfr d,x
        lda <OCTAVE
        cmpa #HIGHEST_OCTAVE
        bne .tuned
        leax -4,x                       ; the top octave is a little sharp on the original
.tuned: lda <VOLUME
        pshs a
        lda <NOTE_DOTS
        ldb <NOTE_LENGTH
; In: B length, A dots, X half-wave, and the volume on the stack.
.timed: pshs a
        lda <TEMPO
        mul
        tfr d,u
        puls a
        ldb #WHOLE_NOTE / 2
        mul
        addd #WHOLE_NOTE
        tfr d,y
        puls a
        jmp play_tone

        section
play_commands:
        command 'O', play_octave
        command 'V', play_volume
        command 'L', play_length
        command 'T', play_tempo
        command 'P', play_pause
        command 'N', play_octave.done
        db 0

        section
note_numbers:
        db 10, 12, 1, 3, 5, 6, 8

        section
; Cycles in half a wave, from C to B of octave 1, whose A is 108.8 Hz.
half_waves:
        dw 6889, 6502, 6137, 5793, 5468, 5161, 4871, 4598, 4340, 4096, 3866, 3649

        section
play_octave:
        ldb <OCTAVE
        bsr read_positive_setting
        cmpb #HIGHEST_OCTAVE
        bhi read_setting.wrong
        stb <OCTAVE
.done:  rts

play_volume:
        ldb <VOLUME
        bsr read_setting
        cmpb #LOUDEST
        bhi read_setting.wrong
        stb <VOLUME
        rts

play_tempo:
        ldb <TEMPO
        bsr read_positive_setting
        stb <TEMPO
        rts

play_length:
        ldb <NOTE_LENGTH
        bsr read_positive_setting
        stb <NOTE_LENGTH
        bsr read_dots
        sta <NOTE_DOTS
        rts

play_pause:
        jsr script_byte
        jsr require_count
        bsr read_dots
        clr ,-s
        ldx #WHOLE_NOTE
        jmp play_command.timed

; Out: A how many dots come next.  Changes: X.
read_dots:
        clr ,-s
.next:  jsr script_peek
        cmpa #'.'
        bne .done
        stx <SCRIPT_TEXT
        inc ,s
        bra .next
.done:  puls a,pc

; Reads a number, or one of + - > < which add one, take one, double and halve.
; In: B the setting now.  Out: B.
read_positive_setting:
        bsr read_setting
        jmp require_count
read_setting:
        jsr script_peek
        cmpa #'+'
        beq .more
        cmpa #'-'
        beq .less
        cmpa #'>'
        beq .double
        cmpa #'<'
        lbne script_byte
        lsrb
        bra .changed
.more:  addb #1
        bra .check
.less:  subb #1
        bra .check
.double:
        aslb
.check: bcs .wrong
.changed:
        stx <SCRIPT_TEXT
        rts
.wrong: jmp invalid_argument
