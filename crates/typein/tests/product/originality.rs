//! The free ROMs against the originals' code.

use typein_testkit::shared;

use crate::support::Scratch;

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
