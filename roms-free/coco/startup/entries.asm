; The tables that the CPU and machine code look for at fixed addresses.
; Other entry points are pinned where their routines are written.

        pin $8000                       ; programs look here to see that Extended BASIC is present
extended_mark:
        db "EX"

        pin $A000                       ; machine code calls through these, as in JSR [$A000]
device_vectors:
        dw scan_keyboard, print_character, find_leader, read_block
        dw write_block, sample_joysticks, write_leader

        pin $BFF2                       ; the CPU reads these at $FFF2
cpu_vectors:
        dw SWI3_JUMP, SWI2_JUMP, FIRQ_JUMP, IRQ_JUMP, SWI_JUMP, NMI_JUMP, reset
