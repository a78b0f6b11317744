//! A machine in use: loading, starting, typing, reading the screen, scripts and the debugger.
//!
//! This crate is a part of `typein`, and its interface may change with any release. The lasting interface is the
//! `typein` crate's.

mod activity;
pub mod capture;
mod cassette;
mod cursor;
pub mod debugger;
pub mod diagnostics;
pub mod files;
mod firmware;
mod fit;
pub use typein_programs as games;
mod load;
mod screen;
pub mod script;
mod session;
mod snapshot;
mod start;
mod system;
mod tracer;
mod typist;
mod variables;

pub use activity::{Activity, Observer};
pub use cassette::Saved;
pub use cursor::CursorWatch;
pub use firmware::{OwnRom, SOCKETS, Socket};
pub use load::{Content, Loaded, Options, Progress};
pub use screen::{Cell, Screen};
pub use session::{Event, Session};
pub use snapshot::Checkpoint;
pub use system::Report;
pub use tracer::{LineCost, Tracer};
pub use variables::{Value, Variable};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Message(String),
    /// The faults are among the findings that the caller passed in.
    #[error("{0}: the listing has errors")]
    Listing(String),
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    /// A fault in a file.
    pub fn in_file(file: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::Message(format!("{file}: {cause}"))
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Text that is safe in a terminal or in XML: control and direction characters are shown, not obeyed.
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\n' => c,
        '\t' => ' ',
        ..' ' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{FFFD}'),
        '\u{7F}'..='\u{9F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2066}'..='\u{2069}'
        | '\u{FFFE}'
        | '\u{FFFF}' => '\u{FFFD}',
        _ => c,
    };
    text.chars().map(tame).collect()
}
