//! The subroutines that a port gains where the target has no word for something.
//!
//! `{A}` is one of the port's own variables, and `{3}` a line of the routine. Arguments come in `{A}`, `{B}`, `{A$}` and
//! `{B$}`, and the result goes out in `{A}` or `{A$}`.

use typein_model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Routine {
    MakeRoom,
    NextRow,
    HeldKey,
    Pause,
    NextField,
    NextDatum,
    Value,
    Search,
    Repeat,
    BitwiseAnd,
    AsciiOfZx81,
    Zx81OfAscii,
    Block,
}

/// The ASCII codes of the ZX81's codes 11 to 27; and the ZX81's codes of ASCII 32 to 47 and 58 to 63.
const ASCII_OF_SIGNS: &str = "3435365863404162606143454247594446";
const ZX81_OF_SIGNS: &str = "00271112132421111617232126222724142519201815";

impl Routine {
    /// Its lines for a target; the first is the text of a REM.
    pub fn lines(self, target: Model) -> Vec<String> {
        let part = |string: &str, from: &str, count: &str| match target.is_sinclair() {
            true => format!("{string}({from} TO {from}+{count}-1)"),
            false => format!("MID$({string},{from},{count})"),
        };
        let pair = |table: &str, at: &str| match target.is_sinclair() {
            true => format!("VAL \"{table}\"({at} TO {at}+1)"),
            false => format!("VAL(MID$(\"{table}\",{at},2))"),
        };
        let (key, clock) = if target == Model::Coco {
            ("{N$}=INKEY$", "TIMER")
        } else {
            ("GET {N$}", "TI")
        };
        let text = match self {
            Self::MakeRoom => "SCROLL IF NEED BE
                IF PEEK 16442>{ROWS} THEN RETURN
                LET {Y}=23-PEEK 16442
                LET {X}=33-PEEK 16441
                SCROLL
                PRINT AT {Y}+({X}=32),{X} AND {X}<32;
                GOTO {1}"
                .into(),
            Self::NextRow => "NEXT ROW, WIPING NOTHING
                {X}=PEEK(136)*256+PEEK(137)-993:IF {X}>511 THEN PRINT:RETURN
                PRINT@{X} AND 480,\"\";:RETURN"
                .into(),
            Self::HeldKey => {
                let columns: Vec<String> = (338..346).map(|address| format!("PEEK({address})")).collect();
                let no_key = if target == Model::Coco {
                    format!("({})=255", columns.join(" AND "))
                } else {
                    "PEEK(197)=64".into()
                };
                // Presses that have piled up on the VIC-20 would go on counting after the last.
                let key = if target == Model::Vic20 { format!("{key}:POKE 198,0") } else { key.into() };
                format!(
                    "THE KEY THAT IS DOWN
                IF {{W}} THEN {{W}}=0:RETURN
                {key}:IF {{N$}}<>\"\" OR {{K$}}=\"\" THEN {{K$}}={{N$}}:RETURN
                IF {no_key} THEN {{K$}}=\"\"
                RETURN"
                )
            }
            Self::Pause => format!(
                "WAIT FOR A TIME OR A KEY
                {{B}}={clock}
                {key}:IF {{N$}}=\"\" AND ({{A}}>32767 OR ABS({clock}-{{B}})<{{A}}*1.2) THEN {{2}}
                {{W}}={{N$}}<>\"\":IF {{W}} THEN {{K$}}={{N$}}
                RETURN"
            ),
            Self::NextField => format!(
                "NEXT ANSWER, UP TO A COMMA
                IF {{Q$}}<>\"\" THEN GOTO {{4}}
                INPUT {}{{Q$}}
                PRINT {{Q$}};\" \";
                LET {{A}}=0
                LET {{A}}={{A}}+1
                IF {{A}}<=LEN {{Q$}} THEN IF {{Q$}}({{A}})<>\",\" THEN GOTO {{5}}
                LET {{A$}}={{Q$}}( TO {{A}}-1)
                LET {{Q$}}={{Q$}}({{A}}+1 TO )
                RETURN",
                if target == Model::Spectrum { "LINE " } else { "" }
            ),
            Self::NextDatum => "NEXT DATA ITEM
                LET {A}={P}+{DIGITS}
                LET {P}={A}+2+VAL {D$}({P} TO {A}-1)
                LET {A$}={D$}({A}+1 TO {P}-2)
                RETURN"
                .into(),
            Self::Value => "THE NUMBER THAT A STRING STARTS WITH
                LET {A}=0
                LET {B}=0
                LET {B}={B}+1
                IF {B}>LEN {A$} THEN GOTO {7}
                IF {A$}({B})>=\"0\" AND {A$}({B})<=\"9\" THEN LET {A}={B}
                IF {A}={B} OR {A$}({B})=\".\" OR {A}=0 AND ({A$}({B})=\" \" OR {A$}({B})=\"-\") THEN GOTO {3}
                IF {A} THEN LET {A}=VAL {A$}( TO {A})
                RETURN"
                .into(),
            Self::Search => format!(
                "FIND ONE STRING IN ANOTHER
                IF {{A}}+LEN({{B$}})-1>LEN({{A$}}) THEN LET {{A}}=0
                IF {{A}}=0 THEN RETURN
                IF {}={{B$}} THEN RETURN
                LET {{A}}={{A}}+1
                GOTO {{1}}",
                part("{A$}", "{A}", "LEN({B$})")
            ),
            Self::Repeat => "REPEAT A STRING
                LET {A$}=\"\"
                IF {A}<1 THEN RETURN
                LET {A$}={A$}+{B$}
                LET {A}={A}-1
                GOTO {2}"
                .into(),
            Self::BitwiseAnd => "AND, BIT BY BIT
                LET {C}=0
                LET {E}=1
                IF {A}=0 OR {A}=-1 THEN GOTO {9}
                LET {C}={C}+{E}*({A}-2*INT ({A}/2))*({B}-2*INT ({B}/2))
                LET {A}=INT ({A}/2)
                LET {B}=INT ({B}/2)
                LET {E}={E}*2
                GOTO {3}
                LET {A}={C}-{E}*{A}*{B}
                RETURN"
                .into(),
            Self::AsciiOfZx81 => format!(
                "FROM ZX81 CODE TO ASCII
                LET {{B}}={{A}}
                IF {{B}}>127 THEN LET {{B}}={{B}}-128
                LET {{A}}=32
                IF {{B}}>37 THEN LET {{A}}={{B}}+27
                IF {{B}}>27 AND {{B}}<38 THEN LET {{A}}={{B}}+20
                IF {{B}}>10 AND {{B}}<28 THEN LET {{A}}={}
                IF {{B}}=118 THEN LET {{A}}=13
                RETURN",
                pair(ASCII_OF_SIGNS, "2*{B}-21")
            ),
            Self::Zx81OfAscii => format!(
                "FROM ASCII TO ZX81 CODE
                LET {{B}}={{A}}
                IF {{B}}>96 THEN LET {{B}}={{B}}-32
                LET {{A}}=0
                IF {{B}}>64 AND {{B}}<91 THEN LET {{A}}={{B}}-27
                IF {{B}}>47 AND {{B}}<58 THEN LET {{A}}={{B}}-20
                IF {{B}}=13 THEN LET {{A}}=118
                IF {{A}}>0 OR {{B}}<33 OR {{B}}>63 THEN RETURN
                IF {{B}}>57 THEN LET {{B}}={{B}}-10
                LET {{A}}={}
                RETURN",
                pair(ZX81_OF_SIGNS, "2*{B}-63")
            ),
            Self::Block => "PLOT AS THE ZX81 DOES
                FOR {I}=0 TO 3:PLOT INVERSE {C};4*{A},4*{B}+{I}:DRAW INVERSE {C};3,0:NEXT {I}:RETURN"
                .into(),
        };
        text.lines()
            .map(|line| {
                if target.is_sinclair() {
                    line.trim().into()
                } else {
                    line.trim().replace("LET ", "")
                }
            })
            .collect()
    }
}
