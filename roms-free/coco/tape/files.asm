; Files on tape: names, name blocks, and finding a file.

NAME_SIZE = 8
HEADER_SIZE = 15
FULL_BLOCK = 255
BLOCK_NAME = 0
BLOCK_DATA = 1
BLOCK_END = $FF
KIND_BASIC = 0
KIND_DATA = 1
KIND_CODE = 2

; FILE_STATE
FILE_INPUT = 1
FILE_OUTPUT = 2
FILE_PROGRAM = 3                        ; half loaded

        section
; Reads a file's name, which may be left out.
; Out: FILE_NAME, FILE_NAME_LENGTH.
read_file_name:
        clrb
        jsr <this_char
        beq .pad
        jsr evaluate_string
        cmpb #NAME_SIZE
        bls .pad
        ldb #NAME_SIZE
.pad:   ldu #FILE_NAME_LENGTH
        stb ,u+
        jsr copy_bytes
        lda #' '
        ldb #NAME_SIZE
        subb FILE_NAME_LENGTH
        jmp fill_bytes

        section
; Reports ?AO if a file is open.
; Changes: nothing.
require_closed:
        tst <FILE_STATE
        beq .done
        ldb #ERROR_AO
        jmp raise_error
.done:  rts

; Writes a leader and the name block of FILE_NAME.
; In: A kind, B $FF for text in blocks with gaps or else 0, X EXEC address, Y load address.
write_header:
        bsr require_closed
        std HEADER_KIND
        stb HEADER_GAPS
        stx HEADER_EXEC
        sty HEADER_LOAD
        ldx #FILE_NAME
        ldu #TAPE_BUFFER
        ldb #NAME_SIZE
        jsr copy_bytes
        ldd #BLOCK_NAME * 256 + HEADER_SIZE
; Writes a leader and a block from TAPE_BUFFER, and stops the motor.
; In: A type, B length.  Changes: D, X.
write_lone_block:
        std <BLOCK_TYPE
        ldx #TAPE_BUFFER
        stx <BLOCK_ADDRESS
        jsr write_leader
; Writes a block, and stops the motor.
write_last_block:
        jsr write_block
        jmp motor_off

        section
; Reads the tape as far as the name block of FILE_NAME, or of any file if that is empty.
; At the prompt it shows S while it searches, and the names that it meets.
; Out: the block in TAPE_BUFFER, FILE_GAPS, the motor off.
find_file:
        jsr require_closed
        clrb
        lda #'S'
        bsr .show
.next:  jsr find_leader
        ldx #TAPE_BUFFER
        stx <BLOCK_ADDRESS
        jsr read_block
        ora <BLOCK_TYPE
        bne .next
        tst FILE_NAME_LENGTH
        beq .found
        ldx #FILE_NAME
        ldu #TAPE_BUFFER
        ldb #NAME_SIZE
.letter:
        lda ,x+
        cmpa ,u+
        bne .other
        decb
        bne .letter
.found: lda HEADER_GAPS
        sta <FILE_GAPS
        jsr motor_off
        lda #'F'
        ldb #NAME_SIZE
.show:  ldx <CURRENT_LINE
        leax 1,x
        bne .done
        pshs d
        lda <DEVICE
        clr <DEVICE
        pshs a
        jsr clear_screen
        ldd 1,s
        jsr print_character
        jsr print_space
        ldx #TAPE_BUFFER
        jsr print_bytes
        puls a,x
        sta <DEVICE
.done:  rts
.other: lda #'S'
        ldb #NAME_SIZE
        bsr .show
        bra .next

        section
; Reads the next block of a file to X. ?IO if it is bad.
; In: X address.  Out: X past the end, N if it is the end block.
read_file_block:
        stx <BLOCK_ADDRESS
        jsr check_break_key
        tst <FILE_GAPS
        bpl .read
        jsr find_leader
.read:  jsr read_block
        bne tape_error
        lda <BLOCK_TYPE
        beq tape_error
        rts
tape_error:
        ldb #ERROR_IO
        jmp raise_error

        section
; Finds the leader before a file's first data block, unless each block has its own.
start_file_blocks:
        tst <FILE_GAPS
        lbpl find_leader
        rts

        section
; After an error or BREAK: stops the tape, and drops a file that was being read.
; Changes: A, X.
abandon_tape:
        lda <FILE_STATE
        cmpa #FILE_PROGRAM
        bne .data
        ldx <ZERO_WORD
        stx [PROGRAM]
        bra .close
.data:  cmpa #FILE_INPUT
        bne .stop
        tst <DEVICE
        beq .stop
.close: clr <FILE_STATE
.stop:  jmp motor_off
