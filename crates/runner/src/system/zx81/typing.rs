//! Gives the ZX81's editor a whole line, which saves finding the key for each keyword.

use typein_machines::{Layout, Machine};
use typein_model::Model;

use super::addresses::{CURSOR, DEBOUNCE, E_LINE, NEWLINE, STKBOT, STKEND};
use super::screen;
use crate::memory::MemoryAccess;
use crate::plan::{Plan, Step, stroke};

pub const DOWN_FRAMES: u32 = 5;
pub const UP_FRAMES: u32 = 20;

/// A key counts only after some frames with none.
pub fn takes_key(machine: &dyn Machine) -> bool {
    machine.peek(DEBOUNCE) == 0
}

/// Replaces the edit line with these codes, and presses ENTER.
pub fn enter(codes: Vec<u8>) -> Plan {
    let keys = |names| Layout::of(Model::Zx81).chord(names).unwrap_or_default();
    // Any key takes a report away and brings the cursor; RUBOUT does nothing else.
    let rubout = keys("SHIFT+0");
    let dismiss_report = move |machine: &mut dyn Machine| {
        let mut plan = Plan::new();
        if screen::report(machine).is_some() {
            plan.push(Step::until(takes_key));
            plan.extend(stroke(rubout, DOWN_FRAMES, UP_FRAMES));
        }
        Ok(plan)
    };
    let fill = move |machine: &mut dyn Machine| {
        let start = machine.word(E_LINE);
        let line = [&codes[..], &[CURSOR, NEWLINE]].concat();
        machine.set_bytes(start, &line);
        for pointer in [STKBOT, STKEND] {
            machine.set_word(pointer, start.wrapping_add(line.len() as u16));
        }
    };
    vec![
        Step::decide(dismiss_report),
        Step::until(|machine| screen::shows_cursor(machine) && takes_key(machine)),
        Step::change(fill),
        Step::Keys(keys("ENTER")),
    ]
}
