; The start of calculator_table, which is the same on both machines.

        operation OP_JUMP_IF_TRUE,    calculator_jump_if_true ; 00
        operation OP_EXCHANGE,        exchange                ; 01
        operation OP_DROP,            drop_value              ; 02
        operation OP_SUBTRACT,        subtract                ; 03
        operation OP_MULTIPLY,        multiply                ; 04
        operation OP_DIVIDE,          divide                  ; 05
        operation OP_POWER,           power                   ; 06
        operation OP_OR,              logical_or              ; 07
        operation OP_AND,             logical_and             ; 08
        operation OP_AT_MOST,         compare                 ; 09
        operation OP_AT_LEAST,        compare                 ; 0A
        operation OP_UNEQUAL,         compare                 ; 0B
        operation OP_GREATER,         compare                 ; 0C
        operation OP_LESS,            compare                 ; 0D
        operation OP_EQUAL,           compare                 ; 0E
        operation OP_ADD,             add_numbers             ; 0F
        operation OP_STRING_AND,      logical_and             ; 10
        operation OP_STRING_AT_MOST,  compare                 ; 11
        operation OP_STRING_AT_LEAST, compare                 ; 12
        operation OP_STRING_UNEQUAL,  compare                 ; 13
        operation OP_STRING_GREATER,  compare                 ; 14
        operation OP_STRING_LESS,     compare                 ; 15
        operation OP_STRING_EQUAL,    compare                 ; 16
        operation OP_JOIN,            join_strings            ; 17
