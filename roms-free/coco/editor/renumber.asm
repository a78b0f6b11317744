; RENUM. A first pass over the references only measures them, so that any error comes before any
; change. The second rewrites them, while the lines still bear their old numbers.

RENUM_NEW = SCRATCH
RENUM_START = SCRATCH + 2
RENUM_STEP = SCRATCH + 4
RENUM_LINE = SCRATCH + 6                ; the line whose references are being rewritten
RENUM_ACTION = SCRATCH + 8              ; the routine for each reference
RENUM_END = SCRATCH + 10                ; the furthest that the program can grow
RENUM_DEFAULT = 10
RENUM_STACK = 16                        ; the second pass checks for room from this much deeper

        section
; RENUM [new][,start][,step]
do_renum:
        ldx #RENUM_DEFAULT
        stx <RENUM_STEP
        jsr <this_char
        bcc .new
        jsr read_line_number
.new:   stx <RENUM_NEW
        jsr accept_comma
        jsr read_line_number
        stx <RENUM_START
        jsr optional_argument
        beq .read
        jsr read_line_number
        stx <RENUM_STEP
        lbeq invalid_argument
.read:  jsr expect_end
        ldd #DIRECT_MODE                ; no such line: this checks them all
        jsr new_number_of
        ldx <SCALARS
        stx <RENUM_END
        ldx #measure_reference
        bsr visit_references
        ldx #renumber_reference
        bsr visit_references
        ldd <RENUM_START
        jsr find_line
        ldd <RENUM_NEW
.header:
        tst ,x
        beq .done
        std 2,x
        addd <RENUM_STEP
        ldx ,x
        bra .header
.done:  jsr clear_variables
        jmp ready

; Calls the routine at X for each reference in the program.
visit_references:
        stx <RENUM_ACTION
        ldx <PROGRAM
.line:  stx <RENUM_LINE
        ldd ,x
        beq .done
        jsr visit_line
        ldx [RENUM_LINE]
        bra .line
.done:  rts

        section
; Works out what a line's number will be. ?FC if the lines before it would not stay in order.
; In: D its number now.  Out: Z if it exists, and then D its new number.  Changes: X, Y, U.
new_number_of:
        tfr d,y
        ldu <RENUM_NEW
        ldx <PROGRAM
.line:  tst ,x
        beq .missing
        ldd 2,x
        cmpd <RENUM_START
        bhs .moved
        cmpd <RENUM_NEW
        blo .compare
.bad:   jmp invalid_argument
.moved: tfr u,d
        cmpd #HIGHEST_LINE
        bhi .bad
        pshs d
        addd <RENUM_STEP
        bcc .fits
        lda #$FF
.fits:  tfr d,u
        puls d
.compare:
        cmpy 2,x
        beq .done
        ldx ,x
        bra .line
.missing:
        lda #1
.done:  rts

        section
; Calls RENUM_ACTION for each number after THEN, ELSE, GOTO and GOSUB.
; In: X the line.
visit_line:
        leax LINE_HEADER - 1,x
        stx <TEXT
.next:  jsr <next_char
.test:  tsta
        beq .done
        cmpa #QUOTE
        beq .string
        cmpa #TOKEN_FUNCTION
        beq .function
        cmpa #TOKEN_THEN
        beq .number
        cmpa #TOKEN_ELSE
        beq .number
        cmpa #TOKEN_GO
        bne .next
        jsr <next_char
.number:
        jsr <next_char
        bcc .comma
        jsr [RENUM_ACTION]
        jsr <this_char
.comma: cmpa #','
        beq .number
        bra .test
.string:
        jsr <next_char
        cmpa #QUOTE
        beq .next
        tsta
        bne .string
.done:  rts
.function:
        jsr <next_char
        bra .next

        section
; Steps past the number at TEXT. ?SN if it is too big for a line; ?OM if its new one may not fit.
measure_reference:
        ldx <TEXT
        pshs x
        jsr read_line_number
        tfr x,d
        jsr new_number_of
        bne .done
        jsr acc_from_unsigned
        jsr format_number
        ldx ,s
        abx
        leax -1,x                       ; where the new digits will end
        ldu <TEXT
.trim:  lda ,-u
        cmpa #' '
        beq .trim
        leau 1,u
        stu ,s
        tfr x,d
        subd ,s
        bls .done
        addd <RENUM_END
        std <RENUM_END
        addd #RENUM_STACK
        jsr need_room
.done:  puls x,pc

        section
; Rewrites the number at TEXT, or reports that no line has it.
; Out: TEXT past it.
renumber_reference:
        ldx <TEXT
        pshs x
        jsr read_line_number
        tfr x,d
        jsr new_number_of
        bne .undefined
        jsr acc_from_unsigned
        jsr format_number
        decb                            ; the leading space is not wanted
        clra
        pshs d
        ldu <TEXT
.trim:  lda ,-u
        cmpa #' '
        beq .trim
        leau 1,u
        pshs u
        ldd 4,s
        addd 2,s
        std <TEXT
        subd ,s++
        beq .write
        ldx 2,s
        pshs d
        tsta
        bmi .shorter
        jsr insert_text
        bra .moved
.shorter:
        ldx <TEXT
        jsr remove_text
.moved: ldx <RENUM_LINE
.link:  ldd ,x
        beq .linked
        addd ,s
        std ,x
        ldx ,x
        bra .link
.linked:
        leas 2,s
.write: puls d,u
        ldx #NUMBER_TEXT + 1
        jmp copy_bytes
.undefined:
        ldx #undefined_text
        jsr print_text
        ldd <LINE_NUMBER
        jsr print_unsigned
        ldx <RENUM_LINE
        ldd 2,x
        jsr new_number_of
        jsr print_in_line
        jsr print_new_line
        puls x,pc

        section
undefined_text:
        db "UL ", 0
