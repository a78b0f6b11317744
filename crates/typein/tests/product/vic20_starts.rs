//! `.prg` files as assemblers and packers make them.

use crate::support::{Scratch, assert_says};

const BASIC_TOP: u16 = 0x1E00;

/// `1 SYS` at `start`, and then at `entry` code that prints `value`'s byte as a number.
fn prg(start: u16, entry: u16, value: u16) -> Vec<u8> {
    let digits = entry.to_string();
    let link = start + 6 + digits.len() as u16;
    let head = [start.to_le_bytes(), link.to_le_bytes(), [1, 0]].concat();
    let mut bytes = [&head, &[0x9E][..], digits.as_bytes(), &[0, 0, 0]].concat();
    bytes.resize(usize::from(entry - start) + 2, 0xEA);
    let [low, high] = value.to_le_bytes();
    // LDX value, LDA #0, JMP $DDCD
    bytes.extend([0xAE, low, high, 0xA9, 0, 0x4C, 0xCD, 0xDD]);
    bytes
}

fn screen_of(bytes: &[u8]) -> String {
    let scratch = Scratch::new();
    scratch.write("game.prg", bytes);
    scratch.play("game.prg", "wait 30\n")
}

#[test]
fn a_program_that_fills_memory_to_its_last_byte_starts() {
    for start in [0x1001, 0x0401] {
        let bytes = prg(start, BASIC_TOP - 8, 44);
        assert_eq!(bytes.len(), usize::from(BASIC_TOP - start) + 2);
        assert_eq!(screen_of(&bytes), format!("{}\nREADY.\n", start >> 8));
    }
}

#[test]
fn code_that_runs_into_the_screen_stays_there() {
    let screen = screen_of(&prg(0x1001, 0x1F80, 648));
    assert!(screen.starts_with("30"), "{screen}");
}

#[test]
fn a_program_may_begin_with_the_zero_before_it() {
    for page in [0x04, 0x10, 0x12] {
        let start = u16::from_le_bytes([1, page]);
        let bytes = [&[0, page, 0], &prg(start, start + 20, 44)[2..]].concat();
        assert_eq!(screen_of(&bytes), format!("{page}\nREADY.\n"));
    }
}

#[test]
fn a_starter_for_8k_has_room_to_unpack_itself() {
    assert_says(&screen_of(&prg(0x1201, 0x1220, 56)), &["128"]);
    assert_says(&screen_of(&prg(0x1001, 0x1020, 56)), &["30"]);
}

#[test]
fn the_address_of_the_colours_chooses_the_ram_unless_the_listing_works_it_out() {
    let scratch = Scratch::new();
    for (colours, page) in [("37888", " 16"), ("37888+4*(PEEK(36866) AND 128)", " 30")] {
        scratch.write(
            "a.bas",
            format!("10 C={colours}:POKE C,2:PRINT PEEK(648)\n"),
        );
        assert_says(&scratch.typein("run a.bas --headless"), &[page]);
    }
}
