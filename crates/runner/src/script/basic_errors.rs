//! Keeps track of BASIC's errors during a test, so that none slips by between two commands.

use crate::error::{Error, Result};
use crate::session::Session;
use crate::system::{Editor, Report};

/// A report may be hidden for a frame while the editor takes a key.
const FRAMES_TO_FORGET: u32 = 2;

#[derive(Default)]
pub struct BasicErrors {
    /// The error that is on the screen, and for how many frames it has not been seen there.
    shown: Option<Report>,
    frames_unseen: u32,
    /// The first that the script has not expected.
    unexpected: Option<Report>,
}

impl BasicErrors {
    /// Before each command, and after each frame.
    pub fn look(&mut self, session: &Session, has_frame_passed: bool) {
        match session.report() {
            Some(report) if report.is_error => {
                self.frames_unseen = 0;
                if self.shown.as_ref() != Some(&report) {
                    // A report that was caught half printed is the same error.
                    let has_grown = |old: &Report| report.text.starts_with(&old.text);
                    if self.unexpected.as_ref().is_none_or(has_grown) {
                        self.unexpected = Some(report.clone());
                    }
                    self.shown = Some(report);
                }
            }
            Some(_) => self.shown = None,
            None if has_frame_passed && session.editor() != Some(Editor::Command) => {
                self.frames_unseen += 1;
                self.shown
                    .take_if(|_| self.frames_unseen >= FRAMES_TO_FORGET);
            }
            None => {}
        }
    }

    /// The same error after this is another one.
    pub fn expect_new_report(&mut self) {
        self.frames_unseen = FRAMES_TO_FORGET - 1;
    }

    /// Accepts the error that BASIC has stopped with, if its report holds the text.
    pub fn expect(&mut self, session: &Session, text: &str) -> Result<()> {
        let shown = || session.report().filter(|report| report.is_error);
        match self.unexpected.take().or_else(shown) {
            Some(report) if report.text.contains(text) => Ok(()),
            Some(report) => Err(Error::new(format!(
                "the error is {}, not {text}",
                report.text
            ))),
            None => Err(Error::new("BASIC has not stopped with an error")),
        }
    }

    pub fn unexpected(&self) -> Option<&Report> {
        self.unexpected.as_ref()
    }
}
