//! Reads the ZX Printer's dots by the ZX81's font.

use typein_machines::Machine;

use super::screen;
use crate::paper::{Dots, Paper};
use crate::screen::UNKNOWN;

const FONT: u16 = 0x1E00;
const INVERSE: u8 = 0x80;

pub fn read(machine: &dyn Machine, rows: &[u8]) -> Paper {
    let shape = |code: u8| {
        let row = |row: usize| machine.peek(FONT + 8 * u16::from(code) + row as u16);
        Dots::from_be_bytes(std::array::from_fn(row))
    };
    let plain = (0..64).map(|code| (shape(code), code));
    let inverse = plain.clone().map(|(dots, code)| (!dots, code | INVERSE));
    let shapes = Vec::from_iter(plain.chain(inverse));
    Paper::of_dots(rows, |dots| {
        let found = shapes.iter().find(|shape| shape.0 == dots);
        found.map_or(UNKNOWN, |shape| screen::cell(shape.1).character)
    })
}
