//! The VIC-20's text screen, and what its editor shows there.

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::addresses::*;
use crate::memory::MemoryAccess;
use crate::screen::{Cell, UNKNOWN, text_of};
use crate::system::interface::{Editor, Report};
use crate::system::microsoft::{self, DIRECT_MODE};

pub const ROWS: usize = 23;
const COLUMNS: u16 = 22;
const REVERSED: u8 = 0x80;
const SPACE: u8 = 32;
/// `READY.` in screen codes.
const READY: [u8; 6] = [18, 5, 1, 4, 25, 46];

pub fn character_of(screen_code: u8, lower_case: bool) -> Option<char> {
    let to_petscii = [64, 0, 128, 64][usize::from(screen_code / 32)];
    match screen_code {
        1..=26 if lower_case => Some((screen_code + 96).into()),
        65..=90 if lower_case => Some(screen_code.into()),
        94 => Some('π'),
        96 => Some(' '),
        _ => character(Model::Vic20, screen_code + to_petscii),
    }
}

fn row_address(machine: &dyn Machine, row: usize) -> u16 {
    (u16::from(machine.peek(SCREEN_PAGE)) << 8).wrapping_add(COLUMNS * row as u16)
}

pub fn row(machine: &dyn Machine, row: usize) -> Vec<Cell> {
    let blinks = machine.peek(CURSOR_OFF) == 0 && machine.peek(CURSOR_INVERTED) != 0;
    let cursor = machine
        .word(LINE_ADDRESS)
        .wrapping_add(machine.peek(COLUMN).into());
    let lower_case = machine.peek(CHARACTER_BASE) & 15 == 2;
    let cell = |address: u16| {
        let code = machine.peek(address)
            ^ if blinks && address == cursor {
                REVERSED
            } else {
                0
            };
        let character = match code {
            _ if code == SPACE | REVERSED => Some('█'),
            _ => character_of(code & !REVERSED, lower_case),
        };
        Cell {
            character: character.unwrap_or(UNKNOWN),
            inverse: code & REVERSED != 0,
            ink: machine.peek(COLOUR_RAM | address & 0x3FF) & 7,
            paper: machine.peek(COLOURS) >> 4,
        }
    };
    let start = row_address(machine, row);
    (0..COLUMNS)
        .map(|column| cell(start.wrapping_add(column)))
        .collect()
}

pub fn shows_cursor(machine: &dyn Machine) -> bool {
    machine.peek(SCREEN_PAGE) != 0
        && machine.peek(CURSOR_OFF) == 0
        && machine.peek(KEYS_WAITING) == 0
}

/// The row that says `READY.`, if BASIC has said it and the cursor is in the row below.
fn prompt_row(machine: &dyn Machine) -> Option<usize> {
    let row = usize::from(machine.peek(ROW)).checked_sub(1)?;
    let start = row_address(machine, row);
    let code = |column: u16| machine.peek(start.wrapping_add(column)) & !REVERSED;
    let says_ready = (0..).map(code).take(READY.len()).eq(READY);
    (shows_cursor(machine) && machine.peek(MESSAGES) >= 0x80 && says_ready).then_some(row)
}

pub fn editor(machine: &dyn Machine) -> Option<Editor> {
    let is_direct = machine.word(CURRENT_LINE) >= DIRECT_MODE;
    let takes_command = is_direct || prompt_row(machine).is_some();
    shows_cursor(machine).then_some(if takes_command {
        Editor::Command
    } else {
        Editor::Input
    })
}

pub fn report(machine: &dyn Machine) -> Option<Report> {
    const MOST_ROWS: usize = 3;
    let prompt = prompt_row(machine)?;
    let text = |index| text_of(&row(machine, index)).trim_end().to_uppercase();
    let above = Vec::from_iter((prompt.saturating_sub(MOST_ROWS)..prompt).map(text));
    Some(microsoft::report(&above, machine.peek(CONT_PAGE) != 0))
}

/// RETURN would enter all of the line that the cursor is in, which may take several rows.
pub fn is_command_line_empty(machine: &dyn Machine) -> bool {
    let start = machine.word(LINE_ADDRESS);
    let code = |column: u8| machine.peek(start.wrapping_add(column.into())) & !REVERSED;
    (0..=machine.peek(LAST_COLUMN)).all(|column| code(column) == SPACE)
}
