//! Why something cannot be done, and the ways on that a host shows as buttons.

use std::fmt;
use std::ops::Range;

use typein_basic::{Diagnostic, Findings};
use typein_model::Model;
use typein_runner::{Error, Options, printable};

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
pub enum Choice {
    Machine(Model),
    /// One of several listings in a document, from 1.
    Listing {
        number: usize,
        title: String,
    },
    /// Run it unported, up to its first fault.
    AsItIs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub title: String,
    pub faults: Vec<Fault>,
    pub choices: Vec<Choice>,
}

impl Choice {
    pub fn label(&self) -> String {
        match self {
            Self::Machine(model) => format!("Run on the {model}"),
            Self::Listing { number, title } => format!("{number}: {}", printable(title)),
            Self::AsItIs => "Run it as it is".into(),
        }
    }

    /// Changes the options with which the file is to be opened again.
    pub fn apply(&self, options: &mut Options) {
        match self {
            Self::Machine(model) => options.model = Some(*model),
            Self::Listing { number, .. } => options.listing = Some(*number),
            Self::AsItIs => options.no_port = true,
        }
    }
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
            problem.choices = Model::ALL.map(Choice::Machine).into();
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
