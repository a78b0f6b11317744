; The restarts: one-byte calls for what is needed most often, and the interrupts.

        pin $0000               ; power-on, and RANDOMIZE USR 0. Games count on this first byte
        di
        jp cold_start

        pin FAIL                ; machine code stops with a report of its own
; In: the report code less one, in the byte after the call.
        pop hl
        ld a,(hl)
        jp stop_with_error

        pin PRINT               ; machine code prints with it
        jp print_character

        pin THIS_CHAR           ; machine code reads its own arguments
; Reads the character at CH_ADD, or the first after it that is no space or control code.
; Out: A, and HL = CH_ADD at it.  Changes: F.
        ld hl,(CH_ADD)
        jr settle_on_character

        pin NEXT_CHAR           ; machine code reads its own arguments
; The same, one character further on.
        ld hl,(CH_ADD)
        inc hl
        jr settle_on_character

        pin CALCULATE           ; machine code does its sums with it
        jp calculate

        pin $0030               ; machine code asks for workspace
        jp reserve_workspace

        pin $0038               ; the ULA, fifty times a second; IM 2 handlers pass on to it
; Counts a frame and reads the keyboard. It does not use IY, so a game may.
; Keeps: everything.
frame_interrupt:
        push af

        pin $0039               ; handlers that have pushed AF themselves
        push hl
        ld hl,FRAMES
.carry: inc (hl)
        jr nz,.counted
        inc l
        ld a,l
        cp lo(FRAMES + 3)
        jr nz,.carry
.counted:
        push bc
        push de
        jr .keys

        pin $004A               ; handlers that have pushed AF, HL, BC and DE
; Multicolour engines know a 48K by bit 1 of this call's last byte.
.keys:  call poll_keyboard
        pop de
        pop bc
        pop hl
        pop af
        ei

        pin $0052               ; machine code calls this RET to learn its own address
        ret

settle_on_character:
        ld a,(hl)
        cp ' ' + 1
        call c,skip_blanks
        ld (CH_ADD),hl
        ret

        pin $0066               ; the NMI, which nothing in the machine raises
        retn

        section
; Returns to the address at ERR_SP with an error.
; In: A the report code less one.
stop_with_error:
        ld (ERR_NR),a
        ld hl,(CH_ADD)
        ld (X_PTR),hl
        ld sp,(ERR_SP)
        jp empty_calculator_stack

        section
; Finds the first character from HL on that is no space or control code, or else the NEWLINE.
; Out: A, HL at it.  Changes: F.
skip_blanks:
        ld a,(hl)
        cp ' ' + 1
        ret nc
        cp NEWLINE
        ret z
        call character_after
        jr skip_blanks

        section
; Steps HL over a character, and over its operands if it is a control code.
; Changes: AF.
character_after:
        ld a,(hl)
        inc hl
        sub INK_CODE
        cp TAB_CODE + 1 - INK_CODE
        ret nc
        inc hl
        cp AT_CODE - INK_CODE
        ret c
        inc hl
        ret

        pin $09FF               ; the IM 2 vector of games that set I to 9
        dw 65129

        pin $28FF               ; and to 40, for a 16K machine
        dw 32348
