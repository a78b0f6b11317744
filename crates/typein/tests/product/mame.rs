//! The free ROMs in another emulator, which keeps them and our machines from sharing a mistake.

use typein_testkit::Mame;

use crate::support::Scratch;

const TAPE_FRAMES: usize = 1800;

/// In MAME, `typed` puts 42 at `address` and begins to load a tape of ours; `start` runs it, to put
/// 7 after that.
fn check(machine: &'static str, address: u16, typed: &str, image: &str, start: &str) {
    let scratch = Scratch::new();
    scratch.typein("roms --mame roms");
    scratch.write(
        "program.bas",
        format!(
            "10 LET A$=\"TAPE\"\n20 POKE {},LEN(A$)+SQR(9)\n",
            address + 1
        ),
    );
    scratch.typein(&format!("build program.bas --machine {machine} -o {image}"));
    let mame = Mame::new(machine)
        .types(typed)
        .plays_tape()
        .waits(TAPE_FRAMES)
        .types(start)
        .waits(100)
        .saves(address, 2, "result");
    let Some(mut command) = mame.command(&scratch.path(""), 120) else {
        return;
    };
    // Its status is not judged, since it may crash as it exits.
    let output = command.args(["-cass", image]).output().unwrap();
    println!(
        "{}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
    assert_eq!(scratch.read("result"), [42, 7]);
}

#[test]
fn zx81() {
    check("zx81", 30000, "10O30000,6*7\nR\nJ\"\"\n", "a.p", "");
}

#[test]
fn spectrum() {
    check("spectrum", 40000, "10o40000,6*7\nr\nj\"\"\n", "a.tap", "");
}

#[test]
fn coco() {
    check(
        "coco",
        20000,
        "10POKE20000,6*7\nRUN\nCLOAD\n",
        "a.cas",
        "RUN\n",
    );
}

#[test]
fn vic20() {
    check("vic20", 700, "10POKE700,6*7\nRUN\nLOAD\n", "a.tap", "RUN\n");
}
