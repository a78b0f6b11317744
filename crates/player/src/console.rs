//! The debugger, with what has been said to it and by it.

use std::collections::VecDeque;

use typein_runner::debugger::Debugger;
use typein_runner::printable;

const MOST_LINES: usize = 2000;

pub struct Console {
    pub debugger: Debugger,
    pub output: VecDeque<String>,
    pub last_command: String,
}

impl Console {
    pub(crate) fn new(debugger: Debugger) -> Self {
        let greeting = "Click a line to stop there. Type help for the commands.";
        Self {
            debugger,
            output: [greeting.into()].into(),
            last_command: String::new(),
        }
    }

    pub fn print(&mut self, text: &str) {
        self.output.extend(text.lines().map(printable));
        let excess = self.output.len().saturating_sub(MOST_LINES);
        self.output.drain(..excess);
    }
}
