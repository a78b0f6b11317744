; Operators and functions on strings.

        section
; The + of strings: adds the operand at TEXT to the value.
join_strings:
        pace PACE_JOIN
        ldx <STRING
        pshs x
        ldb #BINDS_SUM
        jsr evaluate_above
        jsr need_string
        pshs x
        ldb ,x
        addb [2,s]
        bcs .too_long
        jsr reserve_string
        pshs b,u
        ldx 5,s
        bsr .append
        ldx 3,s
        bsr .append
        ldx 3,s
        jsr release_string
        ldx 5,s
        jsr release_string
        puls b,x
        leas 4,s
        jmp string_result
.append:
        ldb ,x
        ldx 2,x
        jmp copy_bytes
.too_long:
        ldb #ERROR_LS
        jmp raise_error

        section
; Compares a string with the value, and gives up both.
; In: U descriptor.  Out: B -1, 0 or 1 as it is less, equal or greater.
compare_strings:
        pace PACE_COMPARE_STRINGS
        jsr take_string
        pshs b
        exg x,u
        jsr release_string
        pshs b
.next:  tst ,s
        beq .ended
        tst 1,s
        beq .ended
        dec ,s
        dec 1,s
        lda ,x+
        cmpa ,u+
        beq .next
        bra .differ
.ended: ldb ,s
        subb 1,s
        beq .done
.differ:
        ldb #1
        bcc .done
        negb
.done:  puls x,pc

        section
; Reads "(string," and a byte.
; Out: X the descriptor, B the byte, A the next character.
read_string_and_byte:
        pace PACE_SLICE
        jsr expect_open
        jsr evaluate
        jsr need_string
        pshs x
        jsr comma_byte
        puls x,pc

; LEFT$(string, count)
fn_left:
        bsr read_string_and_byte
        jsr expect_close
        clra
        bra substring

; RIGHT$(string, count)
fn_right:
        bsr read_string_and_byte
        jsr expect_close
        pshs b
        lda ,x
        suba ,s+
        bcc substring
        clra
        bra substring

; Reads the arguments of MID$.
; Out: X the descriptor, A how many characters to pass, B how many to take.
read_mid_arguments:
        bsr read_string_and_byte
; The same, from the start on. In: B start, X kept.
read_mid_count:
        jsr require_count
        decb
        pshs b,x
        ldb #$FF
        jsr accept_comma
        bne .close
        jsr evaluate_byte
.close: jsr expect_close
        puls a,x,pc

; Makes the value a copy of itself in string space.
copy_string:
        ldx <STRING
        ldd #$FF
        bra substring

; MID$(string, start[, count])
fn_mid:
        pace PACE_MID
        bsr read_mid_arguments
; Makes the value a part of a string, which is given up.
; In: X descriptor, A how many characters to pass, B at most how many to take.
substring:
        bsr clip_count
        pshs a,x
        jsr reserve_string
        pshs b,u
        ldx 4,s
        jsr release_string
        ldb 3,s
        abx
        ldb ,s
        jsr copy_bytes
        puls b,x
        leas 3,s
        jmp string_result

; Lowers B to the number of characters that string X has after its first A.
; Changes: B.
clip_count:
        pshs d
        ldb ,x
        subb ,s
        bcc .some
        clrb
.some:  cmpb 1,s
        bhs .done
        stb 1,s
.done:  puls d,pc

        section
; Out: the string in brackets at TEXT, as from take_string.
string_in_brackets:
        jsr evaluate_brackets
        jmp take_string

; LEN(string)
fn_len:
        pace PACE_LEN
        bsr string_in_brackets
        jmp acc_from_byte

; ASC(string)
fn_asc:
        pace PACE_ASC
        bsr string_in_brackets
        bsr first_char
        jmp acc_from_byte

; In: a string, as from take_string.  Out: B its first character; ?FC if it has none.
first_char:
        lbeq invalid_argument
        ldb ,x
        rts

; VAL(string). The number is read from a copy on the stack, where a 0 can end it.
fn_val:
        pace PACE_VAL
        bsr string_in_brackets
        ldu <TEXT
        pshs u
        leay ,s
        clra
        pshs d
        addd <ARRAYS_END
        jsr need_room
        ldd ,s
        comb
        coma
        leas d,s
        leau ,s
        stu <TEXT
        ldb -1,y
        jsr copy_bytes
        clr ,u
        pshs y
        jsr read_signed_number
        lds ,s
        puls x
        stx <TEXT
        rts

        section
; CHR$(code)
fn_chr:
        pace PACE_CHR
        jsr acc_to_byte
; Makes the value the character in B.
char_result:
        lda #1
; Makes the value A copies of the character in B.
repeated_result:
        exg a,b
        pshs a
        jsr new_string
        puls a
        jmp fill_bytes

; STRING$(count, code or string)
fn_string:
        pace PACE_STRING
        jsr expect_open
        jsr evaluate_byte
        pshs b
        jsr expect_comma
        jsr evaluate
        jsr expect_close
        tst <VALUE_TYPE
        bne .string
        jsr acc_to_byte
        bra .repeat
.string:
        jsr take_string
        jsr first_char
.repeat:
        puls a
        bra repeated_result

        section
; STR$(number)
fn_str:
        pace PACE_STR
        jsr format_number
; Makes the value a copy of the B characters in NUMBER_TEXT.
number_text_result:
        jsr new_string
        ldx #NUMBER_TEXT
        jmp copy_bytes

; HEX$(number)
fn_hex:
        pace PACE_HEX
        jsr acc_to_unsigned
        ldu #NUMBER_TEXT
        bsr .byte
        tfr x,d
        tfr b,a
        bsr .byte
        cmpu #NUMBER_TEXT
        bne .made
        bsr .write
.made:  jsr end_number_text
        bra number_text_result
.byte:  ldb #16
        mul
        bsr .digit
        lda #16
        mul
.digit: tsta
        bne .write
        cmpu #NUMBER_TEXT
        beq .done
.write: adda #'0'
        cmpa #'9'
        bls .store
        adda #'A' - '9' - 1
.store: sta ,u+
.done:  rts
