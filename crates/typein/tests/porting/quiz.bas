10 REM Spectrum quiz
20 BORDER 1: PAPER 7: INK 0: CLS
30 DEF FN m(a,b)=(a+b+ABS (a-b))/2: DEF FN f$(w$)=w$( TO 1)
40 LET score=0: LET scorn=7: RESTORE 210
50 FOR q=1 TO 2: DIM t(2): LET t(q)=q
60 READ q$,a
70 PRINT INK 2;q$'"Well?": INPUT "Number ";n
80 IF n=a THEN PRINT "Right": BEEP .1,12: LET score=score+t(1)+t(2)
90 NEXT q
100 PRINT "Best ";FN m(score,2);FN f$("xyz");scorn
110 PRINT "More? y/n": PAUSE 0: LET k$=INKEY$
120 IF k$="y" THEN PRINT "Keen": STOP
130 GO TO 110
200 DATA "Skipped",0
210 DATA "Legs of a spider",8,"Sides of a cube",6
