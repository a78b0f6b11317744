//! Why something cannot be done, and the ways on that a host shows as buttons.

use std::fmt;
use std::ops::Range;

use typein_basic::{Choice, Diagnostic, Findings};
use typein_runner::{Error, printable};

/// A line of the user's text, with a part of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// In bytes.
    pub marked: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fault {
    pub message: String,
    pub hint: Option<String>,
    /// The BASIC line's number.
    pub line: Option<u32>,
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub title: String,
    pub faults: Vec<Fault>,
    pub choices: Vec<Choice>,
}

impl Fault {
    pub(crate) fn of(diagnostic: &Diagnostic) -> Self {
        let excerpt = diagnostic.place.as_ref().map(|place| {
            let text = printable(place.text());
            let offset = |column| {
                text.char_indices()
                    .nth(column)
                    .map_or(text.len(), |at| at.0)
            };
            let marked = offset(place.columns().start)..offset(place.columns().end);
            Excerpt { text, marked }
        });
        Self {
            message: printable(&diagnostic.message),
            hint: diagnostic.hint.as_deref().map(printable),
            line: diagnostic.line,
            excerpt,
        }
    }
}

impl Problem {
    pub fn new(title: &str, cause: impl fmt::Display) -> Self {
        let fault = Fault {
            message: printable(&cause.to_string()),
            ..Fault::default()
        };
        Self {
            title: printable(title),
            faults: vec![fault],
            choices: Vec::new(),
        }
    }

    /// A listing's faults, or else the error itself.
    pub fn of_findings(title: &str, error: &Error, findings: &Findings) -> Self {
        let mut problem = Self::new(title, error);
        if matches!(error, Error::Listing(_)) {
            let errors = findings.diagnostics.iter().filter(|own| own.is_error());
            problem.faults = errors.map(Fault::of).collect();
        }
        let of_faults = findings.diagnostics.iter().flat_map(|own| &own.choices);
        let of_notes = findings.notes.iter().flat_map(|own| &own.choices);
        for choice in of_faults.chain(of_notes) {
            if !problem.choices.contains(choice) {
                problem.choices.push(choice.clone());
            }
        }
        problem
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// As plain text, to copy or to log.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        for fault in &self.faults {
            writeln!(f, "{fault}")?;
            let excerpt = fault.excerpt.as_ref().map(|excerpt| &excerpt.text);
            for detail in excerpt.into_iter().chain(&fault.hint) {
                writeln!(f, "    {detail}")?;
            }
        }
        Ok(())
    }
}
