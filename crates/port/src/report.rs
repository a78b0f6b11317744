//! Gathers a port's refusals and warnings, each at its place in the listing.

use typein_basic::syntax::Span;
use typein_basic::{Choice, Diagnostic, Listing, Source};
use typein_model::Model;

use crate::meaning::Meaning;
use crate::problem::{Refusal, Warning};
use crate::tree::Step;

const MOST_DIAGNOSTICS: usize = 200;

#[derive(Clone)]
pub struct Report<'a> {
    listing: &'a Listing,
    meaning: &'a Meaning,
    target: Model,
    warned: Vec<Warning>,
    pub diagnostics: Vec<Diagnostic>,
    pub has_errors: bool,
}

impl<'a> Report<'a> {
    pub fn new(listing: &'a Listing, meaning: &'a Meaning, target: Model) -> Self {
        Self {
            listing,
            meaning,
            target,
            warned: Vec::new(),
            diagnostics: Vec::new(),
            has_errors: false,
        }
    }

    fn add(&mut self, line: usize, columns: &Span, diagnostic: Diagnostic) {
        self.diagnostics
            .push(self.listing.lines[line].blame(columns.clone(), diagnostic));
    }

    /// Gives a warning where it first applies.
    pub fn warn(&mut self, step: &Step, warning: Warning) {
        if self.diagnostics.len() < MOST_DIAGNOSTICS && !self.warned.contains(&warning) {
            self.add(step.line, &step.columns, warning.diagnostic(self.target));
            self.warned.push(warning);
        }
    }

    pub fn refuse(&mut self, step: &Step, refusal: &Refusal) {
        if self.has_errors && self.diagnostics.len() >= MOST_DIAGNOSTICS {
            return;
        }
        self.has_errors = true;
        let target = self.target;
        let error = refusal.diagnostic(target);
        let error = match self.meaning.home {
            Some(home) if home != target && self.meaning.is_native => error
                .hint(format!("it runs as it is on the {home}"))
                .choice(Choice::Machine(home)),
            None if !self.meaning.is_foreign() => error
                .hint(format!("if the listing is meant for the {target}, say so"))
                .choice(Choice::From(Source::Machine(target))),
            _ => error,
        };
        self.add(step.line, &step.columns, error);
    }

    /// Refuses a whole line, or with none the whole listing.
    pub fn refuse_line(&mut self, line: Option<usize>, refusal: &Refusal) {
        self.has_errors = true;
        let error = refusal.diagnostic(self.target);
        match line {
            Some(line) => self.add(
                line,
                &(0..self.listing.lines[line].text.chars().count()),
                error,
            ),
            None => self.diagnostics.push(error),
        }
    }
}
