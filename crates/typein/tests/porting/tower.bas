10 REM TOWER
20 MODE 7
30 level%=0:name$=STRING$(2,"AB")
40 REPEAT
50 level%=level%+2.5
60 PRINT TAB(level%,level% DIV 2);"*"
70 UNTIL level%>=8 OR FALSE
80 PRINT TAB(0,6);"LEVEL ";level% MOD 5;" ";name$
90 INPUT "Who",who$
100 IF who$="ME" PRINT "YOU" ELSE PRINT "THEM"
110 key$=GET$
120 PRINT "KEY ";key$;TRUE
130 END
