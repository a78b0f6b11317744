10 REM SONAR, for the ZX Spectrum 48K
20 REM Something is hidden in a sea of 8 by 8. Find it in few probes.
30 GO SUB 2000
40 GO SUB 900
50 RANDOMIZE: LET t=RND
100 REM A round. p() remembers each probe's reading.
110 LET hiderow=1+INT (RND*8): LET hidecol=1+INT (RND*8)
120 DIM p(8,8): LET probes=0: LET lastrow=0: LET lastcol=0
130 GO SUB 1000
200 REM Choose a row, then a column
210 PRINT AT 21,1;"Which row? (1-8)";TAB 31
220 GO SUB 800: LET row=digit
230 PRINT AT 21,1;"Row ";row;". Which column? (1-8)";AT 1+2*row,1; INVERSE 1;row
240 GO SUB 800: LET col=digit
250 PRINT AT 1+2*row,1; INK 5;row
300 REM Send the probe. Its reading is 1 found, 2 near, 3 medium or 4 far.
310 LET seen=p(row,col)
320 LET steps=ABS (row-hiderow)+ABS (col-hidecol)
330 LET p(row,col)=1+(steps>0)+(steps>2)+(steps>4)
340 IF NOT seen THEN LET probes=probes+1
350 IF lastrow THEN LET y=lastrow: LET x=lastcol: LET m$=" ": GO SUB 700
360 LET y=row: LET x=col: LET m$=">": GO SUB 700
370 LET lastrow=row: LET lastcol=col
380 PRINT AT 4,28;probes
390 IF steps=0 THEN GO TO 500
400 PRINT AT 20,1; INK c(b);row;",";col;" is ";w$(b);TAB 16; INK 7;"Already probed" AND seen;TAB 31
410 GO TO 200
500 REM Found
510 IF best=0 OR probes<best THEN LET best=probes
520 PRINT AT 7,28;best;" "
530 PRINT AT 20,1; INK 4;"Found it in ";probes;" probe";"s" AND probes>1;"!";TAB 31
540 PRINT AT 21,1;"R: another round   Q: quit";TAB 31
550 GO SUB 900
560 IF k$="r" OR k$="R" THEN GO TO 100
570 GO TO 550
600 REM Leave the machine as it was
610 POKE 23561,delay: BORDER 7: PAPER 7: INK 0: BRIGHT 0: CLS
620 PRINT "Thanks for playing SONAR."
630 GO TO 9999
700 REM Draw the probed cell at y,x with the marker m$
710 LET b=p(y,x)
720 PRINT PAPER c(b); INK 9; BRIGHT (x+y)/2=INT ((x+y)/2);AT 1+2*y,3*x-1;m$;"*NMF"(b);" ";AT 2+2*y,3*x-1;g$(b)
730 RETURN
800 REM Wait for a digit from 1 to 8
810 GO SUB 900
820 IF k$<"1" OR k$>"8" THEN GO TO 810
830 LET digit=CODE k$-48
840 RETURN
900 REM Take a key, also one pressed early. Q quits.
910 IF NOT PEEK 23560 THEN PAUSE 0: GO TO 910
920 LET k$=CHR$ PEEK 23560: POKE 23560,0
930 IF k$="q" OR k$="Q" THEN GO TO 600
940 RETURN
1000 REM Draw the empty sea and the panel
1010 CLS: GO SUB 1200
1020 PRINT AT 2,2; INK 5;" 1  2  3  4  5  6  7  8"
1030 FOR y=1 TO 8: LET t=1+y-2*INT (y/2)
1040 PRINT AT 1+2*y,1; INK 5;y; PAPER 1;s$(t);AT 2+2*y,2;s$(t+2)
1050 NEXT y
1060 PRINT AT 3,27; INK 5;"SENT";AT 4,28; INK 7;0
1070 PRINT AT 6,27; INK 5;"BEST";AT 7,28; INK 7;STR$ best AND best;"-" AND NOT best
1080 PRINT AT 10,27; INK 5;"STEPS"
1090 FOR b=2 TO 4: PRINT AT 7+2*b,27; PAPER c(b); INK 9;"*NMF"(b); PAPER 0; INK 7;" ";d$(b): NEXT b
1100 PRINT AT 18,27; INVERSE 1;"Q"; INVERSE 0;"uit"
1110 RETURN
1200 REM The title bar
1210 PRINT AT 0,0; PAPER 1; INK 5;" \a\a\a\a\a\a\a\a"; INK 7;"  S O N A R   "; INK 5;"\a\a\a\a\a\a\a\a "
1220 RETURN
2000 REM Instructions. The rest is set up while they are being read.
2010 BORDER 0: PAPER 0: INK 7: BRIGHT 0: CLS: POKE 23560,0
2015 FOR t=USR "a" TO USR "a"+7: READ b: POKE t,b: NEXT t: GO SUB 1200
2020 PRINT AT 2,1;"A submarine lies hidden in a"'" sea of 8 rows and 8 columns."
2030 PRINT '" Press a row, then a column, to"'" send a probe. It tells you how"'" many steps away the sub is,"'" counting rows plus columns."
2035 GO SUB 3000
2040 FOR b=1 TO 4: LET y=8+2*b
2050 PRINT PAPER c(b); INK 9; BRIGHT b=1 OR b=3;AT y,4;" ";"*NMF"(b);" ";AT y+1,4;g$(b)
2060 PRINT AT y,9; INK c(b);w$(b); INK 7;"  ";d$(b)+" steps" AND b>1
2070 NEXT b
2080 PRINT AT 19,1;"> marks your latest probe."
2090 PRINT AT 21,1; INK 6;"Press a key to start. Q quits."
2100 RETURN
3000 REM Set up. A held key must not repeat.
3020 LET best=0: LET delay=PEEK 23561: POKE 23561,255
3030 FOR t=USR "b" TO USR "g"+7: READ b: POKE t,b: NEXT t
3040 DIM c(4): DIM w$(4,6): DIM d$(4,3): DIM g$(4,3)
3050 FOR b=1 TO 4: READ c(b),w$(b),d$(b),g$(b): NEXT b
3060 REM The sea's rows are chequered by BRIGHT codes
3070 LET a$=CHR$ 19+CHR$ 1: LET b$=CHR$ 19+CHR$ 0: DIM s$(4,40)
3080 FOR t=1 TO 31 STEP 10
3090 LET s$(1,t TO )=b$+"   "+a$+"   ": LET s$(2,t TO )=a$+"   "+b$+"   "
3100 LET s$(3,t TO )=b$+" \a "+a$+" \a ": LET s$(4,t TO )=a$+" \a "+b$+" \a "
3110 NEXT t
3120 RETURN
4000 REM A wave; three, two and one bars; the submarine
4010 DATA 0,0,96,146,12,0,0,0
4020 DATA 3,3,27,27,219,219,0,0
4030 DATA 0,0,24,24,216,219,0,0
4040 DATA 0,0,0,0,192,219,0,0
4050 DATA 0,0,71,111,127,111,71,0
4060 DATA 60,60,255,255,109,255,255,0
4070 DATA 0,0,240,252,190,252,240,0
4100 REM Each reading's colour, name, distance and picture
4110 DATA 4,"FOUND","","\e\f\g"
4120 DATA 2,"NEAR","1-2"," \b "
4130 DATA 6,"MEDIUM","3-4"," \c "
4140 DATA 5,"FAR","5+"," \d "
9999 REM The end
