//! The ZX81's memory map, and where its ULA takes pixels from.

use typein_machines::{AnyMachine, Cpu, Firmware, Setup};
use typein_model::{LowRam, Model, Ram};

use crate::program::Program;

fn setup(ram: u8, low_ram: LowRam) -> Setup {
    Setup {
        ram: Ram(ram),
        low_ram,
        ..Setup::usual(Model::Zx81)
    }
}

#[test]
fn what_is_not_fitted_shows_a_copy_of_what_is() {
    for (setup, expected) in [
        (setup(16, LowRam::None), [0, 0, 7, 8, 0, 0, 7, 8]),
        (setup(16, LowRam::Wrx), [0, 6, 7, 8, 0, 6, 7, 8]),
        (setup(32, LowRam::None), [0, 0, 7, 8, 5, 6, 7, 8]),
        (setup(48, LowRam::Characters), [0, 2, 3, 4, 5, 6, 7, 8]),
    ] {
        let mut machine = AnyMachine::new(setup, &Firmware::default());
        (0..8).for_each(|part| machine.poke(part * 0x2000, part as u8 + 1));
        let restored = AnyMachine::restore(setup, &machine.store()).unwrap();
        let found = std::array::from_fn(|part| restored.peek(part as u16 * 0x2000));
        assert_eq!(found, expected, "{setup:?}");
    }
}

#[test]
fn code_runs_in_ram_at_32k() {
    let firmware = Firmware {
        roms: vec![(0, &[0xC3, 0x00, 0x80])],
        ..Firmware::default()
    };
    let mut machine = AnyMachine::new(setup(32, LowRam::None), &firmware);
    // ld b,42; halt. The ULA would take the first two bytes for characters.
    for (address, byte) in (0x8000..).zip([0x06, 42, 0x76]) {
        machine.poke(address, byte);
    }
    machine.run();
    let Cpu::Z80(cpu) = machine.cpu() else {
        unreachable!()
    };
    assert_eq!(cpu.counters()[0], 42);
}

/// The two bytes of pixels in each line of the row, when each byte of RAM at `marked` is $81.
fn pixels(setup: Setup, refresh: u16, marked: &[u16]) -> Vec<[u8; 2]> {
    let mut program = Program::new("zx81.asm", setup);
    program.set_word("refresh", refresh);
    marked
        .iter()
        .for_each(|address| program.poke(*address, 0x81));
    let picture = program.picture();
    let rows = Vec::from_iter(picture.iter().filter(|row| row.contains(&1)));
    let left = rows[0].iter().position(|pixel| *pixel == 1).unwrap();
    let byte = |pixels: &[u8]| pixels.iter().fold(0, |byte, pixel| byte << 1 | pixel);
    let bytes = |row: &Vec<u8>| [byte(&row[left..][..8]), byte(&row[left + 8..][..8])];
    rows.into_iter().map(bytes).collect()
}

#[test]
fn wrx_takes_the_bytes_at_i_and_r() {
    for (setup, at) in [
        (setup(16, LowRam::Wrx), 0x2140),
        (setup(16, LowRam::Characters), 0x6140),
        (setup(32, LowRam::None), 0x9140),
    ] {
        assert_eq!(pixels(setup, at, &[at]), [[0x81, 0xFF]; 8], "{setup:?}");
    }
}

#[test]
fn a_character_board_has_64_or_128_characters() {
    let setup = setup(16, LowRam::Characters);
    let first = Vec::from_iter(0x3008..0x3010);
    assert_eq!(pixels(setup, 0x3000, &first), [[0x81, 0x7E]; 8]);
    assert_eq!(pixels(setup, 0x3100, &first), [[0x81, 0xFF]; 8]);
    let both = Vec::from_iter((0x3008..0x3010).chain(0x3208..0x3210));
    assert_eq!(pixels(setup, 0x3100, &both), [[0x81, 0x7E]; 8]);
}
