; The stored program: finding, adding and removing lines; NEW and DEL.

LINE_HEADER = 4                         ; the link and the number

        section
; Finds the line numbered D, or the first one after it.
; In: D number; X where to start (find_line_from only).
; Out: X the line or the program's end, Z if exact.
find_line:
        ldx <PROGRAM
        bra find_line_from
find_line_after:
        pace PACE_LINE_PASSED
        ldx ,x
find_line_from:
        tst ,x
        beq .none
        cmpd 2,x
        bhi find_line_after
        rts
.none:  andcc #~FLAG_Z & $FF
        rts

        section
; Replaces line LINE_NUMBER with TOKENS, or deletes it if they are empty.
; In: D length, as from tokenize.
store_line:
        pshs d
        ldd <LINE_NUMBER
        jsr find_line
        bne .absent
        ldu ,x
        jsr remove_text
        jsr relink                      ; the program is whole, should the new line not fit
.absent:
        puls d
        cmpb #1
        beq program_changed
        pshs b
        addd #LINE_HEADER
        jsr insert_text
        leau ,x
        stu ,u++
        ldd <LINE_NUMBER
        std ,u++
        ldx #TOKENS
        puls b
        jsr copy_bytes
; Mends the links and clears the variables.
program_changed:
        jsr relink
        jmp clear_variables

; DEL range
do_del:
        lbeq invalid_argument
        jsr read_line_range
        pshs x
        ldd <LAST_LINE
        addd #1
        jsr find_line_from
        leau ,x
        puls x
        jsr remove_text
        bsr program_changed
        jmp ready

        section
; Takes bytes out of the program. Links are left as they were.
; In: X the first to go, U the first to stay.  Changes: A, U.
remove_text:
        pshs x
.next:  lda ,u+
        sta ,x+
        cmpu <SCALARS
        blo .next
        stx <SCALARS
        puls x,pc

        section
; Opens a gap in the program, at the cost of the variables. Links are left as they were.
; In: X where, D how many bytes.  Changes: D, Y, U.
insert_text:
        addd <SCALARS
        jsr need_room
        ldu <SCALARS
        std <SCALARS
; Moves the bytes from X up to U so that they end at D, which is higher.
; Changes: D, Y, U.
move_up:
        tfr d,y
        pshs x
        bra .test
.next:  lda ,-u
        sta ,-y
.test:  cmpu ,s
        bne .next
        puls x,pc

        section
; Rebuilds every link, and leaves no variables after the program's end.
; Changes: D, U.
relink:
        pshs x
        ldx <PROGRAM
.line:  leau ,x
        ldd ,x++
        beq .done
        leax 2,x
.skip:  lda ,x+
        bne .skip
        stx ,u
        bra .line
.done:  stx <SCALARS
        stx <ARRAYS
        stx <ARRAYS_END
        puls x,pc

        section
; Reads "first-last", of which any part may be missing, up to the statement's end.
; Out: X the first line in the range, LAST_LINE.
read_line_range:
        jsr <this_char
        beq .all
        jsr read_line_number
        pshs x
        cmpa #TOKEN_MINUS
        bne .last
        ldx #HIGHEST_LINE
        jsr <next_char
        beq .last
        jsr read_line_number
.last:  jsr expect_end
        puls d
.find:  stx <LAST_LINE
        jmp find_line
.all:   ldx #HIGHEST_LINE
        ldd <ZERO_WORD
        bra .find
