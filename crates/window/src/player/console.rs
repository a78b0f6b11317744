//! The debugger, with what has been said to it and by it.

use std::collections::VecDeque;

use typein_runner::debugger::Debugger;

const MOST_LINES: usize = 2000;

pub struct Console {
    pub debugger: Debugger,
    pub output: VecDeque<String>,
    /// The command that is being typed.
    pub input: String,
    pub last_command: String,
    /// The first line of the listing that shows; `None` to follow the program.
    pub listing_scroll: Option<usize>,
    pub variables_scroll: usize,
    /// The first row of the output that shows; past the end to follow it.
    pub output_scroll: usize,
}

impl Console {
    pub(super) fn new(debugger: Debugger) -> Self {
        let output = ["Click a line to stop there. Type help for the commands.".into()].into();
        let (input, last_command, listing_scroll, variables_scroll, output_scroll) =
            Default::default();
        Self {
            debugger,
            output,
            input,
            last_command,
            listing_scroll,
            variables_scroll,
            output_scroll,
        }
    }

    pub fn print(&mut self, text: &str) {
        self.output.extend(text.lines().map(String::from));
        self.output
            .drain(..self.output.len().saturating_sub(MOST_LINES));
        self.output_scroll = usize::MAX;
    }
}
