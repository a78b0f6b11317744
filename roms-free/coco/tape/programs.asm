; Programs and machine code on tape: CSAVE, CLOAD, their M forms, SKIPF, and DLOAD.

        section
; CSAVE [name][,A]
do_csave:
        cmpa #'M'
        beq save_code
        jsr read_file_name
        jsr accept_comma
        beq .text
        jsr expect_end
        ldx <SCALARS
        ldy <PROGRAM
        pshs x
        ldx <ZERO_WORD
        lda #KIND_BASIC
        bra save_bytes
.text:  expect 'A'
        jsr expect_end
        lda #KIND_BASIC
        jsr open_for_output
        lda #DEVICE_TAPE
        sta <DEVICE
        jsr print_new_line
        jsr read_line_range
        jsr list_lines
        jsr close_file
        jmp ready

; CSAVEM name,first,last,EXEC address
save_code:
        jsr <next_char
        jsr read_file_name
        jsr comma_unsigned
        pshs x
        jsr comma_unsigned
        cmpx ,s
        lblo invalid_argument
        leax 1,x
        pshs x
        jsr comma_unsigned
        jsr expect_end
        puls d,y
        pshs d
        lda #KIND_CODE
; Writes a file without gaps.
; In: A kind, X EXEC address, Y the first byte, and the address after the last on the stack.
save_bytes:
        clrb
        jsr write_header
        jsr write_leader
        leax ,y
.block: stx <BLOCK_ADDRESS
        jsr check_break_key
        ldd ,s
        subd <BLOCK_ADDRESS
        beq .end
        tsta
        beq .length
        ldb #FULL_BLOCK
.length:
        lda #BLOCK_DATA
        std <BLOCK_TYPE
        jsr write_block
        bra .block
.end:   leas 2,s
        lda #BLOCK_END
        std <BLOCK_TYPE
        jmp write_last_block

        section
; CLOAD [name]
do_cload:
        clr <FILE_STATE
        cmpa #'M'
        beq load_code
        jsr read_file_name
        jsr expect_end
        jsr find_file
        tst HEADER_ASCII
        bne .text
        lda HEADER_KIND
        bne file_mode_error
        jsr erase_program
        lda #FILE_PROGRAM
        sta <FILE_STATE
        jsr start_file_blocks
        ldx <PROGRAM
.block: tfr x,d
        addd #FULL_BLOCK
        jsr need_room
        jsr read_file_block
        bpl .block
        clr ,x+                         ; so that even a damaged program ends
        clr ,x+
        clr ,x
        clr <FILE_STATE
        jsr motor_off
        jsr program_changed
        jmp ready
.text:  jsr erase_program
        jsr start_reading
        lda #DEVICE_TAPE
        sta <DEVICE
        jmp next_command

file_mode_error:
        ldb #ERROR_FM
        jmp raise_error

; CLOADM [name][,offset]
load_code:
        jsr <next_char
        jsr read_file_name
        ldx <ZERO_WORD
        jsr optional_argument
        beq .find
        jsr evaluate_unsigned
.find:  pshs x
        jsr expect_end
        jsr find_file
        lda HEADER_KIND
        cmpa #KIND_CODE
        bne file_mode_error
        ldd HEADER_EXEC
        addd ,s
        std <EXEC_ADDRESS
        jsr start_file_blocks
        ldd HEADER_LOAD
        addd ,s++
        tfr d,x
.block: jsr read_file_block
        bpl .block
        jsr motor_off
        jmp close_file                  ; code that starts itself has loaded over its hook

        section
; SKIPF [name]
do_skipf:
        jsr read_file_name
        jsr find_file
        jsr start_file_blocks
.block: ldx #TAPE_BUFFER
        jsr read_file_block
        bpl .block
        jmp motor_off

        section
; DLOAD[M] [name][,speed]. It needs a host on the serial port, and none is supported: ?IO.
do_dload:
        lda #'M'
        jsr accept_char
        jsr read_file_name
        jsr optional_argument
        beq .fail
        ldb #1
        jsr evaluate_up_to
.fail:  jmp tape_error
