; Power-on: finding the RAM, and setting up the vectors and both VIAs.

NTSC_JIFFY      = $4289         ; timer counts in a sixtieth of a second
PAL_JIFFY       = $4826
PAL_ONLY_RASTER = 140           ; NTSC's count stops at 130, PAL's at 155

; Starts the machine afresh.
        pin $FD22                       ; the CPU, and SYS 64802
reset:  sei
        cld
        ldx #$FF
        txs
        jsr find_cartridge
        bne .own_start
        jmp (CARTRIDGE_RESET)
.own_start:
        jsr set_up_ram
        jsr set_default_vectors
        jsr set_up_vias
        jsr set_up_screen
        cli
        jmp (basic_cold_vector)

; Looks for a cartridge that starts itself.
; Out: Z if there is one.  Changes: A, X.
        section
find_cartridge:
        ldx #5
.next:  lda CARTRIDGE_SIGNATURE-1,x
        eor .signature-1,x
        bne .done
        dex
        bne .next
.done:  rts
.signature:
        db "A0", SHIFTED+'C', SHIFTED+'B', SHIFTED+'M'

; Points the KERNAL's vectors at its own routines.
; Changes: A, X, Y.
        pin $FD52                       ; cartridges, as they start
set_default_vectors:
        load_xy default_vectors
        clc

; Copies the KERNAL's vectors to a table (carry set) or from one (carry clear).
; In: X, Y the table.  Changes: A, Y.
copy_vectors:
        stx LOAD_ADDRESS
        sty LOAD_ADDRESS+1
        ldy #default_vectors.end - default_vectors - 1
.next:  bcc .install
        lda KERNAL_VECTORS,y
        sta (LOAD_ADDRESS),y
        bcs .copied
.install:
        lda (LOAD_ADDRESS),y
        sta KERNAL_VECTORS,y
.copied:
        dey
        bpl .next
        rts

        section
default_vectors:
        dw jiffy_interrupt, warm_start, restore_key
        dw open_file, close_file, select_input, select_output, deselect
        dw read_char, write_char, test_stop, get_char, forget_files
        dw warm_start, load_memory, save_memory
.end:

; Clears the system variables, finds the RAM and places the screen.
; Changes: A, X, Y.
        pin $FD8D                       ; cartridges, as they start
set_up_ram:
        ldx #0
        txa
.clear: sta 0,x
        sta INPUT_LINE,x
        sta ERROR_VECTOR,x
        inx
        bne .clear
        inc CURSOR_OFF                  ; 0 would tell a loader that the prompt is waiting
        set_word TAPE_BUFFER, USUAL_TAPE_BUFFER

        ldx #>EXPANSION_8K
.climb: jsr probe_page
        bne .top_found
        inx
        cpx #>RAM_LIMIT
        bne .climb
.top_found:
        cpx #>EXPANSION_8K
        beq .small
        stx RAM_TOP+1                   ; the screen moves down, to keep BASIC's RAM in one piece
        lda #>BUILT_IN_RAM
        sta SCREEN_PAGE
        ldx #>(BUILT_IN_RAM + 512)
        bne .bottom_found

.small: lda #>SMALL_SCREEN
        sta SCREEN_PAGE
        sta RAM_TOP+1
        ldx #>EXPANSION_3K
        jsr probe_page
        beq .bottom_found
        ldx #>BUILT_IN_RAM
.bottom_found:
        stx RAM_BOTTOM+1
        rts

; Tries the first byte of a page with two patterns, and leaves it as it was.
; In: X page; TRANSFER's low byte 0.  Out: Z if it is RAM.  Changes: A, Y.
        section
probe_page:
        stx TRANSFER+1
        ldy #0
        lda (TRANSFER),y
        sta TRANSFER_END
        lda #%10010110
        sta (TRANSFER),y
        cmp (TRANSFER),y
        bne .restore
        lda #%01101001
        sta (TRANSFER),y
        cmp (TRANSFER),y
.restore:
        php
        lda TRANSFER_END
        sta (TRANSFER),y
        plp
        rts

; Sets up both VIAs and starts the jiffy timer.
; Changes: A, X, Y.
        pin $FDF9                       ; cartridges, as they start
set_up_vias:
        ldx #.end - .settings - 2
.next:  ldy .settings,x
        lda .settings+1,x
        sta VIA1,y
        dex
        dex
        bpl .next
        jsr test_for_pal
        load_xy NTSC_JIFFY
        bcc .start
        load_xy PAL_JIFFY
.start: stx VIA2_TIMER_1
        sty VIA2_TIMER_1+1
        rts

.settings:                              ; made from the last to the first
        db VIA2_ENABLE - VIA1,      VIA_SET | VIA_TIMER_1
        db VIA1_ENABLE - VIA1,      VIA_SET | VIA_CA1
        db VIA1_FLAGS - VIA1,       VIA_ALL
        db KEY_COLUMNS - VIA1,      STOP_COLUMN
        db VIA2_DIRECTION_B - VIA1, %11111111
        db VIA2_DIRECTION_A - VIA1, 0
        db VIA1_DIRECTION_B - VIA1, 0
        db VIA1_DIRECTION_A - VIA1, SERIAL_ATTENTION
        db SWITCHES - VIA1,         0
        db VIA2_LINES - VIA1,       %11011100 | SERIAL_CLOCK_PULLED
        db VIA1_LINES - VIA1,       %11111100 | MOTOR_OFF
        db VIA2_MODES - VIA1,       %01000000       ; timer 1 runs free
        db VIA1_MODES - VIA1,       %01000000
        db VIA2_ENABLE - VIA1,      VIA_ALL
        db VIA1_ENABLE - VIA1,      VIA_ALL
.end:

; Tells the two video chips apart by how far the raster counts. Takes up to a frame.
; Out: carry set for PAL.  Changes: A.
        section
test_for_pal:
        bit VIC_RASTER
        bpl test_for_pal
.near_bottom:
        lda VIC_RASTER
        cmp #PAL_ONLY_RASTER
        bcs .done
        and #$80
        bne .near_bottom
.done:  rts
