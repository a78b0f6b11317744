; PRINT and LPRINT, and the items that INPUT shares with them.

        section
; LPRINT items
do_lprint:
        ld a,LPRINT_STREAM
        jr do_print.open

; PRINT items
do_print:
        ld a,PRINT_STREAM
.open:  call open_if_running
        pace PACE_PRINT

; Prints items. Unless they end in a separator or a bracket, a new line follows.
print_items:
        call at_list_end
        jr z,.ended
.next:  call print_separator
        jr z,.separated
        call print_item
        call print_separator
        jr nz,.ended
.separated:
        call at_list_end
        jr nz,.next
        ret
.ended: cp ')'
        ret z
        ld a,NEWLINE

; Changes: AF.
print_if_running:
        call running_only
        jp print_character

        section
; In: A a stream.
open_if_running:
        call running_only
        jp open_stream

        section
; Obeys a separator, if there is one.
; Out: Z if so; or else A the character.
print_separator:
        rst THIS_CHAR
        cp ';'
        jr z,.step
        ld c,COMMA_CODE
        cp ','
        jr z,.print
        ld c,NEWLINE
        cp APOSTROPHE
        ret nz
.print: ld a,c
        call print_if_running
.step:  rst NEXT_CHAR
        cp a
        ret

        section
; Reads one item and prints it.
print_item:
        rst THIS_CHAR
        cp '#'
        jp z,stream_item
        cp TOKEN_AT
        jr z,.at
        cp TOKEN_TAB
        jr z,.tab
        call is_colour_token
        jr c,.colour
        call expression
        call running_only
        bit NUMERIC,(iy + IY_FLAGS)
        jp nz,print_number
        call pop_five
        jp print_string

.at:    rst NEXT_CHAR
        call two_numbers
        call running_only
        pace PACE_AT
        call pop_pair
        ld a,AT_CODE
        jr .operands

.tab:   rst NEXT_CHAR
        call word_expression
        call running_only
        ld a,TAB_CODE
.operands:
        rst PRINT
        ld a,c
        ld d,b
        jr .last

.colour:
        ld c,a
        rst NEXT_CHAR
        ld a,c
        call colour_value
        call running_only
        pace PACE_PRINT_COLOUR
.last:  rst PRINT
        ld a,d
        jp print_character
