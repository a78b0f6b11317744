; PRINT USING: walking through the format, and its string fields.

FORMAT = SCRATCH        ; its descriptor: the text may move while an item is worked out
FORMAT_PLACE = SCRATCH + 2
FORMAT_USED = SCRATCH + 3               ; set once a field has been found
FIELD_WIDTH = SCRATCH + 4               ; places before the point, or in a string field
FIELD_DECIMALS = SCRATCH + 5            ; places from the point on
FIELD_FILL = SCRATCH + 6
FIELD_STYLE = SCRATCH + 7

STYLE_PLUS_FIRST = $01
STYLE_PLUS_LAST = $02
STYLE_MINUS_LAST = $04
STYLE_DOLLAR = $08
STYLE_COMMAS = $10
STYLE_EXPONENT = $20
STYLE_STRING = $80

        section
; USING format; items
print_using:
        pace PACE_USING
        jsr <next_char
        jsr evaluate
        jsr need_string
        stx <FORMAT
        expect ';'
        clr <FORMAT_USED
.again: clr <FORMAT_PLACE
.next:  ldb <FORMAT_PLACE
        pshs b
        jsr read_field
        puls b
        bne .field
        stb <FORMAT_PLACE
        jsr format_char
        bcs .format_ended
        jsr print_character
        inc <FORMAT_PLACE
        bra .next
.format_ended:
        tst <FORMAT_USED
        lbeq invalid_argument
        jsr <this_char
        bne .again
.finish:
        ldx <FORMAT
        jsr release_string
        tst <FORMAT_USED
        lbpl print_new_line
        rts
.field: jsr <this_char
        bne .item
        tst <FORMAT_USED
        bne .finish
.item:  jsr print_field
        ldb #1
        jsr <this_char
        beq .noted
        negb                            ; a separator at the end keeps the line open
        cmpa #';'
        beq .separator
        cmpa #','
        lbne syntax_error
.separator:
        jsr <next_char
.noted: stb <FORMAT_USED
        bra .next

        section
; Evaluates an item, and prints it in the field just read.
print_field:
        tst <FIELD_STYLE
        lbpl print_number_field
        jsr evaluate_string
        cmpb <FIELD_WIDTH
        bls .fits
        ldb <FIELD_WIDTH
.fits:  pshs b
        jsr print_bytes
        ldb <FIELD_WIDTH
        subb ,s+
        jmp print_spaces

        section
; Out: A the format's character at FORMAT_PLACE, or 0 and C past its end.  Changes: B, X.
format_char:
        ldx <FORMAT
        ldb <FORMAT_PLACE
        cmpb ,x
        bhs .ended
        ldx 2,x
        abx
        clra
        lda ,x
        rts
.ended: clra
        orcc #FLAG_C
        rts

; Steps past a character of the format if it is there, or past two of them.
; In: A character.  Out: Z if so.  Changes: B, X.
format_accept:
        pshs a
        bsr format_char
        cmpa ,s
        bne .done
        inc <FORMAT_PLACE
        orcc #FLAG_Z
.done:  puls a,pc
format_accept_two:
        bsr format_accept
        bne .done
        bsr format_accept
        beq .done
        dec <FORMAT_PLACE
        andcc #~FLAG_Z & $FF
.done:  rts

; Adds the bits in A to FIELD_STYLE.
add_style:
        ora <FIELD_STYLE
        sta <FIELD_STYLE
        rts

; Reads the field at FORMAT_PLACE into the FIELD variables.
; Out: Z if none starts there.
read_field:
        ldd #' ' * 256
        std <FIELD_FILL
        ldd #1 * 256
        std <FIELD_WIDTH
        lda #'!'
        bsr format_accept
        beq .string
        lda #'%'
        bsr format_accept
        bne .number
.wider: inc <FIELD_WIDTH
        lda #' '
        bsr format_accept
        beq .wider
        lda #'%'
        bsr format_accept
        bne .none
.string:
        lda #STYLE_STRING
        bra add_style
.none:  clra
        rts
.number:
        lda <FORMAT_PLACE
        sta <FIELD_WIDTH                ; for now, where the field starts
        lda #'+'
        bsr format_accept
        bne .stars
        inc <FIELD_STYLE                ; STYLE_PLUS_FIRST
.stars: lda #'*'
        bsr format_accept_two
        bne .dollars
        sta <FIELD_FILL
        lda #'$'
        bsr format_accept
        bra .if_dollar
.dollars:
        lda #'$'
        bsr format_accept_two
        beq .if_dollar
        jsr format_char
        cmpa #'#'
        beq .digits
        lda #'.'                        ; a point starts a field only if a digit follows
        bsr format_accept
        bne .none
        jsr format_char
        dec <FORMAT_PLACE
        cmpa #'#'
        bne .none
        bra .digits
.if_dollar:
        bne .digits
        lda #STYLE_DOLLAR
.style: bsr add_style
.digits:
        lda #'#'
        jsr format_accept
        beq .digits
        lda #','
        jsr format_accept
        bne .point
        lda #STYLE_COMMAS
        bra .style
.point: lda <FORMAT_PLACE
        suba <FIELD_WIDTH
        sta <FIELD_WIDTH
        lda #'.'
.decimal:
        jsr format_accept
        bne .exponent
        inc <FIELD_DECIMALS
        lda #'#'
        bra .decimal
.exponent:
        lda #'^'
        jsr format_accept_two
        bne .sign
        jsr format_accept_two
        beq .scientific
        dec <FORMAT_PLACE
        dec <FORMAT_PLACE
        bra .sign
.scientific:
        lda #STYLE_EXPONENT
        jsr add_style
.sign:  lda <FIELD_STYLE
        bita #STYLE_PLUS_FIRST
        bne .done
        lda #'+'
        jsr format_accept
        bne .minus
        lda #STYLE_PLUS_LAST
        jmp add_style
.minus: lda #'-'
        jsr format_accept
        bne .done
        lda #STYLE_MINUS_LAST
        jmp add_style
.done:  rts
