//! The CoCo's system variables and text screen.

use std::ops::Range;

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::{Facts, MemoryAccess, Report, System, microsoft_report};
use crate::screen::{Cell, UNKNOWN};

pub const PROGRAM: u16 = 0x19;
pub const VARIABLES: u16 = 0x1B;
pub const ARRAYS: u16 = 0x1D;
pub const ARRAYS_END: u16 = 0x1F;
pub const CURSOR: u16 = 0x88;
pub const EXEC_ADDRESS: u16 = 0x9D;
const TIMER: u16 = 0x112;
const SEED: u16 = 0x116;
const SCREEN: u16 = 0x400;

pub struct Coco;

impl System for Coco {
    fn facts(&self) -> &'static Facts {
        &Facts {
            rows: 16,
            current_line: 0x68,
            is_big_endian: true,
            key_frames: [4, 4, 12],
        }
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        let cursor = self.shows_cursor(machine).then(|| machine.big_word(CURSOR));
        let cell = |address: u16| match if cursor == Some(address) {
            0x60
        } else {
            machine.peek(address)
        } {
            // The Spectrum's block codes count the same quarters with the halves swapped.
            code @ 0x80.. => {
                let shape = character(Model::Spectrum, 0x80 | code >> 2 & 3 | (code & 3) << 2);
                Cell {
                    character: shape.unwrap_or(' '),
                    inverse: false,
                    ink: 1 + (code >> 4 & 7),
                    paper: 0,
                }
            }
            code => {
                let ascii = match code {
                    1..=26 => code + 96,
                    _ => (code & 0x3F ^ 0x20) + 0x20,
                };
                let (character, inverse) = (
                    character(Model::Coco, ascii).unwrap_or(UNKNOWN),
                    code < 0x40,
                );
                Cell {
                    character,
                    inverse,
                    ink: inverse.into(),
                    paper: (!inverse).into(),
                }
            }
        };
        (0..32)
            .map(|column| cell(SCREEN + 32 * row as u16 + column))
            .collect()
    }

    fn shows_cursor(&self, machine: &dyn Machine) -> bool {
        let cursor = machine.big_word(CURSOR);
        (SCREEN..SCREEN + 512).contains(&cursor) && machine.peek(cursor) & 0x8F == 0x8F
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        let offset = usize::from(machine.big_word(CURSOR).wrapping_sub(SCREEN));
        let prompt = (offset / 32)
            .checked_sub(1)
            .filter(|_| offset % 32 == 0 && self.shows_cursor(machine))?;
        let above = || Vec::from_iter(prompt.checked_sub(1).map(|row| self.row_text(machine, row)));
        (self.row_text(machine, prompt) == "OK").then(|| microsoft_report(&above()))
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.big_word(PROGRAM)..machine.big_word(VARIABLES)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_bytes(SEED, &random.u32(..).to_be_bytes());
        machine.set_word(TIMER, random.u16(..));
    }
}

pub fn clear_screen(machine: &mut dyn Machine) {
    machine.set_bytes(SCREEN, &[0x60; 512]);
    machine.set_big_word(CURSOR, SCREEN);
}

/// The byte under the cursor, which changes colour while BASIC waits for a line.
pub fn cursor_cell(machine: &dyn Machine) -> u8 {
    machine.peek(machine.big_word(CURSOR))
}
