//! Finds the listing in a document.

mod decode;
mod gather;
mod html;
mod markup;
mod mentions;
mod rows;

use std::collections::HashSet;

use typein_model::Model;

use gather::{Candidate, Gatherer};
use typein_basic::Mentions;
use typein_basic::listing::Row;
use typein_basic::{Diagnostic, Escapes, Findings, Listing, Place, Request};

const LARGEST_DOCUMENT: usize = 16 << 20;
/// Even if it were all escapes, a longer listing would fit in no machine.
const LONGEST_LISTING: usize = 1 << 20;
const MOST_LINES: usize = 16_000;
const MOST_LISTINGS_NAMED: usize = 12;
/// Files in which every line that starts with a digit is a program line.
const PLAIN_EXTENSIONS: [&str; 4] = ["bas", "asc", "b81", "zxb"];

pub struct Document {
    pub listing: Listing,
    pub mentions: Mentions,
}

pub fn read(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Document> {
    find(bytes, request, findings)
        .map_err(|error| findings.diagnostics.push(*error))
        .ok()
}

fn find(
    bytes: &[u8],
    request: &Request,
    findings: &mut Findings,
) -> Result<Document, Box<Diagnostic>> {
    if bytes.len() > LARGEST_DOCUMENT {
        return Err(Diagnostic::error("limit", "the document is over the limit of 16 MiB").into());
    }
    let extension = request
        .name
        .rsplit_once('.')
        .map_or(String::new(), |(_, last)| last.to_ascii_lowercase());
    let text = decode::decode(bytes)?;
    let gatherer = Gatherer::new(gather::Rules {
        is_plain: PLAIN_EXTENSIONS.contains(&extension.as_str()) && !html::is_page(&text),
        is_sinclair: request.model.is_none_or(Model::is_sinclair),
        has_escapes: request.escapes != Escapes::None,
    });
    let is_html = matches!(extension.as_str(), "html" | "htm" | "xhtml") || html::is_page(&text);
    let (mut candidates, first_named) = markup::feed(&text, is_html, gatherer).finish()?;
    let chosen = choose(&candidates, request.listing, &mut findings.notes)?;
    let Candidate {
        lines,
        diagnostics,
        heading,
        ..
    } = candidates.swap_remove(chosen);
    if lines.len() > MOST_LINES
        || lines.iter().map(|line| line.text.len()).sum::<usize>() > LONGEST_LISTING
    {
        return Err(too_big());
    }
    findings.diagnostics.extend(diagnostics);
    let listing = Listing::typed(lines, &mut findings.diagnostics);
    if listing.lines.is_empty() {
        return Err(no_listing());
    }
    Ok(Document {
        mentions: mentions::mentions(&request.name, &listing, heading, first_named),
        listing,
    })
}

fn too_big() -> Box<Diagnostic> {
    Diagnostic::error("limit", "the listing is too big for any of the machines").into()
}

fn no_listing() -> Box<Diagnostic> {
    let hint = "a program line is a number and then a statement, like `10 PRINT \"HELLO\"`";
    Diagnostic::error("no-listing", "no listing found")
        .hint(hint)
        .into()
}

/// Ties a diagnostic to a whole row of the file.
fn at_row(row: &Row, diagnostic: Diagnostic) -> Diagnostic {
    let columns = row.text.chars().take_while(|&c| c == ' ').count()..row.text.chars().count();
    Diagnostic {
        place: Some(Place {
            file_line: row.file_line,
            text: row.text.clone(),
            columns,
        }),
        ..diagnostic
    }
}

fn choose(
    candidates: &[Candidate],
    wanted: Option<usize>,
    notes: &mut Vec<String>,
) -> Result<usize, Box<Diagnostic>> {
    let count = candidates.len();
    let start = |candidate: &Candidate| candidate.lines[0].file_line().unwrap_or(0).to_string();
    let longest = (0..count)
        .max_by_key(|&index| candidates[index].lines.len())
        .ok_or_else(no_listing)?;
    match wanted {
        Some(number) if (1..=count).contains(&number) => return Ok(number - 1),
        None if count == 1 => return Ok(0),
        None if has_drafts(candidates, longest) => {
            let start = start(&candidates[longest]);
            notes.push(format!(
                "took the listing at file line {start}; the shorter ones are its drafts"
            ));
            return Ok(longest);
        }
        _ => {}
    }
    let mut starts: Vec<String> = candidates
        .iter()
        .take(MOST_LISTINGS_NAMED)
        .map(start)
        .collect();
    starts.extend((count > MOST_LISTINGS_NAMED).then(|| "so on".into()));
    let found = match starts.split_last() {
        Some((last, others @ [_, ..])) => {
            format!(
                "there are {count} listings, which start at file lines {} and {last}",
                others.join(", ")
            )
        }
        _ => "there is only one listing".into(),
    };
    let hint = format!("choose one with `--listing N`, from 1 to {count}");
    Err(Diagnostic::error("several-listings", found)
        .hint(hint)
        .into())
}

/// Whether the longest listing repeats lines of another. Lines that any program might have count only in bulk.
fn has_drafts(candidates: &[Candidate], longest: usize) -> bool {
    let key = |line: &typein_basic::SourceLine| {
        (line.number, line.text.replace(' ', "").to_ascii_uppercase())
    };
    let own: HashSet<(u32, String)> = candidates[longest].lines.iter().map(key).collect();
    let is_common = |text: &str| {
        ["CLS", "END", "STOP", "RETURN", "PRINT"].contains(&text) || text.starts_with("NEXT")
    };
    candidates
        .iter()
        .enumerate()
        .filter(|(index, _)| *index != longest)
        .any(|(_, other)| {
            let repeated: Vec<_> = other
                .lines
                .iter()
                .map(key)
                .filter(|line| own.contains(line))
                .collect();
            repeated.iter().any(|(_, text)| !is_common(text))
                || repeated.len() * 2 > other.lines.len()
        })
}
