//! The free ROMs against the originals' recorded behaviour, and against their code.

use std::io::Write;

use typein_testkit::{output_of, shared, tool};

use crate::support::{Scratch, TYPEIN};

/// The runner fails for any core or pace case. Of the exact ones, no more than `known_misses` may fail.
fn conforms(machine: &str, known_misses: usize) {
    let (Some(runner), Some(mut python)) = (shared("conformance/run"), tool("python3")) else {
        return;
    };
    let said = output_of(python.arg(runner).args([machine, "--typein", TYPEIN]));
    writeln!(std::io::stderr(), "{}", said.lines().last().unwrap()).ok();
    assert!(said.matches("FAIL").count() <= known_misses, "{said}");
}

#[test]
fn zx81() {
    conforms("zx81", 2);
}

#[test]
fn spectrum() {
    conforms("spectrum", 4);
}

#[test]
fn coco() {
    conforms("coco", 2);
}

#[test]
fn vic20() {
    conforms("vic20", 1);
}

#[test]
fn the_roms_repeat_no_code_of_the_originals() {
    let (Some(check), scratch) = (shared("originality/check"), Scratch::new()) else {
        return;
    };
    scratch.typein("roms .");
    for roms in [
        "z80 zx81.rom spectrum.rom",
        "6502 vic20-basic.rom vic20-kernal.rom",
        "6809 coco-basic.rom coco-extended.rom",
    ] {
        let Some(said) = scratch.tool("python3", &format!("{} {roms}", check.display())) else {
            return;
        };
        assert!(said.contains(": 0 of"), "{said}");
    }
}
