//! One playing of a test: what it keeps, and how it lets time pass.

use std::ops::Range;
use std::sync::Arc;

use super::basic_errors::BasicErrors;
use super::recording::Recording;
use crate::error::{Error, Result};
use crate::files::Files;
use crate::session::{Event, Session};

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Under `typein test`, a BASIC error fails, and so does a test that could not have failed.
    pub is_strict: bool,
    /// A whole screen that differs passes.
    pub updates_screens: bool,
}

pub struct Failure {
    /// The script's line, from 1.
    pub line: usize,
    pub message: String,
    /// The screen, or how it differs from the expected one.
    pub screen: String,
    /// The BASIC line that was running, or that has failed.
    pub basic_line: Option<u16>,
}

/// What an `expect screen` has found.
pub struct SeenScreen {
    /// The block's lines, from 0. The command is in the line before them.
    pub script_lines: Range<usize>,
    pub text: String,
    pub differs: bool,
}

pub struct ScriptRun<'a> {
    pub(super) session: &'a mut Session,
    pub(super) files: Arc<dyn Files>,
    pub(super) rules: Rules,
    pub(super) errors_fail: bool,
    pub(super) errors: BasicErrors,
    pub(super) recording: Recording,
    pub(super) difference: Option<String>,
    keys_given: u64,
    pub screens: Vec<SeenScreen>,
}

impl<'a> ScriptRun<'a> {
    pub fn new(session: &'a mut Session, files: &Arc<dyn Files>, rules: Rules) -> Self {
        Self {
            keys_given: session.keys_given(),
            session,
            files: files.clone(),
            rules,
            errors_fail: rules.is_strict,
            errors: BasicErrors::default(),
            recording: Recording::default(),
            difference: None,
            screens: Vec::new(),
        }
    }

    /// Fails if BASIC has stopped with an error that the script has not expected.
    pub(super) fn check_for_error(&self) -> Result<()> {
        match self.errors.unexpected().filter(|_| self.errors_fail) {
            Some(report) => Err(Error::new(format!(
                "BASIC has stopped with the error {}",
                report.text
            ))),
            None => Ok(()),
        }
    }

    /// No key is given to a machine that has stopped with an error.
    pub(super) fn advance(&mut self) -> Result<Event> {
        let keys_given = self.session.keys_given();
        if std::mem::replace(&mut self.keys_given, keys_given) != keys_given {
            self.check_for_error()?;
            self.errors.expect_new_report();
        }
        let event = self.session.advance();
        if event == Event::FrameEnd {
            self.recording.add_frame(self.session.machine_mut());
            if self.errors_fail {
                self.errors.look(self.session, true);
            }
        }
        Ok(event)
    }

    pub(super) fn run_frames(&mut self, frames: u32) -> Result<()> {
        for _ in 0..frames {
            while self.advance()? != Event::FrameEnd {}
        }
        Ok(())
    }

    /// Runs until what has been queued is typed.
    pub(super) fn finish_typing(&mut self) -> Result<()> {
        while self.session.has_jobs() {
            self.advance()?;
        }
        self.session.take_failure().map_or(Ok(()), Err)
    }
}
