; Error reports.

; Each number is the offset of its two letters in error_names.
ERROR_NF = 0
ERROR_SN = 2
ERROR_RG = 4
ERROR_OD = 6
ERROR_FC = 8
ERROR_OV = 10
ERROR_OM = 12
ERROR_UL = 14
ERROR_BS = 16
ERROR_DD = 18
ERROR_DIVISION = 20
ERROR_ID = 22
ERROR_TM = 24
ERROR_OS = 26
ERROR_LS = 28
ERROR_ST = 30
ERROR_CN = 32
ERROR_FD = 34
ERROR_AO = 36
ERROR_DN = 38
ERROR_IO = 40
ERROR_FM = 42
ERROR_NO = 44
ERROR_IE = 46
ERROR_DS = 48
ERROR_UF = 50

        section
error_names:
        db "NFSNRGODFCOVOMULBSDD/0IDTMOSLSSTCNFDAODNIOFMNOIEDSUFNE"

        pin $AC46                       ; machine code that raises an error
; Reports an error, drops all loops and subroutines, and goes to the prompt.
; In: B error.
raise_error:
        jsr HOOK_ERROR_TRAP
        jsr HOOK_ERROR
        jsr reset_stack
        pshs b
        jsr abandon_tape
        clr <DEVICE
        jsr fresh_line
        lda #'?'
        jsr print_character
        ldx #error_names
        puls b
        abx
        ldb #2
        jsr print_bytes
        ldx #error_text
        jmp report

        section
; Prints a text, adds the line number if a program is running, and goes to the prompt.
; In: X text.
report:
        jsr print_text
        ldd <CURRENT_LINE
        cmpd #DIRECT_MODE
        beq .done
        bsr print_in_line
.done:  jmp ready

; Prints " IN " and the number in D.
print_in_line:
        pshs d
        ldx #in_text
        jsr print_text
        puls d
        jmp print_unsigned

        section
error_text:
        db " ERROR", 0

        section
in_text:
        db " IN ", 0

        pin $B44A                       ; machine code that rejects a value
invalid_argument:
        ldb #ERROR_FC
        jmp raise_error

        section
; Reports ?ID unless a program is running.
; Changes: B, X.
need_program:
        ldb #ERROR_ID
        ldx <CURRENT_LINE
        leax 1,x
        lbeq raise_error
        rts
