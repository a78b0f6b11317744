//! The CoCo as a target.

use typein_model::Model;

use super::facts::{Data, Language, Placing, Target, Tones};
use crate::routines::Routine;

pub const COCO: Target = Target {
    model: Model::Coco,
    language: Language::Microsoft,
    data: Data::Text,
    placing: Placing::Cell,
    memory: 24_300,
    bytes_for_strings: 0.0,
    string_space: Some(200.0),
    strings_in_hand: usize::MAX,
    longest_statement: 200,
    has_colons: true,
    has_zx81_codes: false,
    is_extended: true,
    has_spc: false,
    has_prompts: true,
    has_dear_numbers: false,
    fills_up: false,
    wipes_rows: true,
    reads_screen: false,
    gets_keys: false,
    misses_keys: false,
    wants_capitals: true,
    types_small_letters: false,
    zero_pause_waits: false,
    clear_clears_screen: false,
    can_set_clock: true,
    spellings: &[("CODE", "ASC"), ("LN", "LOG")],
    reserved_names: &[],
    spare_codes: Some(240),
    blank: 32.0,
    screen_address: Some(1024.0),
    dots: (64, 32),
    fine_dots: None,
    tones: Some(Tones {
        hertz: 171.0..=6500.0,
        seconds: 0.04..=16.0,
    }),
    random: "RND(0)",
    clock: "TIMER",
    fresh_seed: "TIMER+RND(0)",
    row: "PEEK(136)*8-32+INT(PEEK(137)/32)",
    column: "POS(0)",
    routines: &[
        // As on the ZX81, the next line is printed where its end scrolls nothing.
        (Routine::Scroll, r#"PRINT@511," ";:PRINT@448,"";"#),
        // It takes a row's first column for the end of the row above.
        (
            Routine::NextRow,
            r#"X=PEEK(136)*256+PEEK(137)-993:IF X>511 THEN PRINT:RETURN
            PRINT@X AND 480,"";"#,
        ),
        (Routine::AnyKey, "N$=INKEY$\n1 IF INKEY$=\"\" THEN GOTO 1"),
        // A row's first column would be taken for the end of the row above.
        (Routine::LeaveFirstColumn, "POKE 137,PEEK(137)+1"),
        (Routine::Seed, "B=RND(-A)"),
        (
            Routine::HeldKey,
            r#"IF W THEN W=0:RETURN
            N$=INKEY$:IF N$<>"" OR K$="" THEN K$=N$:RETURN
            X=PEEK(338) AND PEEK(339) AND PEEK(340) AND PEEK(341) AND PEEK(342)
            IF (X AND PEEK(343) AND PEEK(344) AND PEEK(345))=255 THEN K$="""#,
        ),
        (Routine::Note, "SOUND INT(261.5-44400/A),INT(B*15+.5)"),
        (
            Routine::Dot,
            "IF A<0 OR A>63 OR B<0 OR B>31 THEN RETURN
            IF C THEN SET(A,B,1):RETURN
            RESET(A,B)",
        ),
        (
            Routine::IsDot,
            "IF A<0 OR A>63 OR B<0 OR B>31 THEN A=0:RETURN
            A=-(POINT(A,B)>0)",
        ),
    ],
};
