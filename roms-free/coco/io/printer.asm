; The serial printer: a start bit, eight data bits and two stop bits.

PRINTER_BUSY = $01

        pin $A2BF                       ; POKE 360,162:POKE 361,191 copies the screen's output here
; Sends a character when the printer is ready. BREAK gives up the wait.
; In: A.  Changes: nothing.
print_on_printer:
        pshs cc,d,x
        ldb <PRINTER_COLUMN
        incb
        cmpa #ENTER
        beq .new_line
        cmpb <PRINTER_WIDTH
        blo .column
.new_line:
        clrb
.column:
        stb <PRINTER_COLUMN
.busy:  jsr check_break_key
        lda VDG
        bita #PRINTER_BUSY
        bne .busy
        orcc #INTERRUPT_MASKS
        lda 1,s
        pshs a
        ldb #1 + 8 + 2
        clra
.bit:   jsr send_serial_bit
        orcc #FLAG_C
        ror ,s
        decb
        bne .bit
        leas 1,s
        puls cc,d,x,pc

        section
; Holds the line at a level for one bit: with the caller's loop, 16 x BAUD_DELAY + 78 cycles.
; In: C the level.  Changes: A, X.
send_serial_bit:
        lda #0
        rola
        asla
        sta DAC
        ldx <BAUD_DELAY
        leax 2,x
.wait:  exg a,a
        leax -1,x
        bne .wait
        rts
