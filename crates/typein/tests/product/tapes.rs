//! Tapes both ways, and other tools' opinion of them.

use crate::support::{Scratch, assert_says};

struct Machine {
    name: &'static str,
    formats: &'static [&'static str],
    save: &'static str,
}

const ZX81: Machine = Machine {
    name: "zx81",
    formats: &["p", "81", "p81", "tzx", "wav"],
    save: "enter \"SAVE \\\"COPY\\\"\"",
};
const SPECTRUM: Machine = Machine {
    name: "spectrum",
    formats: &["tap", "tzx", "wav"],
    save: "enter \"SAVE \\\"COPY\\\"\"\nwait key\npress ENTER",
};
const COCO: Machine = Machine {
    name: "coco",
    formats: &["cas", "bas", "wav"],
    save: "enter \"CSAVE \\\"COPY\\\"\"",
};
const VIC20: Machine = Machine {
    name: "vic20",
    formats: &["prg", "tap", "wav"],
    save: "enter \"SAVE \\\"COPY\\\"\"",
};
const ALL: [Machine; 4] = [ZX81, SPECTRUM, COCO, VIC20];

/// Long enough for more than one of the CoCo's blocks, and the same in all four BASICs.
fn listing() -> String {
    let remarks: String = (2..9)
        .map(|line| format!("{line}0 REM THE QUICK BROWN FOX JUMPS OVER LINE {line}\n"))
        .collect();
    format!("10 PRINT \"LOADED\"\n{remarks}90 PRINT 111*111\n")
}

fn built(machine: &Machine, image: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("program.txt", listing());
    scratch.typein(&format!(
        "build program.txt --machine {} -o {image}",
        machine.name
    ));
    scratch
}

fn assert_runs(scratch: &Scratch, arguments: &str) {
    assert_says(
        &scratch.typein(&format!("run --headless {arguments}")),
        &["LOADED", "12321"],
    );
}

fn round_trip(machine: &Machine) {
    for format in machine.formats {
        let image = format!("PROGRAM.{format}");
        let scratch = built(machine, &image);
        assert_eq!(scratch.typein(&format!("list {image}")), listing());
        assert_runs(&scratch, &image);
        scratch.play(
            &format!("{image} --slow-tape --save-to saved"),
            &format!("wait \"12321\"\nwait end\n{}\nwait end", machine.save),
        );
        let copy = format!("saved/COPY.{}", machine.formats[0]);
        assert_eq!(scratch.typein(&format!("list {copy}")), listing());
        assert_runs(&scratch, &copy);
    }
}

#[test]
fn zx81_round_trip() {
    round_trip(&ZX81);
}

#[test]
fn spectrum_round_trip() {
    round_trip(&SPECTRUM);
}

#[test]
fn coco_round_trip() {
    round_trip(&COCO);
}

#[test]
fn vic20_round_trip() {
    round_trip(&VIC20);
}

#[test]
fn the_content_decides_and_images_convert() {
    for machine in ALL {
        let (usual, scratch) = (machine.formats[0], built(&machine, "A.WAV"));
        scratch.typein(&format!("build A.WAV -o A.{usual}"));
        let converted = scratch.read(&format!("A.{usual}"));
        scratch.typein(&format!(
            "build program.txt --machine {} -o A.{usual}",
            machine.name
        ));
        assert_eq!(
            converted,
            scratch.read(&format!("A.{usual}")),
            "{}",
            machine.name
        );
        for disguise in ["NO-EXTENSION", "WRONG.TAP"] {
            scratch.write(disguise, &converted);
            assert_runs(&scratch, disguise);
        }
        scratch.write("README.TXT", "Not an image");
        if scratch
            .tool(
                "python3",
                &format!("-m zipfile -c both.zip A.{usual} README.TXT"),
            )
            .is_some()
        {
            assert_runs(&scratch, "both.zip");
        }
    }
}

#[test]
fn save_never_overwrites_and_is_off_without_a_folder() {
    let scratch = built(&COCO, "A.CAS");
    let script = format!("wait end\n{0}\nwait end\n{0}\nwait end", COCO.save);
    scratch.play("A.CAS", &script);
    assert!(!scratch.path("COPY.cas").exists());
    scratch.write("COPY.cas", "precious");
    scratch.play("A.CAS --save-to .", &script);
    assert_eq!(scratch.text("COPY.cas"), "precious");
    assert_says(&scratch.typein("list COPY-2.cas"), &["LOADED"]);
}

#[test]
fn worn_recordings_still_load() {
    let wear = [
        "-r 22050 -b 8 worn.wav",
        "-r 96000 -b 24 worn.wav",
        "-e floating-point -b 32 -r 48000 worn.wav",
        "worn.wav remix 0 1",
        "worn.wav remix 1 1v-1",
        "worn.wav vol 0.02",
        "worn.wav vol -1",
        "worn.wav vol 0.3 dcshift 0.4",
        "whitenoise",
        "worn.wav vol 0.7 speed 1.05",
        "worn.wav vol 0.7 speed 0.95",
        "worn.wav vol 0.5 highpass 200 lowpass 5000",
    ];
    for machine in ALL {
        let scratch = built(&machine, "A.WAV");
        for effect in wear {
            let arguments = if effect.contains("whitenoise") {
                let Some(_) = scratch.tool("sox", "-R A.WAV hiss.wav synth whitenoise vol 0.15")
                else {
                    return;
                };
                "-R -m A.WAV hiss.wav worn.wav".into()
            } else {
                format!("-R A.WAV {effect}")
            };
            let Some(_) = scratch.tool("sox", &arguments) else {
                return;
            };
            println!("{} {effect}", machine.name);
            assert_eq!(scratch.typein("list worn.wav"), listing());
            assert_runs(&scratch, "worn.wav --slow-tape");
        }
    }
}

#[test]
fn fuses_tools_and_zmakebas_agree() {
    let scratch = built(&SPECTRUM, "A.TAP");
    scratch.typein("build A.TAP -o A.TZX");
    scratch.typein("build program.txt --machine zx81 -o ZX81.TZX");
    let agree = || {
        for image in ["A.TAP", "A.TZX"] {
            let blocks = scratch.tool("tzxlist", image)?;
            assert_says(&blocks, &["Program: \"A", "(PASS)"]);
            assert!(!blocks.contains("FAIL"));
            assert_says(
                &scratch.tool("listbasic", image)?,
                &["10 PRINT \"LOADED\"", "90 PRINT 111*111"],
            );
        }
        assert_says(&scratch.tool("tzxlist", "ZX81.TZX")?, &["Generalised"]);
        for image in ["A.TZX", "ZX81.TZX"] {
            scratch.tool("tape2wav", &format!("{image} fuse.wav"))?;
            assert_runs(&scratch, "fuse.wav");
        }
        scratch.tool("zmakebas", "-o theirs.tap program.txt")?;
        assert_runs(&scratch, "theirs.tap");
        Some(())
    };
    agree();
}

#[test]
fn castool_and_cbmconvert_agree() {
    for (machine, image, format) in [
        (ZX81, "A.p", "zx81_p"),
        (SPECTRUM, "A.tzx", "tzx"),
        (COCO, "A.cas", "coco"),
        (VIC20, "A.tap", "cbm"),
    ] {
        let scratch = built(&machine, image);
        let Some(_) = scratch.tool("castool", &format!("convert {format} {image} theirs.wav"))
        else {
            return;
        };
        assert_runs(&scratch, "theirs.wav");
    }
    let scratch = built(&VIC20, "ours.prg");
    let Some(_) = scratch.tool("cbmconvert", "-n -C tape.c2n ours.prg") else {
        return;
    };
    let theirs = scratch.read("tape.c2n");
    assert_eq!(
        (&theirs[1..3], &theirs[192..]),
        scratch.read("ours.prg").split_at(2)
    );
}

#[test]
fn a_tape_of_several_files_has_a_catalogue_and_loads_them_all() {
    let scratch = Scratch::new();
    scratch.write(
        "maker.bas",
        "10 POKE 40000,123: SAVE \"loader\" LINE 30: SAVE \"bytes\" CODE \
        40000,1\n20 STOP\n30 LOAD \"\" CODE 50000: PRINT PEEK 50000",
    );
    scratch.play(
        "maker.bas --machine spectrum --save-to .",
        "wait key\npress ENTER\nwait 20\nwait key\nwait 150\npress ENTER\nwait end",
    );
    scratch.write(
        "both.tap",
        [scratch.read("loader.tap"), scratch.read("bytes.tap")].concat(),
    );
    assert_says(
        &scratch.typein("list both.tap"),
        &[
            "# program \"loader\"",
            "starts at 30",
            "# code \"bytes\", 1 bytes at 40000",
            "20 STOP",
        ],
    );
    for loading in ["", "--slow-tape"] {
        assert_says(
            &scratch.typein(&format!("run --headless both.tap {loading}")),
            &["123"],
        );
    }
}

#[test]
fn a_coco_listing_saved_as_text_lists_and_runs() {
    let scratch = built(&COCO, "A.CAS");
    scratch.play(
        "A.CAS --save-to .",
        "wait end\nenter \"CSAVE \\\"TEXT\\\",A\"\nwait end",
    );
    assert_eq!(scratch.typein("list TEXT.cas"), listing());
    assert_runs(&scratch, "TEXT.cas");
}

#[test]
fn recordings_are_read_as_players_read_them() {
    let scratch = built(&SPECTRUM, "a.wav");
    let good = scratch.read("a.wav");
    let (form, samples) = good.split_at(36);
    let mut endless = good.clone();
    endless[4..8].fill(0xFF);
    endless[40..44].fill(0xFF);
    scratch.write("endless.wav", endless);
    let mut noted = [form, b"note\x05\0\0\0hello\0", samples].concat();
    let length = noted.len() as u32 - 8;
    noted[4..8].copy_from_slice(&length.to_le_bytes());
    scratch.write("noted.wav", noted);
    let mut names = vec!["endless.wav", "noted.wav"];
    for (name, how) in [
        ("wide.wav", "-e floating-point -b 64"),
        ("law.wav", "-e u-law"),
        ("a.flac", ""),
    ] {
        names.extend(
            scratch
                .tool("sox", &format!("a.wav {how} {name}"))
                .map(|_| name),
        );
    }
    names.extend(
        scratch
            .tool("lame", "--quiet -b 192 a.wav a.mp3")
            .map(|_| "a.mp3"),
    );
    for name in names {
        assert_eq!(scratch.typein(&format!("list {name}")), listing(), "{name}");
    }
}
