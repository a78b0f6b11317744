use typein_model::Model;

use super::{
    Grammar, Source, Statement, Tree, foreign_source, parse_line, parse_text, spoils_input,
    written_width,
};
use crate::{Listing, SourceLine, Spelling, tokenize_command};

#[test]
fn each_expression_spans_its_own_text() {
    let text = r#"PRINT 1+LEN(A$(2 TO 3))*-B;"HI""#;
    let listing = Listing {
        lines: vec![SourceLine::new(10, text)],
    };
    let tree = parse_text(&listing, Grammar::BOOK, None);
    let mut parts = Vec::new();
    for expr in tree.steps[0].statement.expressions() {
        expr.walk(&mut |part| parts.push(&text[part.columns.clone()]));
    }
    assert_eq!(
        parts[..4],
        [&text[6..26], "1", &text[8..26], "LEN(A$(2 TO 3))"]
    );
    assert_eq!(parts[4], "A$(2 TO 3)");
    assert_eq!(parts[6..], ["2", "3", "-B", "B", "\"HI\""]);
}

#[test]
fn a_stored_line_is_parsed_as_it_lies_in_memory() {
    for model in Model::ALL {
        let spelling = Spelling::usual(model);
        let stored = tokenize_command("IF A=1 THEN GOTO 10", spelling, &mut Vec::new());
        let statements = parse_line(model, &stored);
        assert!(matches!(
            statements[..],
            [Statement::If(_), Statement::Goto(_)]
        ));
    }
}

fn book(text: &str) -> Tree {
    let lines = text
        .lines()
        .zip(1..)
        .map(|(line, number)| SourceLine::new(number, line));
    let tree = parse_text(
        &Listing {
            lines: lines.collect(),
        },
        Grammar::BOOK,
        None,
    );
    assert!(tree.faults.is_empty(), "{text}: {:?}", tree.faults);
    tree
}

#[test]
fn the_neighbouring_basics_are_parsed_and_told_apart() {
    for (text, source) in [
        (
            "TEXT:HOME:INVERSE:VTAB 3:HTAB X+1:NORMAL:GET A$:PR#0",
            Source::Applesoft,
        ),
        (
            "GR:COLOR=5:FORI=1TO5:HLIN0,39ATI:NEXT:HPLOT 1,2 TO 3,4",
            Source::Applesoft,
        ),
        ("K=PEEK(-16384):CALL -936", Source::Applesoft),
        (
            "DEFINT A-Z:KEY OFF:SCREEN 0,0,0:WIDTH 80:COLOR ,1:LOCATE ,5,0",
            Source::GwBasic,
        ),
        (
            "OPTION BASE 1:DEF SEG=0:HI.SCORE#=1D+3+2!\\3 MOD 2:ON ERROR GOTO 9",
            Source::GwBasic,
        ),
        (
            "RANDOMIZE TIMER:LINE (1,2)-(3,4),,BF:LINE INPUT;\"A\";B$ 'ask\nPRINT 1'2 of",
            Source::GwBasic,
        ),
        (
            "DEFSTRA:A=\"X\":RANDOM:IFX[2>1,SET(X,Y):PRINTA;@600,USINGA;1",
            Source::Trs80,
        ),
        ("FORI=ATOB:K=PEEK(17023)ANDPEEK(2):NEXT", Source::Mc10),
        ("S=16384:POKES+1,5:PRINT@5,1", Source::Mc10),
        ("V=53248:POKEV+32,0", Source::C64),
    ] {
        assert_eq!(
            foreign_source(&book(text)).map(|found| found.0),
            Some(source),
            "{text}"
        );
        assert_eq!(source.name().parse(), Ok(source));
    }
    assert_eq!(
        foreign_source(&book("POKE 1024,1:KEY=2:PRINT KEY;TEXT")),
        None
    );
}

#[test]
fn a_name_that_is_set_stays_whole_in_a_crunched_listing() {
    let tree = book("SCORE=1:FORI=1TO2\nPRINTSCORE");
    assert!(!tree.has_word(&["OR"]));
}

#[test]
fn a_wide_screen_shows_in_tabs_and_in_many_long_strings() {
    let long = "PRINT \"EVERY MORNING THE MILLER OPENED HIS GREAT WOODEN SLUICES WIDE\"\n";
    assert_eq!(written_width(&book(long)), None);
    assert_eq!(written_width(&book(&long.repeat(3))), Some(64));
    assert_eq!(written_width(&book("PRINT TAB(33);1")), Some(40));
}

#[test]
fn a_long_question_spoils_input_whoever_prints_it() {
    assert!(!spoils_input(&book("INPUT \"12345678901234567890\";A"), 22));
    assert!(spoils_input(&book("INPUT \"123456789012345678901\";A"), 22));
    assert!(spoils_input(
        &book("PRINT \"1234567890\";\nINPUT \"12345678901\";A"),
        22
    ));
}
