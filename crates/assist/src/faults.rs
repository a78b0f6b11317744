//! What `typein check` says, with each fix as edits.

use std::ops::Range;

use typein_basic::{Choice, Code, Diagnostic, Severity};

use crate::analysis::Analysis;
use crate::edit::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Empty where something is missing. A fault of the whole text is at its start.
    pub range: Range<usize>,
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub hint: Option<String>,
    pub fixes: Vec<Fix>,
    /// Other ways to take the text, which may help.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl From<&Diagnostic> for Fault {
    fn from(diagnostic: &Diagnostic) -> Self {
        let range = diagnostic.place.as_ref().map(|place| place.offsets());
        let fix = |fix: &typein_basic::Fix| {
            let edit = Edit {
                range: range.clone()?,
                text: fix.replacement.clone(),
            };
            Some(Fix {
                title: fix.title.clone(),
                edits: vec![edit],
            })
        };
        Self {
            fixes: diagnostic.fixes.iter().filter_map(fix).collect(),
            range: range.unwrap_or_default(),
            severity: diagnostic.severity,
            code: diagnostic.code,
            message: diagnostic.message.clone(),
            hint: diagnostic.hint.clone(),
            choices: diagnostic.choices.clone(),
        }
    }
}

impl Analysis {
    /// In the order of the text.
    pub fn faults(&self) -> Vec<Fault> {
        self.findings.diagnostics.iter().map(Fault::from).collect()
    }
}
