1 REM SEARCHLIGHT, for the ZX Spectrum
2 REM After the game by Jenny Tyler and Chris Oxlade (Usborne)
10 GO TO 700
100 FOR k=a TO z STEP d
110 LET k$=INKEY$: LET p=p+((k$="m" OR k$="M") AND p<27)-((k$="n" OR k$="N") AND p>4)
120 PRINT AT 13,p-1; INK 5;" S ": LET t=t+1
130 FOR r=1 TO 6: PRINT AT 5+r,12+(k-8)*r/3; INK 6;b$(r): NEXT r
140 IF ABS (p-k-k)<3 THEN IF c$(l,p-3)<>"=" THEN GO TO 500
150 IF p=g THEN GO TO 400
160 NEXT k
200 REM The beam turns, sometimes early
210 LET d=-d: LET a=z+d: LET z=8+d*(5-INT (RND*RND*5)): GO TO 100
400 REM The far side, or home again
410 IF g=27 THEN LET g=4: PRINT AT 16,0;"NOW GET BACK.   ": BEEP .1,12: GO TO 160
450 BEEP .1,12: BEEP .2,19: LET l=l+(l<7): LET s=s+46: GO TO 900
500 PRINT AT 12,p; PAPER 6;" ";AT 13,p-1; INK 2;" S ";AT 16,0; PAPER 2; INK 7;"YOU HAVE BEEN SEEN"
505 FOR r=1 TO 3: BEEP .12,14: BEEP .12,9: NEXT r
510 LET s=100*(l-1)+INT (100*(s+ABS (p-4-46*(g=4)))/t): IF s>best THEN LET best=s
520 PRINT AT 17,0;"YOU SCORED ";s;AT 0,27; PAPER 1;best
530 INPUT "ANOTHER GO? (Y/N) "; LINE k$: IF k$="" THEN GO TO 530
550 IF k$(1)="y" OR k$(1)="Y" THEN GO TO 830
560 PRINT AT 21,0;"BYE.": GO TO 9999
700 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS: RANDOMIZE: LET best=0
720 REM Each row of the beam, with spaces that wipe the last one
730 DIM b$(6,9): FOR r=1 TO 6: READ b$(r): NEXT r
740 DATA "    \::","   \ :\::\: ","   \::\::\::","  \ :\::\::\::\: ","  \::\::\::\::\::","  \::\::\::\::\::"
760 DIM c$(7,24): FOR l=1 TO 7: READ c$(l): NEXT l
830 LET l=1: LET s=0: LET t=0
900 REM A mission begins
905 CLS: PRINT PAPER 1;"SEARCHLIGHT  LEVEL ";l;"  BEST ";best;TAB 31;" "
910 PRINT AT 1,3;".";AT 1,25;".";AT 2,9;".";AT 2,30;".";AT 3,1;".";AT 3,22;"."
920 PRINT AT 2,14;"\ .\..\..\..\. ";AT 3,14;"\ :"; INK 5;"\..\..\.."; INK 7;"\: "
925 PRINT "XXXXXXXXXXXXXX\ :\..\..\..\: XXXXXXXXXXXXX"
930 PRINT PAPER 2;TAB 15; PAPER 0; INK 6;"(*)"; PAPER 2;TAB 31;" "
935 PRINT AT 12,0; INK 2;"\.:\::\:. ";: FOR r=1 TO 24: PRINT PAPER 4*(c$(l,r)="="); INK 0;c$(l,r);: NEXT r
940 PRINT INK 2;" \.:\::\:."; INK 7;"\:: \::";TAB 29;"\:: \::"; PAPER 1;TAB 31;" "
950 PRINT AT 16,0;"CROSS THE FIELD."''"REACH THE FAR HUT AND COME BACK."
955 PRINT "N GOES LEFT AND M RIGHT. HIDE"'"UNDER = WHILE THE LIGHT IS ON."
960 LET p=4: LET g=27: LET a=13: LET z=3: LET d=-1: GO TO 100
990 REM The cover on each level
1000 DATA "== == = == = == = == = ="
1010 DATA "= ==  == =  == =  ==  =="
1020 DATA "=  =  ==  =  =  =  ==  ="
1030 DATA "=   =  =   =   =  =   =="
1040 DATA "=   =    ==    =   =   ="
1050 DATA "=    =    =     =  =   ="
1060 DATA "=     =      =     =   ="
9999 REM The end
