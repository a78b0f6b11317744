; The restarts that both Sinclair ROMs have, and the notation for reports and calculator programs.

FAIL      = $08                 ; stops with the report whose code, less one, follows
PRINT     = $10                 ; prints A
THIS_CHAR = $18                 ; A = the character at CH_ADD, after any spaces; HL = CH_ADD
NEXT_CHAR = $20                 ; the same, one character further on
CALCULATE = $28                 ; runs the calculator opcodes that follow

VALUE_SIZE = 5                  ; a number, or a string's address and length

; Opcodes with an index in their low five bits.
OP_CONSTANT = $A0
OP_STORE    = $C0               ; copies the top value to a memory
OP_RECALL   = $E0

OP_ZERO           = OP_CONSTANT + 0
OP_ONE            = OP_CONSTANT + 1
OP_HALF           = OP_CONSTANT + 2
OP_HALF_PI        = OP_CONSTANT + 3
OP_TEN            = OP_CONSTANT + 4
OP_LN_2           = OP_CONSTANT + 5
OP_TURNS_A_RADIAN = OP_CONSTANT + 6
OP_TEN_MILLION    = OP_CONSTANT + 7

        macro fail code
        rst FAIL
        db code - 1
        endm

; An entry of calculator_table. Its place there is its opcode.
        macro operation name, routine
name = ($ - calculator_table) / 2
        dw routine
        endm

; In a calculator program: OP_JUMP, OP_JUMP_IF_TRUE or OP_LOOP, and where to.
        macro branch kind, target
        db kind
        db (target - $) & $FF
        endm
