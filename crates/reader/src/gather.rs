//! Gathers a document's rows into listings, by the rules of `wrapping`, `roles` and `doubts`.

use std::ops::Range;

use crate::context::{Context, LeadIn};
use crate::doubts::Doubt;
use crate::judge;
use crate::problem::Problem;
use crate::roles::{Role, Standing};
use crate::row::{Gap, Join, Line, Row};
use crate::wrapping::Pair;

/// No listing has more.
pub const MOST_LINES: usize = 16_000;
const MOST_ROWS_IN_LISTINGS: usize = 400_000;
const MOST_COMPLAINTS: usize = 20;

/// What a file's name and the user's request say of how it is to be read.
#[derive(Clone, Copy)]
pub struct Manner {
    /// The file is all program: every row that starts with a digit is a line.
    pub is_plain: bool,
    pub may_be_sinclair: bool,
    pub has_escapes: bool,
}

/// One of a document's listings.
#[derive(Default)]
pub struct Candidate {
    pub lines: Vec<Line>,
    /// Each with its place in the file.
    pub complaints: Vec<(Problem, Range<usize>)>,
    pub lead_in: LeadIn,
}

pub struct Gatherer {
    manner: Manner,
    /// The last is the one that is growing. Only the first can be empty.
    candidates: Vec<Candidate>,
    gap: Gap,
    /// Numbered rows that are no statements, each with the gap before it. They wait for the next
    /// line, or for prose.
    doubtful: Vec<(Line, Gap)>,
    /// Doubtful lines that stand alone: the listing, for want of a better.
    lone: Vec<Line>,
    pub context: Context,
    has_wrapped: bool,
    rows: usize,
}

impl Gatherer {
    pub fn new(manner: Manner) -> Self {
        Self {
            manner,
            candidates: vec![Candidate::default()],
            gap: Gap::Prose,
            doubtful: Vec::new(),
            lone: Vec::new(),
            context: Context::default(),
            has_wrapped: false,
            rows: 0,
        }
    }

    pub fn finish(mut self) -> Result<(Vec<Candidate>, Context), Problem> {
        self.prose("");
        if self.rows > MOST_ROWS_IN_LISTINGS {
            return Err(Problem::ListingTooBig);
        }
        if self.candidates[0].lines.is_empty() {
            self.candidates[0].lines = self.lone;
        }
        self.candidates.retain(|own| !own.lines.is_empty());
        Ok((self.candidates, self.context))
    }

    pub fn is_in_listing(&self) -> bool {
        self.gap == Gap::Nothing
    }

    fn current(&mut self) -> &mut Candidate {
        self.candidates.last_mut().expect("there is always one")
    }

    fn last_number(&self) -> Option<u32> {
        Some(self.candidates.last()?.lines.last()?.number)
    }

    /// A row with nothing to read, which does not end a listing.
    pub fn blank(&mut self) {
        self.gap = self.gap.max(Gap::Blank);
    }

    /// Text that is not BASIC, or the edge of a block of code.
    pub fn prose(&mut self, text: &str) {
        self.settle_doubts(None);
        self.gap = Gap::Prose;
        self.context.read(text);
    }

    pub fn row(&mut self, row: Row) {
        if self.rows > MOST_ROWS_IN_LISTINGS || row.text.trim().is_empty() {
            return self.blank();
        }
        if self.is_in_listing() && self.join(&row) {
            self.rows += 1;
            return;
        }
        let is_plain = self.manner.is_plain;
        let row = if is_plain {
            row.with_spaced_number()
        } else {
            row
        };
        let standing = Standing {
            row: &row,
            gap: self.gap,
            is_plain,
            follows_doubt: !self.doubtful.is_empty(),
        };
        match standing.role() {
            Role::Line(number) => {
                let left_out = self.settle_doubts(Some(number));
                self.add(Line::new(number, &row));
                for place in left_out {
                    self.complain(Problem::NotBasic, place);
                }
            }
            Role::Doubtful(number) if self.doubtful.len() < MOST_LINES => {
                self.doubtful.push((Line::new(number, &row), self.gap));
                self.gap = Gap::Nothing;
            }
            Role::Misnumbered => {
                if let Some((written, meant)) = judge::misread_number(&row.text) {
                    let place = row.text.in_file(row.text.range_of(written));
                    self.complain(Problem::LetterInNumber(meant), place);
                }
            }
            Role::Ignored => {}
            Role::Aside => {
                self.context.read(&row.text);
                self.blank();
            }
            Role::LeftOut => {
                let problem = if is_plain {
                    Problem::NoNumber
                } else {
                    Problem::NotBasic
                };
                self.complain(problem, row.in_file());
                self.prose(&row.text);
            }
            Role::Doubtful(_) | Role::Prose => self.prose(&row.text),
        }
    }

    /// Joins a row to the line above it, if it belongs there.
    fn join(&mut self, row: &Row) -> bool {
        let is_doubtful = !self.doubtful.is_empty();
        let doubtful = self.doubtful.last_mut().map(|(line, _)| line);
        let Some(line) = doubtful.or(self
            .candidates
            .last_mut()
            .and_then(|own| own.lines.last_mut()))
        else {
            return false;
        };
        let pair = Pair {
            line,
            row,
            is_doubtful,
            is_plain: self.manner.is_plain,
            file_wraps: self.has_wrapped,
            backslash_joins: self.manner.may_be_sinclair && self.manner.has_escapes,
        };
        let Some(join) = pair.join() else {
            return false;
        };
        self.has_wrapped |= join == Join::Wrapped && line.is_full_width();
        line.join(row, join, self.manner.may_be_sinclair);
        true
    }

    /// After prose, a number that does not rise starts another listing.
    fn add(&mut self, line: Line) {
        let restarts = self.last_number().is_some_and(|last| line.number <= last);
        if restarts && self.gap == Gap::Prose && !self.manner.is_plain {
            self.candidates.push(Candidate::default());
        }
        let lead_in = self.context.take_lead_in();
        let current = self.current();
        if current.lines.is_empty() {
            current.lead_in = lead_in;
        }
        current.lines.push(line);
        self.gap = Gap::Nothing;
        self.rows += 1;
    }

    pub fn complain(&mut self, problem: Problem, place: Range<usize>) {
        let complaints = &mut self.current().complaints;
        if complaints.len() < MOST_COMPLAINTS {
            complaints.push((problem, place));
        }
    }

    /// Decides about the doubtful rows, now that a line numbered `next`, or prose, has come. Gives
    /// the places of those that are left out although they are near that line.
    fn settle_doubts(&mut self, next: Option<u32>) -> Vec<Range<usize>> {
        let gap_after = self.gap;
        let mut left_out = Vec::new();
        // A row that proves to be prose parts those after it from the listing.
        let mut least_gap = Gap::Nothing;
        for (line, gap) in std::mem::take(&mut self.doubtful) {
            self.gap = gap.max(least_gap);
            let doubt = Doubt {
                line: &line,
                previous: self.last_number(),
                gap_before: self.gap,
                next,
                gap_after,
            };
            if doubt.is_line() {
                self.add(line);
                least_gap = Gap::Nothing;
                continue;
            }
            least_gap = Gap::Prose;
            self.context.read(&line.text);
            match (doubt.is_near(), self.gap) {
                (true, Gap::Nothing) => self.complain(Problem::NotBasic, line.in_file()),
                (true, _) => left_out.push(line.in_file()),
                (false, _) => {}
            }
            if doubt.is_unmistakable() && self.lone.len() <= MOST_LINES {
                self.lone.push(line);
            }
        }
        self.gap = gap_after.max(least_gap);
        left_out
    }
}
