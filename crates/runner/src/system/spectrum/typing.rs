//! Hands codes to the Spectrum's editor as its interrupt does, which saves finding the keys and
//! modes for each keyword.

use typein_machines::Machine;

use super::addresses::*;
use super::screen;
use crate::memory::MemoryAccess;
use crate::plan::{Plan, Step};

pub fn takes_key(machine: &dyn Machine) -> bool {
    machine.peek(FLAGS) & NEW_KEY == 0
}

pub fn hand_over(codes: impl IntoIterator<Item = u8>) -> Plan {
    let one = |code: u8| {
        let deliver = move |machine: &mut dyn Machine| {
            machine.poke(LAST_K, code);
            machine.poke(FLAGS, machine.peek(FLAGS) | NEW_KEY);
        };
        [Step::until(takes_key), Step::change(deliver)]
    };
    codes.into_iter().flat_map(one).collect()
}

pub fn clear_command_line(machine: &dyn Machine) -> Plan {
    if screen::asks_question(machine) {
        let mut plan = hand_over([b'n']);
        plan.extend([
            Step::until(|machine| screen::report(machine).is_some()),
            Step::Frames(1),
        ]);
        return plan;
    }
    // The line is followed by ENTER and an end mark.
    let end = machine.word(WORKSP).wrapping_sub(2);
    let line = machine.word(E_LINE)..end;
    let after_cursor = (machine.word(K_CUR).max(line.start)..end).map(|_| CURSOR_RIGHT);
    hand_over(after_cursor.chain(line.map(|_| DELETE)))
}
