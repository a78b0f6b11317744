; CLS, and the coloured blocks of the text screen: SET, RESET and POINT.

BLOCK = $80
BLOCK_QUARTERS = $0F
BLOCK_COLOUR_STEP = $10
HIGHEST_COLOUR = 8

        section
; CLS [colour]
do_cls:
        jsr HOOK_CLS
        pace PACE_CLS
        lbeq clear_screen
        jsr evaluate_byte
        cmpb #HIGHEST_COLOUR
        bhi .sign
        decb
        lbpl colour_screen
        ldb #BLOCK
        jmp fill_screen
.sign:  jsr clear_screen
        ldx #banner
        ldb #6
        jsr print_bytes
        jmp print_new_line

        section
; Reads "(x,y".
; Out: X the cell, B its quarter's bit.
read_block_place:
        jsr HOOK_BLOCK
        pace PACE_BLOCK
        jsr expect_open
        ldb #2 * COLUMNS - 1
        jsr evaluate_up_to
        pshs b
        jsr expect_comma
        ldb #31
        jsr evaluate_up_to
        pshs b
        lsrb
        lda #COLUMNS
        mul
        addd #TEXT_SCREEN
        tfr d,x
        ldb 1,s
        lsrb
        abx
        ldb #8
        bcc .row
        lsrb
.row:   lsr ,s++
        bcc .done
        lsrb
        lsrb
.done:  rts

; SET(x,y,colour). Colour 0 keeps the cell's.
do_set:
        pace PACE_SET
        bsr read_block_place
        pshs b,x
        jsr expect_comma
        ldb #HIGHEST_COLOUR
        jsr evaluate_up_to
        jsr expect_close
        ldx 1,s
        lda ,x
        bmi .block
        lda #BLOCK
.block: ora ,s
        sta ,x
        decb
        bmi .done
        anda #BLOCK | BLOCK_QUARTERS
        sta ,x
        lda #BLOCK_COLOUR_STEP
        mul
        orb ,x
        stb ,x
.done:  puls b,x,pc

; RESET(x,y)
do_reset:
        jsr read_block_place
        jsr expect_close
        comb
        andb ,x
        bmi .store
        ldb #BLOCK
.store: stb ,x
        rts

; POINT(x,y): its colour, 0 if it is dark, -1 in a character.
fn_point:
        pace PACE_POINT
        jsr read_block_place
        jsr expect_close
        lda ,x
        bmi .block
        ldb #-1
        bra .result
.block: andb ,x
        beq .result
        ldb #256 / BLOCK_COLOUR_STEP
        mul
        suba #BLOCK / BLOCK_COLOUR_STEP - 1
        tfr a,b
.result:
        jmp acc_from_signed_byte
