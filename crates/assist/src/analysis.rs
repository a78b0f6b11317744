//! A text, read and parsed once for all the questions about it.

use std::ops::Range;
use std::sync::Arc;

use typein_basic::identify::Survey;
use typein_basic::syntax::{Lexeme, Tree};
use typein_basic::{
    Choice, Code, FileText, Findings, Listing, Mentions, Request, SourceLine, Spelling,
};
use typein_model::Model;

pub struct Analysis {
    pub(crate) text: String,
    pub(crate) file: Arc<FileText>,
    request: Request,
    pub(crate) listing: Listing,
    pub(crate) spelling: Spelling,
    /// As the machine takes the listing.
    pub(crate) tree: Tree,
    pub(crate) findings: Findings,
    /// Where each line stands, and its index in the listing, in the order of the text.
    pub(crate) places: Vec<(Range<usize>, usize)>,
}

/// From the line's number to its last character.
fn range_of(line: &SourceLine) -> Option<Range<usize>> {
    let end = line.place(usize::MAX..usize::MAX)?.offsets().end;
    Some(line.number_place()?.offsets().start.min(end)..end)
}

impl Analysis {
    /// With no machine in the request, it is the one that `typein check` would choose.
    pub fn new(text: &str, request: &Request) -> Self {
        let mut findings = Findings::default();
        let (listing, mentions) = match typein_reader::read_text(text, request, &mut findings) {
            Some(document) => (document.listing, document.mentions),
            None => (Listing::default(), Mentions::default()),
        };
        let survey = Survey::new(&listing, &mentions, request);
        let nearest = || survey.attribute().source.profile().nearest;
        let verdict = survey.verdict(request.model.unwrap_or_else(nearest));
        // In an editor, a text with no listing is one that has not been written yet.
        findings
            .diagnostics
            .retain(|own| own.code != Code::NoListing);
        findings.diagnostics.extend(verdict.diagnostics());
        findings.tidy();
        let (spelling, tree) = (verdict.spelling, verdict.tree.clone());
        drop(survey);

        let lines = listing.lines.iter().enumerate();
        let placed = lines.filter_map(|(index, line)| Some((range_of(line)?, index)));
        let mut places: Vec<_> = placed.collect();
        places.sort_by_key(|(range, _)| range.start);
        Self {
            text: text.into(),
            file: FileText::new(text.into()),
            request: request.clone(),
            listing,
            spelling,
            tree,
            findings,
            places,
        }
    }

    /// One for each listing of a document that may have several, such as an article.
    pub fn of_each(text: &str, request: &Request) -> Vec<Self> {
        /// Each is a reading of the whole document.
        const MOST_LISTINGS: usize = 50;
        let whole = Self::new(text, request);
        let of_faults = whole
            .findings
            .diagnostics
            .iter()
            .flat_map(|own| &own.choices);
        let of_notes = whole.findings.notes.iter().flat_map(|own| &own.choices);
        let choices = of_faults.chain(of_notes);
        let count = choices
            .filter(|own| matches!(own, Choice::Listing { .. }))
            .count();
        if count == 0 {
            return vec![whole];
        }
        let one = |number| {
            Self::new(
                text,
                &Request {
                    listing: Some(number),
                    ..request.clone()
                },
            )
        };
        (1..=count.min(MOST_LISTINGS)).map(one).collect()
    }

    /// The same document after an edit, on the same machine.
    pub(crate) fn of_changed(&self, text: &str) -> Self {
        Self::new(
            text,
            &Request {
                model: Some(self.model()),
                ..self.request.clone()
            },
        )
    }

    /// All that reading and checking the text has found.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn has_listing(&self) -> bool {
        !self.listing.lines.is_empty()
    }

    pub fn model(&self) -> Model {
        self.spelling.model
    }

    /// Where the BASIC line with this number stands, with the number.
    pub fn line_range(&self, number: u32) -> Option<Range<usize>> {
        range_of(self.listing.line(number)?)
    }

    /// The number of the BASIC line that holds an offset, or ends just before it.
    pub fn line_at(&self, offset: usize) -> Option<u32> {
        Some(self.listing.lines[self.index_at(offset)?].number)
    }

    /// As [`Self::line_at`], but the line's index in the listing.
    pub(crate) fn index_at(&self, offset: usize) -> Option<usize> {
        let started = self.places.partition_point(|(own, _)| own.start <= offset);
        let (range, index) = self.places[..started].last()?;
        let after = self.text.get(range.end..offset.max(range.end))?;
        after.bytes().all(|byte| byte == b' ').then_some(*index)
    }

    /// The lexemes of the line with this index, each with its place.
    pub(crate) fn lexemes(&self, index: usize) -> impl Iterator<Item = (&Lexeme, Range<usize>)> {
        let line = &self.listing.lines[index];
        let lexemes = self.tree.lexemes[index].iter();
        lexemes.filter_map(|own| Some((own, line.place(own.columns.clone())?.offsets())))
    }
}
