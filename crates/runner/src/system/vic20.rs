//! The VIC-20's system variables and text screen.

use std::ops::Range;

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::{Facts, MemoryAccess, Report, System, microsoft_report};
use crate::screen::{Cell, UNKNOWN};

pub const PROGRAM: u16 = 43;
pub const VARIABLES: u16 = 45;
pub const ARRAYS: u16 = 47;
pub const ARRAYS_END: u16 = 49;
const SEED: u16 = 139;
const JIFFIES_LOW: u16 = 161;
pub const LOAD_END: u16 = 174;
pub const KEYS_WAITING: u16 = 198;
const CURSOR_OFF: u16 = 204;
pub const CURSOR_INVERTED: u16 = 207;
const LINE_ADDRESS: u16 = 209;
pub const COLUMN: u16 = 211;
const ROW: u16 = 214;
pub const KEY_BUFFER: u16 = 631;
const SCREEN_PAGE: u16 = 648;
const CHARACTER_BASE: u16 = 0x9005;
const COLOURS: u16 = 0x900F;

pub struct Vic20;

fn character_of(screen_code: u8, lower_case: bool) -> Option<char> {
    match screen_code {
        1..=26 if lower_case => Some((screen_code + 96).into()),
        65..=90 if lower_case => Some(screen_code.into()),
        94 => Some('π'),
        96 => Some(' '),
        _ => character(
            Model::Vic20,
            screen_code + [64, 0, 128, 64][usize::from(screen_code / 32)],
        ),
    }
}

impl System for Vic20 {
    fn facts(&self) -> &'static Facts {
        &Facts {
            rows: 23,
            current_line: 57,
            is_big_endian: false,
            key_frames: [3, 3, 3],
        }
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        let start = u16::from(machine.peek(SCREEN_PAGE)) << 8;
        let blinks = machine.peek(CURSOR_OFF) == 0 && machine.peek(CURSOR_INVERTED) != 0;
        let cursor = blinks.then(|| {
            machine
                .word(LINE_ADDRESS)
                .wrapping_add(machine.peek(COLUMN).into())
        });
        let (lower_case, paper) = (
            machine.peek(CHARACTER_BASE) & 15 == 2,
            machine.peek(COLOURS) >> 4,
        );
        let cell = |address: u16| {
            let code = machine.peek(address) ^ u8::from(cursor == Some(address)) << 7;
            let character = if code == 160 {
                Some('█')
            } else {
                character_of(code & 0x7F, lower_case)
            };
            let ink = machine.peek(0x9400 | address & 0x3FF) & 7;
            Cell {
                character: character.unwrap_or(UNKNOWN),
                inverse: code >= 0x80,
                ink,
                paper,
            }
        };
        (0..22)
            .map(|column| cell(start.wrapping_add(22 * row as u16 + column)))
            .collect()
    }

    fn shows_cursor(&self, machine: &dyn Machine) -> bool {
        machine.peek(SCREEN_PAGE) != 0
            && machine.peek(CURSOR_OFF) == 0
            && machine.peek(KEYS_WAITING) == 0
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        let prompt = usize::from(machine.peek(ROW))
            .checked_sub(1)
            .filter(|_| self.shows_cursor(machine))?;
        let above = || {
            (prompt.saturating_sub(3)..prompt)
                .map(|row| self.row_text(machine, row))
                .collect::<Vec<_>>()
        };
        self.row_text(machine, prompt)
            .to_uppercase()
            .starts_with("READY.")
            .then(|| {
                microsoft_report(
                    &above()
                        .iter()
                        .map(|row| row.to_uppercase())
                        .collect::<Vec<_>>(),
                )
            })
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.word(PROGRAM)..machine.word(VARIABLES)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_bytes(SEED + 1, &(random.u32(..) >> 1).to_be_bytes());
        machine.set_word(JIFFIES_LOW, random.u16(..));
    }
}
