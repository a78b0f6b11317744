//! `typein assemble`.

use crate::support::{Scratch, assert_says};

/// Each prints `HI` through its ROM. A byte that is no instruction comes first.
fn greeting(machine: &str, address: u16) -> String {
    let code = match machine {
        "zx81" => "ld a,45\nrst $10\nld a,46\nrst $10\nret",
        "spectrum" => "ld a,2\ncall $1601\nld a,'H'\nrst $10\nld a,'I'\nrst $10\nret",
        "coco" => "lda #'H'\njsr [$A002]\nlda #'I'\njmp [$A002]",
        _ => "lda #'H'\njsr $FFD2\nlda #'I'\njmp $FFD2",
    };
    format!("org {address}\ndefb 2\nstart:\n{code}\nend start\nnot read")
}

#[test]
fn a_tape_runs_its_code_wherever_that_lies() {
    let scratch = Scratch::new();
    for (machine, extension, addresses) in [
        ("zx81", "p", &[16514, 17000][..]),
        ("spectrum", "tap", &[32768, 24000, 23296, 65000]),
        ("coco", "cas", &[0x3F00, 0x7000]),
        (
            "vic20",
            "prg",
            &[0x1100, 0x1D00, 0x0500, 0x2000, 0x5000, 828],
        ),
    ] {
        for address in addresses {
            scratch.write("a.asm", greeting(machine, *address));
            scratch.typein(&format!("assemble a.asm -m {machine} -o a.{extension}"));
            let screen = scratch.typein(&format!("run --headless a.{extension}"));
            assert!(
                screen.lines().any(|row| row.trim() == "HI"),
                "{machine} {address}:\n{screen}"
            );
        }
    }
}

#[test]
fn a_binary_is_the_bytes_from_the_first_to_the_last_or_the_whole_image() {
    let scratch = Scratch::new();
    scratch.write(
        "a.asm",
        "\u{FEFF}cpu 6502\r\n*=$C000\r\ntop: rts\r\n*=$C003\r\n.word top\r\n",
    );
    scratch.typein("assemble a.asm -o a.bin --symbols a.sym");
    assert_eq!(scratch.read("a.bin"), [0x60, 0, 0, 0, 0xC0]);
    assert_eq!(scratch.text("a.sym"), "C000 top\n");
    scratch.write("b.asm", "cpu z80\nimage \"rom\", 0, 3\npin 1\nret");
    scratch.typein("assemble b.asm -o b.rom");
    assert_eq!(scratch.read("b.rom"), [0xFF, 0xC9, 0xFF]);
}

#[test]
fn what_cannot_be_assembled_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    for (source, arguments, cause) in [
        (
            "cpu z80\norg 0\nlda 1",
            "-o a.bin",
            "a.asm:3: unknown instruction `lda`",
        ),
        ("org 0\nnop", "-o a.bin", "a.asm:2: choose a CPU"),
        ("cpu z80\nnop", "-o a.bin", "a.asm:2: this needs an `org`"),
        ("cpu z80", "-o a.bin", "no code"),
        ("cpu z80\norg 32768\nret", "-o a.prg", "its CPU is not"),
        ("cpu z80\norg 32768\nret", "-o a.wav", "--machine"),
        ("org 32768\nret", "-o a.p", "16514"),
        (
            "cpu z80\norg 23760\nret",
            "-o a.tap",
            "where BASIC loads it",
        ),
        ("cpu z80\norg 0\nret", "-o a.asm", "overwrite an input"),
        ("include \"a.asm\"", "-o a.bin", "without end"),
    ] {
        scratch.write("a.asm", source);
        assert_says(
            &scratch.refusal(&format!("assemble a.asm {arguments}"), 1),
            &[cause],
        );
        assert_eq!(scratch.text("a.asm"), source);
    }
}
