//! No file is lost, damaged or left half written.

use std::process::Stdio;

use crate::support::{Scratch, TYPEIN, assert_says, inline};

const LISTING: &str = "10 PRINT 1\n";
const SCRIPT: &str = "machine vic20\nload \"a.bas\"\nwait end\n";

fn project() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.bas", LISTING);
    scratch.write("a.test", SCRIPT);
    scratch
}

#[test]
fn no_output_replaces_an_input() {
    let scratch = project();
    std::fs::hard_link(scratch.path("a.bas"), scratch.path("link.png")).unwrap();
    for (command, file) in [("screenshot", "link.png"), ("dump-memory", "a.bas")] {
        scratch.write(command, format!("{SCRIPT}{command} \"{file}\"\n"));
    }
    for arguments in [
        "test a.test --junit a.test",
        "test a.test --junit a.bas",
        "test a.test --lcov ./a.bas",
        "test screenshot",
        "test dump-memory",
    ] {
        assert_says(&scratch.refusal(arguments, 1), &["overwrite"]);
        assert_eq!(scratch.text("a.bas"), LISTING, "{arguments}");
        assert_eq!(scratch.text("a.test"), SCRIPT, "{arguments}");
    }
}

#[test]
fn scripts_are_decoded_as_listings_are_and_updated_in_their_own_encoding() {
    let script = |screen: &str| {
        let head = inline("spectrum", "10 PRINT \"£5\": PAUSE 0");
        format!("# café\n{head}wait key\nexpect \"£5\"\nexpect screen\n|{screen}\n")
    };
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").chars().map(|c| c as u8).collect(),
        |text| {
            let units = Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16());
            units.iter().flat_map(|unit| unit.to_le_bytes()).collect()
        },
    ];
    let scratch = Scratch::new();
    for encode in encodings {
        scratch.write("a.test", encode(&script("old")));
        scratch.typein("test --update");
        assert_eq!(scratch.read("a.test"), encode(&script("£5")));
        assert_says(&scratch.typein("test"), &["1 passed"]);
    }
}

#[test]
fn the_debugger_goes_on_after_a_line_that_is_not_utf8() {
    let said = project().answering("debug -m vic20 a.bas", b"print \xa3\nprint nosuch\n");
    assert_eq!(said.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&said.stderr), &["nosuch"]);
}

#[test]
fn a_zx81_that_shows_nothing_gives_a_screenshot() {
    let scratch = Scratch::new();
    // OUT (255),A and a jump to itself, in FAST.
    let steps = "poke 30000 $D3 $FF $18 $FE\nwait 60\nscreenshot \"a.png\"\n";
    scratch.write(
        "a.test",
        inline("zx81", "10 FAST\n20 RAND USR 30000") + steps,
    );
    scratch.typein("test");
    assert!(scratch.picture("a.png").0 >= 256);
}

#[test]
#[cfg(unix)]
fn many_inline_listings_need_little_memory() {
    let scratch = Scratch::new();
    let test = |n| format!("test \"t{n}\"\nlisting\n|10 PRINT {n}\nwait end\n");
    let tests = String::from_iter((0..20_000).map(test));
    scratch.write("a.test", format!("machine vic20\n{tests}"));
    let listed = scratch.limited("-v 600000", "test --list");
    assert_eq!(listed.stdout.split(|byte| *byte == b'\n').count(), 20_001);
}

#[test]
#[cfg(unix)]
fn a_limit_on_size_leaves_the_old_file_and_no_other() {
    for arguments in ["build a.bas -m vic20 -o out.wav", "man ."] {
        let scratch = project();
        scratch.write("out.wav", "old");
        let said = scratch.limited("-f 0", arguments);
        assert_eq!(said.status.code(), Some(1), "{arguments}");
        assert_eq!(scratch.text("out.wav"), "old");
        assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 3);
    }
}

const PRINTING: [&str; 10] = [
    "--help",
    "--version",
    "run --help",
    "completions bash",
    "run --headless -m vic20 a.bas",
    "check -m vic20 --format json a.bas",
    "port -m zx81 a.bas",
    "list a.prg",
    "test",
    "test --list",
];

fn print_to(scratch: &Scratch, arguments: &str, out: impl Into<Stdio>) -> (Option<i32>, String) {
    let mut command = scratch.command(TYPEIN, arguments);
    let said = command.stdout(out).output().unwrap();
    let errors = String::from_utf8_lossy(&said.stderr);
    (said.status.code(), errors.into())
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_on_standard_output_is_an_error() {
    let scratch = project();
    scratch.typein("build a.bas -o a.prg");
    for arguments in PRINTING {
        let full = std::fs::File::create("/dev/full").unwrap();
        let (status, errors) = print_to(&scratch, arguments, full);
        assert_eq!(status, Some(1), "{arguments}");
        assert_says(&errors, &["No space left"]);
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let scratch = project();
    scratch.typein("build a.bas -o a.prg");
    for arguments in PRINTING {
        let (_, writer) = std::io::pipe().unwrap();
        let (status, errors) = print_to(&scratch, arguments, writer);
        assert!(matches!(status, Some(0 | 1)), "{arguments}");
        assert!(!errors.contains("error"), "{arguments}: {errors}");
    }
}

#[test]
fn a_listing_reads_the_same_in_any_usual_encoding() {
    let listing = "10 PRINT \"£5\"\r\n";
    let wide = |order: fn(u16) -> [u8; 2]| Vec::from_iter(listing.encode_utf16().flat_map(order));
    let misread = listing.replace('£', "Â£").into_bytes();
    let narrow = b"10 PRINT \"\xA35\"\r\n".to_vec();
    let padded = [listing.as_bytes(), &[0; 200]].concat();
    let coloured = format!("\x1b[1;32m{listing}\x1b[0m").into_bytes();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(wide);
    for bytes in [little, big, misread, narrow, padded, coloured] {
        let scratch = Scratch::new();
        scratch.write("a.txt", bytes);
        assert_says(&scratch.typein("run --headless -m spectrum a.txt"), &["£5"]);
    }
}
