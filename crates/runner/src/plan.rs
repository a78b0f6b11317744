//! Work that takes emulated time, written down as steps. A session does them as its frames go by.

use typein_machines::{Keys, Machine};

use crate::error::Result;
use crate::memory::MemoryAccess;

pub(crate) type Plan = Vec<Step>;

type Decision = Box<dyn FnOnce(&mut dyn Machine) -> Result<Plan> + Send>;

pub(crate) enum Step {
    /// From now on these keys are down, beside those that the user holds.
    Keys(Keys),
    Frames(u32),
    /// Runs until the condition holds between two frames, or for `frames` at most.
    Until {
        holds: fn(&dyn Machine) -> bool,
        frames: u32,
    },
    /// Runs until the CPU is at an address. If `frames` pass first, the work fails with `failure`.
    RunTo {
        address: u16,
        frames: u32,
        failure: &'static str,
    },
    /// Runs until a line of the program is about to run, or for `frames` at most.
    FirstLine {
        frames: u32,
    },
    /// Sets RND's state and the clock, if the user has given a seed.
    Seed,
    /// Runs the program in memory up to its first line.
    Run,
    /// Looks at the machine or changes it, and gives the steps that come next.
    Decide(Decision),
}

impl Step {
    pub fn decide(
        decision: impl FnOnce(&mut dyn Machine) -> Result<Plan> + Send + 'static,
    ) -> Self {
        Self::Decide(Box::new(decision))
    }

    pub fn change(change: impl FnOnce(&mut dyn Machine) + Send + 'static) -> Self {
        Self::decide(|machine| {
            change(machine);
            Ok(Plan::new())
        })
    }

    pub fn write(address: u16, bytes: Vec<u8>) -> Self {
        Self::change(move |machine| machine.set_bytes(address, &bytes))
    }

    /// Waits for the ROM to get ready for a key.
    pub fn until(holds: fn(&dyn Machine) -> bool) -> Self {
        Self::Until { holds, frames: 250 }
    }
}

/// Presses keys for `down` frames, and then rests for `up`.
pub(crate) fn stroke(keys: Keys, down: u32, up: u32) -> [Step; 4] {
    [
        Step::Keys(keys),
        Step::Frames(down),
        Step::Keys(Keys::NONE),
        Step::Frames(up),
    ]
}

/// Follows the entering of a command that runs the program, up to the program's first line.
pub(crate) fn until_first_line(mut plan: Plan) -> Plan {
    plan.extend([Step::FirstLine { frames: 150 }, Step::Keys(Keys::NONE)]);
    plan
}
