//! What there is to tell the user about a document.

use std::fmt;

use crate::diagnostic::{Diagnostic, Severity};
use crate::request::Choice;

/// More than this many are only counted.
const MOST_DIAGNOSTICS: usize = 500;

/// A decision made for the user: which machine, which listing, a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// What else could have been decided.
    pub choices: Vec<Choice>,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub notes: Vec<Note>,
    pub diagnostics: Vec<Diagnostic>,
    /// The severity of each diagnostic that there was no room for.
    pub omitted: Vec<Severity>,
}

impl Findings {
    pub fn note(&mut self, text: impl Into<String>) {
        self.offer(text, []);
    }

    /// Adds a note with the choices that would change it.
    pub fn offer(&mut self, text: impl Into<String>, choices: impl IntoIterator<Item = Choice>) {
        self.notes.push(Note {
            text: text.into(),
            choices: choices.into_iter().collect(),
        });
    }

    pub fn extend(&mut self, other: Self) {
        self.notes.extend(other.notes);
        self.diagnostics.extend(other.diagnostics);
        self.omitted.extend(other.omitted);
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Counts the omitted ones too.
    pub fn count(&self, severity: Severity) -> usize {
        let shown = self.diagnostics.iter().map(|own| &own.severity);
        let all = shown.chain(&self.omitted);
        all.filter(|own| **own == severity).count()
    }

    /// Puts the diagnostics in the file's order, each once. If there are too many, warnings go
    /// before errors do.
    pub fn tidy(&mut self) {
        let start = |own: &Diagnostic| own.place.as_ref().map(|place| place.offsets().start);
        // Of an error and a warning that say the same, the error stays.
        self.diagnostics
            .sort_by_key(|own| (start(own), own.line, !own.is_error()));
        self.diagnostics.dedup_by(|one, other| {
            let are_errors = one.is_error() && other.is_error() && one.place.is_some();
            start(one) == start(other) && (are_errors || one.message == other.message)
        });
        let errors = self.diagnostics.iter().filter(|own| own.is_error()).count();
        // By severity.
        let mut room = [MOST_DIAGNOSTICS.saturating_sub(errors), MOST_DIAGNOSTICS];
        self.diagnostics.retain(|own| {
            let room = &mut room[own.severity as usize];
            if *room == 0 {
                self.omitted.push(own.severity);
                return false;
            }
            *room -= 1;
            true
        });
    }
}
