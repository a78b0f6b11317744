; DEF FN and FN. Each parameter has five hidden bytes in the definition, which a call fills in.

        section
; Reads a function's name, and sets the type.
; Out: C its key, CH_ADD at what should be a bracket.
read_function_name:
        call read_name
        bit SINGLE_NUMBER,c
        ret z
        jp syntax_error

        section
; DEF FN name(parameters) = value
do_def_fn:
        bit RUNNING,(iy + IY_FLAGS)
        jp nz,pass_over
        call read_function_name
        ld a,(FLAGS)
        push af
        ld c,'('
        call expect
        cp ')'
        jr z,.value
.parameter:
        call read_name
        bit SHORT_OR_TEXT,c
        jp z,syntax_error
        call insert_hidden_number
        xor a
        ld b,VALUE_SIZE
.clear: ld (de),a
        inc de
        djnz .clear
        call skip_comma
        jr z,.parameter
.value: call expect_close
        ld c,'='
        call expect
        pop af
        jp typed_expression

        section
; FN name(arguments)
fn_fn:
        call read_function_name
        ld a,(FLAGS)
        push af
        push bc
        ld c,'('
        call expect
        pop bc
        bit RUNNING,(iy + IY_FLAGS)
        jr z,.check
        call call_function
        jr .done

.check: cp ')'
        jr z,.close
.argument:
        call expression
        call skip_comma
        jr z,.argument
.close: call expect_close
.done:  pop af
        ld hl,FLAGS
        ld e,1 << NUMERIC
        call merge_bits
        jp slices_if_string

        section
; Pushes the value of the function with key C.
; In: CH_ADD at the first argument.
call_function:
        pace PACE_FN
        call find_definition
        push hl
        call bind_arguments
        ex de,hl
        rst NEXT_CHAR
        ld hl,(DEFADD)
        ex (sp),hl
        ld (DEFADD),hl
        ex de,hl
        inc hl
        call skip_blanks        ; to the equals sign
        inc hl
        call .value
        pop hl
        ld (DEFADD),hl
        ret

.value: ld de,(CH_ADD)
        push de
        jp expression_elsewhere

        section
; Finds the first DEF FN with key C.
; Out: HL its first parameter, or its closing bracket.  Keeps: CH_ADD.
find_definition:
        ld hl,(CH_ADD)
        push hl
        push bc
        ld hl,(PROG)
        ld e,TOKEN_DEF_FN
        call seek_from_line
.judge: jr c,.missing
        call read_name
        ld a,c
        pop bc
        cp c
        jr z,.found
        push bc
        ld hl,(CH_ADD)
        ld e,TOKEN_DEF_FN
        call seek_statement
        jr .judge
.found: rst NEXT_CHAR
        ex (sp),hl
        ld (CH_ADD),hl
        pop hl
        ret
.missing:
        fail REPORT_FN_WITHOUT_DEF

        section
; Gives the arguments at CH_ADD to the parameters at HL.
; Out: both at their closing brackets.
bind_arguments:
        ld a,(hl)
        cp ')'
        jr z,.match
        push hl
        rst THIS_CHAR
        pop hl
        cp ')'
        jr z,.mismatch
.next:  call read_parameter
        push hl
        push bc
        call expression
        pop af
        add a,a                 ; SINGLE_NUMBER becomes NUMERIC
        xor (iy + IY_FLAGS)
        and 1 << NUMERIC
        jr nz,.mismatch
        pop de
        call drop_value
        call copy_value
        ex de,hl
        call skip_blanks
.match: push hl
        rst THIS_CHAR
        pop hl
        cp (hl)
        jr nz,.mismatch
        cp ')'
        ret z
        push hl
        rst NEXT_CHAR
        pop hl
        inc hl
        jr .next
.mismatch:
        fail REPORT_PARAMETER

        section
; Reads the name of the parameter at HL.
; Out: B its key, HL its five bytes.  Changes: AF.
read_parameter:
        call skip_blanks
        and LETTER_MASK
        or KIND_NUMBER
        ld b,a
.next:  ld a,(hl)
        inc hl
        cp NUMBER_MARK
        ret z
        cp '$'
        jr nz,.next
        res SINGLE_NUMBER,b
        jr .next

        section
; Looks for key C among the parameters of the running function.
; Out: carry if it is none of them; or else HL its value.  Changes: A, B.
find_parameter:
        ld hl,(DEFADD)
        ld a,h
        cp 1
        ret c
        scf
        call running_only
        ld a,(hl)
.next:  cp ')'
        scf
        ret z
        call read_parameter
        ld a,b
        cp c
        ret z
        rept VALUE_SIZE
        inc hl
        endr
        call skip_blanks
        inc hl
        jr .next

        section
; Pushes the parameter at HL, and applies any slices.
parameter_value:
        call push_copy
        jp slices_if_string
