; The KERNAL's published calls, which any program may use, and the smallest of the routines behind
; them.
; A call that fails returns with carry set and the error's number in A.

macro kernal_call address, name, target
        entry address
name:   jmp target
endm

        org $FF8A
        kernal_call $FF8A, kernal_default_vectors, set_default_vectors      ; RESTOR
        kernal_call $FF8D, kernal_copy_vectors, copy_vectors                ; VECTOR
        kernal_call $FF90, kernal_set_messages, set_messages                ; SETMSG
        kernal_call $FF93, kernal_listen_secondary, serial_listen_secondary ; SECOND
        kernal_call $FF96, kernal_talk_secondary, serial_talk_secondary     ; TKSA
        kernal_call $FF99, kernal_ram_top, access_ram_top                   ; MEMTOP
        kernal_call $FF9C, kernal_ram_bottom, access_ram_bottom             ; MEMBOT
        kernal_call $FF9F, kernal_scan_keyboard, scan_keyboard              ; SCNKEY
        kernal_call $FFA2, kernal_set_timeouts, set_serial_timeouts         ; SETTMO
        kernal_call $FFA5, kernal_serial_read, serial_read                  ; ACPTR
        kernal_call $FFA8, kernal_serial_write, serial_write                ; CIOUT
        kernal_call $FFAB, kernal_untalk, serial_untalk                     ; UNTLK
        kernal_call $FFAE, kernal_unlisten, serial_unlisten                 ; UNLSN
        kernal_call $FFB1, kernal_listen, serial_listen                     ; LISTEN
        kernal_call $FFB4, kernal_talk, serial_talk                         ; TALK
        kernal_call $FFB7, kernal_status, read_status                       ; READST
        kernal_call $FFBA, kernal_set_file, set_file                        ; SETLFS
        kernal_call $FFBD, kernal_set_name, set_name                        ; SETNAM
        kernal_call $FFC0, kernal_open, (OPEN_VECTOR)                       ; OPEN
        kernal_call $FFC3, kernal_close, (CLOSE_VECTOR)                     ; CLOSE
        kernal_call $FFC6, kernal_select_input, (SELECT_INPUT_VECTOR)       ; CHKIN
        kernal_call $FFC9, kernal_select_output, (SELECT_OUTPUT_VECTOR)     ; CHKOUT
        kernal_call $FFCC, kernal_deselect, (DESELECT_VECTOR)               ; CLRCHN
        kernal_call $FFCF, kernal_read, (READ_VECTOR)                       ; CHRIN
        kernal_call $FFD2, kernal_write, (WRITE_VECTOR)                     ; CHROUT
        kernal_call $FFD5, kernal_load, begin_load                          ; LOAD
        kernal_call $FFD8, kernal_save, begin_save                          ; SAVE
        kernal_call $FFDB, kernal_set_clock, set_clock                      ; SETTIM
        kernal_call $FFDE, kernal_read_clock, read_clock                    ; RDTIM
        kernal_call $FFE1, kernal_test_stop, (STOP_VECTOR)                  ; STOP
        kernal_call $FFE4, kernal_get, (GET_VECTOR)                         ; GETIN
        kernal_call $FFE7, kernal_forget_files, (FORGET_FILES_VECTOR)       ; CLALL
        kernal_call $FFEA, kernal_tick_clock, tick_clock                    ; UDTIM
        kernal_call $FFED, kernal_screen_size, screen_size                  ; SCREEN
        kernal_call $FFF0, kernal_cursor, access_cursor                     ; PLOT
        kernal_call $FFF3, kernal_first_via, first_via                      ; IOBASE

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
