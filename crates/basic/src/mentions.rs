//! What a document says of its listing's BASIC.

use std::fmt;

use crate::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Extension,
    /// The file has the form that one machine's tool gives it.
    Format,
    FileName,
    Heading,
    Remark,
}

/// The BASIC that a listing is said to be in, and what says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub source: Source,
    pub kind: LabelKind,
}

#[derive(Clone, Debug, Default)]
pub struct Mentions {
    pub label: Option<Label>,
    /// All that the text names, first to last.
    pub named: Vec<Source>,
}

impl fmt::Display for LabelKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Extension | Self::FileName => "the file's name",
            Self::Format => "the file's form",
            Self::Heading => "its heading",
            Self::Remark => "a REM",
        })
    }
}
