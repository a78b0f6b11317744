; BASIC's way to the machine: POKE, PEEK, WAIT and SYS.

; Reads an address.
; Out: INTEGER.  Changes: A, X, Y.
        section
evaluate_address:
        jsr evaluate_number
        jmp acc_to_address

; POKE address, byte
        section
do_poke:
        pace PACE_POKE
        jsr evaluate_address
        jsr comma_byte
        txa
        ldy #0
        sta (INTEGER),y
        rts

; PEEK(address). It may be inside a POKE, whose address it must keep.
        section
fn_peek:
        pace PACE_PEEK
        push_word INTEGER
        jsr acc_to_address
        ldy #0
        lda (INTEGER),y
        tay
        pull_word INTEGER
        jmp acc_from_byte

; WAIT address, mask [,inverted bits]
        section
do_wait:
        pace PACE_WAIT
        jsr evaluate_address
        jsr comma_byte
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
do_sys:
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
.call:  ldx INTEGER                     ; RTS adds 1
        ldy INTEGER+1
        txa
        bne .same_page
        dey
.same_page:
        dex
        tya
        pha
        txa
        pha
        ldy SYS_Y
        ldx SYS_X
        lda SYS_FLAGS
        pha
        lda SYS_A
        plp

; SYS leaves through here, where a host can see what a program calls.
call_machine_code:
        rts
