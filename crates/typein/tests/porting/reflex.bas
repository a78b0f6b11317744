10 print"{clr}{down}{red}reflex{blu}"
20 ti$="000000":n%=7.9:speed=3:spin=4
30 print"hit a key"
40 get a$:if a$="" then 40
50 print"you hit "a$;asc(a$)
60 if ti>0 then print"time passed"
70 print n%;speed;spc(2);"x"
80 for i=1 to 30:print"line";i:next
90 input"name,age";n$,g
100 print n$;" is";g+1;"soon"
