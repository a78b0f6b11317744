//! A listing as one machine takes it.

use std::collections::BTreeSet;
use std::ops::Range;

use typein_model::Model;

use super::{accidents, hints};
use crate::syntax::{Statement, Step, Token, Tree, parse_stored};
use crate::{Code, Diagnostic, Escapes, Listing, Program, Spelling};

pub struct Verdict<'a> {
    pub listing: &'a Listing,
    pub spelling: Spelling,
    pub program: Program,
    pub tree: Tree,
    /// From the tokenizer.
    pub spelling_faults: Vec<Diagnostic>,
    /// Warnings of what is valid here, but was surely written for another BASIC.
    pub accidents: Vec<Diagnostic>,
    /// Warnings of what is this machine's BASIC, but was probably meant as another's.
    pub other_meanings: Vec<Diagnostic>,
}

impl<'a> Verdict<'a> {
    pub fn of(listing: &'a Listing, model: Model, escapes: Escapes) -> Self {
        let spelling = Spelling::of_lines(listing.texts(), model, escapes);
        let reading = parse_stored(listing, spelling);
        Self {
            listing,
            spelling,
            accidents: accidents::find(listing, &reading.tree, model),
            other_meanings: accidents::other_meanings(listing, &reading.tree, model),
            program: reading.program,
            tree: reading.tree,
            spelling_faults: reading.diagnostics,
        }
    }

    pub fn model(&self) -> Model {
        self.spelling.model
    }

    /// Whether it reads as if written for this machine, but for faults with the `excused` codes.
    pub fn fits_but_for(&self, excused: &[Code]) -> bool {
        let is_excused = |fault: &Diagnostic| excused.contains(&fault.code);
        self.tree.faults.is_empty()
            && self.accidents.is_empty()
            && self.other_meanings.iter().all(is_excused)
            && self.spelling_errors().all(is_excused)
    }

    pub fn is_valid(&self) -> bool {
        self.fits_but_for(&[Code::OtherMeaning])
    }

    pub fn spelling_errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.spelling_faults.iter().filter(|own| own.is_error())
    }

    pub fn fault_count(&self) -> usize {
        self.tree.faults.len()
            + self.accidents.len()
            + self.other_meanings.len()
            + self.spelling_errors().count()
    }

    /// The errors of syntax, each with the best hint that there is.
    pub fn syntax_errors(&self) -> Vec<Diagnostic> {
        // A Sinclair's tokenizer has said more about these.
        let explained: BTreeSet<u32> = (self.spelling_faults.iter())
            .filter(|fault| matches!(fault.code, Code::Quote | Code::Escape))
            .filter_map(|fault| fault.line)
            .collect();
        let faults = self.tree.faults.iter();
        faults
            .filter(|fault| !explained.contains(&self.listing.lines[fault.line].number))
            .map(|fault| hints::explain(self.listing, fault, Some(self.model())))
            .collect()
    }

    pub(super) fn blame(
        &self,
        line: usize,
        columns: Range<usize>,
        diagnostic: impl Into<Diagnostic>,
    ) -> Diagnostic {
        self.listing.lines[line].blame(columns, diagnostic)
    }

    /// Blames the first use of a name in a statement, or else the statement.
    pub(super) fn blame_name(
        &self,
        step: &Step,
        name: &str,
        diagnostic: impl Into<Diagnostic>,
    ) -> Diagnostic {
        let lexemes = &self.tree.lexemes[step.line];
        let first = lexemes.partition_point(|own| own.columns.start < step.columns.start);
        let found = (lexemes[first..].iter())
            .take_while(|own| own.columns.start < step.columns.end)
            .find(|own| matches!(&own.token, Token::Name(own) if own == name));
        let columns = found.map_or(&step.columns, |lexeme| &lexeme.columns);
        self.blame(step.line, columns.clone(), diagnostic)
    }

    pub(super) fn has_faults(&self) -> bool {
        self.tree.statements().any(|own| *own == Statement::Faulty)
    }
}
