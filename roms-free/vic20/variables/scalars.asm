; Names, and the simple variables: seven bytes each, two of name and five of value.

SCALAR_SIZE = 7

; Reads a name, of which two characters count. Bit 7 of both marks an integer, of the second a
; string.
; Out: NAME, IS_STRING, IS_INTEGER; A the character after it.  Changes: X.
        section
read_name:
        pace PACE_NAME
        jsr this_char
        jsr is_letter
        bcc .nameless
        sta NAME
        ldx #0
        stx IS_STRING
        stx IS_INTEGER
        stx NAME+1
.next:  jsr next_char
        bcc .continues
        jsr is_letter
        bcc .suffix
.continues:
        ldx NAME+1
        bne .next
        sta NAME+1
        beq .next                       ; always

.suffix:
        cmp #'$'
        beq .string
        cmp #'%'
        beq .integer
        rts
.string:
        dec IS_STRING
        bmi .mark                       ; always
.integer:
        ror IS_INTEGER                  ; carry is set
        lda NAME
        ora #$80
        sta NAME
.mark:  lda NAME+1
        ora #$80
        sta NAME+1
        jmp next_char
.nameless:
        jmp syntax_error

; Reads a variable or an array's element, making it if need be.
; Out: VARIABLE and A, Y its value's address; IS_STRING, IS_INTEGER.  Changes: X.
        pin $D08B                       ; machine code, for SYS parameters
make_variable:
        jsr read_name
        cmp #'('
        beq .element
        jmp make_scalar
.element:
        jmp find_element

; The same, for the simple variable NAME. TI$ is given a place in ROM.
        section
make_scalar:
        jsr find_scalar
        bcs .found
        jsr test_reserved
        bcc .new
        bne .read_only
        set_word VARIABLE, zero
        bne .found                      ; always
.read_only:
        jmp syntax_error

.new:   copy_word ARRAYS, LINE
        lda #SCALAR_SIZE
        jsr open_gap
        lda #SCALAR_SIZE
        add_a_to ARRAYS
        ldy #SCALAR_SIZE - 1
.fill:  lda #0
        cpy #2
        bcs .store
        lda NAME,y
.store: sta (LINE),y
        dey
        bpl .fill
        copy_word LINE, VARIABLE
        lda #2
        add_a_to VARIABLE
.found: lda VARIABLE
        ldy VARIABLE+1
        rts

; Looks for the simple variable NAME.
; Out: carry set and VARIABLE, if it exists.  Changes: A, X, Y.
        section
find_scalar:
        ldx VARIABLES+1
        lda VARIABLES
        ldy #0
.page:  stx VARIABLE+1
.entry: sta VARIABLE
        cmp ARRAYS
        bne .compare
        cpx ARRAYS+1
        bcs .missing
.compare:
        lda (VARIABLE),y
        cmp NAME
        bne .differs
        iny
        lda (VARIABLE),y
        dey
        cmp NAME+1
        beq .found
.differs:
        pace PACE_VARIABLE_PASSED
        clc
        lda VARIABLE
        adc #SCALAR_SIZE
        bcc .entry
        inx
        bne .page
.missing:
        clc
        rts
.found: lda #2
        add_a_to VARIABLE
        sec
        rts

; Out: carry set if NAME is reserved; then X is 0 (and Z set) for TI$, 1 for TI, 2 for ST.
; Changes: A.
        section
test_reserved:
        ldx #2
.next:  lda NAME
        cmp .first_letters,x
        bne .differs
        lda NAME+1
        cmp .second_letters,x
        beq .reserved
.differs:
        dex
        bpl .next
        clc
.reserved:
        txa
        rts
.first_letters:
        db "TTS"
.second_letters:
        db 'I' + $80, "IT"

; Makes the variable at TEXT the current value. Reading a simple variable does not create it.
; Changes: A, X, Y.
        section
read_variable:
        jsr read_name
        cmp #'('
        beq .element
        jsr find_scalar
        bcc .unset
        lda VARIABLE
        ldy VARIABLE+1
.fetch: bit IS_STRING
        bmi .string
        bit IS_INTEGER
        bmi .integer
        jmp load_acc
.string:
        sta DESCRIPTOR
        sty DESCRIPTOR+1
        rts
.integer:
        pace PACE_READ_INTEGER
        ldy #1
        lda (VARIABLE),y
        tay
        ldx #0
        lda (VARIABLE,x)
        jmp acc_from_signed

.element:
        jsr find_element
        jmp .fetch

.unset: jsr test_reserved
        bcs .reserved
        set_word VARIABLE, zero
        load_ay zero
        bne .fetch                      ; always
.reserved:
        dex
        bmi .time
        beq .jiffies
        jsr kernal_status
        jmp acc_from_signed_byte
.jiffies:
        jmp clock_to_acc
.time:  jmp clock_to_string
