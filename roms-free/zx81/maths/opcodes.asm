; The calculator's opcodes, as machine code knows them. The functions are in the order of their tokens.

        section
calculator_table:
        include "../../sinclair/first_opcodes.asm"
        operation OP_NEGATE,          negate                  ; 18
        operation OP_CODE,            string_code             ; 19
        operation OP_VAL,             string_value            ; 1A
        operation OP_LEN,             string_length           ; 1B
        operation OP_SIN,             sine                    ; 1C
        operation OP_COS,             cosine                  ; 1D
        operation OP_TAN,             tangent                 ; 1E
        operation OP_ASN,             arcsine                 ; 1F
        operation OP_ACS,             arccosine               ; 20
        operation OP_ATN,             arctangent              ; 21
        operation OP_LN,              logarithm               ; 22
        operation OP_EXP,             exponential             ; 23
        operation OP_INT,             floor                   ; 24
        operation OP_SQR,             square_root             ; 25
        operation OP_SGN,             sign                    ; 26
        operation OP_ABS,             absolute                ; 27
        operation OP_PEEK,            peek                    ; 28
        operation OP_USR,             user_code               ; 29
        operation OP_STR,             number_text             ; 2A
        operation OP_CHR,             character_string        ; 2B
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
