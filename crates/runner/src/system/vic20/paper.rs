//! A Commodore printer has the screen's characters, in both sets and in reverse.

use typein_machines::Machine;

use super::addresses::RETURN;
use super::screen;
use crate::paper::{Dots, Mark, Paper};
use crate::screen::UNKNOWN;

const CHARACTER_ROM: u16 = 0x8000;
const SMALL_LETTERS_AT: u16 = 0x800;
const SMALL_LETTERS: u8 = 17;
const CAPITALS: u8 = 145;
const REVERSE_ON: u8 = 18;
const REVERSE_OFF: u8 = 146;

fn screen_code(code: u8) -> Option<u8> {
    match code {
        32..64 => Some(code),
        64..96 | 160..192 => Some(code - 64),
        96..128 => Some(code - 32),
        192..255 => Some(code - 128),
        255 => Some(94),
        _ => None,
    }
}

pub fn read(machine: &dyn Machine, codes: &[u8]) -> Paper {
    let (mut is_small, mut is_reversed) = (false, false);
    Paper::of_codes(codes, |code| {
        match code {
            RETURN => (is_small, is_reversed) = (false, false),
            SMALL_LETTERS | CAPITALS => is_small = code == SMALL_LETTERS,
            REVERSE_ON | REVERSE_OFF => is_reversed = code == REVERSE_ON,
            _ => {}
        }
        let shown = screen_code(code)?;
        let at = CHARACTER_ROM + u16::from(is_small) * SMALL_LETTERS_AT + 8 * u16::from(shown);
        let dots = Dots::from_be_bytes(std::array::from_fn(|row| machine.peek(at + row as u16)));
        Some(Mark {
            character: screen::character_of(shown, is_small).unwrap_or(UNKNOWN),
            dots: if is_reversed { !dots } else { dots },
        })
    })
}
