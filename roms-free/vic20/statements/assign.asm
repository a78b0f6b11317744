; LET, and storing a value in a variable.

; Reads a variable's name, and makes it the one to assign.
; Out: TARGET, TARGET_TYPE.  Changes: A, X, Y.
        section
take_target:
        jsr make_variable

; The same, for the variable at A, Y that was just found.
aim_at_variable:
        sta TARGET
        sty TARGET+1
        lda IS_INTEGER
        lsr
        ora IS_STRING
        sta TARGET_TYPE
        rts

; [LET] variable = expression
        section
do_let:
        pace PACE_ASSIGNMENT
        jsr take_target
assign_expression:
        lda #TOKEN_EQUAL
        jsr expect_char
        jsr evaluate

; Stores the current value at TARGET.
; Changes: A, X, Y.
assign: bit TARGET_TYPE
        bpl .number
        jmp assign_string
.number:
        bvs .integer
        pace PACE_ASSIGN_NUMBER
        jsr need_number
        ldx TARGET
        ldy TARGET+1
        jmp store_acc
.integer:
        pace PACE_ASSIGN_INTEGER
        jsr need_number
        jsr round_acc
        jsr acc_to_signed
        pha
        tya
        ldy #1
        sta (TARGET),y
        dey
        pla
        sta (TARGET),y
        rts

; Each text in the string space has one owner, so another variable's is copied; the rest are shared.
        section
assign_string:
        pace PACE_ASSIGN_STRING
        jsr need_string
        bit TARGET+1
        bpl .variable
        jmp set_clock_from_string       ; TI$ has its place in ROM
.variable:
        lda DESCRIPTOR+1
        beq .take                       ; a temporary
        jsr open_string
        ldx POINTER
        cpx STRINGS
        tax
        lda POINTER+1
        sbc STRINGS+1
        bcc .take
        txa
        jsr reserve_string
        jsr append_string
        set_word DESCRIPTOR, NEW_LENGTH
.take:  jsr drop_temporary
        ldy #2
.next:  lda (DESCRIPTOR),y
        sta (TARGET),y
        dey
        bpl .next
        rts
