; Loading and saving a stretch of memory: what tape and disk have in common.

; Loads or verifies the file described by set_file and set_name.
; In: A 0 to load; X, Y where to, if the secondary address is 0.
; Out: X, Y the end; carry set on failure.  Changes: A.
        section
begin_load:
        stx LOAD_ADDRESS
        sty LOAD_ADDRESS+1
        jmp (LOAD_VECTOR)

        pin $F549                       ; the default of vector 816
load_memory:
        sta VERIFYING
        jsr choose_storage
        bcs .serial
        bne .illegal
        jsr load_from_tape
        jmp .loaded
.serial:
        jsr load_from_serial
.loaded:
        ldx TRANSFER_END
        ldy TRANSFER_END+1
        rts
.illegal:
        jmp fail_illegal_device

; Saves memory as the file described by set_file and set_name.
; In: A the zero-page address of a pointer to the start; X, Y the end.
; Out: carry set on failure.  Changes: A, X, Y.
        section
begin_save:
        stx TRANSFER_END
        sty TRANSFER_END+1
        tax
        ldy 1,x
        lda 0,x
        sta TRANSFER_START
        sty TRANSFER_START+1
        jmp (SAVE_VECTOR)

        pin $F685                       ; the default of vector 818
save_memory:
        jsr choose_storage
        bcs .serial
        bne .illegal
        jmp save_to_tape
.serial:
        jmp save_to_serial
.illegal:
        jmp fail_illegal_device

; Clears the status and sorts the device.
; Out: carry set if it is serial; else Z if it is the tape.  Changes: A.
        section
choose_storage:
        lda #0
        sta STATUS
        lda DEVICE
        cmp #FIRST_SERIAL_DEVICE
        eor #TAPE
        rts

; Points TRANSFER at the first byte.
; Changes: A.
        section
rewind_transfer:
        copy_word TRANSFER_START, TRANSFER
        rts

; Moves TRANSFER on a byte, and goes on as test_transfer_end.
        section
step_transfer:
        inc_word TRANSFER

; Out: carry set if TRANSFER has reached TRANSFER_END.  Changes: A.
test_transfer_end:
        lda TRANSFER
        cmp TRANSFER_END
        lda TRANSFER+1
        sbc TRANSFER_END+1
        rts
