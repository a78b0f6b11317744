; The functions that take or give strings.

; LEN(string)
        section
fn_len:
        pace PACE_LEN
        jsr release_string
        tay
        jmp acc_from_byte

; ASC(string)
        section
fn_asc:
        pace PACE_ASC
        jsr release_string
        beq .empty
        ldy #0
        lda (POINTER),y
        tay
        jmp acc_from_byte
.empty: jmp invalid_argument

; CHR$(code)
        section
fn_chr:
        pace PACE_CHR
        jsr acc_to_byte

; Makes a string of one character the current value.
; In: X character.  Changes: A, X, Y.
string_of_char:
        stx NUMBER_TEXT
        lda #1
        jmp string_of_number_text

; STR$(number)
        section
fn_str:
        pace PACE_STR
        jsr format_number
        txa
        jmp string_of_number_text

; VAL(string). The byte after the text is made a 0 while the number is read.
        section
fn_val:
        pace PACE_VAL
        jsr release_string
        bne .parse
        tay
        jmp acc_from_byte
.parse: tay
        push_word TEXT
        copy_word POINTER, TEXT
        tya
        add_a_to POINTER
        copy_word POINTER, OTHER_POINTER
        ldy #0
        lda (OTHER_POINTER),y
        pha
        tya
        sta (OTHER_POINTER),y
        jsr read_number
        pla
        ldy #0
        sta (OTHER_POINTER),y
        pull_word TEXT
        rts

; Reads "(string, byte".
; Out: LEFT_STRING the string, X the byte; as this_char.  Changes: Y.
        section
slice_arguments:
        pace PACE_SLICE
        jsr expect_open
        jsr evaluate
        jsr need_string
        push_word DESCRIPTOR
        jsr comma_byte
        pull_word LEFT_STRING
        jmp this_char

; LEFT$(string, length)
        section
fn_left:
        jsr slice_arguments
        lda #0
        beq slice                       ; always

; RIGHT$(string, length)
fn_right:
        jsr slice_arguments
        stx COUNT
        ldy #0
        sec
        lda (LEFT_STRING),y
        sbc COUNT
        bcs slice
        tya
        bcc slice                       ; always

; MID$(string, start [,length])
fn_mid:
        pace PACE_MID
        jsr slice_arguments
        tay
        txa
        bne .started
        jmp invalid_argument
.started:
        dex
        txa
        ldx #255
        cpy #','
        bne slice
        pha
        push_word LEFT_STRING
        jsr comma_byte
        pull_word LEFT_STRING
        pla

; Makes part of a string the current value, and steps over the closing bracket.
; In: LEFT_STRING; A how many characters to skip, X the most to take.
slice:  pha
        sta COUNT
        copy_word LEFT_STRING, DESCRIPTOR
        jsr expect_close
        sec
        lda (DESCRIPTOR),y              ; Y is 0
        sbc COUNT
        bcs .remaining
        tya
.remaining:
        stx COUNT
        cmp COUNT
        bcc .measured
        txa
.measured:
        jsr reserve_string
        dec IS_STRING                   ; the byte arguments left it 0
        jsr release_string
        pla
        add_a_to POINTER
        lda NEW_LENGTH
        jsr append_text
        jmp push_temporary
