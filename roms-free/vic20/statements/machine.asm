; BASIC's way to the machine: POKE, PEEK, WAIT and SYS.

; Reads an address.
; Out: INTEGER.  Changes: A, X, Y.
        section
evaluate_address:
        jsr evaluate_number
        jmp acc_to_address

; POKE address, byte
        section
statement_poke:
        jsr evaluate_address
        jsr evaluate_next_byte
        txa
        ldy #0
        sta (INTEGER),y
        rts

; PEEK(address). It may be inside a POKE, whose address it must keep.
        section
function_peek:
        push_word INTEGER
        jsr acc_to_address
        ldy #0
        lda (INTEGER),y
        tay
        pull_word INTEGER
        jmp acc_from_y

; WAIT address, mask [,inverted bits]
        section
statement_wait:
        jsr evaluate_address
        jsr evaluate_next_byte
        stx TARGET
        ldx #0
        jsr more_arguments
        beq .wait
        jsr evaluate_byte
.wait:  txa
        ldy #0
        eor (INTEGER),y
        and TARGET
        beq .wait
        rts

; SYS address. The registers pass in and out through SYS_A to SYS_FLAGS.
        section
statement_sys:
        jsr evaluate_address
        jsr .call
        php
        sty SYS_Y
        stx SYS_X
        sta SYS_A
        pla
        sta SYS_FLAGS
        cld
        rts
.call:  ldy SYS_Y
        ldx SYS_X
        lda SYS_FLAGS
        pha
        lda SYS_A
        plp
        jmp (INTEGER)
