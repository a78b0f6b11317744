; The tape deck's keys and motor. Blocks are read and written with interrupts off.

; Lets the deck run while one of its keys is down, so that a tape can be wound. Runs each jiffy.
; Changes: A.
        section
follow_tape_keys:
        bit SWITCHES
        bvc motor_on_unless_held
        lda #0
        sta MOTOR_HELD
motor_off:
        lda VIA1_LINES
        ora #%00001100 | MOTOR_OFF
        sta VIA1_LINES
        rts
motor_on_unless_held:
        lda MOTOR_HELD
        bne motor_on.done
motor_on:
        lda VIA1_LINES
        and #$FF - MOTOR_OFF
        sta VIA1_LINES
.done:  rts

; Out: Z if one of the deck's keys is down.  Changes: A.
        pin $F8AB                       ; published, not checked
test_deck_keys:
        lda SWITCHES
        and #%01000000
        rts

; Ask for the deck's keys, unless one is down already.
; Out: carry set if STOP was pressed instead.  Changes: A, X, Y.
        section
await_record:
        ldy #messages.press_record - messages
        skip_next
await_play:
        ldy #messages.press_play - messages
        bit SWITCHES
        bvc .ready
        jsr say
.wait:  jsr stop_held_now
        beq report_stop
        bit SWITCHES
        bvs .wait
        ldy #messages.ok - messages
        sty MOTOR_HELD
        jsr say
.ready: clc
        rts

; Out: carry set, A the error.
report_stop:
        lda #ERROR_STOPPED
        sec
        rts

; Takes the machine over for one block. Call it first, so that abandon_block can leave the caller.
; Changes: A, X.
        section
start_deck:
        sei
        tsx
        inx
        inx
        stx TAPE_STACK
        copy_word VIA2_LATCH_1, SAVED_JIFFY_PERIOD
        lda #STOP_COLUMN
        sta KEY_COLUMNS
        sta MOTOR_HELD
        jmp motor_on

; Leaves the routine that called start_deck, from any depth, because STOP is down.
        section
abandon_block:
        ldx TAPE_STACK
        txs
        jsr stop_deck
        jmp report_stop

; Gives the machine back.
; Out: carry clear.  Changes: A.
        section
stop_deck:
        jsr motor_off
        copy_word SAVED_JIFFY_PERIOD, VIA2_TIMER_1
        lda #STOP_COLUMN
        sta KEY_COLUMNS
        clc
        cli
        rts
