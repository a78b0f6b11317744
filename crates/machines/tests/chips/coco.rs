//! The scenes of `coco.asm`.

use typein_machines::{Joystick, Keys, Setup};
use typein_model::{Artefacts, Model};

use crate::program::Program;

const BLACK: u8 = 0;
const GREEN: u8 = 1;
const BUFF: u8 = 5;
const DARK_GREEN: u8 = 9;
const BLUE: u8 = 11;
const RED: u8 = 12;
const LEFT: usize = 32;
const TOP: usize = 24;

/// Each row of the page at $2000 begins with its own number, and then $1B.
fn program(scene: &str) -> Program {
    let mut program = Program::new("coco.asm", Setup::usual(Model::Coco));
    for row in 0..192 {
        program.poke(0x2000 + 32 * row, row as u8);
        program.poke(0x2001 + 32 * row, 0x1B);
    }
    program.choose(scene);
    program
}

fn rows_shown(scene: &str) -> Vec<u8> {
    let number = |row: &Vec<u8>| {
        let pixels = row[LEFT..][..8].iter();
        pixels.fold(0, |byte, pixel| byte << 1 | u8::from(*pixel == GREEN))
    };
    program(scene).picture()[TOP..][..192]
        .iter()
        .map(number)
        .collect()
}

#[test]
fn a_page_flip_waits_for_the_next_field() {
    assert_eq!(rows_shown("page_flipped"), Vec::from_iter(0..192));
}

#[test]
fn a_new_mode_carries_on_from_the_address_reached() {
    let expected = (0..96).chain((96..144).flat_map(|row| [row, row]));
    assert_eq!(rows_shown("mode_changed"), Vec::from_iter(expected));
}

#[test]
fn the_finest_mode_has_the_colours_that_the_television_gives_it() {
    let second_byte = |scene: &str, artefacts: Artefacts| {
        let mut program = program(scene);
        program.bench_mut().picture.artefacts = artefacts;
        program.picture()[TOP][LEFT + 8..][..8].to_vec()
    };
    let bits = |colours: [u8; 2]| [0, 0, 0, 1, 1, 0, 1, 1].map(|bit| colours[bit]);
    let pairs = |colours: [u8; 4]| colours.map(|colour| [colour; 2]).concat();
    assert_eq!(
        second_byte("green", Artefacts::BlueRed),
        bits([DARK_GREEN, GREEN])
    );
    assert_eq!(second_byte("buff", Artefacts::Off), bits([BLACK, BUFF]));
    assert_eq!(
        second_byte("buff", Artefacts::BlueRed),
        pairs([BLACK, BLUE, RED, BUFF])
    );
    assert_eq!(
        second_byte("buff", Artefacts::RedBlue),
        pairs([BLACK, RED, BLUE, BUFF])
    );
}

#[test]
fn the_left_joystick_is_sources_2_and_3_and_bit_1() {
    let pushed = |right, down, fire| Joystick {
        right,
        down,
        fire,
        ..Joystick::default()
    };
    for (right, left, expected) in [
        (
            pushed(true, false, true),
            pushed(false, true, false),
            [0x80, 0, 0, 0x80, 2],
        ),
        (
            pushed(false, true, false),
            pushed(true, false, true),
            [0, 0x80, 0x80, 0, 1],
        ),
    ] {
        let mut program = program("joysticks");
        program.set_input(Keys::NONE, right);
        program.set_second_joystick(left);
        program.run_frames(3);
        let first = program.address("sticks");
        assert_eq!(
            std::array::from_fn(|at| program.peek(first + at as u16)),
            expected
        );
    }
}
