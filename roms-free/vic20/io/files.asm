; The table of open files.

MOST_FILES      = 10
DATA_CHANNEL    = $60           ; added to a secondary address, as the serial bus wants it

; Opens the file described by set_file and set_name.
; Out: carry set on failure.  Changes: A, X, Y.
        pin $F40A                       ; the default of vector 794
open_file:
        lda FILE_NUMBER
        bne .numbered
        jmp fail_not_input_file
.numbered:
        jsr find_file
        bmi .new
        lda #ERROR_FILE_OPEN
        skip_next
.full:  lda #ERROR_TOO_MANY_FILES
        jmp fail

.new:   ldx FILE_COUNT
        cpx #MOST_FILES
        bcs .full
        inc FILE_COUNT
        sta FILE_NUMBERS,x
        lda SECONDARY
        ora #DATA_CHANNEL
        sta SECONDARY
        sta FILE_SECONDARIES,x
        lda DEVICE
        sta FILE_DEVICES,x
        cmp #FIRST_SERIAL_DEVICE
        bcc .built_in
        jmp open_serial
.built_in:
        cmp #TAPE
        bne .not_tape
        jmp open_tape
.not_tape:
        cmp #RS232
        clc
        bne .done
        dec FILE_COUNT
        jmp fail_no_device
.done:  rts

; Closes a file, if it is open.
; In: A file number.  Out: carry set on failure.  Changes: A, X, Y.
        pin $F34A                       ; the default of vector 796
close_file:
        jsr look_up_file
        bmi .done
        dec FILE_COUNT                  ; the last entry fills the hole
        ldy FILE_COUNT
        lda FILE_SECONDARIES,y
        sta FILE_SECONDARIES,x
        lda FILE_DEVICES,y
        sta FILE_DEVICES,x
        lda FILE_NUMBERS,y
        sta FILE_NUMBERS,x
        lda DEVICE
        cmp #FIRST_SERIAL_DEVICE
        bcc .built_in
        jmp close_serial
.built_in:
        cmp #TAPE
        bne .done
        jmp close_tape
.done:  clc
        rts

; Clears the status, and goes on as look_up_file.
        section
find_file:
        ldx #0
        stx STATUS

; Makes an open file the current one.
; In: A file number.  Out: N if it is not open; else X its entry, A its device, and FILE_NUMBER,
; SECONDARY and DEVICE.
look_up_file:
        ldx FILE_COUNT
.next:  dex
        bmi .done
        cmp FILE_NUMBERS,x
        bne .next
        sta FILE_NUMBER
        lda FILE_SECONDARIES,x
        sta SECONDARY
        lda FILE_DEVICES,x
        sta DEVICE
        cpx #0
.done:  rts

; Forgets every file without closing it.
; Changes: A.
        pin $F3EF                       ; the default of vector 812
forget_files:
        lda #0
        sta FILE_COUNT

; Goes back to the keyboard and the screen.
; Changes: A.
        entry $F3F3                     ; the default of vector 802
deselect:
        jsr dismiss_serial_devices
use_keyboard_and_screen:
        lda #SCREEN
        sta OUTPUT_DEVICE
        lda #KEYBOARD
        sta INPUT_DEVICE
        rts
