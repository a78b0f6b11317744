//! Faults and warnings, each with its place in the user's file.
//!
//! Each crate has an enum of the problems that it finds, with their wording beside it. A
//! `Diagnostic` is one of those, put into words that suit a terminal, a window and a browser.

use std::fmt;

use serde::Serialize;

use crate::file::Place;
use crate::request::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

macro_rules! codes {
    ($($code:ident $name:literal,)*) => {
        /// A kind of diagnostic.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            /// Its lasting name, which `check` shows and writes into JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)*
                }
            }
        }
    };
}

codes! {
    Syntax "syntax",
    Type "type",
    Quote "quote",
    Number "number",
    Character "character",
    Escape "escape",
    LineNumber "line-number",
    NoListing "no-listing",
    SeveralListings "several-listings",
    Limit "limit",
    TooBig "too-big",
    MissingLine "missing-line",
    ComputedJump "computed-jump",
    NextWithoutFor "next-without-for",
    UnsetVariable "unset-variable",
    KeywordInName "keyword-in-name",
    NameClash "name-clash",
    OtherDialect "other-dialect",
    OtherMeaning "other-meaning",
    LongLine "long-line",
    KeywordInString "keyword-in-string",
    PerCent "per-cent",
    DuplicateLine "duplicate-line",
    LeftOut "left-out",
    Unportable "unportable",
    Assumed "assumed",
    StandIn "stand-in",
    Damaged "damaged",
    OtherMachine "other-machine",
}

/// Other text for a diagnostic's place, which mends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub replacement: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub hint: Option<String>,
    /// Other ways to take the document, which may help.
    pub choices: Vec<Choice>,
    pub fixes: Vec<Fix>,
    /// The BASIC line's number.
    pub line: Option<u32>,
    pub place: Option<Place>,
}

impl Diagnostic {
    pub fn error(code: Code, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            hint: None,
            choices: Vec::new(),
            fixes: Vec::new(),
            line: None,
            place: None,
        }
    }

    pub fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::error(code, message).into_warning()
    }

    pub fn into_warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn choice(mut self, choice: Choice) -> Self {
        self.choices.push(choice);
        self
    }

    pub fn fix(mut self, title: impl Into<String>, replacement: impl Into<String>) -> Self {
        self.fixes.push(Fix {
            title: title.into(),
            replacement: replacement.into(),
        });
        self
    }

    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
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
