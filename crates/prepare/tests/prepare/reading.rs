use typein_basic::Findings;
use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};
use typein_prepare::{Request, check};

use crate::{attempt, request};

const PROGRAM: &str = "10 LET A=1\n20 IF A<2 THEN PRINT \"A&B\"\n30 PRINT A*2\n";

fn found(name: &str, text: impl AsRef<[u8]>, model: Model) -> String {
    let (prepared, findings) = attempt(
        text,
        &Request {
            no_port: true,
            ..request(name, model)
        },
    );
    prepared
        .unwrap_or_else(|| panic!("{name}: {findings:?}"))
        .original
        .to_string()
}

fn errors(text: impl AsRef<[u8]>, model: Model) -> Vec<(&'static str, Option<usize>)> {
    let errors = attempt(text, &request("page.txt", model))
        .1
        .diagnostics
        .into_iter()
        .filter(|own| own.is_error());
    errors
        .map(|error| {
            (
                error.code.name(),
                error.place.map(|place| place.file_line()),
            )
        })
        .collect()
}

#[test]
fn markup_is_taken_off() {
    let escaped = PROGRAM.replace('&', "&amp;").replace('<', "&lt;");
    let each = |before: &str, after: &str, text: &str| {
        text.lines()
            .map(|row| format!("{before}{row}{after}\n"))
            .collect::<String>()
    };
    let counted: String = PROGRAM
        .lines()
        .zip(1..)
        .map(|(row, count)| format!("{count}  {row}\n"))
        .collect();
    for (name, text) in [
        (
            "br.html",
            format!(
                "<p>2 ways</p><p>{}</p><script>\n10 PRINT\n</script>",
                each("", "<br>", &escaped)
            ),
        ),
        ("paragraphs.html", each("<p>", "</p>", &escaped)),
        ("divs.html", each("<div><span>", "</span></div>", &escaped)),
        (
            "table.html",
            each("<tr><td>", "</td></tr>", &escaped).replace("0 ", "0</td><td>"),
        ),
        (
            "styled.html",
            format!(
                "<div class=code>\n{escaped}</div><div>Share this page with your friends</div>"
            ),
        ),
        ("-", format!("<!DOCTYPE html><pre>{escaped}</pre>")),
        ("saved.bas", format!("<html><body><pre>{escaped}</pre>")),
        (
            "quoted.md",
            format!("He wrote:\n{}", each("> ", "", PROGRAM)),
        ),
        ("inline.md", each("`", "`  ", PROGRAM)),
        (
            "pre.md",
            format!("# Title\n\n<pre>\n{escaped}</pre>\nThe end."),
        ),
        (
            "forum.txt",
            format!("Try [b]this[/b]\n[code]{}[/code]\nCheers", PROGRAM.trim()),
        ),
        ("counted.txt", counted),
        (
            "session.txt",
            format!("NEW\nOK\n{PROGRAM}RUN\nA&B\n2\nOK\n"),
        ),
        (
            "tight.txt",
            format!("The program\n{PROGRAM}Explanation\nLine 10 sets things up.\n"),
        ),
        (
            "sentence.txt",
            format!("{PROGRAM}100 points are given for each hit.\n"),
        ),
    ] {
        assert_eq!(found(name, text, Spectrum), PROGRAM, "{name}");
    }
}

#[test]
fn a_bare_less_than_sign_is_no_tag() {
    let listing = "10 IF A<B THEN PRINT 1\n20 IF A<I AND B>2 THEN PRINT 2\n30 IF A<>B THEN 10\n";
    assert_eq!(
        found("a.html", format!("<pre>{listing}</pre>"), Coco),
        listing
    );
}

#[test]
fn faults_in_a_page_name_the_line_of_the_file() {
    let page = "<html>\n<p>Hello\nthere</p><!--\n-->\n<pre\n>10 PRINT 1\n<b>20</b> PRNT 2\n</pre>";
    assert_eq!(errors(page, Zx81), [("syntax", Some(7))]);
}

#[test]
fn a_typing_error_is_never_dropped_or_glued() {
    for slip in [
        "20 PRNT \"B\"",
        "20 PIRNT A",
        "20 RETRUN",
        "20 A B C",
        "2O PRINT 2",
        "20 LET A==",
        "20 \"HELLO\"",
    ] {
        for gap in ["\n", "\n\n"] {
            let text = ["Type this in:", "10 REM START", slip, "30 PRINT 3"].join(gap);
            assert_eq!(errors(&text, Spectrum).len(), 1, "{text}");
        }
        assert_eq!(
            errors(format!("10 REM START\n{slip}\n\nThe end."), Spectrum).len(),
            1,
            "last: {slip}"
        );
    }
    assert_eq!(
        errors("10 PRNT \"A\"\n20 PRINT 2", Zx81),
        [("syntax", Some(1))]
    );
    assert_eq!(errors("10 PRNT \"A\"", Zx81), [("syntax", Some(1))]);
}

#[test]
fn wrapped_rows_may_start_with_digits() {
    for (wrapped, whole) in [
        ("10 IF A=1 THEN\n100", "10 IF A=1 THEN100"),
        ("10 GOSUB \n100:PRINT 1", "10 GOSUB 100:PRINT 1"),
        (
            "10 PRINT \"YOU HAVE \n3 LIVES LEFT\"",
            "10 PRINT \"YOU HAVE 3 LIVES LEFT\"",
        ),
        (
            "10 PRINT \"THIRTY-TWO WID\":GOTO 1\n00",
            "10 PRINT \"THIRTY-TWO WID\":GOTO 100",
        ),
        ("10 DATA 1,2,\n300", "10 DATA 1,2,300"),
        (
            "10 FOR I=1 TO \n10 STEP 2:NEXT",
            "10 FOR I=1 TO 10 STEP 2:NEXT",
        ),
    ] {
        assert_eq!(
            found("a.txt", format!("{wrapped}\n100 END"), Coco),
            format!("{whole}\n100 END\n")
        );
    }
    assert_eq!(
        found("a.txt", "10 IF 1 THEN\nPRINT 2", Spectrum),
        "10 IF 1 THEN PRINT 2\n"
    );
}

#[test]
fn any_width_of_wrapping_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let statements = [
        "PRINT \"SCORE 10 OF 20\";S",
        "A=A+1234",
        "FOR I=1 TO 200 STEP 5",
        "GOSUB 1000",
        "POKE 1024,255",
        "IF A>10 THEN B=20",
    ];
    for _ in 0..200 {
        let line = |number| {
            format!(
                "{number}00 {}\n",
                (0..5)
                    .map(|_| random.choice(statements).unwrap())
                    .collect::<Vec<_>>()
                    .join(":")
            )
        };
        let listing: String = (1..5).map(line).collect();
        let width = random.choice([22, 32, 40]).unwrap();
        let rows = listing
            .lines()
            .flat_map(|line| line.as_bytes().chunks(width));
        let wrapped = String::from_utf8(rows.collect::<Vec<_>>().join(&b'\n')).unwrap();
        assert_eq!(found("a.txt", &wrapped, Coco), listing, "{wrapped}");
    }
}

#[test]
fn the_conventions_of_other_tools_are_followed() {
    assert_eq!(
        found("a.bas", "# 10 no\n10 PRINT \"A\";\\\n12\n", Spectrum),
        "10 PRINT \"A\";12\n"
    );
    assert_eq!(
        found("a.txt", "\n;a.prg ==1001==\n   10 print\"{clr}\"\n", Vic20),
        "10 print\"{clr}\"\n"
    );
    assert_eq!(found("a.txt", "10 PRINT \"Â£\"", Zx81), "10 PRINT \"£\"\n");
    assert_eq!(
        found("a.txt", b"1\x000\x00 \x00C\x00L\x00S\x00", Zx81),
        "10 CLS\n"
    );
    assert_eq!(
        found("a.txt", b"10 PRINT \"\xc2\xa3\"\r\x1a\xff\xfe", Zx81),
        "10 PRINT \"£\"\n"
    );
}

#[test]
fn a_listing_can_be_chosen() {
    let page = "One\n\n10 PRINT 1\n20 CLS\n\nTwo\n\n10 PRINT 2\n20 CLS\n";
    assert_eq!(errors(page, Zx81), [("several-listings", None)]);
    let second = attempt(
        page,
        &Request {
            listing: Some(2),
            ..request("a.txt", Zx81)
        },
    )
    .0
    .unwrap();
    assert_eq!(second.listing.to_string(), "10 PRINT 2\n20 CLS\n");
    assert!(
        attempt(
            page,
            &Request {
                listing: Some(3),
                ..request("a.txt", Zx81)
            }
        )
        .0
        .is_none()
    );
}

#[test]
fn the_machine_is_found() {
    let machine = |name: &str, text: &str| {
        check(
            text.as_bytes(),
            &Request {
                name: name.into(),
                ..Request::default()
            },
            &mut Findings::default(),
        )
    };
    assert_eq!(machine("game.vic20.bas", "10 PRINT 1"), Some(Vic20));
    assert_eq!(
        machine(
            "a.txt",
            "Unlike the Spectrum, it has little memory to spare for a program.\nZX-81 BASIC\n\n\
             10 A=1"
        ),
        Some(Zx81)
    );
    assert_eq!(
        machine("a.bas", "1 REM FOR THE TANDY COLOR COMPUTER\n10 PRINT 1"),
        Some(Coco)
    );
    assert_eq!(
        machine("a.bas", "1 REM FOR THE VIC-20 AND THE COCO\n10 A=1"),
        Some(Vic20)
    );
    assert_eq!(machine("a.bas", "10 BORDER 1"), Some(Spectrum));
    assert_eq!(machine("a.bas", "10 SCROLL"), Some(Zx81));
    assert_eq!(machine("a.bas", "10 A$=INKEY$"), Some(Coco));
    assert_eq!(
        machine(
            "a.txt",
            "Not for the ZX81, but for a VIC-20 or a CoCo.\n10 A=1"
        ),
        Some(Vic20)
    );
    assert_eq!(machine("a.bas", "10 PRINT 1"), Some(Spectrum));
}

#[test]
fn limits_are_refused() {
    assert_eq!(errors(vec![b'a'; (16 << 20) + 1], Zx81), [("limit", None)]);
    let nested = |depth: usize| format!("10 PRINT {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(errors(nested(200), Spectrum), []);
    assert_eq!(errors(nested(201), Spectrum), [("limit", Some(1))]);
    assert_eq!(errors(nested(20_000), Spectrum), [("limit", Some(1))]);
    assert_eq!(
        errors(format!("10 PRINT 1{}", "+1".repeat(20_000)), Spectrum),
        [("limit", Some(1))]
    );
}

#[test]
fn a_page_is_read_as_a_browser_shows_it() {
    let counted = |n| {
        format!(
            "<span class=\"line\"><span class=\"ln\">{n}</span><span class=\"cl\">{n}0 PRINT {n}\n\
             </span></span>"
        )
    };
    let highlighted = format!("<pre><code>{}{}</code></pre>", counted(1), counted(2));
    let two = "10 PRINT 1\n20 PRINT 2\n";
    let compared = "10 LET C=A<B\n20 PRINT C\n30 LET D=B>A\n";
    let bracketed = "10 PRINT \"PRESS <ENTER> TO GO\"\n";
    for (body, listing) in [
        (
            "<pre>10 PRINT 1</pre><svg width=\"1\"/><pre>20 PRINT 2</pre>".into(),
            two,
        ),
        (highlighted, two),
        (format!("<pre>{compared}</pre>"), compared),
        (format!("<pre>{bracketed}</pre>"), bracketed),
    ] {
        let page = format!("<html><body>{body}</body></html>");
        assert_eq!(found("a.html", page, Vic20), listing);
    }
}
