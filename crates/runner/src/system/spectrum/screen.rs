//! The Spectrum's screen. It is pixels, so characters are recognised by the font in use.

use std::cell::LazyCell;

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::addresses::*;
use crate::memory::MemoryAccess;
use crate::paper::Paper;
use crate::processor;
use crate::screen::{Cell, UNKNOWN, text_of};
use crate::system::interface::{Editor, Report};

pub const ROWS: usize = 24;
const COLUMNS: u16 = 32;
const BOTTOM_ROW: u16 = 23;
const FLASH: u8 = 0x80;

/// Eight bytes that lie `step` apart.
fn glyph(machine: &dyn Machine, address: u16, step: u16) -> u64 {
    let line = |line: usize| machine.peek(address.wrapping_add(line as u16 * step));
    u64::from_be_bytes(std::array::from_fn(line))
}

fn pixels_at(machine: &dyn Machine, row: u16, column: u16) -> u64 {
    glyph(
        machine,
        RAM | (row & 0x18) << 8 | (row & 7) << 5 | column,
        256,
    )
}

fn pixels_of(machine: &dyn Machine, code: u8) -> u64 {
    glyph(
        machine,
        machine.word(CHARS).wrapping_add(8 * u16::from(code)),
        1,
    )
}

/// Every shape that has a name: blocks, the font, and the user's graphics as Ⓐ to Ⓤ.
fn shapes(machine: &dyn Machine) -> Vec<(u64, char)> {
    let named = |code: u8| character(Model::Spectrum, code).unwrap_or(' ');
    let half = |bits: u8| u64::from((bits & 1) * 0x0F + (bits & 2) * 0x78) * 0x0101_0101;
    let blocks = (128..144).map(|code| (half(code) << 32 | half(code >> 2), named(code)));
    let letters = (33..128).map(|code| (pixels_of(machine, code), named(code)));
    let graphic = |index: u16| glyph(machine, machine.word(UDG).wrapping_add(8 * index), 1);
    let own = (0..).map(graphic).zip('Ⓐ'..='Ⓤ');
    blocks.chain(letters).chain(own).collect()
}

pub fn row(machine: &dyn Machine, row: usize) -> Vec<Cell> {
    let row = row as u16;
    let known = LazyCell::new(|| shapes(machine));
    let find = |wanted: u64| {
        known
            .iter()
            .find(|shape| shape.0 == wanted)
            .map(|shape| shape.1)
    };
    let cell = |column: u16| {
        let pixels = pixels_at(machine, row, column);
        let plain = if pixels == 0 { Some(' ') } else { find(pixels) };
        let inverse = plain.is_none().then(|| find(!pixels)).flatten();
        let attribute = machine.peek(ATTRIBUTES + COLUMNS * row + column);
        Cell {
            character: plain.or(inverse).unwrap_or(UNKNOWN),
            inverse: inverse.is_some(),
            ink: attribute & 7,
            paper: attribute >> 3 & 7,
        }
    };
    (0..COLUMNS).map(cell).collect()
}

/// The ZX Printer's dots are read as the screen's are.
pub fn paper(machine: &dyn Machine, rows: &[u8]) -> Paper {
    let known = shapes(machine);
    let find = |dots: u64| known.iter().find(|shape| shape.0 == dots);
    Paper::of_dots(rows, |dots| {
        let found = find(dots).or_else(|| find(!dots));
        found.map_or(UNKNOWN, |shape| shape.1)
    })
}

pub fn row_text(machine: &dyn Machine, index: usize) -> String {
    text_of(&row(machine, index)).trim_end().into()
}

fn shows_message(machine: &dyn Machine) -> bool {
    machine.peek(TV_FLAG) & SHOWS_MESSAGE != 0
}

/// Of all the messages, only `scroll?` and `Start tape` begin with that letter.
pub fn asks_question(machine: &dyn Machine) -> bool {
    let is_first = |letter: &u8| pixels_of(machine, *letter) == pixels_at(machine, BOTTOM_ROW, 0);
    shows_message(machine) && b"sS".iter().any(is_first)
}

/// A flashing letter in the lowest rows, which names the keyboard's mode.
fn shows_cursor(machine: &dyn Machine) -> bool {
    let is_cursor = |cell: u16| {
        let pixels = pixels_at(machine, cell / COLUMNS, cell % COLUMNS);
        b"KLCEG"
            .iter()
            .any(|letter| pixels_of(machine, *letter) == pixels)
    };
    let cells = (BOTTOM_ROW - 1) * COLUMNS..(BOTTOM_ROW + 1) * COLUMNS;
    cells
        .filter(|cell| machine.peek(ATTRIBUTES + cell) & FLASH != 0)
        .any(is_cursor)
}

pub fn editor(machine: &mut dyn Machine) -> Option<Editor> {
    // Machine code may use the system variables for anything.
    if processor::pc(machine) >= RAM {
        None
    } else if asks_question(machine) {
        Some(Editor::Question)
    } else if shows_message(machine) {
        Some(Editor::Command)
    } else if !shows_cursor(machine) {
        None
    } else if machine.peek(FLAGX) & IN_INPUT == 0 {
        Some(Editor::Command)
    } else {
        Some(Editor::Input)
    }
}

pub fn report(machine: &dyn Machine) -> Option<Report> {
    /// No report is shorter than `0 OK, 0:1`.
    const SHORTEST: usize = 8;

    if !shows_message(machine) {
        return None;
    }
    let mut text = row_text(machine, ROWS - 1);
    // A long report takes two rows.
    if (1..SHORTEST).contains(&text.len()) {
        text = row_text(machine, ROWS - 2) + &text;
    }
    let (_, place) = text.rsplit_once(',')?;
    let (line, statement) = place.trim().split_once(':')?;
    let line: u16 = line.parse().ok()?;
    statement.parse::<u8>().ok()?;
    Some(Report {
        is_error: !text.starts_with(['0', '9', 'D', 'H', 'L']),
        line: (line > 0).then_some(line),
        text,
    })
}
