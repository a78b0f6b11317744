; Small helpers for 16-bit words.

        section
; Compares HL with DE.
; Out: Z if equal, carry if HL is less.
compare_words:
        and a
        sbc hl,de
        add hl,de
        ret

        section
; Reads word A of the table at HL.
; Out: HL.  Changes: F, DE.
table_entry:
        ld e,a
        ld d,0
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        ret
