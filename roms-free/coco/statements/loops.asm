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
        jsr require_number
        leau ,x
        leas 2,s
        bsr find_loop
        bne .new
        leas FOR_SIZE,x                 ; a loop begun again ends the old one, and those inside it
.new:   leas -FOR_SIZE,s
        jsr check_stack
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
        jsr evaluate_number
.step:  leax FOR_STEP,s
        jsr store_acc
        ldx <CURRENT_LINE
        stx FOR_LINE,s
        ldx <TEXT
        stx FOR_TEXT,s
        jmp run_next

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
.find:  ldb #ERROR_NF
        bsr find_loop
        lbne error
        leas ,x
        leax FOR_STEP,s
        jsr load_acc
        jsr sign_of_acc
        ldx FOR_VARIABLE,s
        pshs b,x
        jsr add
        ldx 1,s
        jsr store_acc
        leax FOR_LIMIT + 3,s
        jsr compare
        addb ,s                         ; 0 when the variable has passed the limit in the step's direction
        leas 3,s
        beq .finished
        ldx FOR_LINE,s
        ldu FOR_TEXT,s
        jsr go_back
.run:   jmp run_next
.finished:
        leas FOR_SIZE,s
        jsr accept_comma
        beq .named
        bra .run
