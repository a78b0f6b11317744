; Characters in and out, by way of DEVICE: the screen and keyboard, the tape, or the printer.

        pin $A171                       ; EXEC 41329
; Waits for a character from DEVICE.
; Out: A; or END_OF_FILE set.  Changes: nothing else.
read_char:
        clr <END_OF_FILE
        jsr HOOK_CHAR_IN
        tst <DEVICE
        lbne read_tape_char
        jmp blink_until_key

        pin $A282                       ; machine code, also through [$A002]
; Prints a character on DEVICE.
; In: A.  Changes: nothing.
print_character:
        jsr HOOK_CHAR_OUT
        tst <DEVICE
        lbeq print_on_screen
        pshs b
        ldb <DEVICE
        incb
        puls b
        lbeq write_tape_char
        lbmi print_on_printer
        jmp print_on_screen

        pin $B958                       ; machine code that ends a line
; Changes: A.
print_new_line:
        lda #ENTER
        jmp print_character

; Ends the line unless it is empty.
; Changes: D.
fresh_line:
        bsr print_column
        bne print_new_line
        rts

; Out: B the column of DEVICE, or of the device in B, and Z if it is 0. A tape has none.
print_column:
        jsr HOOK_COLUMN
        ldb <DEVICE
column_of_device:
        incb
        beq .done
        bmi .printer
        ldb <CURSOR + 1
        andb #COLUMNS - 1
.done:  rts
.printer:
        ldb <PRINTER_COLUMN
        rts

; In: X characters, B count.  Changes: D, X.
print_bytes:
        tstb
        beq column_of_device.done
        lda ,x+
        jsr print_character
        decb
        bra print_bytes

        pin $B99C                       ; machine code that prints a text, which it gives as X + 1
print_after:
        leax 1,x
; In: X text that ends with 0.  Changes: A, X.
print_text:
        lda ,x+
        beq .done
        jsr print_character
        bra print_text
.done:  rts

        pin $B9AC                       ; machine code that prints a space
; Changes: A.
print_space:
        lda #' '
        jmp print_character

        section
; POS(device)
fn_pos:
        pace PACE_POS
        bsr acc_to_device
        jsr column_of_device
        jmp acc_from_byte

; Reads "#device", and makes it DEVICE.
read_device:
        bsr evaluate_device
        stb <DEVICE
        rts

; Evaluates a device, after a # if there is one; ?DN if there is no such.
; Out: B.
evaluate_device:
        lda #'#'
        jsr accept_char
        jsr evaluate
acc_to_device:
        jsr acc_to_signed
        jsr HOOK_DEVICE
        cmpd #DEVICE_PRINTER
        bhs .done
        cmpd <ZERO_WORD
        beq .done
        ldb #ERROR_DN
        jmp raise_error
.done:  rts

        section
; Reports ?NO or ?FM unless DEVICE, or the device in A, can be used this way.
; In: B FILE_INPUT or FILE_OUTPUT.  Changes: B.
require_open:
        lda <DEVICE
require_device_open:
        cmpa #DEVICE_TAPE
        bgt .done
        beq .tape
        cmpb #FILE_OUTPUT
        bra .mode
.tape:  tst <FILE_STATE
        beq .closed
        cmpb <FILE_STATE
.mode:  lbne file_mode_error
.done:  rts
.closed:
        ldb #ERROR_NO
        jmp raise_error
