; Finding a file on the tape, and loading or verifying it.

        section
; In: IX the header asked for; the address of the data, or 0, on the machine stack.
load_file:
        call find_header
        ld c,(ix + FOUND + FILE_LENGTH)
        ld b,(ix + FOUND + FILE_LENGTH + 1)
        pop hl
        ld a,(TAPE_ACTION)
        cp MERGING
        jp z,merge_program
        cp VERIFYING
        jr z,.in_place
        ld a,(ix + FILE_TYPE)
        and a
        jp z,load_program
        cp CODE_FILE
        jp nz,load_array

.in_place:
        ld a,h
        or l
        jr nz,.placed
        ld l,(ix + FOUND + FILE_START)
        ld h,(ix + FOUND + FILE_START + 1)
.placed:
        ex de,hl
        ld l,(ix + FILE_LENGTH)
        ld h,(ix + FILE_LENGTH + 1)
        ld a,h
        or l
        jr z,load_data
        sbc hl,bc
        jp c,tape_error

; Loads or verifies BC bytes at DE.
load_data:
        push de
        pop ix
        ld d,b
        ld e,c
        ld a,(TAPE_ACTION)
        xor VERIFYING
        neg                     ; carry for the others
        ld a,DATA_FLAG
        jp read_or_fail

        pin $07F4               ; games' loaders
; Loads a data block of DE bytes to HL.
load_block:
        push hl
        pop ix
        ld a,DATA_FLAG
        scf
        jr read_or_fail

        pin $0802               ; games' loaders
; As read_block, with a report if that fails.
read_or_fail:
        call read_block
        ret c
tape_error:
        fail REPORT_TAPE

        section
; Reads headers, and shows each, until one has the type and the name that IX asks for.
find_header:
        push ix
        ld de,HEADER_SIZE
        add ix,de
        xor a
        scf
        call read_block
        pop ix
        jr nc,find_header
        ld a,(ix + FOUND + FILE_TYPE)
        cp CODE_FILE + 1
        jr nc,find_header
        call show_header
        push ix
        pop hl
        ld b,1 + NAME_LENGTH
        ld a,(ix + FILE_NAME)
        cp ANY_NAME
        jr nz,.compare
        ld b,1
.compare:
        ld a,(de)
        cp (hl)
        jr nz,find_header
        inc de
        inc hl
        djnz .compare
        ld a,NEWLINE            ; a program that starts itself prints below its name
        rst PRINT
        ret

        section
; Prints the type and the name of the header that was found.
; Out: DE that header.
show_header:
        ld a,SCREEN_STREAM
        call open_stream
        ld (iy + IY_SCR_CT),3   ; the tape will not wait at "scroll?"
        ld a,NEWLINE
        rst PRINT
        ld a,(ix + FOUND + FILE_TYPE)
        ld de,.types
        call print_message
        push ix
        pop hl
        ld de,FOUND
        add hl,de
        ex de,hl
        push de
        inc de
        ld bc,NAME_LENGTH
        call print_string
        pop de
        ret

.types: db MESSAGES_START
        dc "Program: "
        dc "Number array: "
        dc "Character array: "
        dc "Bytes: "

        section
; Loads BC bytes as an array, in place of the one whose data is at HL, unless that is 0.
load_array:
        push bc
        ld a,(ix + FILE_START + 1)
        push af
        ld a,h
        or l
        dec hl
        dec hl
        dec hl
        call nz,remove_variable
        pop af
        pop hl
        push hl
        ld bc,3                 ; the key and the length
        add hl,bc
        jp c,out_of_memory
        ld b,h
        ld c,l
        call new_variable
        pop bc
        call store_length
        jp load_data

        section
; Loads BC bytes in place of the program and the variables, which stay if there is no room.
load_program:
        push bc
        ld de,(PROG)
        call length_to_variables_end
        pop hl
        push hl
        sbc hl,bc
        ld b,h
        ld c,l
        call nc,need_room

        ld l,(ix + FOUND + FILE_START)
        ld h,(ix + FOUND + FILE_START + 1)
        bit 7,h
        jr z,.start
        ld a,(PPC + 1)
        cp hi(COMMAND_LINE)
        jr z,.replace
        ld h,hi(PROGRAM_END_MARK)       ; the line that asked for it has gone
.start: call go_to_line

.replace:
        ld l,(ix + FOUND + PROGRAM_LENGTH)
        ld h,(ix + FOUND + PROGRAM_LENGTH + 1)
        push hl
        call remove_to_variables_end
        pop de
        pop bc
        push de
        call make_room
        ex de,hl
        pop hl
        add hl,de
        ld (VARS),hl
        dec de
        ld (DATADD),de
        inc de
        jp load_data
