; Searching in strings and changing them in place.

        section
; INSTR([start,] string, wanted)
fn_instr:
        pace PACE_INSTR
        jsr expect_open
        jsr evaluate
        ldb #1
        pshs b
        tst <VALUE_TYPE
        bne .string
        jsr acc_to_byte
        jsr require_count
        stb ,s
        jsr expect_comma
        jsr evaluate
.string:
        jsr need_string
        pshs x
        jsr expect_comma
        jsr evaluate_string
        jsr expect_close
        leay ,x
        puls x
        pshs b
        jsr release_string
        pshs b                          ; on the stack: its length, the wanted length, the start
        ldb 2,s
        cmpb ,s
        bhi .absent
        abx
.try:   lda ,s
        suba 2,s
        inca
        cmpa 1,s
        blo .absent
        leau -1,x
        pshs y
        ldb 3,s
        beq .matched
.char:  lda ,u+
        cmpa ,y+
        bne .matched
        decb
        bne .char
.matched:
        puls y
        beq .found
        leax 1,x
        inc 2,s
        bne .try
.absent:
        clr 2,s
.found: leas 2,s
        puls b
        jmp acc_from_byte

        section
; MID$(variable, start[, count]) = string
do_mid:
        pace PACE_ASSIGN_MID
        jsr expect_open
        jsr make_variable
        stx <STRING
        jsr need_string
        pshs x
        jsr comma_byte
        ldx ,s
        jsr read_mid_count
        cmpa ,x
        lbhs invalid_argument
        jsr clip_count
        pshs d
        ldd 2,x
        cmpd <SCALARS
        bhs .own
        cmpd <PROGRAM
        blo .own
        stx <STRING                     ; the program's text must not change
        jsr copy_string
        ldx 2,s
        jsr store_value
.own:   jsr expect_equals
        jsr evaluate_string
        cmpb 1,s
        bls .count
        ldb 1,s
.count: stb 1,s
        ldu 2,s
        ldu 2,u
        clra
        puls b
        leau d,u
        puls b,y
        jmp copy_bytes
