; Numbers and strings as they stand in a line.

        section
; Reads a number. The syntax check works out its five bytes and puts them in the line, and from then
; on only they count.
; In: A its first character, HL = CH_ADD.
number_literal:
        set NUMERIC,(iy + IY_FLAGS)
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.check
        ld a,NUMBER_MARK
.digit: pace PACE_DIGIT_PASSED
        cpi
        jr nz,.digit
        call push_copy
        ld (CH_ADD),hl
        ret

.check: call .work_out
        call insert_hidden_number
        call drop_value
        jp copy_value

.work_out:
        cp TOKEN_BIN
        jp z,read_binary
        cp '.'
        jr nz,.decimal
        inc hl
        call skip_blanks
        call is_digit
        jp nc,syntax_error
.decimal:
        jp read_number

        section
; Puts NUMBER_MARK and five bytes in the text at CH_ADD, and steps over them.
; Out: DE the five bytes.
insert_hidden_number:
        ld hl,(CH_ADD)
        ld bc,1 + VALUE_SIZE
        call make_room
        ld (hl),NUMBER_MARK
        ld d,h
        ld e,l
        inc de
        add hl,bc
        ld (CH_ADD),hl
        ret

        section
; Reads BIN and its digits, and pushes their value.
read_binary:
        ld hl,0
.digit: push hl
        rst NEXT_CHAR
        pop hl
        sub '0'
        cp 2
        jr nc,.done
        rra
        adc hl,hl
        jr nc,.digit
        jp overflow
.done:  ld b,0
        jp push_whole

        section
; Reads a string in quotes. Its value is the text where it stands, unless that has doubled quotes.
string_literal:
        ld hl,(CH_ADD)
        inc hl
        push hl
        ld bc,0                 ; its length
        ld e,b                  ; not zero once a quote was doubled
.next:  ld a,(hl)
        cp NEWLINE
        jr z,.unclosed
        pace PACE_QUOTED_CHARACTER
        inc hl
        cp QUOTE
        jr nz,.count
        cp (hl)
        jr nz,.closed
        inc hl
        ld e,a
.count: inc bc
        jr .next

.unclosed:
        ld (CH_ADD),hl
        jp syntax_error

.closed:
        ld (CH_ADD),hl
        ld a,e
        pop de
        and a
        call nz,undouble_quotes
        xor a
        jp push_and_slice

        section
; When running, copies a string to the workspace with one quote for each two.
; In: DE, BC its length without them.  Out: DE the copy.  Keeps: BC.
undouble_quotes:
        call running_only
        push bc
        push de
        call reserve_workspace
        pop hl
        push de
.copy:  ld a,(hl)
        cp QUOTE
        jr nz,.plain
        inc hl
.plain: ldi
        jp pe,.copy
        pop de
        pop bc
        ret
