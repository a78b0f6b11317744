//! Wrong input gets one clear message and status 1, and wrong usage status 2.

use crate::support::{Scratch, assert_says};

#[test]
fn each_kind_of_wrong_input_is_named() {
    let scratch = Scratch::new();
    scratch.write("good.bas", "10 PRINT 1\n");
    scratch.write("prose.txt", "There is no program here.\n");
    scratch.write("short.rom", [0; 100]);
    scratch.write(
        "big.bas",
        (1..200)
            .map(|number| format!("{number} PRINT \"TWENTY CHARACTERS...\"\n"))
            .collect::<String>(),
    );
    scratch.write("bad.script", "wait 1\nwiat 2\n");
    scratch.write("key.script", "\npress SYMBOL\n");
    scratch.write("noise.bin", [7; 500]);
    let cases: [(&str, &[&str]); 9] = [
        ("missing.bas", &["missing.bas", "No such file"]),
        ("prose.txt", &["prose.txt", "no listing"]),
        (
            "good.bas --rom kernal=short.rom",
            &["short.rom", "8192", "100"],
        ),
        (
            "good.bas --rom short.rom",
            &["short.rom", "basic, kernal, characters"],
        ),
        (
            "big.bas --ram none",
            &["big.bas", "2190 bytes too big", "--ram 3k would fit"],
        ),
        ("good.bas --script bad.script", &["bad.script:2", "wiat"]),
        ("good.bas --script key.script", &["key.script:2", "SYMBOL"]),
        ("noise.bin", &["noise.bin", "block 1, at offset 5"]),
        (".", &["cannot read"]),
    ];
    for (arguments, words) in cases {
        let said = scratch.refusal(&format!("run --headless --machine vic20 {arguments}"), 1);
        assert_says(&said, words);
        assert_eq!(said.matches("error").count(), 1, "{said}");
    }
}

#[test]
fn wrong_usage_has_status_2() {
    let scratch = Scratch::new();
    scratch.write("good.bas", "10 PRINT 1\n");
    assert_says(
        &scratch.refusal("run --headless --machine c64", 2),
        &["zx81, spectrum, coco, vic20"],
    );
    assert_says(
        &scratch.refusal("run --headless --machine zx81 --ram 8k", 2),
        &["1k, 16k"],
    );
    assert_says(&scratch.refusal("run --headless", 2), &["--machine"]);
    assert_says(
        &scratch.refusal("build good.bas --machine coco -o A.PRG", 2),
        &[".cas"],
    );
}

#[test]
fn build_spares_its_input_and_an_old_image() {
    let scratch = Scratch::new();
    scratch.write("GAME.BAS", "10 PRINT 1\n");
    assert_says(
        &scratch.refusal("build GAME.BAS --machine coco -o ./GAME.BAS", 1),
        &["overwrite an input"],
    );
    assert_eq!(scratch.text("GAME.BAS"), "10 PRINT 1\n");
    scratch.write("bad.bas", "10 PRINT \"\n");
    scratch.write("OLD.P", "old");
    scratch.refusal("build bad.bas --no-port -o OLD.P", 1);
    assert_eq!(scratch.text("OLD.P"), "old");
}

#[test]
fn a_basic_error_does_not_fail_run() {
    let scratch = Scratch::new();
    scratch.write("zero.bas", "10 PRINT 1/0\n");
    assert_says(
        &scratch.typein("run zero.bas --headless --machine coco"),
        &["?/0 ERROR IN 10"],
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("huge.txt"))
        .unwrap()
        .set_len(17 << 20)
        .unwrap();
    assert_says(
        &scratch.refusal("check huge.txt", 1),
        &["huge.txt", "16 MiB"],
    );
}

#[test]
fn an_error_is_not_lost_to_a_warning_in_the_same_words() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 IF A THEN END\n39374733 A2 3\n");
    let said = scratch.refusal("port a.bas -m coco --from mc10", 1);
    assert_says(&said, &["error[line-number]"]);
}

#[test]
fn a_statement_of_a_bigger_machine_is_named_as_that() {
    let scratch = Scratch::new();
    for (machine, listing, needs) in [
        (
            "spectrum",
            "10 BORDER 1: PLAY \"cde\"",
            "PLAY needs a 128K Spectrum",
        ),
        ("coco", "10 HSCREEN 2", "HSCREEN needs a CoCo 3"),
        ("coco", "10 LOADM \"CODE\"", "LOADM needs Disk BASIC"),
    ] {
        scratch.write("a.bas", listing);
        assert_says(
            &scratch.refusal(&format!("check a.bas -m {machine}"), 1),
            &[needs],
        );
    }
}
