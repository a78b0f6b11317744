; GET and PUT. A plain one copies whole bytes. With G or an action, the array holds the box's
; bits one after another, and a routine for each bit moves them. A box's size comes from its
; corners as places, so that a GET and a PUT agree on it wherever their pixels fall.

BOX_WIDTH = SCRATCH                     ; in bits or bytes
BOX_ROWS = SCRATCH + 2
ARRAY_MASK = SCRATCH + 3
FOR_SET_BIT = SCRATCH + 4               ; the routines for a 1 and a 0 in the array
FOR_CLEAR_BIT = SCRATCH + 6
ARRAY_END = SCRATCH + 8

        section
; GET (x,y)-(x,y),array[,G]
do_get:
        jsr read_box
        bne .bits
        jsr start_bytes
.row:   pshs x
        jsr copy_box_row
        puls x
        jsr next_box_row
        bne .row
        rts
.bits:  expect 'G'
        ldx #get_bit
        leay ,x
        jmp move_bits

        section
; PUT (x,y)-(x,y),array[,action]
do_put:
        jsr read_box
        bne .bits
        jsr start_bytes
.row:   pshs x
        exg x,u
        jsr copy_box_row
        leau ,x
        puls x
        jsr next_box_row
        bne .row
        rts
.bits:  ldx #put_actions - 5
.action:
        leax 5,x
        tst ,x
        lbeq syntax_error
        cmpa ,x
        bne .action
        jsr <next_char
        ldy 3,x
        ldx 1,x
        jmp move_bits

        macro action token, for_set, for_clear
        db token
        dw for_set, for_clear
        endm

        section
put_actions:
        action TOKEN_PSET, set_bit, clear_bit
        action TOKEN_PRESET, clear_bit, set_bit
        action TOKEN_AND, keep_bit, clear_bit
        action TOKEN_OR, set_bit, keep_bit
        action TOKEN_NOT, flip_bit, flip_bit
        db 0

        section
; In: X and A a bit of the screen, U and ARRAY_MASK a bit of the array.  Changes: B.
clear_bit:
        bita ,x
        beq keep_bit
flip_bit:
        tfr a,b
        eorb ,x
        stb ,x
keep_bit:
        pace PACE_PUT_BIT
        rts
set_bit:
        bita ,x
        beq flip_bit
        bra keep_bit
get_bit:
        pace PACE_GET_BIT
        ldb ,u
        orb <ARRAY_MASK
        bita ,x
        bne .store
        eorb <ARRAY_MASK
.store: stb ,u
        rts

        section
; Reads the corners and the name of an array, which must exist.
; Out: FROM and TO as places, BOX_ROWS, U its values, ARRAY_END; Z, or else A the option after it.
read_box:
        pace PACE_BOX
        jsr read_two_corners
        jsr order_corners
        jsr expect_comma
        jsr read_name
        jsr need_number
        jsr make_scalar                 ; the original makes one too, and so moves the arrays
        jsr find_array
        lbne invalid_argument
        ldd ARRAY_SIZE,x
        leau d,x
        stu <ARRAY_END
        ldb ARRAY_DIMENSIONS,x
        abx
        abx
        leau ARRAY_COUNTS,x
        ldb <TO_Y
        subb <FROM_Y
        jsr place_to_pixel
        incb
        stb <BOX_ROWS
        jmp optional_argument

        section
; Measures the box in bytes.
; In: U the array's values.  Out: BOX_WIDTH, X the first byte.
start_bytes:
        ldb #$F8
        lda <PMODE
        lsra
        bcc .round
        ldb #$FC
.round: tfr b,a
        anda <FROM_X
        andb <TO_X
        pshs a
        subb ,s+
        jsr span_in_bits
        rept 3
        lsrb
        endr
        incb
        std <BOX_WIDTH
        jsr locate_box
        ldb <BOX_WIDTH + 1
        lda <BOX_ROWS
        mul
; Reports ?FC unless the array has D bytes.
require_array_bytes:
        leay d,u
        cmpy <ARRAY_END
        lbhi invalid_argument
        rts

        section
; In: B a distance across, in places.  Out: D, in bits of the picture.
span_in_bits:
        lda <PMODE
        bita #%101                      ; in modes 0 and 2 a bit is two places wide
        bne .done
        lsrb
.done:  clra
        rts

        section
; Out: as locate_pixel, for the box's top left corner.
locate_box:
        ldd <FROM_X
        jsr place_to_pixel
        jmp locate_pixel

        section
; In: X from, U to.  Out: both advanced.  Changes: D.
copy_box_row:
        ldb <BOX_WIDTH + 1
.next:  pace PACE_BOX_BYTE
        lda ,x+
        sta ,u+
        decb
        bne .next
        rts

        section
; In: X the start of a row.  Out: X the next, Z if there is none.  Changes: B.
next_box_row:
        pace PACE_BOX_ROW
        ldb <ROW_BYTES
        abx
        dec <BOX_ROWS
        rts

        section
; Calls a routine for each bit of the box.
; In: X the routine for a 1 in the array, Y for a 0, U the array's values.
move_bits:
        stx <FOR_SET_BIT
        sty <FOR_CLEAR_BIT
        ldb <TO_X
        subb <FROM_X
        jsr span_in_bits
        addd #1
        tfr d,x
        stx <BOX_WIDTH
        clra
        ldb <BOX_ROWS
        jsr multiply_words
        ldd <PRODUCT + 2
        addd #7
        rept 3
        lsra
        rorb
        endr
        jsr require_array_bytes
        lda #$80
        sta <ARRAY_MASK
        jsr locate_box
        tfr a,b
        lsrb
        pshs b
        com ,s
        anda ,s+                        ; the pixel's first bit
.row:   pshs a,x
        ldy <BOX_WIDTH
.bit:   ldb ,u
        bitb <ARRAY_MASK
        beq .clear
        jsr [FOR_SET_BIT]
        bra .array
.clear: jsr [FOR_CLEAR_BIT]
.array: lsr <ARRAY_MASK
        bcc .screen
        ror <ARRAY_MASK
        leau 1,u
.screen:
        lsra
        bcc .next
        rora
        leax 1,x
.next:  leay -1,y
        bne .bit
        puls a,x
        jsr next_box_row
        bne .row
        rts
