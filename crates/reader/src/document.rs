//! A document's program, and what the document says of it.

use std::sync::Arc;

use typein_basic::{
    Choice, Diagnostic, Escapes, FileText, Findings, Label, LabelKind, Listing, Mentions, Request,
    SavedVariable, Source,
};

use crate::choose::Field;
use crate::context::Context;
use crate::feed::Feed;
use crate::gather::{Candidate, MOST_LINES, Manner};
use crate::markup::{self, Rows};
use crate::problem::Problem;
use crate::{judge, names, page, unnumbered};

/// Even if it were all escapes, a longer listing would fit in no machine.
const LONGEST_LISTING: usize = 1 << 20;
/// Files in which every row that starts with a digit is a program line.
const PLAIN_EXTENSIONS: [&str; 4] = ["bas", "asc", "b81", "zxb"];
/// A remark this near the start may name the program's machine.
const OPENING_LINES: usize = 10;

pub struct Document {
    pub listing: Listing,
    pub mentions: Mentions,
    /// The line at which the file asks to be started.
    pub autostart: Option<u16>,
    /// Those that the file saves with its program.
    pub variables: Vec<SavedVariable>,
    /// Bytes over 127 were read as a machine's own codes, and not as text.
    pub has_codes: bool,
    /// How many listings the document has.
    pub listings: usize,
}

impl Document {
    pub(crate) fn of(
        text: &str,
        request: &Request,
        findings: &mut Findings,
    ) -> Result<Self, Problem> {
        let file = FileText::new(text.into());
        let extension = request.name.rsplit_once('.').map_or("", |(_, last)| last);
        let extension = extension.to_ascii_lowercase();
        let is_page = matches!(&*extension, "html" | "htm" | "xhtml") || page::is_page(text);
        let is_plain = PLAIN_EXTENSIONS.contains(&&*extension) && !is_page;
        let written_for = request.from.or(request.model.map(Source::Machine));
        let manner = Manner {
            is_plain,
            may_be_sinclair: written_for
                .is_none_or(|own| matches!(own, Source::Machine(model) if model.is_sinclair())),
            has_escapes: request.escapes != Escapes::None,
        };
        let mut feed = Feed::new(manner, matches!(&*extension, "md" | "markdown"));
        if is_page {
            page::read(text, 0, |row| feed.row(row, true))?;
        } else if is_plain {
            markup::read_plain(&file, &mut feed);
        } else {
            markup::read_text(&file, &mut feed)?;
        }
        let directives = feed.directives;
        let (mut candidates, mut context) = feed.gatherer.finish()?;
        let rows = feed.rows.filter(|_| is_plain || candidates.is_empty());
        if let Some(lines) =
            rows.and_then(|rows| unnumbered::lines(&rows, directives.numbering, is_plain))
        {
            candidates = vec![Candidate {
                lines,
                ..Candidate::default()
            }];
        }
        let listings = candidates.len();
        let (listing, heading) = program(candidates, &file, request, findings)?;
        let heading = if is_plain {
            context.first_alone
        } else {
            heading
        };
        let labels = [
            (names::of_extension(&extension), LabelKind::Extension),
            (names::source_in(&request.name), LabelKind::FileName),
            (directives.source, LabelKind::Format),
            (heading, LabelKind::Heading),
            (read_remarks(&listing, &mut context), LabelKind::Remark),
        ];
        let label = labels.into_iter().find_map(|(source, kind)| {
            Some(Label {
                source: source?,
                kind,
            })
        });
        Ok(Self {
            listing,
            mentions: Mentions {
                label,
                named: context.named,
            },
            autostart: directives.autostart,
            variables: directives.variables,
            has_codes: false,
            listings,
        })
    }
}

/// Reads the opening remarks, and gives the first BASIC that one names alone.
fn read_remarks(listing: &Listing, context: &mut Context) -> Option<Source> {
    let opening = listing.texts().take(OPENING_LINES);
    let remarks = opening.filter(|text| judge::starts_remark(text));
    let mut words = remarks.map(|text| &text[if text.starts_with('\'') { 1 } else { 3 }..]);
    words.clone().for_each(|text| context.read(text));
    words.find_map(names::source_in)
}

fn choices(candidates: &[Candidate], file: &FileText) -> Vec<Choice> {
    const LONGEST_TITLE: usize = 40;
    let all = candidates.iter().zip(1..);
    let choice = |(candidate, number): (&Candidate, usize)| {
        let first = &candidate.lines[0];
        let opening = || format!("{} {:.LONGEST_TITLE$}", first.number, &*first.text);
        Choice::Listing {
            number,
            file_line: file.line_at(first.number_place.start),
            title: candidate.lead_in.title.clone().unwrap_or_else(opening),
        }
    };
    all.map(choice).collect()
}

/// The indices of the listing that is the program, and of those that change it.
fn choose(
    candidates: &[Candidate],
    file: &FileText,
    request: &Request,
    findings: &mut Findings,
) -> Result<Vec<usize>, Problem> {
    let several = || Problem::SeveralListings(choices(candidates, file));
    match (request.listing, candidates.len()) {
        (_, 0) => return Err(Problem::NoListing),
        (Some(number), count) if (1..=count).contains(&number) => return Ok(vec![number - 1]),
        (Some(_), _) => return Err(several()),
        (None, 1) => return Ok(vec![0]),
        (None, _) => {}
    }
    let field = Field {
        candidates,
        model: request.model,
    };
    let chosen = field.choose().ok_or_else(several)?;
    let start = file.line_at(candidates[chosen.index].lines[0].number_place.start);
    let note = format!("took the listing at file line {start}; {}", chosen.reason);
    findings.offer(note, choices(candidates, file));
    Ok([vec![chosen.index], chosen.changes].concat())
}

/// The program, and the BASIC that its heading names.
fn program(
    mut candidates: Vec<Candidate>,
    file: &Arc<FileText>,
    request: &Request,
    findings: &mut Findings,
) -> Result<(Listing, Option<Source>), Problem> {
    let chosen = choose(&candidates, file, request, findings)?;
    let heading = candidates[chosen[0]].lead_in.heading;
    let all = chosen.iter().flat_map(|&index| &candidates[index].lines);
    let size: usize = all.clone().map(|line| line.text.len()).sum();
    if all.count() > MOST_LINES || size > LONGEST_LISTING {
        return Err(Problem::ListingTooBig);
    }
    let report = &mut findings.diagnostics;
    let mut lines = Vec::new();
    for index in chosen {
        let part = std::mem::take(&mut candidates[index]);
        for (problem, place) in part.complaints {
            report.push(Diagnostic::from(problem).at(file.place(place)));
        }
        let own = part.lines.into_iter().map(|line| line.into_source(file));
        lines.extend(Listing::typed(own, report).lines);
    }
    // A change is meant to replace its line, so that needs no warning.
    let listing = Listing::typed(lines, &mut Vec::new());
    if listing.lines.is_empty() {
        return Err(Problem::NoListing);
    }
    Ok((listing, heading))
}
