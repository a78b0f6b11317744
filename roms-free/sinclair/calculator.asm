; The calculator: an interpreter of one-byte opcodes that work on the calculator stack.
;
; Most operations are plain subroutines, which machine code also calls directly. They get their
; opcode in A and may change every register but AF', IX and IY. Those in the first section steer the
; interpreter, and can only be used as opcodes.

        section
; Runs the opcodes that follow the call, up to OP_END or OP_RETURN.
; In: B the count for OP_LOOP.  Out: HL the top value, DE = STKEND.  Keeps: BC.
calculate:
        pop hl
.next:  ld a,(hl)
        inc hl
        push bc
        push hl
        call operate
        pop hl
        pop bc
        jr .next

; Counts B down, and branches unless it reaches zero.
calculator_loop:
        pop hl
        pop hl
        pop bc
        dec b
        jr calculator_jump.decide

; Pops a number, and branches unless it is zero.
calculator_jump_if_true:
        call pop_test
        jr calculator_jump.unwind

; Branches by the next byte, which is signed and counts from its own address.
calculator_jump:
        and a                   ; the opcode: not zero
.unwind:
        pop hl
        pop hl
        pop bc
.decide:
        ld a,1
        jr z,.step
        ld a,(hl)
.step:  ld e,a
        rla
        sbc a,a
        ld d,a
        add hl,de
        jr calculate.next

; Pushes the packed number that follows. Its first byte holds the mantissa's length less one in the
; top two bits, and the exponent less PACKED_BIAS in the others; if those are zero, that comes next.
PACKED_BIAS = $50
calculator_literal:
        call new_value
        ex de,hl
        pop hl
        pop hl
        ld c,(hl)
        ld a,c
        and $3F
        jr nz,.exponent
        inc hl
        ld a,(hl)
.exponent:
        inc hl
        add a,PACKED_BIAS
        ld (de),a
        ld a,c
        rlca
        rlca
        and 3
        ld c,a
        ld b,VALUE_SIZE - 1
.mantissa:
        xor a
        bit 7,c
        jr nz,.store
        ld a,(hl)
        inc hl
        dec c
.store: inc de
        ld (de),a
        djnz .mantissa
        pop bc
        jr calculate.next

        section
; Goes on with the machine code that follows.
calculator_end:
        pop hl
        pop hl
        pop bc
        push hl
        ld de,(STKEND)
        jp top_value

        section
; Ends the opcodes, and returns from the routine that holds them.
calculator_return:
        pop hl
        pop hl
        pop bc
        ret

        section
; Does one operation.
; In: A its opcode.
operate:
        ld h,0
        ld l,a
        add hl,hl
        and a
        jp m,.indexed
        ld de,calculator_table
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        jp (hl)

.indexed:
        ld c,a
        and $1F
        ld e,a
        add a,a
        add a,a
        add a,e
        ld e,a
        ld d,0
        ld hl,constants
        ld a,c
        cp OP_STORE
        jr c,.push
        ld hl,(MEM)
.push:  add hl,de
        sub OP_STORE
        cp OP_RECALL - OP_STORE
        jp nc,push_copy
        ex de,hl
        call top_value
        jp copy_value

        section
; In the order of OP_ZERO and the rest.
constants:
        if SPECTRUM
        db 0, 0, 0, 0, 0
        db 0, 0, 1, 0, 0
        real 0.5, 1.5707963267949
        db 0, 0, 10, 0, 0
        else
        real 0, 1, 0.5, 1.5707963267949, 10
        endif
        real 0.69314718055995, 0.15915494309190
        if !SPECTRUM
        real 1e7
        endif
