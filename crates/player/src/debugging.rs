//! Attaches the debugger to a player's machine, and passes commands to it.

use typein_runner::debugger::{Debugger, Reply};

use crate::console::Console;
use crate::player::Player;

impl Player {
    /// The debugger, while it is open.
    pub fn console(&self) -> Option<&Console> {
        self.console.as_ref()
    }

    /// Opens the debugger without stopping the program.
    pub fn attach_debugger(&mut self) -> &mut Console {
        self.console.get_or_insert_with(|| {
            Console::new(Debugger::attach(&mut self.session, self.loaded.prepared()))
        })
    }

    /// Opens the debugger and stops the program, or closes it and goes on.
    pub fn toggle_debugger(&mut self) {
        if let Some(console) = self.console.take() {
            console.debugger.detach(&mut self.session);
            self.is_paused = false;
        } else {
            self.attach_debugger();
            self.pause();
        }
    }

    /// Opens the debugger with breakpoints at these lines of the listing as it was written.
    pub fn set_breakpoints(&mut self, written: impl IntoIterator<Item = u32>) {
        let stored = written
            .into_iter()
            .filter_map(|line| self.stored_line(line));
        let stored = stored.collect();
        self.attach_debugger().debugger.line_breaks = stored;
    }

    /// The lines that have breakpoints, by their numbers in the listing as it was written.
    pub fn breakpoints(&self) -> impl Iterator<Item = u32> {
        let stored = self
            .console
            .iter()
            .flat_map(|own| &own.debugger.line_breaks);
        stored.filter_map(|line| self.written_line(*line))
    }

    /// Sets or removes the breakpoint at a line in memory.
    pub fn toggle_breakpoint(&mut self, stored: u16) {
        let lines = &mut self.attach_debugger().debugger.line_breaks;
        if !lines.remove(&stored) {
            lines.insert(stored);
        }
    }

    /// Takes a line that was typed into the console. An empty one steps.
    pub fn enter_in_console(&mut self, line: &str) {
        let command = Some(line.trim())
            .filter(|own| !own.is_empty())
            .unwrap_or("step");
        if let Some(console) = &mut self.console {
            console.print(&format!("> {command}"));
            console.last_command = command.into();
        }
        self.debug(command);
    }

    /// Gives the debugger a command, if it is open.
    pub fn debug(&mut self, command: &str) {
        let Some(console) = &mut self.console else {
            return;
        };
        match console.debugger.command(&mut self.session, command) {
            Ok(Reply::Show(text)) => {
                console.print(&text);
                self.session.draw_picture_of_memory();
            }
            Ok(Reply::Run) => self.is_paused = false,
            Err(error) => console.print(&error.to_string()),
        }
    }
}
