//! What every ROM of a machine has in common, ours or not: its system variables and the layout of its screen.

pub(crate) mod coco;
pub(crate) mod spectrum;
pub(crate) mod vic20;
pub(crate) mod zx81;

use std::ops::Range;

use typein_machines::Machine;
use typein_model::Model;

use crate::screen::{Cell, text_of};

/// How a program has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// As the machine shows it.
    pub text: String,
    /// The end of the program, STOP and BREAK are no errors.
    pub is_error: bool,
    pub line: Option<u16>,
}

pub(crate) trait System: Sync {
    fn facts(&self) -> &'static Facts;
    /// One row of the text screen.
    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell>;
    /// Whether the editor's cursor is showing, at the prompt or in an INPUT.
    fn shows_cursor(&self, machine: &dyn Machine) -> bool;
    /// The report, while the machine is showing one and waiting for a command.
    fn report(&self, machine: &dyn Machine) -> Option<Report>;
    /// Where the program's lines are.
    fn program(&self, machine: &dyn Machine) -> Range<u16>;
    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng);

    fn row_text(&self, machine: &dyn Machine, row: usize) -> String {
        text_of(&self.row(machine, row)).trim_end().into()
    }
}

pub(crate) struct Facts {
    pub rows: usize,
    /// The variable that holds the number of the running line.
    pub current_line: u16,
    pub is_big_endian: bool,
    /// The frames for which a typed key is down, is up, and is up if it was ENTER.
    pub key_frames: [u32; 3],
}

pub(crate) fn system(model: Model) -> &'static dyn System {
    match model {
        Model::Zx81 => &zx81::Zx81,
        Model::Spectrum => &spectrum::Spectrum,
        Model::Coco => &coco::Coco,
        Model::Vic20 => &vic20::Vic20,
    }
}

pub(crate) trait MemoryAccess {
    fn bytes(&self, range: Range<u16>) -> Vec<u8>;
    fn set_bytes(&mut self, address: u16, bytes: &[u8]);
    /// Low byte first.
    fn word(&self, address: u16) -> u16;
    fn set_word(&mut self, address: u16, value: u16) {
        self.set_bytes(address, &value.to_le_bytes());
    }
    fn big_word(&self, address: u16) -> u16 {
        self.word(address).swap_bytes()
    }
    fn set_big_word(&mut self, address: u16, value: u16) {
        self.set_word(address, value.swap_bytes());
    }
}

impl MemoryAccess for dyn Machine + '_ {
    fn bytes(&self, range: Range<u16>) -> Vec<u8> {
        range.map(|address| self.peek(address)).collect()
    }

    fn set_bytes(&mut self, address: u16, bytes: &[u8]) {
        (address..=u16::MAX)
            .zip(bytes)
            .for_each(|(address, byte)| self.poke(address, *byte));
    }

    fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }
}

/// The report of a Microsoft BASIC, from the rows above its prompt.
fn microsoft_report(rows: &[String]) -> Report {
    let start = rows
        .iter()
        .rposition(|row| row.contains('?'))
        .filter(|_| rows.last().is_some_and(|row| row.contains(" ERROR")));
    let text = match start {
        Some(start) => rows[start..]
            .iter()
            .map(|row| row.trim())
            .filter(|row| !row.is_empty())
            .collect::<Vec<_>>()
            .join(" "),
        None => rows
            .last()
            .filter(|row| row.starts_with("BREAK"))
            .cloned()
            .unwrap_or_default(),
    };
    let line = text
        .rsplit_once(" IN ")
        .and_then(|(_, number)| number.parse().ok());
    Report {
        is_error: start.is_some(),
        line,
        text,
    }
}
