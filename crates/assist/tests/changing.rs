//! Renumbering and renaming, and what they build on: references and hover.

use typein_assist::{Analysis, Renumbering, Request, apply, keyword_help};
use typein_basic::syntax::words_of;
use typein_basic::{Code, Dialect};
use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};

fn analysed(model: Model, text: &str) -> Analysis {
    let request = Request {
        name: "a.bas".into(),
        model: Some(model),
        ..Request::default()
    };
    Analysis::new(text, &request)
}

fn from_100() -> Renumbering {
    Renumbering {
        start: Some(100),
        step: 100,
        ..Renumbering::default()
    }
}

/// The new text, and each warning's line and code.
fn renumbered(model: Model, text: &str) -> (String, Vec<(u32, Code)>) {
    let done = analysed(model, text).renumber(&from_100()).unwrap();
    let warnings = done
        .warnings
        .iter()
        .map(|own| (own.line.unwrap(), own.code));
    (apply(text, &done.edits), warnings.collect())
}

#[test]
fn renumbering_keeps_every_reference_and_all_else() {
    for (model, before, after) in [
        (
            Coco,
            "1 IF A THEN 2 ELSE 3 ' GOTO 1\r\n2 ON A GOSUB 1, 3:GO TO 2\r\n\r\n\
             3 RUN 2:LIST 1-3:PRINT \"GOTO 1\";2\r\n",
            "100 IF A THEN 200 ELSE 300 ' GOTO 1\r\n200 ON A GOSUB 100, 300:GO TO 200\r\n\r\n\
             300 RUN 200:LIST 100-300:PRINT \"GOTO 1\";2\r\n",
        ),
        (
            Vic20,
            "1 IFATHEN2\n2 ONAGOTO1,2:DATA 1,2\n",
            "100 IFATHEN200\n200 ONAGOTO100,200:DATA 1,2\n",
        ),
        (
            Spectrum,
            "#autostart 10\n# GO TO 1\n   1 RESTORE 10: GO SUB VAL \"10\"\n  10 SAVE \"a\" LINE \
             1: LIST #2;10: RUN 0\n",
            "#autostart 200\n# GO TO 1\n 100 RESTORE 200: GO SUB VAL \"200\"\n 200 SAVE \"a\" \
             LINE 100: LIST #2;200: RUN 0\n",
        ),
        (
            Zx81,
            "0001 IF 1 THEN GOTO 0002\n0002 RUN\n",
            "0100 IF 1 THEN GOTO 0200\n0200 RUN\n",
        ),
    ] {
        assert_eq!(renumbered(model, before), (after.into(), vec![]));
    }
}

#[test]
fn a_computed_jump_or_a_missing_line_is_reported_by_line() {
    let warnings = vec![(1, Code::ComputedJump), (2, Code::MissingLine)];
    let (text, found) = renumbered(Zx81, "1 GOTO 2+A\n2 GOTO 3\n4 STOP\n");
    assert_eq!(
        (&*text, found),
        ("100 GOTO 2+A\n200 GOTO 300\n300 STOP\n", warnings)
    );
    let (text, found) = renumbered(Coco, "2 GOTO 3\n4 END\n");
    assert_eq!(
        (&*text, found),
        ("100 GOTO 3\n200 END\n", vec![(2, Code::MissingLine)])
    );
}

#[test]
fn a_part_is_renumbered_only_where_it_has_room() {
    let text = "10 GOTO 21\n20 CLS\n21 CLS\n50 GOTO 21\n";
    let part = |step| Renumbering {
        start: None,
        step,
        lines: 20..=49,
    };
    let done = analysed(Coco, text).renumber(&part(10)).unwrap();
    assert_eq!(
        apply(text, &done.edits),
        "10 GOTO 30\n20 CLS\n30 CLS\n50 GOTO 30\n"
    );
    for (model, text, renumbering, cause) in [
        (Coco, text, part(30), "no longer come before line 50"),
        (
            Zx81,
            text,
            Renumbering {
                step: 5000,
                ..from_100()
            },
            "would become 10100",
        ),
        (Coco, "10 CLS\n20 END\n10 CLS\n", from_100(), "given twice"),
    ] {
        let refusal = analysed(model, text).renumber(&renumbering).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn any_program_renumbers_there_and_back() {
    let mut random = fastrand::Rng::with_seed(3);
    let forms = [
        "GOTO #",
        "IF A THEN # ELSE #",
        "ON A GOSUB #,#",
        "PRINT 20;\"#\"",
        "A=30",
    ];
    for _ in 0..100 {
        let mut line = |number: u32| {
            let form = random.choice(forms).unwrap();
            format!(
                "{number}0 {}\n",
                form.replace('#', &format!("{}0", random.u32(1..9)))
            )
        };
        let text = String::from_iter((1..9).map(&mut line));
        let (there, _) = renumbered(Coco, &text);
        let back = analysed(Coco, &there)
            .renumber(&Renumbering::default())
            .unwrap();
        assert_eq!(apply(&there, &back.edits), text);
    }
}

/// Renames the variable at the `|`.
fn renamed(model: Model, text: &str, name: &str) -> Result<String, String> {
    let plain = text.replace('|', "");
    let edits = analysed(model, &plain).rename(text.find('|').unwrap(), name)?;
    Ok(apply(&plain, &edits))
}

#[test]
fn a_variable_is_renamed_as_its_machine_sees_it() {
    for (model, before, name, after) in [
        (
            Vic20,
            "1 |SCALE=SC+SC(1):PRINT\"SC\";SC$",
            "N",
            "1 N=N+SC(1):PRINT\"SC\";SC$",
        ),
        (
            Zx81,
            "1 LET |A$=\"A\"\n2 PRINT A$(1);A",
            "B",
            "1 LET B$=\"A\"\n2 PRINT B$(1);A",
        ),
        (
            Coco,
            "1 |B=1:LINE(B,B)-(2,2),PSET,B",
            "C",
            "1 C=1:LINE(C,C)-(2,2),PSET,B",
        ),
        (
            Coco,
            "1 DIM |G(9):GET(0,G)-(9,9),G,G",
            "H",
            "1 DIM H(9):GET(0,G)-(9,9),H,G",
        ),
    ] {
        assert_eq!(renamed(model, before, name).as_deref(), Ok(after));
    }
}

#[test]
fn a_name_that_would_change_the_program_is_refused() {
    for (model, text, name) in [
        (Vic20, "1 |A=1:SPEED=2", "SPIN"),
        (Vic20, "1 |A=1", "SCORE"),
        (Vic20, "1 |A=1", "A$"),
        (Spectrum, "1 FOR |i=1 TO 2: NEXT i", "row"),
        (Spectrum, "1 |PRINT 1", "a"),
    ] {
        assert!(renamed(model, text, name).is_err(), "{text} {name}");
    }
}

#[test]
fn a_lines_references_are_found_from_any_of_them() {
    let text = "10 GOSUB 30\n20 GOTO 25\n30 RETURN\n";
    for offset in [9, 20, 24] {
        let found = analysed(Zx81, text).references(offset).unwrap();
        assert_eq!(
            (found.definition, found.uses),
            (23..25, vec![9..11, 20..22])
        );
    }
    assert_eq!(analysed(Zx81, text).hover(9).unwrap().code, "30 RETURN");
}

#[test]
fn every_keyword_has_a_line_for_its_machine() {
    for model in Model::ALL {
        let words = Dialect::of(model)
            .keywords
            .iter()
            .map(|own| words_of(own.text)[0]);
        for word in words.filter(|word| word.starts_with(char::is_alphabetic)) {
            assert!(keyword_help(model, word).is_some(), "{model}: {word}");
        }
    }
    let said = |model| analysed(model, "1 PRINT RND(1)").hover(9).unwrap().text;
    assert!(said(Coco).contains("always 1") && said(Vic20).contains("from 0 up to 1"));
}
