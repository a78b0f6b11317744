; Reaching the machine from BASIC: PEEK, POKE, EXEC, USR, VARPTR and TIMER.

        section
; PEEK(address)
fn_peek:
        pace PACE_PEEK
        jsr acc_to_unsigned
        ldb ,x
        jmp acc_from_byte

        section
; POKE address, value
do_poke:
        pace PACE_POKE
        jsr evaluate_unsigned
        pshs x
        jsr comma_byte
        puls x
        stb ,x
        leax -HOOK_STATEMENT,x
        cmpx #3
        bhs .done
        leas 2,s        ; listings poke this hook a byte at a time: it may be half written
        jmp resume
.done:  rts

        section
; EXEC [address]
do_exec:
        beq .call
        jsr evaluate_unsigned
        stx <EXEC_ADDRESS
.call:  ldx <EXEC_ADDRESS
        clra
        clrb
        pshs x
; EXEC and USR leave through here, where a host can see what a program calls.
; In: the routine's address on the stack.
call_machine_code:
        rts

        section
; Reads the digit after USR, if there is one.
; Out: X where that routine's address is kept.
read_usr_slot:
        ldx #USR_ADDRESSES
        jsr <this_char
        bcc .done
        suba #'0'
        asla
        leax a,x
        jsr <next_char
.done:  rts

; DEF USR[digit] = address
define_usr:
        jsr <next_char
        expect FUNCTION_USR
        bsr read_usr_slot
        pshs x
        jsr expect_equals
        jsr evaluate_unsigned
        stx [,s++]
        rts

; USR[digit](value). The routine gets the type in A and the value at X.
fn_usr:
        bsr read_usr_slot
        ldx ,x
        pshs x
        jsr evaluate_brackets
        ldx #ACC_EXP
        lda <VALUE_TYPE
        beq .call
        ldx <STRING
        tsta
.call:  jmp call_machine_code

        section
; VARPTR(variable)
fn_varptr:
        pace PACE_VARPTR
        jsr expect_open
        jsr make_variable
        jsr expect_close
        tfr x,d
        jmp acc_from_unsigned

        section
; TIMER
fn_timer:
        pace PACE_TIMER
        ldd TIMER
        jmp acc_from_unsigned

        section
; TIMER = count
do_timer:
        jsr expect_equals
        jsr evaluate_unsigned
        stx TIMER
        rts
