//! Hands codes to the VIC-20's editor through its key buffer.

use typein_machines::Machine;

use super::addresses::{KEY_BUFFER, KEY_BUFFER_SIZE, KEYS_WAITING, SHIFT_RETURN};
use super::screen;
use crate::plan::{Plan, Step};

pub fn hand_over(codes: &[u8]) -> Plan {
    let fill = |codes: &[u8]| {
        [
            Step::until(|machine| machine.peek(KEYS_WAITING) == 0),
            Step::write(KEY_BUFFER, codes.into()),
            Step::write(KEYS_WAITING, vec![codes.len() as u8]),
        ]
    };
    codes
        .chunks(KEY_BUFFER_SIZE.into())
        .flat_map(fill)
        .collect()
}

/// Moves down to an empty line, past `most` lines at most.
pub fn find_empty_line(machine: &dyn Machine, most: usize) -> Plan {
    if most == 0 || screen::is_command_line_empty(machine) {
        return Plan::new();
    }
    let mut plan = hand_over(&[SHIFT_RETURN]);
    plan.extend([
        Step::Frames(1),
        Step::until(screen::shows_cursor),
        Step::decide(move |machine| Ok(find_empty_line(machine, most - 1))),
    ]);
    plan
}
