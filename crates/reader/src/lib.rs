//! Finds the listing in a document, and keeps each character's place in it.
//!
//! `markup` or `page` makes rows, `feed` cleans them, `gather` sorts them into listings and prose,
//! and `choose` picks the program. What they decide is in lists of named rules.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod bytes;
mod choose;
mod cleaning;
mod context;
mod directives;
mod document;
mod doubts;
mod excerpt;
mod feed;
mod gather;
mod judge;
mod markup;
mod names;
mod page;
mod problem;
mod roles;
mod row;
mod rule;
#[cfg(test)]
mod tests;
mod text;
mod typography;
mod unnumbered;
mod wrapping;

use typein_basic::{Findings, Label, LabelKind, Request, Source};

pub use document::Document;
use problem::Problem;
pub use text::{Encoding, Text, decode};

const LARGEST_DOCUMENT: usize = 16 << 20;

/// Reads a file. `None` means that there is an error among the findings.
///
/// With `as_codes`, bytes over 127 that look like a machine's own graphics become escapes.
pub fn read(
    bytes: &[u8],
    request: &Request,
    as_codes: bool,
    findings: &mut Findings,
) -> Option<Document> {
    let found = find(bytes, request, as_codes, findings);
    reported(found, findings)
}

/// Reads a text. Places are offsets into that very text.
pub fn read_text(text: &str, request: &Request, findings: &mut Findings) -> Option<Document> {
    let found = within_limit(text.len()).and_then(|()| Document::of(text, request, findings));
    reported(found, findings)
}

fn reported(found: Result<Document, Problem>, findings: &mut Findings) -> Option<Document> {
    found
        .map_err(|problem| findings.diagnostics.push(problem.into()))
        .ok()
}

fn within_limit(size: usize) -> Result<(), Problem> {
    (size <= LARGEST_DOCUMENT)
        .then_some(())
        .ok_or(Problem::DocumentTooBig)
}

fn find(
    bytes: &[u8],
    request: &Request,
    as_codes: bool,
    findings: &mut Findings,
) -> Result<Document, Problem> {
    within_limit(bytes.len())?;
    if let Some((model, text)) = bytes::saved_as_tokens(bytes) {
        let name = "listed.bas".into();
        let mut document = Document::of(
            &text,
            &Request {
                name,
                ..request.clone()
            },
            findings,
        )?;
        document.mentions.label = Some(Label {
            source: Source::Machine(model),
            kind: LabelKind::Format,
        });
        return Ok(document);
    }
    bytes::other_kind(bytes).map_or(Ok(()), Err)?;
    // Half of a character of UTF-16 may be any byte.
    let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
    let head = if is_marked {
        bytes
    } else {
        bytes::before_end_of_file(bytes)
    };
    let Text { mut text, encoding } = decode(head);
    text.truncate(bytes::before_end_of_file(text.as_bytes()).len());
    if bytes::is_binary(&text) {
        return Err(Problem::NotText);
    }
    let has_codes = as_codes && !encoding.is_unicode() && bytes::has_graphics(head);
    if has_codes {
        text = encoding_rs::X_USER_DEFINED.decode(head).0.into_owned();
    }
    let document = Document::of(&text, request, findings);
    match document {
        Err(Problem::NoListing) if text.contains('\0') => Err(Problem::NotText),
        _ => Ok(Document {
            has_codes,
            ..document?
        }),
    }
}
