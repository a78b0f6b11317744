; The calculator's opcodes, as machine code knows them. The functions are in the order of their
; tokens.

        section
calculator_table:
        include "../../sinclair/first_opcodes.asm"
        operation OP_NEGATE,          negate                  ; 18
        operation OP_CODE,            fn_code                 ; 19
        operation OP_VAL,             fn_val                  ; 1A
        operation OP_LEN,             fn_len                  ; 1B
        operation OP_SIN,             fn_sin                  ; 1C
        operation OP_COS,             fn_cos                  ; 1D
        operation OP_TAN,             fn_tan                  ; 1E
        operation OP_ASN,             fn_asn                  ; 1F
        operation OP_ACS,             fn_acs                  ; 20
        operation OP_ATN,             fn_atn                  ; 21
        operation OP_LN,              fn_ln                   ; 22
        operation OP_EXP,             fn_exp                  ; 23
        operation OP_INT,             fn_int                  ; 24
        operation OP_SQR,             fn_sqr                  ; 25
        operation OP_SGN,             fn_sgn                  ; 26
        operation OP_ABS,             fn_abs                  ; 27
        operation OP_PEEK,            fn_peek                 ; 28
        operation OP_USR,             fn_usr                  ; 29
        operation OP_STR,             fn_str                  ; 2A
        operation OP_CHR,             fn_chr                  ; 2B
        operation OP_NOT,             logical_not             ; 2C
        operation OP_DUPLICATE,       duplicate               ; 2D
        operation OP_MODULUS,         modulus                 ; 2E
        operation OP_JUMP,            calculator_jump         ; 2F
        operation OP_LITERAL,         calculator_literal      ; 30
        operation OP_LOOP,            calculator_loop         ; 31
        operation OP_IS_NEGATIVE,     is_negative             ; 32
        operation OP_IS_POSITIVE,     is_positive             ; 33
        operation OP_END,             calculator_end          ; 34
        operation OP_RETURN,          calculator_return       ; 35
        operation OP_TRUNCATE,        truncate                ; 36
