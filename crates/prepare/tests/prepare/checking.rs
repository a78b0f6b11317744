use typein_basic::{Diagnostic, Source};
use typein_model::Model::{Coco, Spectrum, Vic20, Zx81};
use typein_prepare::Request;

use crate::{attempt, checked, conformance_cases, request};

/// These never reach their faulty lines, or teach the interpreter new words.
const NOT_MEANT_TO_RUN: [&str; 6] = [
    "token",
    "abbreviated-functions",
    "wedge",
    "other-characters",
    "adds-a-command",
    "line-zero",
];

#[test]
fn verdicts_are_those_of_the_machines() {
    for case in conformance_cases().unwrap_or_default() {
        let errors: Vec<Diagnostic> = checked(&case.listing, case.model)
            .into_iter()
            .filter(Diagnostic::is_error)
            .collect();
        let stops = ["?SN", "?TM", "?SYNTAX", "?TYPE"]
            .iter()
            .any(|report| case.text.contains(report));
        if case.text.contains("rejected = true") {
            let last = case
                .listing
                .lines()
                .last()
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .ok();
            assert!(
                errors.iter().any(|error| error.line == last),
                "{} is not refused",
                case.name
            );
        } else if case.model.is_sinclair()
            || !stops && !NOT_MEANT_TO_RUN.iter().any(|name| case.name.contains(name))
        {
            assert_eq!(errors, [], "{}", case.name);
        }
    }
}

#[test]
fn a_sinclair_listing_that_is_valid_is_not_ported() {
    for case in conformance_cases()
        .unwrap_or_default()
        .iter()
        .filter(|case| case.model.is_sinclair())
    {
        if !case.text.contains("rejected = true") {
            let prepared = attempt(&case.listing, &request("case.bas", case.model))
                .0
                .unwrap();
            assert_eq!(prepared.listing, prepared.original, "{}", case.name);
        }
    }
}

#[test]
fn another_meaning_is_ported_unless_the_listing_is_labelled_for_the_machine() {
    for (name, from, is_ported) in [
        ("a.bas", None, true),
        ("a.coco.bas", None, false),
        ("a.vic20.bas", None, true),
        ("a.bas", Some(Source::Microsoft), true),
    ] {
        let prepared = attempt(
            "10 PRINT RND(1)*6",
            &Request {
                from,
                ..request(name, Coco)
            },
        )
        .0
        .unwrap();
        assert_eq!(
            prepared.listing != prepared.original,
            is_ported,
            "{name} {from:?}"
        );
    }
}

#[test]
fn a_line_number_that_no_basic_has_is_not_renumbered() {
    assert!(
        attempt("10 PRINT 1\n60000 PRINT 2", &request("a.bas", Zx81))
            .0
            .is_some()
    );
    assert!(
        attempt("10 PRINT 1\n99999 PRINT 2", &request("a.bas", Zx81))
            .0
            .is_none()
    );
}

#[test]
fn each_warning_is_given() {
    for (model, listing, code) in [
        (Coco, "10 GOTO 99", "missing-line"),
        (Zx81, "10 GOSUB 15\n20 RETURN", "missing-line"),
        (Vic20, "10 FOR I=1 TO 2:NEXT:NEXT", "next-without-for"),
        (Spectrum, "10 FOR i=1 TO 2: NEXT j", "next-without-for"),
        (Vic20, "10 SCORE=1", "keyword-in-name"),
        (Coco, "10 TOTAL=1", "keyword-in-name"),
        (Coco, "10 FORI=ATOB:NEXT", "keyword-in-name"),
        (Coco, "10 SPEED=1:SPIN=2", "name-clash"),
        (Zx81, "10 LET S=S+1", "unset-variable"),
        (Spectrum, "10 LET a(1)=1: DIM a(2)", "unset-variable"),
        (Vic20, "10 A$=INKEY$", "other-dialect"),
        (Vic20, "10 PRINT TAB (5);1", "other-dialect"),
        (Vic20, "10 IF A THEN 10 ELSE 10", "other-dialect"),
        (Vic20, "10 D=RND(6)", "other-meaning"),
        (Coco, "10 PRINT AT 1,2;3", "other-dialect"),
        (Coco, "10 PRINT SPC(5);1", "other-dialect"),
        (
            Zx81,
            "10 DIM M$(4)\n20 LET M$(1)=\"DRAGON\"",
            "other-meaning",
        ),
        (Coco, "10 GOTO 10*A", "other-dialect"),
        (Coco, "10 D=INT(RND(1)*6)", "other-meaning"),
    ] {
        let found = checked(listing, model);
        assert!(
            found
                .iter()
                .any(|own| own.code.name() == code && !own.is_error()),
            "{listing}: {found:?}"
        );
    }
}

#[test]
fn correct_programs_raise_no_alarm() {
    for (model, listing) in [
        (
            Zx81,
            "10 GOSUB 40\n20 PRINT A\n30 STOP\n40 LET A=1\n50 RETURN",
        ),
        (Zx81, "10 GOTO 20+10*(RND>2)\n20 LET A=1\n30 PRINT A"),
        (
            Spectrum,
            "10 DEF FN a(x)=x+y: LET y=1: INPUT i: DIM s$(2,3): PRINT FN a(i);s$(1)",
        ),
        (Vic20, "10 FOR I=1 TO 2:IF I=1 THEN NEXT:END\n20 NEXT"),
        (Vic20, "10 IFAORBTHENPRINTINT(RND(9)*6);TIME"),
        (Spectrum, "10 LET n=1: INPUT (\"Number \";n,);a'(n)"),
        (Coco, "10 IF INT(RND(1)) THEN PRINT \"COCO\""),
        (
            Coco,
            "10 IF A GOSUB 20:END:THE END\n20 RETURN:NEVER REACHED",
        ),
        (Coco, "10 PI=3:AT=PI:SPEED=AT:PRINT SP"),
    ] {
        assert_eq!(checked(listing, model), [], "{listing}");
    }
}

#[test]
fn all_faults_are_found_with_their_places_and_hints() {
    let found = checked("10 PRNT 1: LET a=\"x\"\n20 PRINT MID$(a$,1)", Spectrum);
    let places: Vec<_> = found
        .iter()
        .map(|own| own.place.clone().unwrap())
        .map(|own| (own.file_line(), own.columns()))
        .collect();
    assert_eq!(places, [(1, 3..7), (1, 17..20), (2, 9..13)]);
    assert_eq!(
        found[0].hint.as_deref(),
        Some("is `PRNT` meant to be PRINT?")
    );
    assert!(found[2].hint.as_ref().unwrap().contains("no MID$"));
}

#[test]
fn what_follows_a_jump_is_checked_again_from_else() {
    assert_eq!(
        checked("10 IF A THEN 10:ANY WORDS ELSE PRNT 1", Coco).len(),
        1
    );
}

#[test]
fn without_porting_only_a_sinclair_refuses() {
    for model in typein_model::Model::ALL {
        let (prepared, findings) = attempt(
            "10 PRINT (1",
            &Request {
                no_port: true,
                ..request("a.bas", model)
            },
        );
        assert_eq!(
            (prepared.is_none(), findings.diagnostics.len()),
            (model.is_sinclair(), 1)
        );
    }
}
