; Programs on tape: a header, then one block.

; The tape half of load_memory.
        section
load_from_tape:
        jsr await_play
        bcs .done
        jsr say_searching
.search:
        jsr find_header
        bcs .done
        cmp #DATA_FILE
        beq .search
        tax
        jsr transfer_as_in_header
        cpx #FIXED_PROGRAM
        beq .placed
        lda SECONDARY
        bne .placed

        sec                             ; the same length, from LOAD_ADDRESS
        lda TRANSFER_END
        sbc TRANSFER_START
        tax
        lda TRANSFER_END+1
        sbc TRANSFER_START+1
        tay
        clc
        txa
        adc LOAD_ADDRESS
        sta TRANSFER_END
        tya
        adc LOAD_ADDRESS+1
        sta TRANSFER_END+1
        copy_word LOAD_ADDRESS, TRANSFER_START

.placed:
        jsr say_loading
        lda VERIFYING
        jsr read_block
        bcs .done
        sta STATUS
.done:  rts

; The tape half of save_memory. Bit 0 of the secondary address fixes the program's address.
        section
save_to_tape:
        jsr await_record
        bcs .done
        jsr say_saving
        lda SECONDARY
        lsr
        lda #MOVABLE_PROGRAM
        bcc .header
        lda #FIXED_PROGRAM
.header:
        jsr write_header
        bcs .done
        jsr transfer_as_in_header
        lda #DATA_LEADER
        jsr write_block
        bcs .done
        jmp mark_end_if_asked
.done:  rts
