; FOR and NEXT.

; A FOR frame on the stack.
FOR_TAG = TOKEN_FIRST
FOR_VARIABLE = 1
FOR_LIMIT = 3
FOR_STEP = 8
FOR_LINE = 13
FOR_TEXT = 15
FOR_SIZE = 17

        section
; FOR variable = first TO limit [STEP step]
do_for:
        pace PACE_FOR
        jsr read_name
        jsr make_scalar
        jsr assign
        jsr need_number
        leau ,x
        leas 2,s
        bsr find_loop
        bne .new
        leas FOR_SIZE,x                 ; a loop begun again ends the old one, and those inside it
.new:   leas -FOR_SIZE,s
        jsr need_stack
        lda #FOR_TAG
        sta ,s
        stu FOR_VARIABLE,s
        expect TOKEN_TO
        jsr evaluate_number
        leax FOR_LIMIT,s
        jsr store_acc
        ldx #one
        jsr load_acc
        lda #TOKEN_STEP
        jsr accept_char
        bne .step
        pace PACE_STEP
        jsr evaluate_number
.step:  leax FOR_STEP,s
        jsr store_acc
        ldx <CURRENT_LINE
        stx FOR_LINE,s
        ldx <TEXT
        stx FOR_TEXT,s
        jmp next_statement

; Looks for a loop among the frames above the return address, as far as the latest GOSUB.
; In: U its variable, or 0 for any.  Out: Z and X the frame, if there is one.  Changes: A.
find_loop:
        leax 2,s
.frame: lda ,x
        cmpa #FOR_TAG
        bne .done
        cmpu FOR_VARIABLE,x
        beq .done
        cmpu <ZERO_WORD
        beq .done
        leax FOR_SIZE,x
        bra .frame
.done:  rts

; NEXT [variable[,variable]...]
do_next:
        leas 2,s
        beq .any
.named: jsr make_variable
        leau ,x
        bra .find
.any:   ldu <ZERO_WORD
.find:  pace PACE_NEXT
        ldb #ERROR_NF
        bsr find_loop
        lbne raise_error
        leas ,x
        leax FOR_STEP,s
        jsr load_operand
        ldb <ARG_EXP
        beq .signed
        ldb <ARG_SIGN
        orb #1
.signed:
        ldx FOR_VARIABLE,s
        pshs b,x
        jsr load_acc
        jsr add
        ldx 1,s
        jsr store_acc
        leax FOR_LIMIT + 3,s
        jsr compare_memory
        addb ,s         ; 0 when the variable has passed the limit in the step's direction
        leas 3,s
        beq .finished
        ldx FOR_LINE,s
        ldu FOR_TEXT,s
        jsr go_back
.run:   jmp next_statement
.finished:
        leas FOR_SIZE,s
        jsr accept_comma
        beq .named
        bra .run
