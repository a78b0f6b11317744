; Starting BASIC: its vectors, its part of the zero page and the banner.

        pin $C000                       ; the KERNAL and cartridges enter BASIC through these
basic_cold_vector:
        dw basic_cold_start
basic_warm_vector:
        dw basic_warm_start

        pin $E378                       ; cartridges that only change the memory's limits
basic_cold_start:
        jsr set_basic_vectors
        jsr set_up_basic
        jsr greet
        jmp ready

        pin $E467                       ; programs that end with a clean stack
basic_warm_start:
        jsr use_console
        jsr reset_stack
        cli
        jmp ready

; Changes: A, X.
        pin $E45B                       ; cartridges, as they start
set_basic_vectors:
        ldx #basic_vectors.end - basic_vectors
.next:  lda basic_vectors-1,x
        sta ERROR_VECTOR-1,x
        dex
        bne .next
        rts

        section
basic_vectors:
        dw report_error, take_line, tokenize, list_byte, start_statement, read_operand
.end:

; Sets up the zero page, for the RAM that the KERNAL found.
; Changes: A, X, Y.
        pin $E3A4                       ; cartridges, as they start
set_up_basic:
        ldx #text_reader.end - text_reader - 1
.reader:
        lda text_reader,x
        sta next_char,x
        dex
        bpl .reader
        ldx #.end - .first_bytes - 1
.first: lda .first_bytes,x
        sta USR_JUMP,x
        dex
        bpl .first

        sec
        jsr kernal_ram_top
        stx MEMORY_TOP
        sty MEMORY_TOP+1
        stx STRINGS
        sty STRINGS+1
        sec
        jsr kernal_ram_bottom
        stx PROGRAM
        sty PROGRAM+1
        lda #TEMPORARIES
        sta TEMPORARY_TOP
        lda #0
        sta CHANNEL
        tay
        sta (PROGRAM),y                 ; as if a line ended here
        inc_word PROGRAM
        rts
.first_bytes:
        jmp invalid_argument
        dw acc_to_signed, acc_from_signed
.end:

; Prints the banner and empties the program.
; Changes: A, X, Y.
        pin $E404                       ; cartridges, as they start
greet:  load_ay .banner
        jsr print_text
        sec
        lda MEMORY_TOP
        sbc PROGRAM
        tax
        lda MEMORY_TOP+1
        sbc PROGRAM+1
        jsr print_unsigned
        load_ay .bytes_free
        jsr print_text
        jmp erase_program
.banner:
        db CODE_CLEAR, CODE_REVERSE_ON, " TYPEIN BASIC ", CODE_RETURN, CODE_RETURN, 0
.bytes_free:
        db " BYTES FREE", CODE_RETURN, 0

; Copied to next_char, where programs call and patch it. It skips spaces.
; Out: A the character at TEXT; Z if it ends a statement; carry clear if it is a digit.
        section
text_reader:
        inc_word TEXT
        assert * - text_reader == this_char - next_char, "this_char has moved"
        lda INPUT_LINE                  ; this address is TEXT
        cmp #':'
        bcs .done
        cmp #' '
        beq text_reader
        eor #'0'
        cmp #10
        eor #'0'
.done:  rts
        assert * - text_reader == RANDOM_SEED - next_char, "RANDOM_SEED has moved"
        db $80, $4F, $C7, $52, $58      ; the first seed, $CFC75258 / 2^32
.end:
