; Names, simple variables and assignment.

SCALAR_SIZE = 2 + VALUE_SIZE

        section
; Reads a variable's name. Two characters count.
; Out: NAME, VALUE_TYPE, A the next character.  Changes: B.
read_name:
        jsr <this_char
        jsr is_letter
        lbcc syntax_error
; The same. In: A the letter at TEXT.
read_name_from_letter:
        pace PACE_NAME
        sta <NAME
        clrb
.next:  jsr <next_char
        bcs .more
        cmpa #'A'
        blo .ended
        cmpa #'Z'
        bhi .ended
.more:  tstb
        bne .next
        tfr a,b
        bra .next
.ended: clr <VALUE_TYPE
        cmpa #'$'
        bne .done
        com <VALUE_TYPE
        orb #$80
        jsr <next_char
.done:  stb <NAME + 1
        rts

        section
; Reads a variable or array element that is about to be used.
; In: A the letter at TEXT.
; Out: X its value, VALUE_TYPE. Reading a simple variable does not create it.
find_variable:
        jsr read_name_from_letter
        cmpa #'('
        lbeq find_element
; Out: X the value of the simple variable NAME; or C, and a blank value, if there is none.
find_scalar:
        ldx <SCALARS
        ldd <NAME
        bra .test
.next:  cmpd ,x
        beq .found
        pace PACE_VARIABLE_PASSED
        leax SCALAR_SIZE,x
.test:  cmpx <ARRAYS
        blo .next
        ldx #blank_value
        orcc #FLAG_C
        rts
.found: leax 2,x
.done:  rts

; Reads a variable or array element that is about to be set, creating it if need be.
; Out: X its value, VALUE_TYPE.
make_variable:
        jsr read_name
        cmpa #'('
        lbeq find_element
make_scalar:
        bsr find_scalar
        bcc find_scalar.done
        ldd <ARRAYS_END
        addd #SCALAR_SIZE
        jsr need_room
        ldx <ARRAYS
        ldu <ARRAYS_END
        std <ARRAYS_END
        jsr move_up
        ldd <NAME
        std ,x++
        leau ,x
        ldd #VALUE_SIZE
        jsr fill_bytes
        stu <ARRAYS
        rts

        section
blank_value:
        ds VALUE_SIZE

        section
; [LET] variable = expression
do_let:
        pace PACE_ASSIGNMENT
        jsr make_variable
; Reads "= expression" into a variable of type VALUE_TYPE.
; In: X variable.  Out: X the same, if it is a number's.
assign:
        ldb <VALUE_TYPE
        pshs b,x
        jsr expect_equals
        jsr evaluate
        puls b,x
        cmpb <VALUE_TYPE
        lbne type_mismatch
; Stores the value. A string is copied if it lies in a buffer or belongs to another variable.
; In: X variable.
store_value:
        tst <VALUE_TYPE
        bne .string
        pace PACE_ASSIGN_NUMBER
        jmp store_acc
.string:
        pace PACE_ASSIGN_STRING
        pshs x
        ldx <STRING
        ldb ,x
        beq .keep
        ldd 2,x
        cmpd #TEXT_SCREEN
        blo .copy
        cmpd <STRING_FLOOR
        bls .keep
        cmpx #TEMPORARIES_END
        blo .keep
.copy:  jsr copy_string
.keep:  ldx <STRING
        jsr drop_temporary
        puls u
        ldd ,x
        std ,u
        ldd 2,x
        std 2,u
        lda 4,x
        sta 4,u
        rts
