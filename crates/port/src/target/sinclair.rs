//! The ZX81 and the Spectrum as targets.

use typein_model::Model;

use super::facts::{Data, Language, Placing, Target, Tones};
use crate::routines::Routine;

/// A Sinclair's VAL works out all of a string or stops, so it is given only the number's part.
const VALUE: &str = r#"A=0:B=0:C=0
    1 B=B+1
    IF B>LEN(A$) THEN GOTO 2
    IF A$(B)>="0" AND A$(B)<="9" THEN A=B
    IF A$(B)="." THEN C=C+1:IF C=1 THEN GOTO 1
    IF A=B OR A=0 AND C=0 AND (A$(B)=" " OR A$(B)="-") THEN GOTO 1
    2 IF A THEN A=VAL(A$( TO A))"#;

pub const ZX81: Target = Target {
    model: Model::Zx81,
    language: Language::Sinclair,
    data: Data::Missing,
    placing: Placing::At,
    // 16K, less the system's variables, a full screen and the stacks.
    memory: 15_200,
    bytes_for_strings: 5000.0,
    string_space: None,
    strings_in_hand: usize::MAX,
    longest_statement: usize::MAX,
    has_colons: false,
    has_zx81_codes: true,
    is_extended: false,
    has_spc: false,
    has_prompts: false,
    has_dear_numbers: true,
    fills_up: true,
    wipes_rows: false,
    reads_screen: false,
    gets_keys: false,
    misses_keys: true,
    wants_capitals: false,
    types_small_letters: false,
    zero_pause_waits: false,
    clear_clears_screen: false,
    can_set_clock: false,
    spellings: &[("ASC", "CODE")],
    reserved_names: &[],
    spare_codes: Some(140),
    blank: 0.0,
    screen_address: None,
    dots: (64, 44),
    fine_dots: None,
    tones: None,
    random: "RND",
    clock: "INT((65535-(PEEK(16436)+256*PEEK(16437)))*1.2)",
    fresh_seed: "RND*65000+PEEK(16436)+1",
    row: "24-PEEK(16442)",
    column: "33-PEEK(16441)",
    routines: &[
        (Routine::Scroll, "SCROLL"),
        // SCROLL leaves an empty row, which is far quicker to widen at once than letter by letter.
        (
            Routine::FreeRow,
            "IF PEEK(16442)<3 THEN SCROLL:PRINT AT 21,31;AT 21,0;",
        ),
        (
            Routine::FreeRows,
            "IF PEEK(16442)>T+2 THEN RETURN
            X=33-PEEK(16441):Y=3+T-PEEK(16442)
            1 SCROLL:PRINT AT 21,31;:Y=Y-1:IF Y THEN GOTO 1
            PRINT AT 21-T+(X=32),X AND X<32;",
        ),
        (Routine::Hurry, "FAST"),
        (Routine::Show, "SLOW"),
        (Routine::AnyKey, "PAUSE 40000"),
        (Routine::Seed, "RAND A"),
        (Routine::Value, VALUE),
        (Routine::ForgetScreen, "DIM S({CELLS})"),
        // PLOT moves the cursor, so it is put back.
        (
            Routine::Dot,
            "IF A<0 OR A>63 OR B<0 OR B>43 THEN RETURN
            Y=CSRLIN:X=POS(0)
            IF C THEN PLOT A,43-B
            IF C=0 THEN UNPLOT A,43-B
            IF Y<22 AND X<32 THEN PRINT AT Y,X;",
        ),
        (
            Routine::IsDot,
            "IF A<0 OR A>63 OR B<0 OR B>43 THEN A=0:RETURN
            Y=CSRLIN:X=POS(0):PRINT AT INT(B/2),INT(A/2);
            C=PEEK(PEEK(16398)+256*PEEK(16399)):IF C>127 THEN C=143-C
            IF C<0 OR C>15 THEN C=0
            C=INT(C/(1+A-2*INT(A/2))/(1+3*(B-2*INT(B/2)))):A=C-2*INT(C/2)
            IF Y<22 AND X<32 THEN PRINT AT Y,X;",
        ),
    ],
};

pub const SPECTRUM: Target = Target {
    model: Model::Spectrum,
    data: Data::Expressions,
    memory: 40_500,
    bytes_for_strings: 15_000.0,
    has_colons: true,
    has_zx81_codes: false,
    has_prompts: true,
    spellings: &[("ASC", "CODE"), ("RAND", "RANDOMIZE")],
    misses_keys: false,
    types_small_letters: true,
    zero_pause_waits: true,
    clear_clears_screen: true,
    spare_codes: Some(159),
    blank: 32.0,
    fine_dots: Some((256, 176)),
    tones: Some(Tones {
        hertz: 10.0..=13_000.0,
        seconds: 0.0..=10.0,
    }),
    clock: "INT((PEEK(23672)+256*PEEK(23673))*1.2)",
    fresh_seed: "RND*65000+PEEK(23672)+1",
    row: "24-PEEK(23689)",
    column: "33-PEEK(23688)",
    routines: &[
        (
            Routine::Scroll,
            "POKE 23692,255:PRINT AT 21,0'':PRINT AT 21,0;",
        ),
        (Routine::AllowScroll, "POKE 23692,255"),
        (Routine::Inverse, "INVERSE A"),
        (Routine::CapitalsOnly, "POKE 23658,8"),
        (Routine::AnyKey, "PAUSE 1:PAUSE 0"),
        (Routine::More, r#"PRINT #1;"(MORE)":CALL {AnyKey}:INPUT """#),
        (Routine::ReadLine, "INPUT LINE Q$"),
        (Routine::Seed, "RAND A"),
        (Routine::Value, VALUE),
        (Routine::ForgetScreen, "DIM S({CELLS})"),
        (Routine::Note, "BEEP B,17.3123*LN(A/261.626)"),
        (
            Routine::Dot,
            "IF A<0 OR A>63 OR B<0 OR B>43 THEN RETURN
            FOR I=0 TO 3:PLOT INVERSE C=0;4*A,172-4*B+I:DRAW INVERSE C=0;3,0:NEXT I",
        ),
        (
            Routine::IsDot,
            "IF A<0 OR A>63 OR B<0 OR B>43 THEN A=0:RETURN
            A=POINT(4*A+1,173-4*B)",
        ),
        (
            Routine::FineLine,
            "A=INT(A):B=INT(B):E=INT(E):F=INT(F)
            IF A<0 OR A>255 OR B<0 OR B>175 OR E<0 OR E>255 OR F<0 OR F>175 THEN RETURN
            PLOT INVERSE C=0;A,175-B:DRAW INVERSE C=0;E-A,B-F",
        ),
    ],
    ..ZX81
};
