//! Ten times the input takes about ten times the work. The two sizes are compared by the processor
//! time of one run each, with a margin that only a higher power of the size can use up.

use std::process::Stdio;

use wait4::Wait4;

use crate::support::{Scratch, TYPEIN, assert_says};

fn assert_linear(arguments: &str, size: usize, make: impl Fn(usize) -> Vec<u8>) {
    let scratch = Scratch::new();
    let seconds = |count| {
        scratch.write(arguments.rsplit(' ').next().unwrap(), make(count));
        let mut command = scratch.command(TYPEIN, arguments);
        let command = command.stdout(Stdio::null()).stderr(Stdio::null());
        let end = command.spawn().and_then(|child| child.wait4()).unwrap();
        assert!(matches!(end.status.code(), Some(0 | 1)), "{arguments}");
        (end.rusage.utime + end.rusage.stime).as_secs_f64()
    };
    let (small, large) = (seconds(size), seconds(10 * size));
    assert!(
        large < (30.0 * small).max(0.5),
        "{arguments}: {small} s, then {large} s"
    );
}

fn lines(line: impl Fn(usize) -> String) -> impl Fn(usize) -> Vec<u8> {
    move |count| String::from_iter((1..=count).map(|number| line(number) + "\n")).into()
}

#[test]
fn porting() {
    let restore = |n| format!("{} RESTORE {}:READ A\n{1} DATA 1,2", 2 * n, 2 * n + 1);
    assert_linear("port -m zx81 a.bas", 250, lines(restore));
    let names = |n| format!("{n} LET VAR{n}=VAR{}+1", n - 1);
    assert_linear("port -m vic20 --from spectrum a.bas", 400, lines(names));
    let calls = |n| format!("{n} GOSUB {}:IF A THEN RETURN", n + 1);
    assert_linear("port -m zx81 a.bas", 400, lines(calls));
}

#[test]
fn checking() {
    assert_linear("check a.bas", 500, lines(|n| format!("{n} PRNT \"A\";{n}")));
    assert_linear(
        "check a.bas",
        500,
        lines(|n| format!("{n} FOR I=1 TO 2:GOTO {}", n + 7)),
    );
    let one_line = |count| format!("10 {}\n", "GOTO 5:".repeat(count)).into();
    assert_linear("check -m vic20 a.bas", 1000, one_line);
}

#[test]
fn reading() {
    let page = |part: &'static str| {
        move |count| format!("<html><body><pre>10 PRINT 1</pre>{}", part.repeat(count)).into()
    };
    assert_linear("check -m vic20 a.html", 5000, page("<span> </span>\n"));
    assert_linear("check -m vic20 a.html", 2000, page("<div><b>"));
    assert_linear(
        "check -m vic20 a.txt",
        500,
        lines(|_| "Then:\n\n10 PRINT 1\n".into()),
    );
}

#[test]
fn listing_a_tape_of_many_files() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 PRINT 1\n");
    scratch.typein("build a.bas -m spectrum -o a.tap");
    assert_linear("list b.tap", 3000, |count| {
        scratch.read("a.tap").repeat(count)
    });
}

#[test]
fn diagnostics_are_capped_with_a_count_of_the_rest() {
    let scratch = Scratch::new();
    scratch.write("a.bas", lines(|n| format!("{n} GOTO 9999"))(700));
    let said = scratch.refusal("check -m vic20 a.bas", 0);
    assert_says(&said, &["and 200 more", "700 warnings"]);
}

#[test]
fn check_reports_a_program_that_cannot_fit() {
    let scratch = Scratch::new();
    scratch.write(
        "a.bas",
        lines(|n| format!("{n} PRINT \"{}\"", "A".repeat(25)))(2000),
    );
    assert_says(&scratch.refusal("check -m zx81 a.bas", 1), &["too-big"]);
}
