; Catching an error.

        section
; Calls the routine at HL, and comes back even if it fails.
; In: HL, and BC for the routine.  Out: A the report code, Z if none.
try:
        ld de,(ERR_SP)
        push de
        call .attempt
        pop hl
        ld (ERR_SP),hl
        ld hl,ERR_NR
        ld a,(hl)
        ld (hl),NO_ERROR
        inc a
        ret

.attempt:
        ld (ERR_SP),sp
        jp (hl)
