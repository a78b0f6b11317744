//! What an editor would ask, and what it must hear.

use typein_assist::{Analysis, Kind, Request, apply, palette};
use typein_basic::{Severity, Spelling, tokenize_command};
use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};

fn analysed(model: Model, text: &str) -> Analysis {
    let request = Request {
        name: "test.bas".into(),
        model: Some(model),
        ..Request::default()
    };
    Analysis::new(text, &request)
}

fn coloured(model: Model, text: &str, kind: Kind) -> Vec<&str> {
    let colours = analysed(model, text).colours().into_iter();
    let own = colours.filter(|own| own.kind == kind);
    own.map(|own| text[own.range].trim()).collect()
}

/// The labels that are offered at the `|`.
fn offered(model: Model, text: &str) -> Vec<String> {
    let analysis = analysed(model, &text.replace('|', ""));
    let found = analysis.completions(text.find('|').unwrap());
    found.into_iter().map(|own| own.label).collect()
}

#[test]
fn each_part_of_a_line_has_its_colour() {
    let text = "# a note\r\n10 PRINT \"£\\a\";LEN a$+1.5: REM so\r\n";
    let of = |kind| coloured(Spectrum, text, kind);
    assert_eq!(of(Kind::LineNumber), ["10"]);
    assert_eq!(of(Kind::Keyword), ["PRINT"]);
    assert_eq!(of(Kind::Text), ["\"£", "\""]);
    assert_eq!(of(Kind::Escape), ["\\a"]);
    assert_eq!(of(Kind::Function), ["LEN"]);
    assert_eq!(of(Kind::Variable), ["a$"]);
    assert_eq!(of(Kind::Operator), [";", "+", ":"]);
    assert_eq!(of(Kind::Number), ["1.5"]);
    assert_eq!(of(Kind::Remark), ["REM so"]);
}

#[test]
fn a_keyword_inside_a_name_shows_as_the_machine_takes_it() {
    let text = "10 SCORE=1:DATAONE,2";
    assert_eq!(coloured(Vic20, text, Kind::Keyword), ["OR", "DATA"]);
    assert_eq!(coloured(Vic20, text, Kind::Text), ["ONE,2"]);
}

#[test]
fn a_fault_is_at_its_place_in_the_text_and_its_fix_mends_it() {
    let text = "10 REM £\r\n  20   PRNT 1\r\n";
    let faults = analysed(Spectrum, text).faults();
    assert_eq!(faults.len(), 1);
    assert_eq!(faults[0].severity, Severity::Error);
    assert_eq!(&text[faults[0].range.clone()], "PRNT");
    let mended = apply(text, &faults[0].fixes[0].edits);
    assert_eq!(mended, text.replace("PRNT", "PRINT"));
    assert_eq!(analysed(Spectrum, &mended).faults(), []);
}

#[test]
fn an_empty_text_has_no_faults() {
    assert_eq!(analysed(Zx81, "").faults(), []);
    assert_eq!(Analysis::new("\n", &Request::default()).faults(), []);
}

#[test]
fn lines_are_found_by_number_and_by_offset_in_any_order() {
    let text = "20 CLS \n\n10 STOP\n";
    let analysis = analysed(Zx81, text);
    assert_eq!(&text[analysis.line_range(10).unwrap()], "10 STOP");
    assert_eq!(analysis.line_range(15), None);
    let lines = [0, 7, 8, 9, 16, 17].map(|offset| analysis.line_at(offset));
    assert_eq!(lines, [Some(20), Some(20), None, Some(10), Some(10), None]);
}

#[test]
fn a_listing_in_markdown_keeps_its_places_and_gives_its_machine() {
    let text = "Try this:\n\n```\n10 BORDER 2: GO TO 30\n```\n";
    let request = Request {
        name: "notes.md".into(),
        ..Request::default()
    };
    let analysis = Analysis::new(text, &request);
    assert_eq!(analysis.model(), Spectrum);
    assert_eq!(
        &text[analysis.line_range(10).unwrap()],
        "10 BORDER 2: GO TO 30"
    );
}

#[test]
fn completions_suit_the_place_and_the_machine() {
    assert_eq!(offered(Zx81, "10 PR|"), ["PRINT"]);
    assert_eq!(offered(Zx81, "10 RE|"), ["REM", "RETURN"]);
    assert_eq!(offered(Spectrum, "10 CLS: got|"), ["GO TO"]);
    assert_eq!(offered(Coco, "10 IF A THEN GOS|"), ["GOSUB"]);
    assert_eq!(offered(Coco, "10 ON A GOS|"), ["GOSUB"]);
    assert_eq!(
        offered(Spectrum, "10 LET score=0\n20 PRINT sc|"),
        ["score", "SCREEN$"]
    );
    assert_eq!(offered(Spectrum, "10 PRINT PAP|"), ["PAPER"]);
    assert_eq!(offered(Vic20, "10 FORI=1TOLE|"), ["LEFT$", "LEN"]);
    assert_eq!(offered(Vic20, "10 RESTO|"), ["RESTORE"]);
    assert_eq!(
        offered(Zx81, "100 CLS\n110 CLS\n20 GOTO 1|"),
        ["100", "110"]
    );
    assert_eq!(offered(Vic20, "10 PRINT \"{cl|"), ["{clr}"]);
    for text in ["10 PRINT \"PR|\"", "10 REM PR|", "1|0 CLS", "# PR|\n10 CLS"] {
        assert_eq!(offered(Zx81, text), [""; 0], "{text}");
    }
}

#[test]
fn a_completion_keeps_to_small_letters_where_capitals_are_shifted() {
    let text = "10 print 1\n20 gos";
    let found = analysed(Vic20, text).completions(text.len());
    assert_eq!(
        apply(text, &[found[0].edit.clone()]),
        "10 print 1\n20 gosub"
    );
}

#[test]
fn each_graphic_spells_its_code() {
    for model in Model::ALL {
        for graphic in palette(model) {
            let text = format!("PRINT\"{}\"", graphic.text);
            let bytes = tokenize_command(&text, Spelling::usual(model), &mut Vec::new());
            assert_eq!(bytes[2..bytes.len() - 1], [graphic.code], "{model} {text}");
        }
    }
}

#[test]
fn every_answer_about_any_text_is_a_place_in_it() {
    let pieces = "\n10 |\n20|\r\n5 |\n| |PRINT|GO TO|REM|DATA|TAB(|\
         \"|“|\\|%|{clr}|{|£|≤|🮏|A$|1|:|\t|<p>";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut random = fastrand::Rng::with_seed(15);
    for model in Model::ALL.into_iter().cycle().take(600) {
        let count = random.usize(..25);
        let text: String = (0..count)
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        let analysis = analysed(model, &text);
        let mut done = 0;
        for own in analysis.colours() {
            assert!(
                done <= own.range.start && text.get(own.range.clone()).is_some(),
                "{text:?}"
            );
            done = own.range.end;
        }
        for fault in analysis.faults() {
            assert!(text.get(fault.range).is_some(), "{text:?}");
        }
        let offset = random.usize(..text.len() + 2);
        for own in analysis.completions(offset) {
            assert_eq!(own.edit.range.end, offset, "{text:?}");
            assert!(text.get(own.edit.range).is_some(), "{text:?}");
        }
    }
}
