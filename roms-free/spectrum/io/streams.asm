; The statements and the function that name a stream.

STREAM_COUNT = 16

        section
; Pops the number of a stream.
; Out: A.
pop_stream:
        call pop_byte
        cp STREAM_COUNT
        ret c
        jp invalid_stream

        section
; Reads "#" and a number, and turns to that stream.
stream_item:
        rst NEXT_CHAR
        call number_expression
        call running_only
        call pop_stream
        jp open_stream

        section
; OPEN #stream, name
do_open:
        call number_expression
        call comma_and_string
        call end_of_statement
        call pop_five
        ld a,b
        or c
        jr z,invalid_file_name
        ld a,(de)
        or LOWER_CASE
        ld e,CHANNEL_K
        cp 'k'
        jr z,.known
        ld e,CHANNEL_S
        cp 's'
        jr z,.known
        ld e,CHANNEL_P
        cp 'p'
        jr nz,invalid_file_name
.known: push de
        call pop_stream
        pop de
        jr attach_stream

invalid_file_name:
        fail REPORT_FILE_NAME

; CLOSE #stream. Streams 0 to 3 go back to their first channels.
do_close:
        call number_form
        call pop_stream
        ld e,0
        cp LPRINT_STREAM + 1
        jr nc,attach_stream
        ld hl,first_streams + 2 * 3
        call table_entry
        ld e,l

; Attaches stream A to channel E.
attach_stream:
        call stream_entry
        ld (hl),e
        inc hl
        ld (hl),0
        ret

        section
; MOVE, ERASE, FORMAT and CAT are for an interface with a ROM of its own. Here they only have a
; syntax.
do_move:
        call string_expression
        ld c,','
        call expect
do_erase:
        call string_expression
do_cat:
        call end_of_statement
        jp invalid_stream

        section
; Reads a comma and a string.
comma_and_string:
        ld c,','
        call expect
        jp string_expression

        section
; stream -> INKEY$ #stream
stream_key:
        ld hl,(CURCHL)
        push hl
        call pop_stream
        call open_stream
        call read_channel
        pop hl
        push af
        call select_channel
        pop af
        jp c,push_character
        jp z,push_false
        jp end_of_file
