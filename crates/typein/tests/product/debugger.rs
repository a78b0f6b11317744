//! The debugger and the monitor, from the terminal.

use typein_testkit::output_of;

use crate::support::{Scratch, TYPEIN, assert_says};

const SQUARES: &str =
    "10 DIM A(4)\n20 FOR I=1 TO 4\n30 LET A(I)=I*I\n40 NEXT I\n50 INPUT N$\n60 PRINT A(2);N$\n";

fn debugged(listing: &str, arguments: &str, commands: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("program.bas", listing);
    scratch.write("commands", commands);
    let commands = std::fs::File::open(scratch.path("commands")).unwrap();
    output_of(
        scratch
            .command(TYPEIN, &format!("debug program.bas {arguments}"))
            .stdin(commands),
    )
}

#[test]
fn it_stops_steps_and_shows_variables_on_each_machine() {
    let commands = "break 40\ncontinue\nc\nprint i\ndelete\nset a(2) 77\nstep\nc\ntype 12\n\
        variables\nprint a\nscreen\ntrace\nprofile\n";
    for machine in ["zx81", "spectrum", "coco", "vic20"] {
        let said = debugged(SQUARES, &format!("--machine {machine}"), commands);
        assert_says(
            &said,
            &[
                "*>    40 NEXT I",
                "I = 2",
                "wants a key",
                "has ended",
                "N$ = \"12\"",
                "A(4) = 16",
                "77",
                "40 50 60",
            ],
        );
        assert!(
            said.lines()
                .any(|line| line.contains('%') && line.ends_with("4  30 LET A(I)=I*I")),
            "{said}"
        );
    }
}

#[test]
fn a_ported_listing_shows_the_originals_numbers() {
    let said = debugged(
        "1 A=1:B=2:C=3\n2 PRINT A+B+C\n",
        "--machine zx81",
        "break 2\ncontinue\nlist\nprint c\n",
    );
    assert_says(&said, &["breakpoints: 2 [", "] LET B=2", "C = 3"]);
}

#[test]
fn the_monitor_knows_the_roms_labels() {
    let said = debugged(
        "10 PRINT 1\n",
        "--machine vic20",
        "stop $FFD2\ncontinue\nnext\npoke 828 65 66\nregisters\n",
    );
    assert_says(&said, &["PC=FFD2", "jmp (", "033C  41 42", "NV-BDIZC"]);
    assert!(
        said.lines()
            .any(|line| line.ends_with(':') && !line.contains(' ')),
        "a label is shown:\n{said}"
    );
}
