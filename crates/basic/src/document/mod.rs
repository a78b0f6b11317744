//! Finds the listing in a document.

use crate::{Diagnostic, Listing, SourceLine};

pub fn numbered_lines(text: &str, report: &mut Vec<Diagnostic>) -> Listing {
    let lines = text.lines().filter_map(|row| {
        let end = row.find(|c: char| !c.is_ascii_digit() && c != ' ').unwrap_or(row.len());
        Some(SourceLine::new(row[..end].replace(' ', "").parse().ok()?, &row[end..]))
    });
    Listing::typed(lines, report)
}
