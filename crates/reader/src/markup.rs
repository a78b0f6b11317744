//! Takes Markdown, forum tags, quoting and an editor's line counts off a document's rows.

use super::decode::as_typed;
use super::gather::Gatherer;
use super::{html, rows};

pub fn feed(text: &str, is_html: bool, mut gatherer: Gatherer) -> Gatherer {
    if is_html {
        html::render(text, 1, |file_line, row| {
            take(&mut gatherer, file_line, row)
        });
        return gatherer;
    }
    let (mut fenced, mut embedded) = (false, None::<(usize, String)>);
    for (row, file_line) in text.lines().zip(1..) {
        if gatherer.rules.is_plain {
            gatherer.row(file_line, as_typed(row));
            continue;
        }
        let row = unquoted(
            row,
            gatherer.is_in_listing() && !gatherer.is_quoted,
            &mut gatherer.is_quoted,
        );
        let trimmed = row.trim();
        if !fenced && embedded.is_none() && starts_with_tag(trimmed, "<pre") {
            embedded = Some((file_line, String::new()));
        }
        if let Some((_, page)) = &mut embedded {
            page.extend([row, "\n"]);
            if row.to_ascii_lowercase().contains("</pre") {
                flush(&mut gatherer, embedded.take());
            }
        } else if let Some(language) = fence(trimmed) {
            fenced = !fenced;
            gatherer.prose(language);
        } else if let Some(code) = forum_code(trimmed) {
            take(&mut gatherer, file_line, code);
            if trimmed.to_ascii_lowercase().ends_with("[/code]") {
                gatherer.prose("");
            }
        } else {
            take(
                &mut gatherer,
                file_line,
                if fenced { row } else { undecorated(row) },
            );
        }
    }
    flush(&mut gatherer, embedded);
    gatherer
}

fn flush(gatherer: &mut Gatherer, embedded: Option<(usize, String)>) {
    if let Some((first_line, page)) = embedded {
        html::render(&page, first_line, |file_line, row| {
            take(gatherer, file_line, row)
        });
    }
}

fn take(gatherer: &mut Gatherer, file_line: usize, row: &str) {
    let mut row = as_typed(row);
    if let Some((count, length)) = line_count(&row)
        && (count == gatherer.line_count + 1 || count == 1 || !gatherer.is_in_listing())
    {
        gatherer.line_count = count;
        row.replace_range(..length, &" ".repeat(length));
    }
    gatherer.row(file_line, row);
}

/// The count that an editor or a forge shows before a program line, and its length.
fn line_count(row: &str) -> Option<(u32, usize)> {
    let (count, rest) = rows::numbered(row)?;
    let rest = rest.trim_start_matches(['.', ':', '|', ')']);
    let (_, statement) = rows::numbered(rest)?;
    rows::is_statement(statement).then_some((count, row.len() - rest.len()))
}

fn starts_with_tag(row: &str, tag: &str) -> bool {
    row.get(..tag.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(tag))
}

/// A row without the `>` of a quotation. Under an unquoted line, a `>` is that line's own sign.
fn unquoted<'a>(row: &'a str, is_continuation: bool, is_quoted: &mut bool) -> &'a str {
    let mut rest = row;
    while let Some(inner) = rest.trim_start().strip_prefix('>') {
        rest = inner.strip_prefix(' ').unwrap_or(inner);
    }
    let is_line = rows::numbered(rest).is_some_and(|(_, statement)| rows::is_statement(statement));
    *is_quoted = rest.len() < row.len() && (is_line || !is_continuation);
    if *is_quoted { rest } else { row }
}

/// The language that a fence names.
fn fence(row: &str) -> Option<&str> {
    let language = row
        .strip_prefix("```")
        .or(row.strip_prefix("~~~"))?
        .trim_start_matches(['`', '~']);
    (!language.contains('`')).then_some(language)
}

fn forum_code(row: &str) -> Option<&str> {
    let opened = starts_with_tag(row, "[code")
        .then(|| row.split_once(']'))
        .flatten()
        .map(|(_, rest)| rest);
    let rest = opened.unwrap_or(row);
    rest.strip_suffix("[/code]")
        .or(rest.strip_suffix("[/CODE]"))
        .or(opened)
}

/// A program line without the backquotes, stars or `<br>` that Markdown may put around it.
fn undecorated(row: &str) -> &str {
    let mut inner = row.trim();
    inner = ["<br>", "<br/>", "<br />"]
        .iter()
        .find_map(|tag| inner.strip_suffix(tag))
        .unwrap_or(inner);
    for (opening, closing) in [
        ("```", "```"),
        ("`", "`"),
        ("**", "**"),
        ("<code>", "</code>"),
    ] {
        inner = inner
            .strip_prefix(opening)
            .and_then(|rest| rest.strip_suffix(closing))
            .unwrap_or(inner);
    }
    let is_changed = inner.len() < row.trim().len();
    if is_changed && rows::numbered(inner).is_some() {
        inner
    } else {
        row
    }
}
