; The program's lines: a number (high byte first), a length, and the text up to a NEWLINE.

LAST_LINE_NUMBER = 9999
PROGRAM_END_MARK = $4000        ; what follows the program reads as a line number above this

        if SPECTRUM
        pin $196E               ; machine code
        else
        pin $09D8               ; machine code
        endif
; Finds the line numbered HL, or the first one after it.
; In: HL number.  Out: HL address, Z if exact; DE the line before, or the first.  Changes: AF, BC.
find_line:
        ld b,h
        ld c,l
        if SPECTRUM
        ld hl,(PROG)
        else
        ld hl,PROGRAM
        endif
        push hl
.line:  call line_number
        jr nc,.past_the_end
        ex de,hl
        and a
        sbc hl,bc
        ex de,hl
        jr nc,.found
        pop de
        push hl
        call line_after
        fine_pace PACE_LINE_PASSED
        jr .line
.past_the_end:
        and a
.found: pop de
        ret

        section
; Reads the number of the line at HL.
; Out: DE; carry clear if the program has ended.  Changes: A.
line_number:
        ld d,(hl)
        inc hl
        ld e,(hl)
        dec hl
        ld a,d
        cp hi(PROGRAM_END_MARK)
        ret

        section
; Steps over the header of the line at HL.
; Out: HL the text, BC its length with the NEWLINE.
rest_of_line:
        inc hl

; Reads the length that follows the byte at HL.
; Out: BC, HL after it.
fetch_length:
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ret

        section
; Writes the length BC after the byte at HL.
; Out: DE after it.  Changes: HL.
store_length:
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        ex de,hl
        ret

        section
; Steps from the line at HL to the next.
; Changes: F, DE.
line_after:
        inc hl
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        add hl,de
        ret
