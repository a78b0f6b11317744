; Shorthand for moving 16-bit values about. Those that need a register use A.

macro load_ay address
        lda #<address
        ldy #>address
endm

macro load_xy address
        ldx #<address
        ldy #>address
endm

macro set_word place, value
        lda #<value
        sta place
        lda #>value
        sta place+1
endm

macro copy_word from, to
        lda from
        sta to
        lda from+1
        sta to+1
endm

; Leaves the word on the stack low byte first, as it lies in memory.
macro push_word place
        lda place+1
        pha
        lda place
        pha
endm

macro pull_word place
        pla
        sta place
        pla
        sta place+1
endm

macro inc_word place
        inc place
        bne @same_page
        inc place+1
@same_page:
endm

macro add_a_to place
        clc
        adc place
        sta place
        bcc @same_page
        inc place+1
@same_page:
endm

macro push_xy
        txa
        pha
        tya
        pha
endm

macro pull_xy
        pla
        tay
        pla
        tax
endm

; Steps over a two-byte instruction by making it the address of a BIT. Changes N, V and Z.
macro skip_next
        db $2C
endm
