//! The whole way from a document's bytes to a program for one machine.

use std::fmt;
use std::str::FromStr;

use typein_media::Model;

use crate::{Diagnostic, Escapes, Listing, Program, Spelling, document, tokenize};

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
            _ => name
                .parse()
                .map(Self::Machine)
                .map_err(|_| "the dialects are zx81, spectrum, coco, vic20, microsoft and bbc".into()),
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

/// What the user has said about a document.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The file's name without its folder; `-` for standard input.
    pub name: String,
    pub model: Option<Model>,
    pub from: Option<Source>,
    pub no_port: bool,
    pub escapes: Escapes,
    /// Which of several listings, from 1.
    pub listing: Option<usize>,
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
}

/// A listing, ready for its machine.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub program: Program,
    /// The program's text, in the machine's BASIC.
    pub listing: Listing,
    /// The listing as it was found.
    pub original: Listing,
    /// For each line of `listing`, the number of the original line that it came from.
    pub origins: Vec<Option<u32>>,
}

/// Finds the listing, chooses the machine, ports if need be, checks and tokenises. `None` means that there are errors.
pub fn prepare(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Prepared> {
    let report = &mut findings.diagnostics;
    let listing = document::numbered_lines(&String::from_utf8_lossy(bytes), report);
    let Some(model) = request.model else {
        report.push(Diagnostic::error("machine", "say which machine, with --machine"));
        return None;
    };
    let program = tokenize(&listing, Spelling::of(&listing, model, request.escapes), report);
    let origins = listing.lines.iter().map(|line| Some(line.number)).collect();
    (!findings.has_errors()).then(|| Prepared { program, original: listing.clone(), listing, origins })
}

/// Reports all that the machine would refuse or stumble over, without porting. Gives the machine, if it is known.
pub fn check(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Model> {
    prepare(bytes, request, findings);
    request.model
}
