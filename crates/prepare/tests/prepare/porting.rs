//! What a port looks like, and what is refused. The `typein` crate's tests run ports.

use typein_basic::Source;
use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};
use typein_prepare::Request;

use crate::{attempt, checked, conformance_cases, request};

fn ported(listing: &str, model: Model) -> String {
    let (prepared, findings) = attempt(listing, &request("a.bas", model));
    prepared
        .unwrap_or_else(|| panic!("{listing}: {findings:?}"))
        .listing
        .to_string()
}

#[test]
fn ports_are_plain() {
    for (listing, model, port) in [
        (
            "10 IF A=1 THEN A=2:GOTO 10\n20 END",
            Zx81,
            "1 LET A=0\n10 IF A<>1 THEN GOTO 20\n11 LET A=2\n12 GOTO 10\n20 STOP\n",
        ),
        ("10 PRINT \"YOU WIN!\"", Zx81, "10 PRINT \"YOU WIN.\"\n"),
        (
            "10 FOR T=1 TO 1000:NEXT",
            Zx81,
            "10 FOR T=1 TO 79\n11 NEXT T\n",
        ),
        (
            "10 SCORE=1:SCALE=2:CLS",
            Vic20,
            "10 SO=1:SCALE=2:PRINT CHR$(147);\n",
        ),
        (
            "10 LET A$=\"ABC\"\n20 PRINT A$(2 TO 3);LN 2",
            Coco,
            "1 CLS\n10 A$=\"ABC\"\n20 PRINT MID$(A$,2,2);MID$(STR$(LOG(2)),2+(LOG(2)<0))\n",
        ),
        ("20000 GOTO 20000", Spectrum, "10 GO TO 10\n"),
    ] {
        assert_eq!(ported(listing, model), port);
    }
}

#[test]
fn codes_are_translated_only_if_their_values_matter() {
    let board = "10 DIM B(2):W=ASC(\"*\"):B(1)=W\n20 IF B(1)=W THEN PRINT CHR$(B(1))\n";
    assert!(
        ported(board, Zx81).contains("LET W=CODE \"*\"") && !ported(board, Zx81).contains("ASCII")
    );
    for telling in [
        "PRINT W",
        "B(2)=W+1",
        "IF W=42 THEN STOP",
        "INPUT W",
        "PRINT B(W)",
        "W=ASC(\"!\")",
    ] {
        assert!(
            ported(&format!("{board}30 {telling}"), Zx81).contains("ASCII"),
            "{telling}"
        );
    }
}

#[test]
fn words_in_an_array_of_characters_are_cut_only_if_the_source_is_insisted_on() {
    let listing = "10 DIM M$(2)\n20 LET M$(1)=\"DRAGON\"\n30 PRINT AT 1,1;M$(1)";
    let port = |from| {
        attempt(
            listing,
            &Request {
                from,
                ..request("a.zx81.bas", Coco)
            },
        )
        .1
        .notes[0]
            .to_string()
    };
    assert!(
        port(None).contains("a mixture")
            && port(Some(Source::Machine(Zx81))).contains("from ZX81 BASIC")
    );
}

#[test]
fn what_cannot_be_kept_is_refused_by_line_and_reason() {
    for (listing, model, reason) in [
        ("10 CLS\n20 A=1:POKE 1024,A", Zx81, "POKE"),
        ("10 GET A$\n20 PRINT PEEK(900)", Coco, "PEEK"),
        ("10 FAST\n20 RAND USR 16514", Vic20, "machine code"),
        ("10 BORDER 0\n20 CIRCLE 9,9,9", Vic20, "graphics"),
        ("10 DEF FNA(X)=FNA(X)\n20 A=FNA(1)", Zx81, "calls itself"),
    ] {
        let (prepared, findings) = attempt(listing, &request("a.bas", model));
        let error = findings
            .diagnostics
            .iter()
            .find(|own| own.is_error())
            .unwrap();
        assert!(
            prepared.is_none() && error.line == Some(20) && error.message.contains(reason),
            "{listing}: {error}"
        );
    }
}

#[test]
fn a_typing_error_is_reported_alone() {
    for (listing, model) in [
        ("10 PRINT 1\n20 PRNT 2", Zx81),
        ("10 PRINT 1\n20 PRINT \"OPEN", Spectrum),
        ("10 A=1:B$=MID$(C$,1)\n20 PRINT (A", Zx81),
        ("10 CLS\n20 FOR I=1 5", Coco),
    ] {
        let (prepared, findings) = attempt(listing, &request("a.bas", model));
        let lines: Vec<_> = findings.diagnostics.iter().map(|own| own.line).collect();
        assert!(
            prepared.is_none() && lines == [Some(20)],
            "{listing}: {findings:?}"
        );
    }
}

#[test]
fn every_conformance_listing_is_ported_or_refused() {
    for case in conformance_cases().unwrap_or_default() {
        for target in Model::ALL
            .into_iter()
            .filter(|target| *target != case.model)
        {
            let from = Some(Source::Machine(case.model));
            let (prepared, findings) = attempt(
                &case.listing,
                &Request {
                    from,
                    ..request("a.bas", target)
                },
            );
            let is_own_fault = findings.diagnostics.iter().any(|own| {
                own.message.contains("cannot be said") && !own.message.contains("too big")
            });
            assert!(
                !is_own_fault && prepared.is_none() == findings.has_errors(),
                "{} to {target}: {findings:?}",
                case.name
            );
            let errors = prepared.map_or(Vec::new(), |prepared| {
                checked(&prepared.listing.to_string(), target)
            });
            assert!(
                !errors.iter().any(|own| own.is_error()),
                "{} to {target}: {errors:?}",
                case.name
            );
        }
    }
}
