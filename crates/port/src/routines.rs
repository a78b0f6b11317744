//! The BASIC that a port gains where the target has no word for something.
//!
//! These texts are for any target; a target's table may have its own. They are parsed, not pasted.
//! A line may start with a number, for GOTO. `GOSUB {Name}` calls another routine, and
//! `CALL {Name}` puts its lines in place. `{NAME}` is a constant of the port, and an IF that tests
//! only constants is settled at once. All variables are the port's own. `POS(0)` and `CSRLIN` are
//! the cursor's place, and MID$ and LEFT$ must stay inside their strings.

/// The variables that keep a value from one call to the next, and so must start at 0.
pub const KEPT: [&str; 4] = ["L", "N", "U", "V"];

pub struct Definition {
    /// As other routines call it.
    pub name: &'static str,
    /// The remark above it.
    pub title: &'static str,
    /// The variables that take its arguments.
    pub parameters: &'static [&'static str],
    /// The variable that holds its value.
    pub result: &'static str,
    pub text: &'static str,
}

macro_rules! routines {
    ($(
        $routine:ident($($parameter:literal),*) $(-> $result:literal)?: $title:literal, $text:expr;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Routine { $($routine,)* }

        impl Routine {
            pub const ALL: &[Self] = &[$(Self::$routine,)*];

            pub fn definition(self) -> Definition {
                match self {
                    $(Self::$routine => Definition {
                        name: stringify!($routine),
                        title: $title,
                        parameters: &[$($parameter),*],
                        result: concat!("" $(, $result)?),
                        text: $text,
                    },)*
                }
            }
        }
    };
}

routines! {
    // What only a target's table can say. Where it says nothing, nothing needs to be done.
    ClearScreen(): "", "CLS";
    Scroll(): "", "";
    AllowScroll(): "", "";
    FreeRow(): "", "";
    FreeRows("T"): "SCROLL IF NEED BE", "";
    LeaveFirstColumn(): "", "";
    NextRow(): "NEXT ROW, WIPING NOTHING", "PRINT";
    MoveTo("Y", "X"): "", "";
    Inverse("A"): "", "";
    Hurry(): "", "";
    Show(): "", "";
    CapitalsOnly(): "", "";
    AnyKey(): "", "";
    GetKey("N$"): "", "N$=INKEY$";
    ReadLine(): "", "INPUT Q$";
    Seed("A"): "", "";
    HeldKey() -> "K$": "THE KEY THAT IS DOWN", "";
    Note("A", "B"): "", "";
    Dot("A", "B", "C"): "SET OR CLEAR A BLOCK", "";
    IsDot("A", "B") -> "A": "TEST A BLOCK", "";
    FineLine("A", "B", "C", "E", "F"): "DRAW A LINE", "";
    Zx81Plot("A", "B", "C"): "PLOT AS THE ZX81 DOES",
        "B=INT((43-B)*({DOTROWS}/44)):A=INT(A*({DOTCOLS}/64)):GOTO {Dot}";
    Tone("A", "B"): "PLAY A NOTE",
        "IF A<{LOWEST} THEN A={LOWEST}
        IF A>{HIGHEST} THEN A={HIGHEST}
        IF B>{LONGEST} THEN B={LONGEST}
        IF B>{SHORTEST} THEN CALL {Note}";

    // Text. N counts the rows that the player has had no time to read.
    NewRow(): "NEXT ROW",
        "CALL {AllowScroll}:PRINT:CALL {FreeRow}
        IF {PAGE}>0 THEN N=N+1:IF N>{PAGE} THEN GOSUB {More}:N=0";
    Room("T"): "MAKE ROOM FOR SOME ROWS",
        "N=N+T:IF N>{PAGE} THEN GOSUB {More}:N=T
        CALL {AllowScroll}:IF {FREES} THEN GOTO {FreeRows}";
    TurnPage(): "", "N=0";
    More(): "WAIT UNTIL THE SCREEN IS READ",
        r#"Y=CSRLIN:PRINT "(MORE)";
        IF {HURRIES} THEN CALL {Show}
        CALL {AnyKey}
        IF {HURRIES} THEN CALL {Hurry}
        PRINT AT Y,0;"      ";AT Y,0;"#;
    Say("A$"): "PRINT WHOLE WORDS",
        r#"1 R={EDGE}-POS(0):IF LEN(A$)<=R THEN PRINT A$;:RETURN
        I=R+1
        2 IF I>0 THEN IF MID$(A$,I,1)<>" " THEN I=I-1:GOTO 2
        IF I<2 AND R={EDGE} THEN I=R+1
        IF I>1 THEN PRINT LEFT$(A$,I-1);:A$=MID$(A$,I)
        3 IF A$="" THEN RETURN
        IF MID$(A$,1,1)=" " THEN A$=MID$(A$,2):GOTO 3
        GOSUB {NewRow}:GOTO 1"#;
    SayLine("A$"): "THE SAME, AND END THE ROW", "GOSUB {Say}:GOTO {NewRow}";
    Spell("A$"): "PRINT A LETTER OF A SENTENCE",
        r#"IF A$=" " AND POS(0)>{EDGE}-9 THEN GOTO {NewRow}
        GOTO {Say}"#;
    Reach("A"): "MOVE TO A COLUMN",
        "IF A>{EDGE} THEN A={EDGE}
        IF A>POS(0) THEN PRINT TAB(A);";
    Zone("A"): "MOVE TO THE NEXT COLUMN OF A TABLE",
        "X=A*INT(POS(0)/A+1):IF X+A/2>{EDGE} THEN GOTO {NewRow}
        PRINT TAB(X);";
    Reserve("A"): "LEAVE ROOM FOR AN ANSWER", "IF POS(0)+A>{EDGE} THEN GOTO {NewRow}";
    Place("A", "B"): "PLACE THE CURSOR",
        "IF B<0 OR B>{EDGE} THEN X=INT(B/{COLUMNS}):A=A+X:B=B-X*{COLUMNS}
        IF A<0 THEN A=0
        IF A>{LASTROW} THEN A={LASTROW}
        PRINT AT A,B;";
    Move("A", "B"): "MOVE THE CURSOR",
        "B=POS(0)+B
        1 IF A>0 AND CSRLIN+A>{LASTROW} THEN GOSUB {NewRow}:A=A-1:GOTO 1
        A=CSRLIN+A:GOTO {Place}";
    // The spare codes stand for up, down, left, right, home and clear.
    Obey("A$"): "PRINT WITH CURSOR CODES",
        r#"IF A$="" THEN RETURN
        FOR J=1 TO LEN(A$):C=ASC(MID$(A$,J,1))-{SPARE}:A=0:B=0
        IF C<0 OR C>5 THEN CALL {AllowScroll}:CALL {FreeRow}:PRINT MID$(A$,J,1);:GOTO 9
        IF C=5 THEN CALL {ClearScreen}
        IF C>3 THEN GOSUB {Place}:GOTO 9
        IF C<2 THEN A=2*C-1
        IF C>1 THEN B=2*C-5
        GOSUB {Move}
        9 NEXT J"#;
    ClearRow(): "CLEAR THE REST OF THE ROW",
        r#"A=CSRLIN:B=POS(0):IF B<{EDGE} THEN FOR I=B+1 TO {EDGE}:PRINT " ";:NEXT I
        GOTO {Place}"#;

    // Answers, on a target whose INPUT takes one value and does not show it.
    Ask() -> "Q$": "READ AN ANSWER",
        "IF {HURRIES} THEN CALL {Show}
        CALL {ReadLine}
        IF {HURRIES} THEN CALL {Hurry}
        IF {PAGE}>0 THEN N=0
        A$=Q$:GOTO {SayLine}";
    AskNumber() -> "A": "READ A NUMBER",
        r#"1 GOSUB {Ask}:IF Q$>="A" THEN PRINT "A NUMBER? ";:GOTO 1
        A$=Q$:GOTO {Value}"#;
    NextField() -> "A$": "NEXT ANSWER, UP TO A COMMA",
        r#"IF Q$="" THEN PRINT "?? ";:GOSUB {Ask}
        A=0
        1 A=A+1
        IF A<=LEN(Q$) THEN IF MID$(Q$,A,1)<>"," THEN GOTO 1
        A$=LEFT$(Q$,A-1):Q$=MID$(Q$,A+1)"#;
    Latch("A") -> "L": "KEEP THE LAST KEY", "IF A>0 THEN L=A+128";
    Unlatch() -> "L": "", "L=0";
    NextNumber() -> "A": "THE SAME, AS A NUMBER", "GOSUB {NextField}:GOTO {Value}";
    Pause("A"): "WAIT FOR A TIME OR A KEY",
        r#"B=TIMER
        1 CALL {GetKey}:IF N$="" AND (A>32767 OR ABS(TIMER-B)<A*1.2) THEN GOTO 1
        W=N$<>"":IF W THEN K$=N$"#;
    ForgetData(): "", r#"D$="":P=1"#;
    NextDatum() -> "A$": "NEXT DATA ITEM",
        "IF P>LEN(D$) THEN GOSUB M:P=1
        A=P+{DIGITS}
        P=A+2+VAL(D$(P TO A-1))
        A$=D$(A+1 TO P-2)";

    // Strings and numbers.
    Value("A$") -> "A": "THE NUMBER THAT A STRING STARTS WITH", "A=VAL(A$)";
    HexValue("A$") -> "A": "THE SAME, OR IN BASE 16",
        r#"IF LEN(A$)<3 THEN GOTO {Value}
        IF LEFT$(A$,2)<>"&H" THEN GOTO {Value}
        A=0:FOR J=3 TO LEN(A$):FOR I=1 TO 16
        IF MID$("0123456789ABCDEF",I,1)<>MID$(A$,J,1) THEN NEXT I:RETURN
        A=16*A+I-1:NEXT J"#;
    InBase("A", "B") -> "A$": "A NUMBER IN ANOTHER BASE",
        r#"A$="":A=INT(A):IF A<0 THEN A=A+65536
        1 C=INT((A+.5)/B):A=A-B*C+1:A$=MID$("0123456789ABCDEF",A,1)+A$
        A=C:IF A>0 THEN GOTO 1"#;
    Format("A", "B", "C", "E", "B$") -> "A$": "A NUMBER WITH FIXED PLACES",
        r#"A$="":F=INT(ABS(A)+.5):H=0
        1 G=INT((F+.5)/10):F=F-10*G+1:A$=MID$("0123456789",F,1)+A$:F=G:H=H+1
        IF H=B THEN A$="."+A$
        IF F>0 AND H-B=E THEN A$=","+A$:E=E+3
        IF F>0 OR H<B OR H=B AND LEN(A$+B$)<C THEN GOTO 1
        A$=B$+A$:IF A<=-.5 THEN A$="-"+A$
        2 IF LEN(A$)<C THEN A$=" "+A$:GOTO 2"#;
    Recase("A$", "B", "C") -> "A$": "CHANGE THE CASE OF LETTERS",
        r#"B$=A$:A$="":IF B$="" THEN RETURN
        FOR I=1 TO LEN(B$):A=ASC(MID$(B$,I,1)):IF A>=B AND A<B+26 THEN A=A+C
        A$=A$+CHR$(A):NEXT I"#;
    ClockText("A", "B$") -> "A$": "THE TIME AS TEXT",
        r#"A$="":FOR I=1 TO 3:A=INT(A/60):B=A-60*INT(A/60):IF I>1 THEN A$=B$+A$
        C=INT(B/10):B=B-10*C+1:C=C+1
        A$=MID$("012345",C,1)+MID$("0123456789",B,1)+A$:NEXT I"#;
    Search("A", "A$", "B$") -> "A": "FIND ONE STRING IN ANOTHER",
        "1 IF A+LEN(B$)-1>LEN(A$) THEN A=0
        IF A=0 THEN RETURN
        IF MID$(A$,A,LEN(B$))<>B$ THEN A=A+1:GOTO 1";
    Repeat("A", "B$") -> "A$": "REPEAT A STRING",
        r#"A$=""
        1 IF A>=1 THEN A$=A$+B$:A=A-1:GOTO 1"#;
    BitwiseAnd("A", "B") -> "A": "AND, BIT BY BIT",
        "C=0:E=1
        1 IF A=0 OR A=-1 THEN A=C-E*A*B:RETURN
        C=C+E*(A-2*INT(A/2))*(B-2*INT(B/2))
        A=INT(A/2):B=INT(B/2):E=E*2:GOTO 1";
    // The digits are the ASCII codes of the ZX81's codes 11 to 27.
    AsciiOfZx81("A") -> "A": "FROM ZX81 CODE TO ASCII",
        r#"B=A:IF B>127 THEN B=B-128
        A=32:IF B>37 THEN A=B+27
        IF B>27 AND B<38 THEN A=B+20
        IF B>10 AND B<28 THEN A=VAL(MID$("3435365863404162606143454247594446",2*B-21,2))
        IF B=118 THEN A=13"#;
    // The digits are the ZX81's codes of ASCII 32 to 47 and 58 to 63.
    Zx81OfAscii("A") -> "A": "FROM ASCII TO ZX81 CODE",
        r#"B=A:IF B>96 THEN B=B-32
        A=0:IF B>64 AND B<91 THEN A=B-27
        IF B>47 AND B<58 THEN A=B-20
        IF B=13 THEN A=118
        IF A>0 OR B<33 OR B>63 THEN RETURN
        IF B>57 THEN B=B-10
        A=VAL(MID$("00271112132421111617232126222724142519201815",2*B-63,2))"#;

    // Graphics. U and V are where the last line ended.
    Line("A", "B", "C", "E", "F"): "DRAW A LINE",
        "U=E:V=F
        IF {FINE} THEN GOTO {FineLine}
        IF {FINE}=0 THEN GOTO {BlockLine}";
    LineTo("C", "E", "F"): "DRAW ON", "A=U:B=V:GOTO {Line}";
    BlockLine("A", "B", "C", "E", "F"): "DRAW A LINE OF BLOCKS",
        "U=E:V=F:G=ABS(U-A):IF ABS(V-B)>G THEN G=ABS(V-B)
        IF G>99 THEN G=99
        G=INT(G):E=(U-A)/(G+.01):F=(V-B)/(G+.01)
        FOR J=G TO 0 STEP -1:A=INT(U-E*J+.5):B=INT(V-F*J+.5):GOSUB {Dot}:NEXT J";
    Frame("O1", "O2", "C", "O3", "O4"): "DRAW A BOX",
        "A=O1:B=O2:E=O3:F=O2:GOSUB {Line}
        A=O3:B=O2:E=O3:F=O4:GOSUB {Line}
        A=O1:B=O4:E=O3:F=O4:GOSUB {Line}
        A=O1:B=O2:E=O1:F=O4:GOTO {Line}";
    Circle("O1", "O2", "C", "O3", "O4"): "DRAW A CIRCLE",
        "U=O1+O3:V=O2
        FOR K=1 TO 20:A=U:B=V:E=O1+O3*COS(K*.3142):F=O2+O4*SIN(K*.3142):GOSUB {Line}:NEXT K";

    // Another machine's screen memory. The array S remembers what was put there.
    PokeScreen("A", "B"): "POKE THE SCREEN",
        r#"A=INT(A-{BASE}):IF A<0 OR A>={CELLS} THEN RETURN
        IF {REMEMBERS} THEN S(A+1)=B+1
        C=INT(B-64*INT(B/64))+1
        A$=MID$("*ABCDEFGHIJKLMNOPQRSTUVWXYZ(/)*< .:*$/+.()*+,-./0123456789:;<=>?",C,1)
        IF B>={SHAPED} THEN A$="*"
        IF B>=128 THEN A$="█":IF B=128 THEN A$=" "
        C=INT(A/{SOURCECOLS}):E=CSRLIN:F=POS(0)
        PRINT AT INT(C*{ROWSCALE}),INT((A-C*{SOURCECOLS})*{COLSCALE});A$;
        A=E:B=F:GOTO {Place}"#;
    PeekScreen("A") -> "A": "PEEK THE SCREEN",
        "B=INT(A-{BASE}):A=0:IF B<0 OR B>={CELLS} THEN RETURN
        A=S(B+1)-1:IF A<0 THEN A={BLANK}";
    MakeScreen(): "", "DIM S({CELLS})";
    ForgetScreen(): "FORGET THE SCREEN", "FOR I=1 TO {CELLS}:S(I)=0:NEXT I";
    // The same, where the target's screen is like the source's.
    PokeOwnScreen("A", "B"): "POKE THE SCREEN",
        "A=A-{BASE}:IF A>=0 AND A<{CELLS} THEN POKE {OWNBASE}+A,B";
    PeekOwnScreen("A") -> "A": "PEEK THE SCREEN",
        "B=A-{BASE}:A=0:IF B>=0 AND B<{CELLS} THEN A=PEEK({OWNBASE}+B)";
}
