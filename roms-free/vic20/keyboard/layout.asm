; What each key types. A line is one column of the matrix, rows 0 to 7.

        pin $EC5E                       ; games look a key's number up here
plain_keys:
        db "13579+", 92, CODE_DELETE
        db 95, "WRYIP*", CODE_RETURN
        db CTRL_KEY, "ADGJL;", CODE_RIGHT
        db CODE_STOP, SHIFT_KEY, "XVN,/", CODE_DOWN
        db " ZCBM.", SHIFT_KEY, 133
        db COMMODORE_KEY, "SFHK:=", 134
        db "QETUO@^", 135
        db "24680-", CODE_HOME, 136

        section
shifted_keys:
        charmap "ABCDEFGHIJKLMNOPQRSTUVWXYZ", SHIFTED + 65
        db "!#%')", 219, 169, CODE_INSERT
        db 95, "WRYIP", 192, SHIFTED + CODE_RETURN
        db NO_CODE, "ADGJL]", CODE_LEFT
        db CODE_RUN, NO_CODE, "XVN<?", CODE_UP
        db 160, "ZCBM>", NO_CODE, 137
        db NO_CODE, "SFHK[=", 138
        db "QETUO", 186, CODE_PI_KEY, 139
        db CODE_QUOTE, "$&(0", 221, CODE_CLEAR, 140
        charmap

        section
commodore_keys:
        charmap "KIT@G+M", 161
        charmap "NQDZSPAERWHJLYUO", 170
        charmap "FCXVB", 187
        db "!#%')+", 168, CODE_INSERT
        db 95, "WRYIP", 223, SHIFTED + CODE_RETURN
        db NO_CODE, "ADGJL]", CODE_LEFT
        db CODE_RUN, NO_CODE, "XVN<?", CODE_UP
        db 160, "ZCBM>", NO_CODE, 137
        db NO_CODE, "SFHK[=", 138
        db "QETUO@", CODE_PI_KEY, 139
        db CODE_QUOTE, "$&(0", 220, CODE_CLEAR, 140
        charmap

        section
ctrl_keys:
        db 144, 28, 156, 31, CODE_REVERSE_ON, NO_CODE, NO_CODE, NO_CODE
        db 6, NO_CODE, CODE_REVERSE_ON
        ds 45, NO_CODE
        db 5, 159, 30, 158, CODE_REVERSE_OFF, NO_CODE, NO_CODE, NO_CODE
