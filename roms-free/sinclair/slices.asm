; Slices: (n), (from TO to), and the forms with either end left out.

        section
; Pushes a string, when running, and applies the slices that follow.
; In: DE its address, BC its length.
push_and_slice:
        bit RUNNING,(iy + IY_FLAGS)
        call nz,push_five

; Applies any slices that follow to the string on the stack.
slices:
        res NUMERIC,(iy + IY_FLAGS)
        rst THIS_CHAR
        cp '('
        ret nz

; The same, with CH_ADD at the bracket or comma before a slice.
.open:  rst NEXT_CHAR
.opened:
        ld bc,1
        cp ')'
        jr z,.to_the_end
        cp TOKEN_TO
        call nz,word_expression
.after_first:
        rst THIS_CHAR
        cp TOKEN_TO
        jr z,.range
        push bc
        jr .close
.range: rst NEXT_CHAR
        cp ')'
        jr z,.to_the_end
        push bc
        call word_expression
        jr .close
.to_the_end:
        push bc
        call top_value
        inc hl
        inc hl
        call fetch_length
.close: pop de
        push bc
        call expect_close
        pop bc
        call cut_string
        jr slices

        section
; Cuts the string on the stack down to characters DE to BC. If they are out of order it is empty.
cut_string:
        call running_only
        pace PACE_SLICE
        ld h,b
        ld l,c
        and a
        sbc hl,de
        jr c,.empty
        inc hl
        push hl                 ; the new length
        ld a,d
        or e
        jp z,subscript_wrong
        push de
        push bc
        call pop_five
        pop hl
        scf
        sbc hl,bc
        jp nc,subscript_wrong
        pop hl
        add hl,de
        dec hl
        ex de,hl
        pop bc
        jp push_five
.empty: call drop_value
        jp push_false

        section
subscript_wrong:
        fail REPORT_SUBSCRIPT
