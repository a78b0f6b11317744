; Data files: OPEN, CLOSE and EOF, and their characters, which pass through TAPE_BUFFER.

        section
; OPEN "I" or "O",[#]device[,name]
do_open:
        jsr HOOK_OPEN
        jsr evaluate_string
        jsr first_char
        pshs b
        jsr expect_comma
        jsr evaluate_device
        pshs b
        jsr optional_argument
        jsr read_file_name
        puls d
        cmpb #'O'
        beq .output
        cmpb #'I'
        bne .wrong
        inca
        bmi .wrong
        bne start_reading.done
        jsr find_file
        tst HEADER_ASCII
        bne start_reading
.wrong: jmp file_mode_error
.output:
        inca
        bne start_reading.done
        lda #KIND_DATA
; Starts a file of text.
; In: A kind.
open_for_output:
        ldb #$FF
        ldx <ZERO_WORD
        leay ,x
        jsr write_header
        lda #FILE_OUTPUT
        sta <FILE_STATE
        clr <BUFFER_COUNT
        rts

; Opens the file whose name block has just been read, and reads its first block.
start_reading:
        jsr start_file_blocks
        jsr refill_buffer
        lda #FILE_INPUT
        sta <FILE_STATE
.done:  rts

        section
; Reads the next block that holds anything.
; Out: BUFFER_NEXT; BUFFER_COUNT, which is 0 at the file's end.  Changes: D, X.
refill_buffer:
        jsr motor_on
        ldx #TAPE_BUFFER
        stx <BUFFER_NEXT
        clr <BUFFER_COUNT
        jsr read_file_block
        bmi .done
        lda <BLOCK_LENGTH
        beq refill_buffer
        sta <BUFFER_COUNT
.done:  jmp motor_off

; Out: A the file's next character; or END_OF_FILE set.  Changes: nothing else.
read_tape_char:
        tst <BUFFER_COUNT
        bne .some
        com <END_OF_FILE
        rts
.some:  pshs d,x
        ldx <BUFFER_NEXT
        lda ,x+
        sta ,s
        stx <BUFFER_NEXT
        dec <BUFFER_COUNT
        bne .done
        bsr refill_buffer
.done:  puls d,x,pc

        section
; Adds A to the file being written, if there is one.
; Changes: nothing.
write_tape_char:
        pshs d,x
        ldb <FILE_STATE
        cmpb #FILE_OUTPUT
        bne .done
        ldx #TAPE_BUFFER
        ldb <BUFFER_COUNT
        abx
        sta ,x
        incb
        stb <BUFFER_COUNT
        cmpb #FULL_BLOCK
        bne .done
        bsr flush_buffer
        jsr check_break_key
.done:  puls d,x,pc

; Writes what TAPE_BUFFER holds, if anything.
; Changes: D, X.
flush_buffer:
        ldb <BUFFER_COUNT
        beq close_file.done
        clr <BUFFER_COUNT
        lda #BLOCK_DATA
        jmp write_lone_block

; CLOSE [[#]device[,[#]device]...]
do_close:
        beq close_files
.device:
        jsr evaluate_device
        incb
        bne .more
        bsr close_file
.more:  jsr accept_comma
        beq .device
        rts

; Closes the tape file, if one is open, and goes back to the screen.
; Changes: D, X.
close_files:
        jsr HOOK_CLOSE_ALL
close_file:
        jsr HOOK_CLOSE
        clr <DEVICE
        lda <FILE_STATE
        clr <FILE_STATE
        cmpa #FILE_OUTPUT
        bne .done
        bsr flush_buffer
        ldd #BLOCK_END * 256
        jmp write_lone_block
.done:  rts

        section
; EOF(device)
fn_eof:
        jsr HOOK_EOF
        jsr acc_to_device
        tfr b,a
        ldb #FILE_INPUT
        jsr require_device_open
        clrb
        tsta
        beq .result
        tst <BUFFER_COUNT
        bne .result
        decb
.result:
        jmp acc_from_signed_byte
