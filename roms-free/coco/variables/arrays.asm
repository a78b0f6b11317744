; Arrays.

; An array starts with its name. The counts run from the last dimension to the first.
ARRAY_SIZE = 2
ARRAY_DIMENSIONS = 4
ARRAY_COUNTS = 5
DEFAULT_COUNT = 11

        section
; DIM variables
do_dim:
        jsr read_name
        cmpa #'('
        beq .array
        jsr make_scalar
        bra .more
.array: ldb #1
        jsr read_subscripts
.more:  jsr accept_comma
        beq do_dim
        rts

        section
; Out: X the array NAME, and Z; or the end of the arrays.  Changes: D.
find_array:
        ldx <ARRAYS
.next:  cmpx <ARRAYS_END
        bhs .none
        ldd <NAME
        cmpd ,x
        beq .done
        ldd ARRAY_SIZE,x
        leax d,x
        bra .next
.none:  lda #1
.done:  rts

        section
; Reads the subscripts of array NAME, which is created if it is new.
; Out: X the element, VALUE_TYPE.
find_element:
        clrb
; The same. In: B set if the subscripts give the size of an array that must be new.
read_subscripts:
        pace PACE_ELEMENT
        clra
        ldu <NAME
.subscript:
        pshs d,u
        jsr <next_char
        jsr evaluate_unsigned
        tsta
        lbmi invalid_argument
        pace PACE_SUBSCRIPT
        puls d,u
        pshs x
        inca
        ldx <TEXT
        pshs a
        lda ,x
        cmpa #','
        puls a
        beq .subscript
        std <DIMENSIONS
        stu <NAME
        ldb <NAME + 1
        sex
        sta <VALUE_TYPE
        jsr expect_close
        jsr find_array
        bne .create
        ldb #ERROR_DD
        tst <DEFINING
        bne .error
        bra .index
.create:
        leay ,s
        jsr create_array
.index: lda <DIMENSIONS
        cmpa ARRAY_DIMENSIONS,x
        bne subscript_error
        leau ARRAY_COUNTS,x
        ldd <ZERO_WORD
.dimension:
        addd ,s
        puls x
        cmpx ,u++
        bhs subscript_error
        dec <DIMENSIONS
        beq .found
        bsr multiply_by_count
        bra .dimension
.found: leax d,u
        aslb
        rola
        aslb
        rola
        leax d,x
        rts
.error: jmp raise_error

subscript_error:
        ldb #ERROR_BS
        bra read_subscripts.error

; Multiplies D by the word at U; ?BS if the product needs more than 16 bits.
; Changes: X.
multiply_by_count:
        pshs d
        ldx #16
        ldd <ZERO_WORD
.bit:   aslb
        rola
        bcs subscript_error
        asl 1,s
        rol ,s
        bcc .next
        addd ,u
        bcs subscript_error
.next:  leax -1,x
        bne .bit
        puls x,pc

        section
; Adds a blank array NAME with DIMENSIONS dimensions.
; In: X the end of the arrays, Y the subscripts, last first.  Out: X the array.
create_array:
        pshs x
        ldb <DIMENSIONS
        clra
        aslb
        addd ,s
        jsr need_room
        ldd <NAME
        std ,x
        lda <DIMENSIONS
        sta ARRAY_DIMENSIONS,x
        pshs a
        leau ARRAY_COUNTS,x
        ldd #VALUE_SIZE
.dimension:
        ldx #DEFAULT_COUNT
        tst <DEFINING
        beq .count
        ldx ,y++
        leax 1,x
.count: stx ,u
        jsr multiply_by_count
        leau 2,u
        dec ,s
        bne .dimension
        leas 1,s
        pshs u
        addd ,s++
        jsr need_room
        std <ARRAYS_END
.clear: clr ,u+
        cmpu <ARRAYS_END
        bne .clear
        subd ,s
        puls x
        std ARRAY_SIZE,x
        rts
