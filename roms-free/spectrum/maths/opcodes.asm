; The calculator's opcodes, as machine code knows them. The functions are in the order of their
; tokens.

        section
calculator_table:
        include "../../sinclair/first_opcodes.asm"
        operation OP_VAL_STRING,      fn_val                  ; 18
        operation OP_USR_STRING,      graphic_address         ; 19
        operation OP_STREAM_KEY,      stream_key              ; 1A
        operation OP_NEGATE,          negate                  ; 1B
        operation OP_CODE,            fn_code                 ; 1C
        operation OP_VAL,             fn_val                  ; 1D
        operation OP_LEN,             fn_len                  ; 1E
        operation OP_SIN,             fn_sin                  ; 1F
        operation OP_COS,             fn_cos                  ; 20
        operation OP_TAN,             fn_tan                  ; 21
        operation OP_ASN,             fn_asn                  ; 22
        operation OP_ACS,             fn_acs                  ; 23
        operation OP_ATN,             fn_atn                  ; 24
        operation OP_LN,              fn_ln                   ; 25
        operation OP_EXP,             fn_exp                  ; 26
        operation OP_INT,             fn_int                  ; 27
        operation OP_SQR,             fn_sqr                  ; 28
        operation OP_SGN,             fn_sgn                  ; 29
        operation OP_ABS,             fn_abs                  ; 2A
        operation OP_PEEK,            fn_peek                 ; 2B
        operation OP_IN,              fn_in                   ; 2C
        operation OP_USR,             fn_usr                  ; 2D
        operation OP_STR,             fn_str                  ; 2E
        operation OP_CHR,             fn_chr                  ; 2F
        operation OP_NOT,             logical_not             ; 30
        operation OP_DUPLICATE,       duplicate               ; 31
        operation OP_MODULUS,         modulus                 ; 32
        operation OP_JUMP,            calculator_jump         ; 33
        operation OP_LITERAL,         calculator_literal      ; 34
        operation OP_LOOP,            calculator_loop         ; 35
        operation OP_IS_NEGATIVE,     is_negative             ; 36
        operation OP_IS_POSITIVE,     is_positive             ; 37
        operation OP_END,             calculator_end          ; 38
        operation OP_RIGHT_ANGLES,    right_angles            ; 39
        operation OP_TRUNCATE,        truncate                ; 3A
        operation OP_SINGLE,          operate_b               ; 3B
        operation OP_RETURN,          calculator_return       ; 3C
        operation OP_TO_FLOAT,        make_float              ; 3D

        section
; Does the operation whose opcode was in B when the calculator was called.
operate_b:
        ld hl,5                 ; past two addresses, to where calculate keeps B
        add hl,sp
        ld a,(hl)
        jp operate
