; String space and temporary descriptors. Strings are laid down from the top.
; A descriptor is: length, unused, address, unused.

        section
; Reserves string space, collecting garbage if it must.
; In: B length.  Out: X and U the space.  Changes: A.
reserve_string:
        pace PACE_NEW_STRING
        bsr .try
        bcc .done
        pshs b
        jsr collect_garbage
        puls b
        bsr .try
        bcc .done
        ldb #ERROR_OS
        jmp raise_error
.try:   clra
        pshs d
        ldd <STRING_FREE
        subd ,s
        cmpd <STRING_FLOOR
        blo .tried
        std <STRING_FREE
        tfr d,x
        leax 1,x
        leau ,x
.tried: puls d
.done:  rts

        section
; Makes the value a new string, to be filled by the caller.
; In: B length.  Out: U its characters.  Changes: A, X.
new_string:
        jsr reserve_string
; Makes the value a temporary string.
; In: X characters, B length.  Changes: A, X.
string_result:
        pshs u
        ldu <NEXT_TEMPORARY
        cmpu #TEMPORARIES_END
        bhs .full
        stb ,u
        stx 2,u
        stu <STRING
        leau VALUE_SIZE,u
        stu <NEXT_TEMPORARY
        lda #$FF
        sta <VALUE_TYPE
        puls u,pc
.full:  ldb #ERROR_ST
        jmp raise_error

        section
; These give up a string, which must be used before another is made.
; Out: X characters, B length, Z if empty.  Changes (but for evaluate_string): A.
evaluate_string:
        jsr evaluate
take_string:
        jsr need_string
; In: X descriptor.
release_string:
        pace PACE_RELEASE_STRING
        bsr drop_temporary
        pshs cc
        ldb ,x
        ldx 2,x
        puls cc
        bne .done
        leax -1,x
        cmpx <STRING_FREE
        bne .kept
        pshs x
        abx
        stx <STRING_FREE
        puls x
.kept:  leax 1,x
.done:  tstb
        rts

; Frees a descriptor, but not its characters, if it is the latest temporary.
; In: X descriptor.  Out: Z if it was.
drop_temporary:
        pshs x
        leax VALUE_SIZE,x
        cmpx <NEXT_TEMPORARY
        puls x
        bne .done
        stx <NEXT_TEMPORARY
        orcc #FLAG_Z
.done:  rts

        section
; Packs the strings in use against the top of string space, the highest first.
; Changes: D, X, U.
collect_garbage:
        ldx <STRING_TOP
.pass:  stx <STRING_FREE
        ldx <STRING_FLOOR
        stx <BEST_ADDRESS
        ldx #TEMPORARIES
        ldu <NEXT_TEMPORARY
        bsr consider_strings
        ldx <SCALARS
.scalar:
        cmpx <ARRAYS
        bhs .array
        leau SCALAR_SIZE,x
        ldd ,x++
        bra .if_strings
.array: cmpx <ARRAYS_END
        bhs .move
        ldd ARRAY_SIZE,x
        leau d,x
        lda ARRAY_DIMENSIONS,x
        ldb 1,x
        leax a,x
        leax a,x
        leax ARRAY_COUNTS,x
.if_strings:
        tstb
        bpl .skip
        bsr consider_strings
.skip:  leax ,u
        bra .scalar
.move:  ldx <BEST_ADDRESS
        cmpx <STRING_FLOOR
        beq consider_strings.done
        ldb [BEST_STRING]
        abx
        ldu <STRING_FREE
        leau 1,u
.byte:  lda ,-x
        sta ,-u
        decb
        bne .byte
        ldx <BEST_STRING
        stu 2,x
        leax -1,u
        bra .pass

; Notes the highest string not yet packed among a row of descriptors.
; In: X the first, U their end.  Changes: D, X.
consider_strings:
        pshs u
        bra .test
.next:  pace PACE_COLLECT
        ldb ,x
        beq .pass
        ldd 2,x
        cmpd <STRING_FREE
        bhi .pass
        cmpd <BEST_ADDRESS
        bls .pass
        std <BEST_ADDRESS
        stx <BEST_STRING
.pass:  leax VALUE_SIZE,x
.test:  cmpx ,s
        blo .next
        leas 2,s
.done:  rts
