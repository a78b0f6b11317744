//! The Spectrum's system variables. Its screen is pixels, so characters are recognised by the font in use.

use std::ops::Range;

use typein_basic::character;
use typein_machines::Machine;
use typein_model::Model;

use super::{Facts, MemoryAccess, Report, System};
use crate::screen::{Cell, UNKNOWN};

pub const LAST_K: u16 = 23560;
const CHARS: u16 = 23606;
pub const FLAGS: u16 = 23611;
pub const NEW_KEY: u8 = 0x20;
pub const SUBPPC: u16 = 23623;
pub const VARS: u16 = 23627;
pub const PROG: u16 = 23635;
pub const E_LINE: u16 = 23641;
/// VARS, E_LINE, K_CUR, CH_ADD, WORKSP, STKBOT and STKEND: all that point above the program.
pub const POINTERS: [u16; 7] = [VARS, E_LINE, 23643, 23645, 23649, 23651, 23653];
pub const STKEND: u16 = 23653;
const SEED: u16 = 23670;
pub const FRAMES: u16 = 23672;
const UDG: u16 = 23675;
pub const LD_BYTES: u16 = 0x0556;
const ATTRIBUTES: u16 = 0x5800;
const FLASH: u8 = 0x80;

pub struct Spectrum;

fn glyph(machine: &dyn Machine, address: u16, step: u16) -> u64 {
    u64::from_be_bytes(std::array::from_fn(|line| {
        machine.peek(address.wrapping_add(line as u16 * step))
    }))
}

/// Every shape that has a name: blocks, the font, and the user's graphics as Ⓐ to Ⓤ.
fn shapes(machine: &dyn Machine) -> Vec<(u64, char)> {
    let named = |code: u8| character(Model::Spectrum, code).unwrap_or(' ');
    let half = |bits: u8| u64::from((bits & 1) * 0x0F + (bits & 2) * 0x78) * 0x0101_0101;
    let blocks = (128..144).map(|code| (half(code) << 32 | half(code >> 2), named(code)));
    let (font, graphics) = (machine.word(CHARS), machine.word(UDG));
    let letters = (33..128).map(|code: u8| {
        (
            glyph(machine, font.wrapping_add(8 * u16::from(code)), 1),
            named(code),
        )
    });
    let own = ('Ⓐ'..='Ⓤ')
        .zip(0..)
        .map(|(name, index)| (glyph(machine, graphics.wrapping_add(8 * index), 1), name));
    blocks.chain(letters).chain(own).collect()
}

impl System for Spectrum {
    fn facts(&self) -> &'static Facts {
        &Facts {
            rows: 24,
            current_line: 23621,
            is_big_endian: false,
            key_frames: [3, 8, 8],
        }
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        let (row, known) = (row as u16, std::cell::LazyCell::new(|| shapes(machine)));
        let cell = |column: u16| {
            let pixels = glyph(
                machine,
                0x4000 | (row & 0x18) << 8 | (row & 7) << 5 | column,
                256,
            );
            let find = |wanted: u64| {
                known
                    .iter()
                    .find(|shape| shape.0 == wanted)
                    .map(|shape| shape.1)
            };
            let plain = if pixels == 0 { Some(' ') } else { find(pixels) };
            let (inverse, attribute) = (
                plain.is_none().then(|| find(!pixels)).flatten(),
                machine.peek(ATTRIBUTES + 32 * row + column),
            );
            let character = plain.or(inverse).unwrap_or(UNKNOWN);
            Cell {
                character,
                inverse: inverse.is_some(),
                ink: attribute & 7,
                paper: attribute >> 3 & 7,
            }
        };
        (0..32).map(cell).collect()
    }

    fn shows_cursor(&self, machine: &dyn Machine) -> bool {
        (22 * 32..24 * 32)
            .filter(|cell| machine.peek(ATTRIBUTES + cell) & FLASH != 0)
            .count()
            == 1
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        let mut text = self.row_text(machine, 23);
        // A long report takes two rows.
        if text.len() < 8 && !text.is_empty() {
            text = self.row_text(machine, 22) + &text;
        }
        let (line, statement) = text.rsplit_once(',')?.1.trim().split_once(':')?;
        let (line, _) = (line.parse::<u16>().ok()?, statement.parse::<u8>().ok()?);
        let is_error = !["OK", "STOP", "BREAK"]
            .iter()
            .any(|word| text.contains(word));
        Some(Report {
            is_error,
            line: (line > 0).then_some(line),
            text,
        })
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.word(PROG)..machine.word(VARS)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_word(SEED, random.u16(..));
        machine.set_word(FRAMES, random.u16(..));
    }
}
