//! What the CoCo's and the VIC-20's BASICs have in common.

use typein_basic::Program;
use typein_machines::Machine;

use super::interface::{Report, System};
use crate::error::{Error, Result};
use crate::memory::MemoryAccess;
use crate::variable::{Order, Storage, Variable};

/// In place of a line's number, the current line is at least this while a command runs.
pub const DIRECT_MODE: u16 = 0xFF00;

/// The report in the rows above the prompt. An error leaves BASIC unable to continue, which tells
/// it from a program's own words.
pub fn report(rows: &[String], can_continue: bool) -> Report {
    let last = rows.last().map_or("", String::as_str);
    let has_failed = !can_continue && last.contains(" ERROR");
    let error_start = rows
        .iter()
        .rposition(|row| row.contains('?'))
        .filter(|_| has_failed);
    let text = match error_start {
        Some(start) => {
            let parts = rows[start..].iter().map(|row| row.trim());
            Vec::from_iter(parts.filter(|row| !row.is_empty())).join(" ")
        }
        None if last.starts_with("BREAK") => last.into(),
        None => String::new(),
    };
    let line = text
        .rsplit_once(" IN ")
        .and_then(|(_, number)| number.parse().ok());
    Report {
        is_error: error_start.is_some(),
        line,
        text,
    }
}

/// Writes a saved program into memory with its lines linked anew, and gives the address after it.
pub fn write_program(system: &dyn System, machine: &mut dyn Machine, bytes: &[u8]) -> Result<u16> {
    let start = system.program(machine).start;
    let (program, _) = Program::from_bytes(system.facts().model, bytes).map_err(|offset| {
        Error::new(format!(
            "at offset {offset} of the program: the line is cut short"
        ))
    })?;
    let relinked = program.to_bytes(start);
    machine.set_bytes(start, bytes);
    machine.set_bytes(start, &relinked);
    Ok(start.wrapping_add(bytes.len().max(relinked.len()) as u16))
}

/// `pointers` are those to the variables, the arrays and their end.
pub fn variables(
    system: &dyn System,
    machine: &dyn Machine,
    pointers: [u16; 3],
    strings: Storage,
) -> Vec<Variable> {
    const SIMPLE_SIZE: usize = 7;
    // No sum below can overflow.
    const TOP: u16 = 0xFC00;

    let variable = |at: u16, extents: Vec<u16>, address: u16| {
        let letters = [machine.peek(at), machine.peek(at + 1)];
        let (storage, suffix) = match letters.map(|letter| letter >= 0x80) {
            [false, false] => (Storage::Real, ""),
            [false, true] => (strings, "$"),
            [true, true] => (Storage::Integer, "%"),
            [true, false] => return None,
        };
        let letters = letters.iter().map(|letter| char::from(letter & 0x7F));
        Some(Variable {
            name: String::from_iter(letters.filter(char::is_ascii_alphanumeric)) + suffix,
            extents,
            model: system.facts().model,
            order: Order::ColumnsFromZero,
            storage,
            address,
        })
    };
    let [start, arrays, end] = pointers.map(|pointer| system.word(machine, pointer).min(TOP));
    let simple = (start..arrays).step_by(SIMPLE_SIZE);
    let mut found = Vec::from_iter(simple.filter_map(|at| variable(at, Vec::new(), at + 2)));
    let mut at = arrays;
    while at < end
        && let size @ 1.. = system.word(machine, at + 2)
    {
        let count = u16::from(machine.peek(at + 4));
        let extents = (0..count)
            .rev()
            .map(|index| machine.big_word(at + 5 + 2 * index));
        found.extend(variable(at, extents.collect(), at + 5 + 2 * count));
        at = at.saturating_add(size);
    }
    found
}
