; Graphics modes, pages and colours: PMODE, SCREEN, COLOR, PCLS, PCOPY and PCLEAR.
; Odd modes have four colours; even modes have two.

HIGHEST_MODE = 4
HIGHEST_PAGE = 8
COLOUR_PATTERN = $55                    ; times a colour from 0 to 3, gives a byte of it
VDG_FIRST_MODE = $B0
SAM_FIRST_MODE = 3

        section
; Evaluates a page number.
; Out: D where that page starts.
evaluate_page:
        ldb #HIGHEST_PAGE
        jsr evaluate_up_to
        jsr require_count
; In: B page.
page_address:
        decb
        lda #hi(PAGE_SIZE)
        mul
        addb <FIRST_PAGE
        tfr b,a
        clrb
        rts

; PMODE [mode][,page]
do_pmode:
        pace PACE_PMODE
        lbeq syntax_error
        ldb <PMODE
        cmpa #','
        beq .mode
        ldb #HIGHEST_MODE
        jsr evaluate_up_to
.mode:  pshs b
        jsr optional_argument
        bne .page
        ldb #1
        bsr page_address
        bra .placed
.page:  bsr evaluate_page
.placed:
        tfr d,x
        ldb ,s
        ldu #mode_sizes
        adda b,u
        clrb
        bsr require_reserved
        std <PICTURE_END
        stx <PICTURE
        puls b
        stb <PMODE
        lda #32
        cmpb #HIGHEST_MODE
        beq .wide
        lsrb
        bcs .wide
        lsra
.wide:  sta <ROW_BYTES
        ldd #3 * 256
        std <FOREGROUND
        rts

; Reports ?FC unless PCLEAR has set memory aside up to D.
require_reserved:
        cmpd <PROGRAM
        lbhi invalid_argument
        rts

; PCOPY page TO page
do_pcopy:
        pace PACE_PCOPY
        bsr .page_end
        pshs d
        expect TOKEN_TO
        bsr .page_end
        tfr d,u
        puls x
        ldy #PAGE_SIZE / 2
.word:  ldd ,--x
        std ,--u
        leay -1,y
        bne .word
        rts
.page_end:
        jsr evaluate_page
        adda #hi(PAGE_SIZE)
        jmp require_reserved

        section
mode_sizes:
        db hi(PAGE_SIZE), hi(2 * PAGE_SIZE), hi(2 * PAGE_SIZE), hi(4 * PAGE_SIZE), hi(4 * PAGE_SIZE)

        section
; PCLEAR pages
do_pclear:
        jsr evaluate_page
        adda #hi(PAGE_SIZE)
        cmpd <PICTURE_END
        lblo invalid_argument
        incb
        jmp move_program

        pin $96A3                       ; "PCLEAR 0", by EXEC
; Moves the program, which may be running, drops the variables, and runs the next statement.
; In: D its new start.
move_program:
        subd <PROGRAM
        pshs d
        addd <SCALARS
        andcc #~FLAG_C & $FF
        jsr need_room
        ldx <PROGRAM
        ldu <SCALARS
        cmpd <SCALARS
        beq .moved
        blo .down
        jsr move_up
        bra .moved
.down:  leau ,x
        ldd ,s
        leax d,x
        jsr remove_text
.moved: ldd <TEXT
        cmpd <PROGRAM
        blo .program
        addd ,s
        std <TEXT
.program:
        ldd <PROGRAM
        addd ,s++
        std <PROGRAM
        tfr d,x
        clr -1,x
        jsr program_changed
        jmp next_statement

        section
; SCREEN [graphics][,colour set]
do_screen:
        lbeq syntax_error
        cmpa #','
        beq .colour_set
        jsr evaluate_byte
        jsr show_text_screen
        tstb
        beq .colour_set
        bsr show_picture
.colour_set:
        jsr optional_argument
        beq .apply
        jsr evaluate_byte
        tstb
        beq .chosen
        ldb #VDG_COLOUR_SET
.chosen:
        stb <COLOUR_SET
.apply: lda VDG
        anda #~VDG_COLOUR_SET & $FF
        ora <COLOUR_SET
        sta VDG
        rts

; Sets the VDG and the SAM to show the picture.
show_picture:
        lda <PMODE
        ldb #16
        mul
        addb #VDG_FIRST_MODE
        pshs b
        lda VDG
        anda #VDG_OTHER_LINES
        ora ,s+
        ora <COLOUR_SET
        sta VDG
        lda <PMODE
        cmpa #HIGHEST_MODE
        adca #SAM_FIRST_MODE - 1        ; the last two modes are alike to the SAM
        ldx #SAM
        ldb #3
        bsr .bits
        lda <PICTURE
        lsra
        ldb #7
.bits:  lsra
        bcs .set
        sta ,x++
        bra .next
.set:   sta 1,x
        leax 2,x
.next:  decb
        bne .bits
        rts

        section
; COLOR [foreground][,background]
do_color:
        pace PACE_COLOR
        cmpa #','
        beq .background
        bsr evaluate_colour
        stb <FOREGROUND
.background:
        jsr optional_argument
        beq .done
        bsr evaluate_colour
        stb <BACKGROUND
.done:  rts

; Evaluates a colour, or takes one from B.
; Out: B from 0 to 3, as FOREGROUND holds it.
evaluate_colour:
        jsr evaluate_byte
colour_in_mode:
        cmpb #HIGHEST_COLOUR
        lbhi invalid_argument
        lda <PMODE
        lsra
        bcs .four
        andb #1
        negb
        incb
.four:  decb
        andb #3
        rts

; Reads a colour that may be left out, when the foreground stands for it.
; Out: INK and B a byte of it.
optional_ink:
        ldb <FOREGROUND
        jsr optional_argument
        beq choose_ink
        bsr evaluate_colour
; In: B colour.  Changes: D.
choose_ink:
        lda #COLOUR_PATTERN
        mul
        stb <INK
        rts

; PCLS [colour]
do_pcls:
        beq .background
        bsr evaluate_colour
        bra .fill
.background:
        ldb <BACKGROUND
.fill:  pace PACE_PCLS
        bsr choose_ink
        ldx <PICTURE
.byte:  stb ,x+
        cmpx <PICTURE_END
        blo .byte
        rts
