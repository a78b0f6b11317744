; The KERNAL's published calls, which any program may use, and the smallest of the routines behind them.
; A call that fails returns with carry set and the error's number in A.

        pin $FF8A
                        jmp set_default_vectors
                        jmp copy_vectors
kernal_set_messages:    jmp set_messages
                        jmp serial_listen_secondary
                        jmp serial_talk_secondary
kernal_ram_top:         jmp access_ram_top
kernal_ram_bottom:      jmp access_ram_bottom
                        jmp scan_keyboard
                        jmp set_serial_timeouts
                        jmp serial_read
                        jmp serial_write
                        jmp serial_untalk
                        jmp serial_unlisten
                        jmp serial_listen
                        jmp serial_talk
kernal_status:          jmp read_status
kernal_set_file:        jmp set_file
kernal_set_name:        jmp set_name
kernal_open:            jmp (OPEN_VECTOR)
kernal_close:           jmp (CLOSE_VECTOR)
kernal_select_input:    jmp (SELECT_INPUT_VECTOR)
kernal_select_output:   jmp (SELECT_OUTPUT_VECTOR)
kernal_deselect:        jmp (DESELECT_VECTOR)
kernal_read:            jmp (READ_VECTOR)
kernal_write:           jmp (WRITE_VECTOR)
kernal_load:            jmp begin_load
kernal_save:            jmp begin_save
kernal_set_clock:       jmp set_clock
kernal_read_clock:      jmp read_clock
kernal_test_stop:       jmp (STOP_VECTOR)
kernal_get:             jmp (GET_VECTOR)
kernal_forget_files:    jmp (FORGET_FILES_VECTOR)
                        jmp tick_clock
                        jmp screen_size
kernal_cursor:          jmp access_cursor
                        jmp first_via
        assert * == $FFF6, "the jump table has the wrong length"

; In: A for MESSAGES.  Out: A status.
        section
set_messages:
        sta MESSAGES
; Out: A status.
read_status:
        lda STATUS
        rts

; In: A bits to set in the status.  Changes: A.
        section
raise_status:
        ora STATUS
        sta STATUS
        rts

; In: A flag, which is only stored.
        section
set_serial_timeouts:
        sta SERIAL_TIMEOUTS
        rts

; In: A file number, X device, Y secondary address.
        section
set_file:
        sta FILE_NUMBER
        stx DEVICE
        sty SECONDARY
        rts

; In: A length; X, Y address.
        section
set_name:
        sta NAME_LENGTH
        stx FILE_NAME
        sty FILE_NAME+1
        rts

; Reads (carry set) or sets the top of RAM, in X and Y.
        section
access_ram_top:
        bcs .read
        stx RAM_TOP
        sty RAM_TOP+1
.read:  ldx RAM_TOP
        ldy RAM_TOP+1
        rts

; Reads (carry set) or sets the bottom of RAM, in X and Y.
        section
access_ram_bottom:
        bcs .read
        stx RAM_BOTTOM
        sty RAM_BOTTOM+1
.read:  ldx RAM_BOTTOM
        ldy RAM_BOTTOM+1
        rts

; Out: X columns, Y rows.
        section
screen_size:
        ldx #COLUMNS
        ldy #ROWS
        rts

; Out: X, Y the address of the first VIA.
        section
first_via:
        load_xy VIA1
        rts
