1 REM SEARCHLIGHT, FOR THE ZX81
2 REM AFTER THE GAME BY JENNY TYLER AND CHRIS OXLADE (USBORNE)
10 GOTO 700
100 FOR K=A TO Z STEP D
110 LET P=P+(INKEY$="M" AND P<27)-(INKEY$="N" AND P>4)
120 PRINT AT 13,P-1;"% %S% ";AT 6,0;B$(K)
130 LET T=T+1
140 IF ABS (P-K-K)<3 THEN IF C$(L,P-3)<>"=" THEN GOTO 500
150 IF P=G THEN GOTO 400
160 NEXT K
200 REM THE BEAM TURNS, SOMETIMES EARLY
210 LET D=-D
220 LET A=Z+D
230 LET Z=8+D*(5-INT (RND*RND*5))
240 GOTO 100
400 REM THE FAR SIDE, OR HOME AGAIN
410 IF G=4 THEN GOTO 450
420 LET G=4
430 PRINT AT 16,0;"NOW GET BACK.   "
440 GOTO 160
450 LET L=L+(L<7)
460 LET S=S+46
470 GOTO 900
500 PRINT AT 12,P;" ";AT 13,P-1;" S ";AT 16,0;"YOU HAVE BEEN SEEN"
510 LET S=100*(L-1)+INT (100*(S+ABS (P-4-46*(G=4)))/T)
515 IF S>BEST THEN LET BEST=S
520 PRINT AT 17,0;"YOU SCORED ";S;AT 0,27;BEST;AT 21,0;"ANOTHER GO? (Y/N)"
530 INPUT K$
540 IF K$="" THEN GOTO 530
550 IF K$(1)="Y" THEN GOTO 830
560 PRINT AT 21,0;"BYE.";TAB 20
570 STOP
700 FAST
705 LET P=0
710 LET T=0
712 LET N$="% % % "
714 FOR K=1 TO 6
716 LET N$=N$+N$
718 NEXT K
720 REM A PICTURE OF THE YARD FOR EACH AIM OF THE BEAM
725 DIM B$(13,192)
730 FOR K=3 TO 13
735 LET B$(K)=N$
740 FOR A=17+(K-8)/3 TO 192 STEP 32+(K-8)/3
745 LET B$(K,A-A/90 TO A+A/90)=""
750 NEXT A
755 NEXT K
760 REM THE COVER ON EACH LEVEL
765 DIM C$(7,24)
770 LET C$(1)="==% ==% =% ==% =% ==% =% ==% =% ="
775 LET C$(2)="=% ==% % ==% =% % ==% =% % ==% % =="
780 LET C$(3)="=% % =% % ==% % =% % =% % =% % ==% % ="
785 LET C$(4)="=% % % =% % =% % % =% % % =% % =% % % =="
790 LET C$(5)="=% % % =% % % % ==% % % % =% % % =% % % ="
795 LET C$(6)="=% % % % =% % % % =% % % % % =% % =% % % ="
800 LET C$(7)="=% % % % % =% % % % % % =% % % % % =% % % ="
810 LET BEST=0
815 RAND
820 SLOW
830 LET L=1
840 LET S=0
850 LET T=0
900 REM A MISSION BEGINS
905 PRINT AT 0,0;"%S%E%A%R%C%H%L%I%G%H%T  LEVEL ";CHR$ (28+L);"  BEST ";BEST;TAB 0;
910 PRINT "% % % %.% % % % % % % % % % % % % % % % % % % % % %.% % % % % % ";
915 PRINT "% % % % % % % % % %.% % % % \:'\''\''\''\':% % % % % % % % % % % %.% ";
920 PRINT "% %.% % % % % % % % % % % % \: \##\##\##\ :% % % %.% % % % % % % % % ";
925 PRINT "%X%X%X%X%X%X%X%X%X%X%X%X%X%X\: \ .\..\. \ :%X%X%X%X%X%X%X%X%X%X%X%X%X";
930 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##%(%*%)\##\##\##\##\##\##\##\##\##\##\##\##\##\##";B$(13);
935 PRINT "\##\##\##% ";C$(L);"% \##\##\##";
940 PRINT "\##% \##% %S";N$( TO 24);"\##% \##";
945 PRINT "\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~"
950 PRINT AT 16,0;"CROSS THE FIELD.";TAB 31;AT 17,0;TAB 31;AT 18,0;"REACH THE FAR HUT AND COME BACK.";
955 PRINT "N GOES LEFT AND M RIGHT. HIDE","UNDER = WHILE THE LIGHT IS ON.",TAB 31
960 LET P=4
965 LET G=27
970 LET A=13
975 LET Z=3
980 LET D=-1
990 GOTO 100
