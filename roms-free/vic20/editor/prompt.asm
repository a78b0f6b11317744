; The READY prompt: each line typed is either stored or run.

PROGRESS_MESSAGES = $80

        pin $C474                       ; machine code that returns to BASIC
ready:  jsr print_ready
        lda #PROGRESS_MESSAGES
        jsr kernal_set_messages
prompt: jmp (PROMPT_VECTOR)

        pin $C483                       ; the default of vector 770
take_line:
        jsr read_line
        jsr text_to_input_line
        jsr next_char
        tax
        beq prompt
        ldx #DIRECT_MODE
        stx CURRENT_LINE+1
        bcc .numbered
        jsr .tokenise
        jmp (STATEMENT_VECTOR)
.numbered:
        jsr read_line_number
        jsr .tokenise
        sty LINE_SIZE
        jsr store_line
        jmp prompt
.tokenise:
        jmp (TOKENIZE_VECTOR)

; Changes: A, Y.
        section
print_ready:
        load_ay .text
        jmp print_text
.text:  db CODE_RETURN, "READY.", CODE_RETURN, 0

; Points TEXT just before the input line.
; Changes: A.
        section
text_to_input_line:
        set_word TEXT, INPUT_LINE - 1
        rts

; Reads a line from the input device into INPUT_LINE, and ends it with a 0.
; Changes: A, X, Y.
        section
read_line:
        ldx #0
.next:  jsr kernal_read
        jsr check_io
        cmp #CODE_RETURN
        beq .ended
        sta INPUT_LINE,x
        inx
        cpx #LONGEST_LINE + 1
        bcc .next
        jmp string_too_long
.ended: lda #0
        sta INPUT_LINE,x
        lda CHANNEL
        bne .done
        jmp print_new_line
.done:  rts
