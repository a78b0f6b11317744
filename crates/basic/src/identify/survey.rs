//! A listing as each machine takes it and as a book means it, worked out when it is first needed.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use typein_model::Model;

use super::marks::Marks;
use crate::check::{Verdict, may_reach_fault};
use crate::syntax::{Grammar, Tree, parse_text, spoils_input, written_width};
use crate::{Code, Dialect, Listing, Mentions, Request, Source, Spelling};

/// A listing may have a typing error in one line of this many, and still be its machine's.
const LINES_TO_A_SLIP: usize = 10;

pub struct Survey<'a> {
    pub listing: &'a Listing,
    pub mentions: &'a Mentions,
    pub request: &'a Request,
    verdicts: [OnceCell<Verdict<'a>>; 4],
    marks: [OnceCell<Marks>; 4],
    book: OnceCell<Tree>,
}

fn faulty_lines(tree: &Tree) -> BTreeSet<usize> {
    tree.faults.iter().map(|fault| fault.line).collect()
}

impl<'a> Survey<'a> {
    pub fn new(listing: &'a Listing, mentions: &'a Mentions, request: &'a Request) -> Self {
        Self {
            listing,
            mentions,
            request,
            verdicts: Default::default(),
            marks: Default::default(),
            book: OnceCell::new(),
        }
    }

    pub fn verdict(&self, model: Model) -> &Verdict<'a> {
        let verdict = || Verdict::of(self.listing, model, self.request.escapes);
        self.verdicts[model as usize].get_or_init(verdict)
    }

    /// As the grammar of books takes it, which has the forms of every dialect.
    pub(super) fn book(&self) -> &Tree {
        self.book
            .get_or_init(|| parse_text(self.listing, Grammar::BOOK, None))
    }

    pub(super) fn marks(&self, model: Model) -> &Marks {
        self.marks[model as usize].get_or_init(|| {
            let verdict = self.verdict(model);
            let is_read = verdict.tree.faults.len() <= self.book().faults.len();
            let tree = if is_read { &verdict.tree } else { self.book() };
            Marks::of(self.listing, tree, verdict.spelling)
        })
    }

    /// Whether the listing shows a machine's own addresses or escapes.
    pub fn uses_hardware_of(&self, model: Model) -> bool {
        self.marks(model).has_hardware()
    }

    /// Whether it is labelled for a machine, or uses that machine's words, addresses or escapes.
    pub fn claims(&self, model: Model) -> bool {
        let label = self.mentions.label.map(|label| label.source);
        let is_only_sinclairs = || !self.fits(Model::Coco) && !self.fits(Model::Vic20);
        label == Some(Source::Machine(model))
            || self.marks(model).has_any()
            || model.is_sinclair() && self.fits(model) && is_only_sinclairs()
    }

    /// The faults that leave no doubt of whose listing it is.
    fn excused(&self, model: Model) -> &'static [Code] {
        if model == Model::Vic20 && self.marks(model).escapes > 0 {
            &[Code::Character, Code::LineNumber, Code::Escape]
        } else {
            &[Code::Character, Code::LineNumber]
        }
    }

    pub fn fits(&self, model: Model) -> bool {
        self.verdict(model).fits_but_for(self.excused(model))
    }

    /// Whether the machine refuses only a few lines, which no other BASIC explains or which never
    /// run.
    pub fn fits_but_for_slips(&self, model: Model) -> bool {
        let verdict = self.verdict(model);
        let faulty = faulty_lines(&verdict.tree);
        let are_few = faulty.len() <= 1 + self.listing.lines.len() / LINES_TO_A_SLIP;
        let is_foreign = !verdict.accidents.is_empty() || !verdict.other_meanings.is_empty();
        let are_slips =
            || faulty.is_subset(&faulty_lines(self.book())) || !may_reach_fault(&verdict.tree);
        !faulty.is_empty() && are_few && !is_foreign && are_slips()
    }

    /// Whether its text is laid out for a wider screen than the machine has.
    pub fn is_too_wide_for(&self, model: Model) -> bool {
        let tree = &self.verdict(model).tree;
        let dialect = Dialect::of(model);
        let columns = Source::Machine(model).profile().columns;
        written_width(tree) > Some(columns) || dialect.reads_prompt && spoils_input(tree, columns)
    }

    /// The escapes that a listing in this BASIC seems to use. In a book, `%` and `#` are
    /// themselves.
    pub(super) fn spelling_for(&self, source: Source) -> Option<Spelling> {
        let has = |sign: char| self.listing.texts().any(|text| text.contains(sign));
        let model = match source {
            Source::Machine(Model::Zx81) if !has('\\') && !self.uses_hardware_of(Model::Zx81) => {
                return None;
            }
            Source::Machine(model) => model,
            Source::C64 => Model::Vic20,
            Source::Mc10 | Source::Trs80 => Model::Coco,
            _ => has('{').then_some(Model::Vic20)?,
        };
        let verdict = self.verdict(model);
        let is_sound = verdict
            .spelling_errors()
            .all(|own| own.code != Code::Escape);
        (is_sound || self.excused(model).contains(&Code::Escape)).then_some(verdict.spelling)
    }

    /// Whether the books' grammar and the machine's refuse the same lines.
    pub(super) fn agrees_on_faults(&self, tree: &Tree, model: Model) -> bool {
        faulty_lines(tree) == faulty_lines(&self.verdict(model).tree)
    }
}
