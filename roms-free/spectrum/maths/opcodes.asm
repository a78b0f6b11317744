; The calculator's opcodes, as machine code knows them. The functions are in the order of their tokens.

        section
calculator_table:
        include "../../sinclair/first_opcodes.asm"
        operation OP_VAL_STRING,      string_value            ; 18
        operation OP_USR_STRING,      graphic_address         ; 19
        operation OP_STREAM_KEY,      stream_key              ; 1A
        operation OP_NEGATE,          negate                  ; 1B
        operation OP_CODE,            string_code             ; 1C
        operation OP_VAL,             string_value            ; 1D
        operation OP_LEN,             string_length           ; 1E
        operation OP_SIN,             sine                    ; 1F
        operation OP_COS,             cosine                  ; 20
        operation OP_TAN,             tangent                 ; 21
        operation OP_ASN,             arcsine                 ; 22
        operation OP_ACS,             arccosine               ; 23
        operation OP_ATN,             arctangent              ; 24
        operation OP_LN,              logarithm               ; 25
        operation OP_EXP,             exponential             ; 26
        operation OP_INT,             floor                   ; 27
        operation OP_SQR,             square_root             ; 28
        operation OP_SGN,             sign                    ; 29
        operation OP_ABS,             absolute                ; 2A
        operation OP_PEEK,            peek                    ; 2B
        operation OP_IN,              read_port               ; 2C
        operation OP_USR,             user_code               ; 2D
        operation OP_STR,             number_text             ; 2E
        operation OP_CHR,             character_string        ; 2F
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
