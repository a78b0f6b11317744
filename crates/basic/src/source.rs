//! The BASICs that a listing may be written in.

use std::fmt;
use std::str::FromStr;

use typein_model::Model;

/// A BASIC that a listing may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Machine(Model),
    /// The generic Microsoft BASIC of books.
    Microsoft,
    Bbc,
}

impl FromStr for Source {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "microsoft" => Ok(Self::Microsoft),
            "bbc" => Ok(Self::Bbc),
            _ => name.parse().map(Self::Machine).map_err(|_| {
                "the dialects are zx81, spectrum, coco, vic20, microsoft and bbc".into()
            }),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Machine(model) => write!(f, "{model} BASIC"),
            Self::Microsoft => f.write_str("Microsoft BASIC"),
            Self::Bbc => f.write_str("BBC BASIC"),
        }
    }
}

/// The machines that a document names.
pub struct Mentions {
    /// The machine that the listing is said to be for, and what says so.
    pub label: Option<(Model, &'static str)>,
    /// All that the text names, first to last.
    pub named: Vec<Model>,
}
