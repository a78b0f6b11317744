//! The VIC-20 as a target.

use typein_model::Model;

use super::coco::COCO;
use super::facts::{Placing, Target, Tones};
use crate::routines::Routine;

pub const VIC20: Target = Target {
    model: Model::Vic20,
    placing: Placing::Apart,
    memory: 27_500,
    string_space: None,
    strings_in_hand: 3,
    longest_statement: 70,
    wipes_rows: false,
    reads_screen: true,
    gets_keys: true,
    is_extended: false,
    has_spc: true,
    wants_capitals: false,
    can_set_clock: false,
    spellings: &[("CODE", "ASC"), ("LN", "LOG"), ("CLEAR", "CLR")],
    reserved_names: &["TI", "ST"],
    spare_codes: None,
    screen_address: None,
    dots: (22, 23),
    tones: Some(Tones {
        hertz: 32.0..=7000.0,
        seconds: 0.0..=60.0,
    }),
    random: "RND(1)",
    clock: "TI",
    fresh_seed: "TI+RND(1)",
    row: "PEEK(214)",
    // POS counts on through rows that a long line has joined.
    column: "POS(0)-22*INT(POS(0)/22)",
    routines: &[
        (Routine::ClearScreen, "PRINT CHR$(147);"),
        (Routine::MoveTo, "POKE 214,Y:POKE 211,X:SYS 58759"),
        (Routine::Scroll, "PRINT AT 22,0;:PRINT:PRINT AT 21,0;"),
        (Routine::NextRow, "IF POS(0)>0 THEN PRINT"),
        (
            Routine::AnyKey,
            "POKE 198,0\n1 GET N$:IF N$=\"\" THEN GOTO 1",
        ),
        (Routine::GetKey, "GET N$"),
        (Routine::Seed, "B=RND(-A)"),
        // Presses that have piled up would go on counting after the last.
        (
            Routine::HeldKey,
            r#"IF W THEN W=0:RETURN
            GET N$:POKE 198,0:IF N$<>"" OR K$="" THEN K$=N$:RETURN
            IF PEEK(197)=64 THEN K$="""#,
        ),
        // The highest voice that can reach a note is the best in tune.
        (
            Routine::Note,
            "X=36876:Y=15980/A
            1 IF Y>127 THEN X=X-1:Y=Y/2:GOTO 1
            POKE 36878,10:POKE X,255.5-Y:FOR I=1 TO B*820:NEXT I:POKE X,0",
        ),
        // A block is a whole character here.
        (
            Routine::Dot,
            "IF A<0 OR A>21 OR B<0 OR B>22 THEN RETURN
            X=PEEK(648):Y=22*INT(B)+INT(A):POKE 256*X+Y,32-128*(C<>0)
            POKE 37888+256*(X AND 3)+Y,PEEK(646)",
        ),
        (
            Routine::IsDot,
            "IF A<0 OR A>21 OR B<0 OR B>22 THEN A=0:RETURN
            A=-(PEEK(256*PEEK(648)+22*INT(B)+INT(A))=160)",
        ),
    ],
    ..COCO
};
