//! The ZX81's display file, and what its editor shows there.

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::addresses::{CURSOR, D_FILE, DF_SZ, E_LINE, FLAGX, IN_INPUT, NEWLINE, PPC, STKBOT};
use crate::memory::MemoryAccess;
use crate::screen::{Cell, UNKNOWN, text_of};
use crate::system::interface::{Editor, Report};
use crate::system::sinclair::without_hidden_numbers;

pub const ROWS: usize = 24;
const COLUMNS: u16 = 32;
/// An inverse F, G, K and L.
const CURSOR_SHAPES: [u8; 4] = [0xAB, 0xAC, 0xB0, 0xB1];
/// An edit line that is longer would not fit the screen.
const LONGEST_LINE: u16 = 768;

/// The codes in each row. Rows may be collapsed, so one is found only by passing those above it.
fn rows(machine: &dyn Machine) -> impl Iterator<Item = Vec<u8>> {
    let mut newline = machine.word(D_FILE);
    (0..ROWS).map(move |_| {
        let cells = (1..=COLUMNS).map(|column| machine.peek(newline.wrapping_add(column)));
        let codes = Vec::from_iter(cells.take_while(|&code| code != NEWLINE));
        newline = newline.wrapping_add(codes.len() as u16 + 1);
        codes
    })
}

pub fn cell(code: u8) -> Cell {
    let inverse = code >= 139;
    let plain = if inverse || code == 136 {
        code & 0x7F
    } else {
        code
    };
    Cell {
        character: character(Model::Zx81, plain).unwrap_or(UNKNOWN),
        inverse,
        ink: inverse.into(),
        paper: (!inverse).into(),
    }
}

pub fn row(machine: &dyn Machine, row: usize) -> Vec<Cell> {
    let mut codes = rows(machine).nth(row).unwrap_or_default();
    codes.resize(COLUMNS.into(), 0);
    codes.into_iter().map(cell).collect()
}

/// ENTER takes the cursor out of the edit line, so no running program has one there.
fn is_editing(machine: &dyn Machine) -> bool {
    let line = machine.word(E_LINE)..machine.word(STKBOT);
    let is_line = (2..LONGEST_LINE).contains(&line.end.wrapping_sub(line.start))
        && machine.peek(line.end.wrapping_sub(1)) == NEWLINE;
    is_line && without_hidden_numbers(Model::Zx81, machine.bytes(line)).any(|code| code == CURSOR)
}

pub fn shows_cursor(machine: &dyn Machine) -> bool {
    let lower_rows = usize::from(machine.peek(DF_SZ)).clamp(1, ROWS);
    let mut lower_screen = rows(machine).skip(ROWS - lower_rows).flatten();
    is_editing(machine)
        && machine.peek(machine.word(D_FILE)) == NEWLINE
        && lower_screen.any(|code| CURSOR_SHAPES.contains(&code))
}

pub fn editor(machine: &dyn Machine) -> Option<Editor> {
    if !is_editing(machine) {
        None
    } else if report(machine).is_some() {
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
    // While a report shows, the edit line is empty but for its cursor.
    if machine.word(machine.word(E_LINE)) != u16::from_le_bytes([CURSOR, NEWLINE]) {
        return None;
    }
    let cells = row(machine, ROWS - 1);
    let bottom = text_of(&cells);
    let code = bottom.chars().next().filter(|_| !cells[0].inverse)?;
    // The rest of the row may still hold the program's own text.
    let line = Some(machine.word(PPC)).filter(|line| (1..=9999).contains(line));
    let reports = line
        .into_iter()
        .chain([0])
        .map(|line| (line, format!("{code}/{line}")));
    let (line, text) = reports
        .into_iter()
        .find(|(_, text)| bottom.starts_with(text))?;
    Some(Report {
        is_error: !matches!(code, '0' | '9' | 'D'),
        line: (line > 0).then_some(line),
        text,
    })
}
