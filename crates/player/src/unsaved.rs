//! Knows whether the program in memory holds anything that was typed and is in no file.

use typein_runner::Editor;

use crate::player::{Baseline, Player};

impl Player {
    /// To be called before anything can be typed.
    pub(crate) fn note_prompt(&mut self) {
        let session = &self.session;
        if matches!(self.baseline, Baseline::Untouched)
            && !session.is_starting()
            && (session.editor() == Some(Editor::Command) || session.report().is_some())
        {
            self.mark_saved();
        }
    }

    pub fn has_typed_changes(&self) -> bool {
        let saved = match &self.baseline {
            Baseline::Untouched => return false,
            Baseline::Saved(program) => &program.lines[..],
            Baseline::Nothing => &[],
        };
        let lines = self.session.program().lines;
        !lines.is_empty() && lines != saved
    }

    pub fn mark_saved(&mut self) {
        self.baseline = Baseline::Saved(self.session.program());
    }

    /// For a program that was typed into another machine.
    pub fn mark_unsaved(&mut self) {
        self.baseline = Baseline::Nothing;
    }
}
