//! The CoCo's text screen, and what its editor shows there.

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::addresses::{CONT_TEXT, CURRENT_LINE, CURSOR, SCREEN};
use crate::memory::MemoryAccess;
use crate::screen::{Cell, UNKNOWN, text_of};
use crate::system::interface::{Editor, Report};
use crate::system::microsoft::{self, DIRECT_MODE};

pub const ROWS: usize = 16;
const COLUMNS: u16 = 32;
const CELLS: u16 = COLUMNS * ROWS as u16;
const BLANK: u8 = 0x60;
const QUESTION_MARK: u8 = 0x7F;
/// In any colour.
const FULL_BLOCK: u8 = 0x8F;

/// The cursor's address, if its cell holds a block.
fn cursor(machine: &dyn Machine) -> Option<u16> {
    let cursor = machine.big_word(CURSOR);
    let is_on_screen = (SCREEN..SCREEN + CELLS).contains(&cursor);
    (is_on_screen && machine.peek(cursor) & FULL_BLOCK == FULL_BLOCK).then_some(cursor)
}

fn cell(code: u8) -> Cell {
    if code >= 0x80 {
        // The Spectrum's block codes count the same quarters with the halves swapped.
        let shape = character(Model::Spectrum, 0x80 | code >> 2 & 3 | (code & 3) << 2);
        let ink = 1 + (code >> 4 & 7);
        return Cell {
            character: shape.unwrap_or(' '),
            inverse: false,
            ink,
            paper: 0,
        };
    }
    let ascii = match code {
        1..=26 => code + 96,
        _ => (code & 0x3F ^ 0x20) + 0x20,
    };
    let inverse = code < 0x40;
    Cell {
        character: character(Model::Coco, ascii).unwrap_or(UNKNOWN),
        inverse,
        ink: inverse.into(),
        paper: (!inverse).into(),
    }
}

pub fn row(machine: &dyn Machine, row: usize) -> Vec<Cell> {
    let cursor = cursor(machine);
    let start = SCREEN + COLUMNS * row as u16;
    let code = |address| {
        if cursor == Some(address) {
            BLANK
        } else {
            machine.peek(address)
        }
    };
    (start..start + COLUMNS).map(code).map(cell).collect()
}

fn row_text(machine: &dyn Machine, index: usize) -> String {
    text_of(&row(machine, index)).trim_end().into()
}

/// The row that says OK, if the cursor is in the one below it and no INPUT has asked there.
fn prompt_row(machine: &dyn Machine) -> Option<usize> {
    let row = (cursor(machine)? - SCREEN) / COLUMNS;
    let start = SCREEN + COLUMNS * row;
    let above = start - COLUMNS;
    let says_ok = row > 0
        && machine.big_word(above) == u16::from_be_bytes(*b"OK")
        && (above + 2..start).all(|cell| machine.peek(cell) == BLANK);
    let asks = machine.big_word(start) == u16::from_be_bytes([QUESTION_MARK, BLANK]);
    (says_ok && !asks).then(|| usize::from(row) - 1)
}

pub fn editor(machine: &dyn Machine) -> Option<Editor> {
    cursor(machine)?;
    let is_direct = machine.big_word(CURRENT_LINE) >= DIRECT_MODE;
    Some(if is_direct || prompt_row(machine).is_some() {
        Editor::Command
    } else {
        Editor::Input
    })
}

/// A block of graphics looks like the cursor, unless it follows OK or INPUT's question mark.
pub fn doubtful_cursor(machine: &dyn Machine) -> Option<[u8; 2]> {
    let cursor = cursor(machine)?;
    let follows_question =
        machine.big_word(cursor - 2) == u16::from_be_bytes([QUESTION_MARK, BLANK]);
    let is_sure = follows_question || prompt_row(machine).is_some();
    (!is_sure).then(|| [machine.peek(cursor), cursor as u8])
}

pub fn report(machine: &dyn Machine) -> Option<Report> {
    cursor(machine).filter(|cursor| cursor % COLUMNS == 0)?;
    let above = prompt_row(machine)?
        .checked_sub(1)
        .map(|row| row_text(machine, row));
    Some(microsoft::report(
        above.as_slice(),
        machine.word(CONT_TEXT) != 0,
    ))
}

pub fn is_command_line_empty(machine: &dyn Machine) -> bool {
    machine.big_word(CURSOR).is_multiple_of(COLUMNS)
}

pub fn clear(machine: &mut dyn Machine) {
    machine.set_bytes(SCREEN, &[BLANK; CELLS as usize]);
    machine.set_big_word(CURSOR, SCREEN);
}
