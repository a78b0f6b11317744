; The syntax of SAVE, LOAD, VERIFY and MERGE, the header that it describes, and SAVE itself.

; A header. IX points at the one that was asked for, and the one found on the tape follows it.
FILE_TYPE      = 0
FILE_NAME      = 1
FILE_LENGTH    = 11
FILE_START     = 13             ; an address or a line; or, in the high byte, an array's first byte
PROGRAM_LENGTH = 15             ; without the variables
HEADER_SIZE    = 17
FOUND          = HEADER_SIZE

NAME_LENGTH = FILE_LENGTH - FILE_NAME
ANY_NAME    = $FF
NO_START    = $8000

PROGRAM_FILE = 0
NUMBERS_FILE = 1
TEXT_FILE    = 2
CODE_FILE    = 3

; Values of TAPE_ACTION. Programs set the first two.
SAVING    = 0
LOADING   = 1
VERIFYING = 2
MERGING   = 3

PAUSE_AFTER_HEADER = 50         ; frames

        section
; SAVE, LOAD, VERIFY or MERGE, a name, and what kind of file.
; In: C the token.
do_tape:
        ld a,c
        ld hl,.tokens
        ld bc,MERGING + 1
        cpir
        ld a,c
        ld (TAPE_ACTION),a
        push af
        call string_expression
        pop bc
        ld c,a
        ld a,b
        cp MERGING
        jr z,.program
        ld a,c
        cp TOKEN_DATA
        jp z,array_file
        cp TOKEN_CODE
        jp z,code_file
        cp TOKEN_SCREEN
        jp z,screen_file
        cp TOKEN_LINE
        jr nz,.program
        call is_saving
        jr nz,.program
        rst NEXT_CHAR
        call number_form
        call pop_word
        jr .start
.program:
        call end_of_statement
        ld bc,NO_START
.start: push bc
        ld de,(PROG)
        call length_to_variables_end
        ld hl,(VARS)
        sbc hl,de
        ex de,hl
        ex (sp),hl
        ex de,hl
        ld a,PROGRAM_FILE
        jp transfer_file

.tokens:
        db TOKEN_MERGE, TOKEN_VERIFY, TOKEN_LOAD, TOKEN_SAVE

        section
; Out: Z if the statement is SAVE.  Changes: A.
is_saving:
        ld a,(TAPE_ACTION)
        cp SAVING
        ret

        section
; SCREEN$
screen_file:
        rst NEXT_CHAR
        call end_of_statement
        ld de,PIXELS
        ld bc,PRINTER_BUFFER - PIXELS
        jr code_file.known

; CODE start, length. Only SAVE needs them; one that is left out counts as 0.
code_file:
        rst NEXT_CHAR
        call is_saving
        jr z,.both
        call at_statement_end
        jr z,.neither
        call number_expression
        call skip_comma
        call z,at_statement_end
        jr z,.both              ; which fails: a comma needs a length
        call optional_number_form
        jr .pop
.neither:
        call optional_number_form
        call push_false
        jr .pop
.both:  call two_numbers_form
.pop:   call pop_word
        push bc
        call pop_word
        ld d,b
        ld e,c
        pop bc
.known: push de
        ld hl,NO_START
        ld a,CODE_FILE
        jp transfer_file

        section
; DATA name()
array_file:
        rst NEXT_CHAR
        call read_function_name
        push bc
        ld c,'('
        call expect
        call expect_close
        call end_of_statement
        pop bc
        call find_variable
        push bc
        jr nc,.exists
        ld a,(TAPE_ACTION)
        cp LOADING
        jp nz,unknown_name
        ld hl,0
        ld b,h
        ld c,l
        jr .known
.exists:
        call fetch_length
.known: ex (sp),hl
        ld d,l
        set COMPOUND,d
        ld e,0
        ld a,NUMBERS_FILE
        bit SHORT_OR_TEXT,d
        jr z,.typed
        inc a
.typed: ld hl,NO_START

; Pops the name, makes the header, and saves or loads.
; In: A the type; BC, DE and HL the header's words; the address of the data, or 0, on the machine
;   stack.
transfer_file:
        call make_header
.described:
        call is_saving
        jp nz,load_file
        ld hl,.request
        call ask
        push ix
        ld de,HEADER_SIZE
        ld a,HEADER_FLAG
        call write_block
        pop ix
        ld b,PAUSE_AFTER_HEADER
.pause: halt
        djnz .pause
        ld e,(ix + FILE_LENGTH)
        ld d,(ix + FILE_LENGTH + 1)
        pop ix
        ld a,DATA_FLAG
        jp write_block
.request:
        dc "Start tape, then press any key."

        pin $0708               ; adventures made with PAW keep a game
; Ends SAVE or LOAD of CODE, as TAPE_ACTION says.
; In: BC the address; IX a header with its name, its length and the address's low byte.
transfer_code:
        ld (ix + FILE_TYPE),CODE_FILE
        ld (ix + FILE_START + 1),b
        push bc
        jp transfer_file.described

        section
; Pops a name, and makes a header in the workspace, with room for a second.
; In: A the type; BC, DE and HL its words.  Out: IX.
make_header:
        push hl
        push de
        push bc
        ld bc,2 * HEADER_SIZE
        call reserve_workspace
        push de
        pop ix
        ld (de),a
        inc de
        ld (DEST),de
        ld hl,NAME_LENGTH
        ld (STRLEN),hl
        add hl,de
        ld b,3
.word:  pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        djnz .word

        call pop_five
        push bc
        res NUMERIC,(iy + IY_FLAGS)
        and a
        call overwrite_string
        pop bc
        call is_saving
        jr z,.saving
        ld a,b
        or c
        ret nz
        ld (ix + FILE_NAME),ANY_NAME
        ret
.saving:
        dec bc
        ld hl,NAME_LENGTH - 1
        sbc hl,bc
        ret nc
        jp invalid_file_name
