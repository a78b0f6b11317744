; Games keep time by how long BASIC takes, so work that is quicker here than on the original
; machine waits out the difference. Each figure is in cycles; docs/roms/vic20.md says how they were set.

PACE_STATEMENT          = 0
PACE_NEXT               = 0
PACE_GOSUB              = 0
PACE_LINE_DIGIT         = 0     ; each digit of a line number
PACE_OPERATOR           = 0
PACE_VARIABLE           = 0
PACE_SUBSCRIPT          = 0
PACE_DIGIT              = 0     ; each digit of a number
PACE_FIRST_DIGIT        = 0
PACE_SCALE              = 0     ; each multiplication on the way to an element
PACE_GET                = 0
PACE_MULTIPLY           = 0
PACE_DIVIDE             = 0
PACE_LOGIC              = 0     ; AND and OR
PACE_WHOLE_PART         = 0     ; INT, and any number used as an integer
PACE_FORMAT             = 0     ; a number made into text
PACE_STRING             = 0     ; each string made
PACE_COLLECT            = 0     ; each string that the collector moves
PACE_RND                = 0
PACE_SQR                = 0
PACE_WHOLE_POWER        = 0
PACE_LOG                = 0
PACE_EXP                = 0
PACE_SIN                = 0
PACE_ATN                = 0
PACE_CHARACTER          = 0     ; each one sent to the screen
PACE_CLEAR_ROW          = 0
PACE_SCROLL             = 0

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
