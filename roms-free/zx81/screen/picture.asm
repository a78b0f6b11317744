; The picture, which the CPU makes by running the display file.
;
; A frame is: VSYNC, during which the keyboard is read; the top border; 192 lines of picture; the
; bottom border. The program runs in the borders, while the NMIs count their lines in A'. Hi-res
; programs put a routine of their own in IX and call the pinned parts, so these are timed to the
; clock. A "count" is a clock of the 207 in a line.
;
; FAST has no picture code of its own: to wait for a key, it turns this one on for the time being.

MARGIN_AT_50_HZ = 55
MARGIN_AT_60_HZ = 31
DISPLAY_COPY    = 7             ; the bit of a high byte that selects the copy of RAM that is shown
LINES_A_ROW     = 8
R_FOR_A_ROW     = $DD           ; R brings the interrupt 32 characters and a HALT later
R_FOR_FIRST_LINE = $F6          ; the same for the blank line at the top, which starts late
KEY_RELEASE_FRAMES = %1111      ; a bit for each frame that must pass between keys

        pin $0038               ; the hardware: the end of each line of the picture
; Shows the next line, whose first character is fetched 58 clocks from here by either path.
; In: B rows left, C lines left in this row, HL this row, A = R_FOR_A_ROW, the next row on the
;   stack.
end_of_line:
        dec c
        jr nz,.same_row
        pop hl
        djnz .next_row
        ret                     ; to the caller of show_rows
.same_row:
        pop de
        ret z                   ; never taken: it is here for its time
        jp .show
.next_row:
        ld c,LINES_A_ROW
.show:  ld r,a
        ei
        jp (hl)
AFTER_ROW_INTERRUPT = $

        pin $0066               ; the hardware: each line of a border
; Counts A' up. At zero, takes over from the program and goes to IX at count 84 of the next line.
border_line:
        ex af,af'
        inc a
        jp z,.border_ends
        ex af,af'
        ret
.border_ends:
        ex af,af'
        push af
        push bc
        push de
        push hl
        ld hl,(D_FILE)
        set DISPLAY_COPY,h
        halt                    ; one more NMI, which now comes at a known clock
        out (NMI_OFF_PORT),a
        cp (hl)                 ; for its time
        jp (ix)

        pin $0207               ; LOAD ends here; machine code calls it after stop_picture
; Goes to the mode that CDFLAG asks for, whatever it says of the present one.
; Changes: F.
restore_mode:
        call stop_picture
        bit SLOW_WANTED,(iy + IY_CDFLAG)
        ret z

; Starts the picture, if it is off.
; Changes: F.
start_picture:
        bit PICTURE_ON,(iy + IY_CDFLAG)
        ret nz
        set PICTURE_ON,(iy + IY_CDFLAG)
        jr start_frame

        pin $0220               ; hi-res programs, when the bottom border has ended
; Counts a frame, makes VSYNC, reads the keyboard and starts the top border.
; Out: IX = show_picture.  Keeps: all the others.
start_frame:
        push af
        push bc
        push de
        push hl
.saved: ld hl,(FRAMES)
        ld a,h
        dec hl
        and $80                 ; once set, bit 15 stays; only PAUSE clears it
        or h
        ld h,a
        ld (FRAMES),hl
        ld ix,show_picture
        ld b,VSYNC_LEAD
.lead:  djnz .lead
        call scan_keyboard      ; its first IN starts VSYNC
        in a,(KEYBOARD_PORT)
        add a,a
        add a,a
        sbc a,a
        and MARGIN_AT_50_HZ - MARGIN_AT_60_HZ
        add a,MARGIN_AT_60_HZ
        ld (MARGIN),a
        cpl
        add a,2
        ex af,af'
        ld de,(LAST_K)
        ld (LAST_K),hl
        ld b,VSYNC_PADDING
.pad:   djnz .pad
        ld c,(hl)               ; for their time
        rl c
        ld a,l
        and a
        sbc hl,de               ; Z if the keys are as in the last frame
        ld hl,DEBOUNCE
        ld de,CDFLAG
        out (NMI_ON_PORT),a     ; ends VSYNC after 1229 clocks

        jr nz,resume_program
        inc a
        jr z,.no_key
        ld a,(hl)
        ld (hl),KEY_RELEASE_FRAMES
        and a
        jr nz,resume_program
        ex de,hl
        set NEW_KEY,(hl)
        jr resume_program
.no_key:
        srl (hl)
        ex de,hl
        res NEW_KEY,(hl)
        jr resume_program

VSYNC_LEAD    = 3               ; so that VSYNC ends early in the last of 310 lines
VSYNC_PADDING = 32

        pin $0281               ; the usual IX; hi-res programs load it to get the text back
; Shows the display file: a blank line for its first NEWLINE, then the rows.
; In: HL the display file's copy; count 84.
show_picture:
        dec de                  ; for their time
        ld a,(de)
        ld bc,(ROWS + 1) << 8 | 1
        ld a,R_FOR_FIRST_LINE
        call show_rows

        pin $028B               ; a hi-res program, after its picture
        call run_border
        jp start_frame.saved

        pin $0292               ; hi-res programs, after their picture
; Lets the program run for a border, and returns when that ends.
; In and out: the program's AF, BC, DE and HL on the stack, under the return address.
run_border:
        pop ix
        ld a,(MARGIN)
        ld c,a
        add hl,hl               ; for their time: callers count on which line's NMI comes first
        nop
        nop

        pin $029B               ; z88dk's hi-res library
; Starts a border of C lines.
        ld a,c
        ld b,(hl)               ; for their time
        nop

        pin $029E               ; hi-res programs with a border of their own height
; Starts a border of A lines.
start_border:
        cpl
        add a,2                 ; the last line is border_line's HALT

        pin $02A1               ; a hi-res program, with A as border_line counts
        ex af,af'
        out (NMI_ON_PORT),a

        pin $02A4               ; hi-res programs end with a jump here
resume_program:
        pop hl
        pop de
        pop bc
        pop af
        ret

        pin $02B5               ; hi-res programs, to fall in step with the line, and for text
; Shows rows of characters.
; In: HL the first, in the copy of RAM; B rows; C lines of the first; A the first value of R.
; Out: interrupts off.
show_rows:
        ld r,a
        ld a,R_FOR_A_ROW
        ei
        jp (hl)

        pin $02E7               ; machine code that needs the whole CPU for a while
; Stops the picture, and leaves the mode that is wanted as it is.
stop_picture:
        out (NMI_OFF_PORT),a
        res PICTURE_ON,(iy + IY_CDFLAG)
        ret

        pin $0F23               ; machine code; loaders that put a program in as FAST begins
; FAST
do_fast:
        res SLOW_WANTED,(iy + IY_CDFLAG)
        jp stop_picture

        pin $0F2B               ; machine code
; SLOW
do_slow:
        set SLOW_WANTED,(iy + IY_CDFLAG)
        jp start_picture
