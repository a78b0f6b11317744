//! The ZX81's system variables and display file.

use std::ops::Range;

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::{Facts, MemoryAccess, Report, System};
use crate::screen::{Cell, UNKNOWN};

pub const FIRST_SAVED: u16 = 16393;
pub const D_FILE: u16 = 16396;
pub const VARS: u16 = 16400;
pub const E_LINE: u16 = 16404;
pub const STKBOT: u16 = 16410;
pub const STKEND: u16 = 16412;
pub const NXTLIN: u16 = 16425;
const SEED: u16 = 16434;
const FRAMES: u16 = 16436;
pub const PROGRAM: u16 = 16509;
pub const NEWLINE: u8 = 0x76;
/// The FAST statement.
pub const FAST: u16 = 0x0F23;
/// Where LOAD ends: it returns to the mode that the program was saved in.
pub const RESTORE_MODE: u16 = 0x0207;
/// An inverse K and an inverse L.
const CURSORS: [u8; 2] = [0xB0, 0xB1];

pub struct Zx81;

/// The codes in a row of the display file, which may be collapsed.
fn codes(machine: &dyn Machine, row: usize) -> Vec<u8> {
    let after = |newline: u16| {
        (1..=32)
            .map(move |column| machine.peek(newline.wrapping_add(column)))
            .take_while(|&code| code != NEWLINE)
    };
    let start = (0..row).fold(machine.word(D_FILE), |newline, _| {
        newline.wrapping_add(after(newline).count() as u16 + 1)
    });
    after(start).collect()
}

impl System for Zx81 {
    fn facts(&self) -> &'static Facts {
        &Facts {
            rows: 24,
            current_line: 16391,
            is_big_endian: false,
            key_frames: [5, 20, 20],
        }
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        let mut codes = codes(machine, row);
        codes.resize(32, 0);
        let cell = |code: u8| {
            let inverse = code >= 139;
            let shown = character(
                Model::Zx81,
                if inverse || code == 136 {
                    code & 0x7F
                } else {
                    code
                },
            );
            Cell {
                character: shown.unwrap_or(UNKNOWN),
                inverse,
                ink: inverse.into(),
                paper: (!inverse).into(),
            }
        };
        codes.into_iter().map(cell).collect()
    }

    fn shows_cursor(&self, machine: &dyn Machine) -> bool {
        machine.peek(machine.word(D_FILE)) == NEWLINE
            && codes(machine, 23).iter().any(|code| CURSORS.contains(code))
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        let text = self.row_text(machine, 23);
        let (code, line) = text
            .split_once('/')
            .filter(|(code, _)| code.len() == 1 && !self.shows_cursor(machine))?;
        let line = line.parse::<u16>().ok()?;
        Some(Report {
            is_error: !matches!(code, "0" | "9" | "D"),
            line: (line > 0).then_some(line),
            text,
        })
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        PROGRAM..machine.word(D_FILE)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_word(SEED, random.u16(..));
        machine.set_word(FRAMES, random.u16(0x8000..));
    }
}
