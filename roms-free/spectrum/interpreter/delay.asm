; How the delays in pace.asm are spent.

        include "../../sinclair/delay.asm"

DELAY_OVERHEAD = 154            ; the clocks of a delay that goes round once
DELAY_STEP     = 26
OPERATION_STEP = 31

; Waits for a number of clocks, and keeps every register.
        macro pace clocks
        if clocks >= DELAY_OVERHEAD
        call delay
        dw (clocks - DELAY_OVERHEAD + DELAY_STEP / 2) / DELAY_STEP + 1
        else
        fine_pace clocks
        endif
        endm

        macro operation_pace clocks
        dw clocks / OPERATION_STEP
        endm

        section
; Waits for the count of steps in the word after the call.
delay:
        ex (sp),hl
        push af
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
.step:  dec de
        ld a,d
        or e
        jr nz,.step
        pop de
        pop af
        ex (sp),hl
        ret

        section
; Waits before an operator or a function of an expression.
; In: C its opcode.  Changes: AF, DE, HL.
pace_operation:
        ld hl,operation_paces - 2 * OP_SUBTRACT
        ld a,c
        call table_entry
.step:  ld a,h
        or l
        ret z
        dec hl
        jr .step

        section
; In the order of the opcodes.
operation_paces:
        operation_pace PACE_SUBTRACT        ; -
        operation_pace PACE_MULTIPLY        ; *
        operation_pace PACE_DIVIDE          ; /
        operation_pace PACE_POWER           ; ^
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
        operation_pace PACE_VAL             ; VAL$
        operation_pace PACE_USR_STRING      ; USR $
        operation_pace PACE_INKEY           ; INKEY$ #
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
        operation_pace PACE_IN              ; IN
        operation_pace PACE_PEEK            ; USR
        operation_pace PACE_STR             ; STR$
        operation_pace PACE_CHR             ; CHR$
        operation_pace PACE_NOT             ; NOT
