; The restarts: one-byte calls for what is needed most often.

        pin $0000               ; power-on, and RAND USR 0
        out (NMI_OFF_PORT),a
        di
        jp cold_start

        pin FAIL                ; machine code stops with a report of its own
; Returns to the address at ERR_SP with an error.
; In: the report code less one, in the byte after the call.
        pop hl
        ld a,(hl)
        ld (ERR_NR),a
        jr unwind

        pin PRINT               ; machine code prints with it
        jp print_character

        pin THIS_CHAR           ; machine code reads its own arguments
; Reads the character at CH_ADD, or the first after it that is no space.
; Out: A, and HL = CH_ADD at it.  Changes: F.
        ld hl,(CH_ADD)
        ld a,(hl)
        and a
        ret nz
        jr skip_spaces

        pin NEXT_CHAR           ; machine code reads its own arguments
; The same, one character further on.
        ld hl,(CH_ADD)
        jr skip_spaces

        pin CALCULATE           ; machine code does its sums with it
        jp calculate

unwind: ld sp,(ERR_SP)
        ret

        org DELAY
        ex (sp),hl
        call delay
        ex (sp),hl
        ret

        org AFTER_ROW_INTERRUPT ; in reach of the short jumps above
skip_spaces:
        inc hl
        ld a,(hl)
        and a
        jr z,skip_spaces
        ld (CH_ADD),hl
        ret
