; Games keep time by how long BASIC takes, so work that is quicker here than on the original
; machine waits out the difference. Each figure is in cycles; docs/roms/vic20.md says how they were set.

PACE_GOSUB              = 30
PACE_LINE_DIGIT         = 20    ; each digit of a line number
PACE_OPERATOR           = 210   ; each one between two numbers
PACE_LOGIC              = 110   ; more for AND and OR
PACE_MULTIPLY           = 130
PACE_DIVIDE             = 200
PACE_FIRST_DIGIT        = 240   ; of a number in the text
PACE_DIGIT              = 30    ; each later one
PACE_WHOLE_PART         = 50    ; INT, and any number used as an integer
PACE_SUBSCRIPT          = 200
PACE_SCALE              = 400   ; each multiplication on the way to an element
PACE_FORMAT             = 1200  ; a number made into text
PACE_STRING             = 60    ; each string made
PACE_COLLECT            = 20    ; each array element that the collector weighs
PACE_RND                = 410
PACE_SQR                = 36700
PACE_WHOLE_POWER        = 36700
PACE_EXP                = 1500
PACE_SIN                = 2000
PACE_CHARACTER          = 60    ; each one sent to the screen
PACE_SCROLL             = 2000  ; each row scrolled away

; Lets about this many cycles pass.
; Changes: A, flags.
macro spend cycles
    if cycles > 1280
        lda #(cycles + 128) / 256
        jsr long_pause
    else
      if cycles >= 20
        lda #(cycles - 13) / 5
        jsr pause
      endif
    endif
endm

; Waits 5 cycles for each count. Aligned, because a branch across a page would take 6.
; In: A count.  Changes: A, flags.
        section 8
pause:  sec
.wait:  sbc #1
        bne .wait
        rts

; Waits 256 cycles for each count.
; In: A count.  Changes: A, flags.
        section
long_pause:
        pha
        lda #46
        jsr pause
        pla
        sbc #1
        bne long_pause
        rts
