//! What can go wrong, in words for the user.

use std::fmt::Display;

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
    pub fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self::Message(format!("{file}: {cause}"))
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Text that is safe in a terminal or in XML: control and direction characters are shown, not
/// obeyed.
pub fn printable(text: &str) -> String {
    const UNSHOWABLE: char = char::REPLACEMENT_CHARACTER;
    let tame = |c: char| match c {
        '\n' => c,
        '\t' => ' ',
        ..' ' => char::from_u32(0x2400 + c as u32).unwrap_or(UNSHOWABLE),
        '\u{7F}'..='\u{9F}' | '\u{FFFE}' | '\u{FFFF}' => UNSHOWABLE,
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => UNSHOWABLE,
        _ => c,
    };
    text.chars().map(tame).collect()
}
