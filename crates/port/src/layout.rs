//! Makes numbered lines of the target's statements.
//! A line keeps its number unless lines before it need the room.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::{Dialect, Listing};

use crate::code::{Clause, Instruction, Line, Piece};
use crate::target::Target;
use crate::tree::{Expr, Label};
use crate::write::Writer;

/// Subroutines start at a round thousand if the program ends before this.
const ROUND_NUMBERS_END: u32 = 8000;

pub struct Layout {
    pub lines: Vec<Line>,
    /// For each label that is used, the index of its line.
    starts: BTreeMap<Label, usize>,
}

struct Filler<'a> {
    pieces: &'a [Piece],
    target: &'a Target,
    writer: Writer<'a>,
    /// The most text that is put on a line, which leaves room for its number.
    width: usize,
    used: BTreeSet<Label>,
    /// For each label, the first statement after it.
    places: BTreeMap<Label, usize>,
    layout: Layout,
    origin: Option<usize>,
    /// The length of the last line, if it can take more.
    open: Option<usize>,
}

fn used_labels(pieces: &mut [Piece]) -> BTreeSet<Label> {
    let mut used = BTreeSet::new();
    for expr in pieces.iter_mut().flat_map(Piece::expressions_mut) {
        expr.walk(&mut |part| {
            if let Expr::Line(label) = part {
                used.insert(*label);
            }
        });
    }
    used
}

impl Filler<'_> {
    fn add(&mut self, clauses: Vec<Clause>) {
        let ends_line = clauses
            .iter()
            .any(|clause| matches!(clause, Clause::If(_) | Clause::Do(Instruction::Remark(_))));
        let mut length = self.writer.line(&clauses).len();
        match (self.layout.lines.last_mut(), self.open) {
            (Some(line), Some(before)) if before + length < self.width => {
                line.clauses.extend(clauses);
                length += before + 1;
            }
            _ => self.layout.lines.push(Line {
                number: 0,
                clauses,
                origin: self.origin,
            }),
        }
        self.open = (!ends_line && self.target.has_colons).then_some(length);
    }

    /// An IF and all that it governs as one line, if that can be.
    fn inline(&self, start: usize, end: usize) -> Option<Vec<Clause>> {
        let mut clauses = Vec::new();
        let mut length = 0;
        let mut is_ended = false;
        for piece in self.pieces.get(start..end)? {
            let clause = match piece {
                Piece::Label(label) if !self.used.contains(label) || self.places[label] == end => {
                    continue;
                }
                Piece::Line(_) => {
                    is_ended = true;
                    continue;
                }
                _ if is_ended || length > self.width => return None,
                Piece::If {
                    holds, otherwise, ..
                } if self.places[otherwise] == end => Clause::If(holds.clone()),
                Piece::Do(instruction) => {
                    is_ended =
                        matches!(instruction, Instruction::Remark(_)) || !self.target.has_colons;
                    Clause::Do(instruction.clone())
                }
                _ => return None,
            };
            length += self.writer.line(std::slice::from_ref(&clause)).len() + 1;
            clauses.push(clause);
        }
        let fits = length <= self.width + 1 || self.target.is_sinclair();
        (fits && matches!(clauses.last(), Some(Clause::Do(_)))).then_some(clauses)
    }

    fn fill(&mut self) {
        let mut done = 0;
        for (at, piece) in self.pieces.iter().enumerate() {
            match piece {
                Piece::Label(label) if self.used.contains(label) => {
                    self.layout.starts.insert(*label, self.layout.lines.len());
                    self.open = None;
                }
                Piece::Line(origin) => {
                    self.origin = *origin;
                    self.open = None;
                }
                _ if at < done => {}
                Piece::Do(instruction) => self.add(vec![Clause::Do(instruction.clone())]),
                Piece::If {
                    fails, otherwise, ..
                } => {
                    let end = self.places[otherwise];
                    let acts = |piece: &Piece| matches!(piece, Piece::Do(_));
                    if end > at && !self.pieces[at..end].iter().any(acts) {
                        continue;
                    }
                    if let Some(clauses) = self.inline(at, end) {
                        self.add(clauses);
                        done = end;
                    } else {
                        self.used.insert(*otherwise);
                        self.add(vec![
                            Clause::If(fails.clone()),
                            Clause::Do(Instruction::go_to(*otherwise)),
                        ]);
                    }
                }
                Piece::Label(_) | Piece::SetUp => {}
            }
        }
    }
}

impl Layout {
    /// Puts statements on lines, which have no numbers yet.
    pub fn new(mut pieces: Vec<Piece>, target: &Target) -> Self {
        let mut places = BTreeMap::new();
        let mut next = pieces.len();
        for (at, piece) in pieces.iter().enumerate().rev() {
            match piece {
                Piece::Label(label) => drop(places.insert(*label, next)),
                Piece::Line(_) | Piece::SetUp => {}
                _ => next = at,
            }
        }
        let longest = Dialect::of(target.model).longest_line;
        let mut filler = Filler {
            used: used_labels(&mut pieces),
            pieces: &pieces,
            target,
            writer: Writer::measuring(target),
            width: longest.map_or(240, |longest| longest - 8),
            places,
            layout: Self {
                lines: Vec::new(),
                starts: BTreeMap::new(),
            },
            origin: None,
            open: None,
        };
        filler.fill();
        filler.layout.close(target);
        filler.layout
    }

    /// Adds a last line if some jump goes past all the others.
    fn close(&mut self, target: &Target) {
        if self.lines.is_empty() || self.starts.values().any(|&line| line == self.lines.len()) {
            let clauses = vec![Clause::Do(Instruction::Plain(
                target.end_word(),
                Vec::new(),
            ))];
            self.lines.push(Line {
                number: 0,
                clauses,
                origin: None,
            });
        }
    }

    /// Whether every line has kept its number; `None` if there are not enough numbers.
    pub fn number(&mut self, original: &Listing, target: &Target) -> Option<bool> {
        let last = *Dialect::of(target.model).line_numbers.end();
        let mut previous = 0;
        let mut previous_origin = None;
        let mut is_kept = true;
        let mut follows_source = false;
        for line in &mut self.lines {
            line.number = match line.origin {
                Some(origin) if line.origin != previous_origin => {
                    let own = original.lines[origin].number;
                    is_kept &= own > previous;
                    own.min(last + 1).max(previous + 1)
                }
                None if follows_source && previous < ROUND_NUMBERS_END => {
                    (previous / 1000 + 1) * 1000
                }
                None if previous_origin.is_some() && previous < ROUND_NUMBERS_END => {
                    (previous / 10 + 1) * 10
                }
                _ => previous + 1,
            };
            previous = line.number;
            previous_origin = line.origin.or(previous_origin);
            follows_source = line.origin.is_some();
        }
        if previous <= last {
            return Some(is_kept);
        }
        let step = [10, 5, 2, 1]
            .into_iter()
            .find(|step| self.lines.len() as u32 * step <= last)?;
        self.renumber(step, step);
        Some(false)
    }

    fn renumber(&mut self, first: u32, step: u32) {
        for (line, count) in self.lines.iter_mut().zip(0..) {
            line.number = first + count * step;
        }
    }

    pub fn number_of(&self, label: Label) -> u32 {
        self.lines[self.starts[&label]].number
    }
}
