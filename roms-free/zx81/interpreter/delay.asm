; How the delays in pace.asm are spent.

        include "../../sinclair/delay.asm"

; A delay is one byte, to save room: n stands for n rounds of n, n - 1 ... 1 steps.
DELAY = $30                     ; a restart

DELAY_OVERHEAD = 136
DELAY_STEP     = 17

        macro delay_rounds clocks
        db sqrt(2 * clocks / DELAY_STEP - 2 * DELAY_OVERHEAD / DELAY_STEP + 4) - 1
        endm

; Waits for about this many clocks, and keeps every register.
        macro pace clocks
        if clocks > DELAY_OVERHEAD
        rst DELAY
        delay_rounds clocks
        endif
        endm

        macro operation_pace clocks
        if clocks > DELAY_OVERHEAD
        delay_rounds clocks
        else
        db 1
        endif
        endm

        section
; Waits before an operator or a function of an expression.
; In: C its opcode.  Changes: F, DE, HL.
pace_operation:
        ld hl,operation_paces - OP_SUBTRACT
        ld e,c
        ld d,0
        add hl,de

; Waits for the rounds in the byte at HL.
; Out: HL after it.
delay:  push af
        push bc
        ld a,(hl)
        inc hl
.round: ld b,a
.step:  nop
        djnz .step
        dec a
        jr nz,.round
        pop bc
        pop af
        ret

        section
; In the order of the opcodes.
operation_paces:
        operation_pace PACE_SUBTRACT        ; -
        operation_pace PACE_MULTIPLY        ; *
        operation_pace PACE_DIVIDE          ; /
        operation_pace PACE_POWER           ; **
        operation_pace PACE_LOGIC           ; OR
        operation_pace PACE_LOGIC           ; AND
        operation_pace PACE_COMPARE         ; <=
        operation_pace PACE_COMPARE         ; >=
        operation_pace PACE_COMPARE         ; <>
        operation_pace PACE_COMPARE         ; >
        operation_pace PACE_COMPARE         ; <
        operation_pace PACE_COMPARE         ; =
        operation_pace PACE_ADD             ; +
        operation_pace PACE_LOGIC           ; $ AND
        operation_pace PACE_STRING_COMPARE  ; $ <=
        operation_pace PACE_STRING_COMPARE  ; $ >=
        operation_pace PACE_STRING_COMPARE  ; $ <>
        operation_pace PACE_STRING_COMPARE  ; $ >
        operation_pace PACE_STRING_COMPARE  ; $ <
        operation_pace PACE_STRING_COMPARE  ; $ =
        operation_pace PACE_JOIN            ; $ +
        operation_pace PACE_NEGATE          ; sign -
        operation_pace PACE_CODE            ; CODE
        operation_pace PACE_VAL             ; VAL
        operation_pace PACE_LEN             ; LEN
        operation_pace PACE_SIN             ; SIN
        operation_pace PACE_COS             ; COS
        operation_pace PACE_TAN             ; TAN
        operation_pace PACE_ASN             ; ASN
        operation_pace PACE_ACS             ; ACS
        operation_pace PACE_ATN             ; ATN
        operation_pace PACE_LN              ; LN
        operation_pace PACE_EXP             ; EXP
        operation_pace PACE_INT             ; INT
        operation_pace PACE_SQR             ; SQR
        operation_pace PACE_SGN             ; SGN
        operation_pace PACE_ABS             ; ABS
        operation_pace PACE_PEEK            ; PEEK
        operation_pace PACE_PEEK            ; USR
        operation_pace PACE_STR             ; STR$
        operation_pace PACE_CHR             ; CHR$
        operation_pace PACE_NOT             ; NOT
