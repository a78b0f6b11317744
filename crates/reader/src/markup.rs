//! Splits a text into rows, and takes Markdown's blocks, forum tags and quoting off them.

use std::ops::Range;

use typein_basic::FileText;

use crate::excerpt::Excerpt;
use crate::judge::{is_statement, numbered};
use crate::page;
use crate::problem::Problem;

/// What takes a document's rows.
pub trait Rows {
    /// `is_code` in a fence or a `pre`, where Markdown's signs are themselves.
    fn row(&mut self, row: Excerpt, is_code: bool);

    /// The start or the end of a block of code, with the name of its language.
    fn edge(&mut self, language: &str);

    /// Whether the last row was a part of a program line.
    fn is_in_listing(&self) -> bool;
}

/// A file that is all program. It may still have come with its fence.
pub fn read_plain(file: &FileText, rows: &mut impl Rows) {
    for line in file.lines() {
        let row = &file.text()[line.clone()];
        match fence(row.trim()) {
            Some(language) => rows.edge(language),
            None => rows.row(Excerpt::copy(row, line.start), true),
        }
    }
}

pub fn read_text(file: &FileText, rows: &mut impl Rows) -> Result<(), Problem> {
    let mut is_fenced = false;
    let mut is_quoted = false;
    // Where a `pre` has started.
    let mut embedded = None;
    let read_page = |part: Range<usize>, rows: &mut dyn Rows| {
        page::read(&file.text()[part.clone()], part.start, |row| {
            rows.row(row, true)
        })
    };
    for line in file.lines() {
        let whole = Excerpt::copy(&file.text()[line.clone()], line.start);
        let row = unquoted(&whole, rows.is_in_listing() && !is_quoted);
        is_quoted = row.len() < whole.len();
        let trimmed = row.trim();
        if !is_fenced && starts_with_tag(trimmed, "<pre") {
            embedded = embedded.or(Some(line.start));
        }
        if let Some(start) = embedded {
            if row.to_ascii_lowercase().contains("</pre") {
                read_page(start..line.end, rows)?;
                embedded = None;
            }
        } else if let Some(language) = fence(trimmed) {
            is_fenced = !is_fenced;
            rows.edge(language);
        } else if let Some((code, closes)) = forum_code(trimmed) {
            rows.row(whole.part(code), true);
            if closes {
                rows.edge("");
            }
        } else if let Some(line) = decorated_line(trimmed).filter(|_| !is_fenced) {
            rows.row(whole.part(line), trimmed.starts_with('`'));
        } else {
            let is_indented = row.starts_with("    ") || row.starts_with('\t');
            rows.row(whole.part(row), is_fenced || is_indented);
        }
    }
    embedded.map_or(Ok(()), |start| read_page(start..file.text().len(), rows))
}

fn starts_with_tag(row: &str, tag: &str) -> bool {
    let start = row.get(..tag.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(tag))
}

/// A row without the `>` of a quotation. Under an unquoted line, a `>` is that line's own sign.
fn unquoted(row: &str, may_continue: bool) -> &str {
    let mut rest = row;
    while let Some(inner) = rest.trim_start().strip_prefix('>') {
        rest = inner.strip_prefix(' ').unwrap_or(inner);
    }
    let is_line = || numbered(rest).is_some_and(|(_, text)| is_statement(text));
    let is_quoted = rest.len() < row.len() && (!may_continue || is_line());
    if is_quoted { rest } else { row }
}

/// The language that a fence names.
fn fence(row: &str) -> Option<&str> {
    let rest = row.strip_prefix("```").or(row.strip_prefix("~~~"))?;
    let language = rest.trim_start_matches(['`', '~']);
    (!language.contains(['`', '"'])).then_some(language)
}

/// What is inside `[code]` or before `[/code]`, and whether the block closes.
fn forum_code(row: &str) -> Option<(&str, bool)> {
    let opening = row
        .split_once(']')
        .filter(|_| starts_with_tag(row, "[code"));
    let opened = opening.map(|(_, rest)| rest);
    let rest = opened.unwrap_or(row);
    match rest
        .strip_suffix("[/code]")
        .or(rest.strip_suffix("[/CODE]"))
    {
        Some(code) => Some((code, true)),
        None => Some((opened?, false)),
    }
}

/// A program line without the backquotes, stars or `<br>` that Markdown may put around it.
fn decorated_line(row: &str) -> Option<&str> {
    const AROUND: [(&str, &str); 7] = [
        ("", "<br>"),
        ("", "<br/>"),
        ("", "<br />"),
        ("```", "```"),
        ("`", "`"),
        ("**", "**"),
        ("<code>", "</code>"),
    ];
    let inner = AROUND.iter().fold(row, |inner, (opening, closing)| {
        let opened = inner.strip_prefix(opening);
        opened
            .and_then(|rest| rest.strip_suffix(closing))
            .unwrap_or(inner)
    });
    (inner.len() < row.len() && numbered(inner).is_some()).then_some(inner)
}
