//! Programs in several files, in a folder or in a zip, and images that are partly damaged.

use std::io::Write;

use crate::support::{Scratch, assert_says};

const TAPES: [(&str, &str, &str); 4] = [
    ("zx81", "p", "LOAD"),
    ("spectrum", "tap", "LOAD"),
    ("coco", "cas", "CLOAD"),
    ("vic20", "prg", "LOAD"),
];
/// The CoCo stops at its prompt after a CLOAD.
const SECOND_RUNS: &str = "wait end\nenter \"RUN\"\nwait \"49284\"";

fn two_parts(machine: &str, extension: &str, load: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("1.txt", format!("10 {load}\n"));
    scratch.write("2.txt", "10 PRINT 222*222\n");
    scratch.typein(&format!("build 1.txt -m {machine} -o FIRST.{extension}"));
    scratch.typein(&format!("build 2.txt -m {machine} -o second.{extension}"));
    scratch
}

fn zip(scratch: &Scratch, files: &[&str]) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(scratch.path("all.zip")).unwrap());
    for name in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(&scratch.read(name)).unwrap();
        std::fs::remove_file(scratch.path(name)).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn load_finds_its_name_beside_the_first_file_in_any_case() {
    for (machine, extension, load) in TAPES {
        let scratch = two_parts(machine, extension, &format!("{load} \"SECOND\""));
        scratch.play(&format!("FIRST.{extension}"), SECOND_RUNS);

        std::fs::remove_file(scratch.path(&format!("second.{extension}"))).unwrap();
        scratch.write("keys", "wait 400");
        let run = format!("run --headless FIRST.{extension} --script keys");
        assert_says(&scratch.refusal(&run, 0), &["waits to load \"SECOND\""]);

        std::fs::rename(scratch.path("2.txt"), scratch.path("Second.bas")).unwrap();
        scratch.play(&format!("FIRST.{extension}"), SECOND_RUNS);
        scratch.play(&format!("1.txt -m {machine}"), SECOND_RUNS);
    }
}

#[test]
fn parts_in_a_zip_find_each_other() {
    for (machine, extension, load) in TAPES {
        for name in ["SECOND", ""] {
            let scratch = two_parts(machine, extension, &format!("{load} \"{name}\""));
            let files = ["FIRST", "second"].map(|stem| format!("{stem}.{extension}"));
            zip(&scratch, &[&files[0], &files[1]]);
            scratch.play("all.zip", SECOND_RUNS);
            assert_says(&scratch.typein("list all.zip"), &[&files[0], &files[1]]);
            assert_says(
                &scratch.typein("run --headless all.zip --listing 2"),
                &["49284"],
            );
        }
    }
}

#[test]
fn one_program_in_two_formats_is_one_choice() {
    let scratch = two_parts("spectrum", "tap", "STOP");
    scratch.typein("build second.tap -o second.tzx");
    zip(&scratch, &["second.tap", "second.tzx"]);
    let said = scratch.refusal("run --headless all.zip", 0);
    assert!(said.contains("49284") && !said.contains("note"), "{said}");
}

#[test]
fn a_damaged_tape_gives_what_is_sound_with_a_warning() {
    for (machine, extension) in [("spectrum", "tap"), ("coco", "cas")] {
        let scratch = two_parts(machine, extension, "STOP");
        let [other, sound] =
            ["FIRST", "second"].map(|stem| scratch.read(&format!("{stem}.{extension}")));
        scratch.write("cut.bin", [&sound[..], &other[..other.len() - 12]].concat());
        std::fs::rename(
            scratch.path("cut.bin"),
            scratch.path(&format!("cut.{extension}")),
        )
        .unwrap();
        let said = scratch.refusal(&format!("run --headless cut.{extension}"), 0);
        assert_says(&said, &["49284", "warning[damaged]"]);
    }
}

#[test]
fn a_128k_spectrums_program_is_named_as_one() {
    let scratch = Scratch::new();
    // `\u` is the code that a 128K Spectrum shows as PLAY.
    scratch.write("a.txt", "10 REM \\u\"abc\"\n");
    scratch.typein("build a.txt -m spectrum -o a.tap");
    let mut tape = scratch.read("a.tap");
    let remark = tape.iter().rposition(|&byte| byte == 0xEA).unwrap();
    tape[remark] = b' ';
    *tape.last_mut().unwrap() ^= 0xEA ^ b' ';
    scratch.write("a.tap", tape);
    assert_says(
        &scratch.refusal("run --headless a.tap", 0),
        &["line 10", "PLAY", "128K"],
    );
}

#[test]
fn a_finished_save_survives_an_unfinished_one() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 CSAVE \"A\"\n20 CSAVE \"B\"\n");
    scratch.play("a.bas -m coco --save-to out", "wait 330");
    assert_says(&scratch.typein("list out/A.cas"), &["10 CSAVE \"A\""]);
}

#[test]
fn list_tells_of_saved_variables() {
    for (machine, file, keys) in [
        ("zx81", "A.p", ""),
        ("spectrum", "A.tap", "wait key\npress ENTER\n"),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.bas", "10 LET S=48\n20 SAVE \"A\"\n");
        scratch.play(
            &format!("a.bas -m {machine} --save-to out"),
            &format!("{keys}wait end"),
        );
        assert_says(
            &scratch.refusal(&format!("list out/{file}"), 0),
            &["6 bytes of saved variables"],
        );
    }
}
