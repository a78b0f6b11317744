//! What the ZX81 and the Spectrum have in common.

use std::ops::Range;

use typein_basic::{Dialect, character};
use typein_machines::Machine;
use typein_media::File;
use typein_model::Model;

use super::interface::{AfterLoad, System};
use crate::error::Result;
use crate::memory::MemoryAccess;
use crate::variable::{Order, Storage, Variable};

pub const VARIABLES_END: u8 = 0x80;

/// The codes that the keys would put into the edit line: tokens, but no hidden numbers yet.
pub fn as_keyed(system: &dyn System, line: &str) -> Result<Vec<u8>> {
    let line = line.trim();
    let digits = line
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(line.len());
    let (number, statement) = line.split_at(digits);
    let stored = [
        system.tokens(number)?,
        system.tokens(statement.trim_start())?,
    ]
    .concat();
    Ok(without_hidden_numbers(system.facts().model, stored).collect())
}

pub fn without_hidden_numbers(
    model: Model,
    stored: impl IntoIterator<Item = u8>,
) -> impl Iterator<Item = u8> {
    let marker = Dialect::of(model).number_marker();
    let mut stored = stored.into_iter();
    std::iter::from_fn(move || match stored.next() {
        code if code == marker => stored.nth(5),
        code => code,
    })
}

pub fn after_load(first: Option<&File>) -> AfterLoad {
    match first.and_then(|file| file.start) {
        Some(_) => AfterLoad::Nothing,
        None => AfterLoad::Run,
    }
}

/// How the two machines' variables differ.
pub struct VariableLayout {
    pub model: Model,
    /// The code before that of the letter A.
    pub before_letters: u8,
    /// The size of a FOR loop's counter, with its name.
    pub counter_size: usize,
}

impl VariableLayout {
    pub fn read(&self, machine: &dyn Machine, area: Range<u16>) -> Vec<Variable> {
        const STRING: u8 = 2;
        const NUMBER: u8 = 3;
        const NUMBER_ARRAY: u8 = 4;
        const LONG_NAME: u8 = 5;
        const CHARACTER_ARRAY: u8 = 6;
        const COUNTER: u8 = 7;

        let byte = |at: usize| machine.peek(at as u16);
        let word = |at: usize| machine.word(at as u16);
        let letter = |code: u8| {
            character(self.model, code)
                .unwrap_or('?')
                .to_ascii_uppercase()
        };
        let end = usize::from(area.end);
        let mut at = usize::from(area.start);
        let mut found = Vec::new();
        while at < end && byte(at) != VARIABLES_END {
            let mut name = String::from(letter(byte(at) & 0x1F | self.before_letters));
            let mut extents = Vec::new();
            let mut storage = Storage::Real;
            let after_length = at + 3 + usize::from(word(at + 1));
            let value = match byte(at) >> 5 {
                NUMBER => at + 1..at + 6,
                COUNTER => at + 1..at + self.counter_size,
                STRING => {
                    storage = Storage::Characters(word(at + 1));
                    at + 3..after_length
                }
                kind @ (NUMBER_ARRAY | CHARACTER_ARRAY) => {
                    let count = usize::from(byte(at + 3));
                    extents.extend((0..count).map(|index| word(at + 4 + 2 * index)));
                    if kind == CHARACTER_ARRAY {
                        storage = Storage::Characters(extents.pop().unwrap_or(0));
                    }
                    at + 4 + 2 * count..after_length
                }
                LONG_NAME => {
                    let last = (at + 1..end).find(|&at| byte(at) >= 0x80).unwrap_or(end);
                    name.extend((at + 1..=last).map(|at| letter(byte(at) & 0x7F)));
                    last + 1..last + 6
                }
                _ => break,
            };
            name.extend((storage != Storage::Real).then_some('$'));
            found.push(Variable {
                name,
                extents,
                model: self.model,
                order: Order::RowsFromOne,
                storage,
                address: value.start as u16,
            });
            at = value.end;
        }
        found
    }
}
