; Passing over statements without running them: to reach one by its number, or to find DATA, DEF FN
; or NEXT.

        section
; Finds the end of the statement that HL is in.
; Out: HL at a colon, THEN or NEWLINE; Z if NEWLINE.  Changes: A.
skip_statement:
        ld a,(hl)
        cp ':'
        jr z,.end
        cp TOKEN_THEN
        jr z,.end
        call .pass
        ret z
        cp QUOTE
        jr z,.quoted
        cp NUMBER_MARK
        jr nz,skip_statement
        rept VALUE_SIZE
        inc hl
        endr
        jr skip_statement

.quoted:
        ld a,(hl)
        call .pass
        ret z
        cp QUOTE
        jr nz,.quoted
        jr skip_statement

.pass:  cp NEWLINE
        ret z
        inc hl
        pace PACE_CHARACTER_PASSED
        ret

.end:   and a
        ret

        section
; Finds the next statement that starts with the token E, after the one that HL is in.
; In: HL, E; D the number of that statement.
; Out: carry if there is none; or else CH_ADD after the token, D its number, NEWPPC its line if that
;   is new.
seek_statement:
        ld b,0                  ; where the next line starts is not known yet
.skip:  call skip_statement
        inc hl
        jr nz,seek_from_line.look
        inc b
        dec b
        jr z,seek_from_line
        ld h,b
        ld l,c

; The same, from the start of the line at HL.
seek_from_line:
        push de
        call line_number
        jr nc,.none
        ld (NEWPPC),de
        call rest_of_line
        push hl
        add hl,bc
        ld b,h
        ld c,l
        pop hl
        pop de
        ld d,0
.look:  inc d
        call skip_blanks
        cp e
        jr nz,seek_statement.skip
        inc hl
        ld (CH_ADD),hl
        ret
.none:  pop de
        scf
        ret
