; FOR and NEXT. Each open loop is a frame on the stack; these are its offsets from the stack
; pointer.

LOOP_MARK       = 1             ; TOKEN_FOR
LOOP_VARIABLE   = 2
LOOP_TEXT       = 4             ; the end of the FOR statement
LOOP_LINE       = 6
LOOP_STEP       = 8
LOOP_LIMIT      = 13
LOOP_SIZE       = 17

; FOR variable = first TO limit [STEP step]
        section
do_for:
        pace PACE_FOR
        jsr read_name
        bit IS_INTEGER
        bpl .real
        jmp syntax_error
.real:  jsr make_scalar
        jsr aim_at_variable
        jsr assign_expression
        jsr need_number
        pla
        pla
        tsx
        jsr find_loop
        bne .fresh
        txa                             ; this variable's old loop goes, with all inside it
        clc
        adc #LOOP_SIZE
        tax
        txs
.fresh: jsr need_stack
        tsx
        txa
        sec
        sbc #LOOP_SIZE
        tax
        txs

        lda #TOKEN_TO
        jsr expect_char
        jsr evaluate_number
        lda #LOOP_LIMIT
        jsr .store_in_frame
        jsr load_one
        jsr this_char
        cmp #TOKEN_STEP
        bne .stepped
        pace PACE_STEP
        jsr next_char
        jsr evaluate_number
.stepped:
        lda #LOOP_STEP
        jsr .store_in_frame

        tsx
        ldy #1
.pair:  lda CURRENT_LINE,y
        sta STACK + LOOP_LINE + 1,x
        lda TEXT,y
        sta STACK + LOOP_TEXT + 1,x
        lda TARGET,y
        sta STACK + LOOP_VARIABLE + 1,x
        dex
        dey
        bpl .pair
        lda #TOKEN_FOR
        sta STACK + LOOP_MARK + 2,x
        jmp next_statement

.store_in_frame:
        tsx
        stx COUNT
        clc
        adc COUNT
        adc #2                          ; past this call's return address
        tax
        ldy #>STACK
        jmp store_acc

; Searches the loops opened since the last GOSUB.
; In: X stack pointer; TARGET the loop's variable, or a high byte of 0 for the innermost.
; Out: Z and X at its frame; or X past them all, and A the mark there.
        section
find_loop:
        lda STACK + LOOP_MARK,x
        cmp #TOKEN_FOR
        bne .done
        lda TARGET+1
        beq .done
        eor STACK + LOOP_VARIABLE + 1,x
        bne .outward
        lda TARGET
        eor STACK + LOOP_VARIABLE,x
        beq .done
.outward:
        txa
        clc
        adc #LOOP_SIZE
        tax
        bcc find_loop
.done:  rts

; NEXT [variable, ...]. A loop ends when its variable has passed the limit, or with STEP 0 has met
; it.
        section
do_next:
        tsx
        inx
        inx
        txs
        tay
        beq .innermost
        eor #':'
        bne .named
.innermost:
        sta TARGET+1
        beq .find                       ; always
.named: jsr take_target
.find:  pace PACE_NEXT
        tsx
        jsr find_loop
        bne .stray
        txs
        lda STACK + LOOP_VARIABLE,x
        sta TARGET
        lda STACK + LOOP_VARIABLE + 1,x
        sta TARGET+1
        txa
        clc
        adc #LOOP_STEP
        ldy #>STACK
        jsr load_acc
        jsr sign_of_acc
        sta RELATION
        lda TARGET
        ldy TARGET+1
        jsr add_memory
        ldx TARGET
        ldy TARGET+1
        jsr store_acc
        tsx
        txa
        clc
        adc #LOOP_LIMIT
        ldy #>STACK
        jsr compare_memory
        tsx
        cmp RELATION
        beq .ended

        lda STACK + LOOP_TEXT,x
        sta TEXT
        lda STACK + LOOP_TEXT + 1,x
        sta TEXT+1
        lda STACK + LOOP_LINE,x
        sta CURRENT_LINE
        lda STACK + LOOP_LINE + 1,x
        sta CURRENT_LINE+1
.done:  jmp next_statement

.ended: txa
        adc #LOOP_SIZE - 1              ; carry is set
        tax
        txs
        jsr more_arguments
        bne .named
        beq .done                       ; always
.stray: ldx #ERROR_NEXT_WITHOUT_FOR
        jmp raise_error
