//! Faults and warnings, each with its place in the user's file.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

/// A stretch of one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub file_line: usize,
    pub text: String,
    /// In characters, from 0.
    pub columns: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A lasting name for this kind of fault.
    pub code: &'static str,
    pub message: String,
    pub hint: Option<String>,
    /// The BASIC line's number.
    pub line: Option<u32>,
    pub place: Option<Place>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            hint: None,
            line: None,
            place: None,
        }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(code, message)
        }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// What there is to tell the user.
#[derive(Debug, Default)]
pub struct Findings {
    /// Decisions made for the user, a line each: which machine, which listing, a port.
    pub notes: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Findings {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Puts the diagnostics in the file's order, each once.
    pub fn tidy(&mut self) {
        let place = |own: &Diagnostic| {
            own.place
                .as_ref()
                .map(|place| (place.file_line, place.columns.start))
        };
        self.diagnostics.sort_by_key(|own| (place(own), own.line));
        self.diagnostics.dedup_by(|one, other| {
            place(one) == place(other)
                && (one.is_error() && other.is_error() && place(one).is_some()
                    || one.message == other.message)
        });
    }
}
