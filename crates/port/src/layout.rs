//! Makes numbered lines of the target's statements. A line keeps its number unless lines before it need the room.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::write::end_word;
use typein_basic::Listing;
use typein_basic::dialect::Dialect;

/// A place to jump to. The first labels are the steps of the source.
pub type Label = usize;

/// Stands on each side of a label in a statement's text, until the lines have numbers.
const MARK: char = '\u{1}';

pub fn reference(label: Label) -> String {
    format!("{MARK}{label}{MARK}")
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Do(String),
    /// A statement that must end its line.
    Last(String),
    /// Goes on if a condition `holds`, and to a later label if it `fails`.
    If {
        holds: String,
        fails: String,
        otherwise: Label,
    },
    Label(Label),
    /// Starts a line, which comes from the source's line of this index.
    Line(Option<usize>),
    /// Stands for all that must be done when the variables have been cleared.
    SetUp,
}

pub struct PortedLine {
    pub number: u32,
    pub text: String,
    pub origin: Option<usize>,
}

fn referenced(pieces: &[Piece]) -> BTreeSet<Label> {
    let texts = pieces.iter().filter_map(|piece| {
        if let Piece::Do(text) | Piece::Last(text) = piece {
            Some(text)
        } else {
            None
        }
    });
    texts
        .flat_map(|text| text.split(MARK).skip(1).step_by(2))
        .filter_map(|label| label.parse().ok())
        .collect()
}

struct Layout<'a> {
    pieces: &'a [Piece],
    target: Model,
    used: BTreeSet<Label>,
    /// For each label, the first statement after it.
    places: BTreeMap<Label, usize>,
    lines: Vec<PortedLine>,
    /// For each label, the index of its line.
    starts: BTreeMap<Label, usize>,
    origin: Option<usize>,
    is_open: bool,
}

impl Layout<'_> {
    /// The most text that is put on a line, which leaves room for its number.
    fn width(&self) -> usize {
        Dialect::of(self.target)
            .longest_line
            .map_or(240, |longest| longest - 8)
    }

    fn add(&mut self, text: &str, ends_line: bool) {
        let width = self.width();
        match self.lines.last_mut() {
            Some(line) if self.is_open && line.text.len() + text.len() < width => {
                line.text.extend([":", text])
            }
            _ => self.lines.push(PortedLine {
                number: 0,
                text: text.into(),
                origin: self.origin,
            }),
        }
        self.is_open = !ends_line && self.target != Model::Zx81;
    }

    /// An IF and all that it governs as one line's text, if that can be.
    fn inline(&self, start: usize, end: usize) -> Option<String> {
        let (mut text, mut statements, mut is_ended) = (String::new(), 0, false);
        for piece in self.pieces.get(start..end)? {
            let separator = if text.is_empty() || text.ends_with("THEN ") {
                ""
            } else {
                ":"
            };
            match piece {
                Piece::Label(label) if !self.used.contains(label) || self.places[label] == end => {}
                Piece::Line(_) => is_ended = true,
                _ if is_ended
                    || statements > 0 && self.target == Model::Zx81
                    || text.len() > self.width() =>
                {
                    return None;
                }
                Piece::If {
                    holds, otherwise, ..
                } if self.places[otherwise] == end => {
                    text += &format!("{separator}IF {holds} THEN ")
                }
                Piece::Do(statement) | Piece::Last(statement) => {
                    text.extend([separator, statement]);
                    (statements, is_ended) = (statements + 1, matches!(piece, Piece::Last(_)));
                }
                _ => return None,
            }
        }
        (!text.ends_with("THEN ") && (text.len() <= self.width() || self.target.is_sinclair()))
            .then_some(text)
    }

    fn fill(&mut self) {
        let mut done = 0;
        for (at, piece) in self.pieces.iter().enumerate() {
            match piece {
                Piece::Label(label) if self.used.contains(label) => {
                    self.starts.insert(*label, self.lines.len());
                    self.is_open = false;
                }
                Piece::Line(origin) => (self.origin, self.is_open) = (*origin, false),
                _ if at < done => {}
                Piece::Do(text) | Piece::Last(text) => {
                    self.add(text, matches!(piece, Piece::Last(_)))
                }
                Piece::If {
                    fails, otherwise, ..
                } => {
                    let end = self.places[otherwise];
                    if let Some(text) = self.inline(at, end) {
                        self.add(&text, true);
                        done = end;
                    } else {
                        self.used.insert(*otherwise);
                        self.add(
                            &format!("IF {fails} THEN GOTO {}", reference(*otherwise)),
                            true,
                        );
                    }
                }
                Piece::Label(_) | Piece::SetUp => {}
            }
        }
        if self.lines.is_empty() || self.starts.values().any(|&line| line == self.lines.len()) {
            (self.origin, self.is_open) = (None, false);
            self.add(end_word(self.target), true);
        }
    }

    /// Whether every line has kept its number; `None` if there are not enough numbers.
    fn number(&mut self, original: &Listing) -> Option<bool> {
        let last = *Dialect::of(self.target).line_numbers.end();
        const ROUND_NUMBERS_END: u32 = 8000;
        let (mut previous, mut previous_origin, mut is_kept, mut follows_source) =
            (0u32, None, true, false);
        for line in &mut self.lines {
            line.number = match line.origin {
                Some(origin) if line.origin != previous_origin => {
                    is_kept &= original.lines[origin].number > previous;
                    original.lines[origin]
                        .number
                        .min(last + 1)
                        .max(previous + 1)
                }
                None if follows_source && previous < ROUND_NUMBERS_END => {
                    (previous / 1000 + 1) * 1000
                }
                None if previous_origin.is_some() => (previous / 10 + 1) * 10,
                _ => previous + 1,
            };
            (previous, previous_origin) = (line.number, line.origin.or(previous_origin));
            follows_source = line.origin.is_some();
        }
        if previous <= last {
            return Some(is_kept);
        }
        let step = [10, 5, 2, 1]
            .into_iter()
            .find(|step| self.lines.len() * step <= last as usize)?;
        self.lines
            .iter_mut()
            .zip(1..)
            .for_each(|(line, count)| line.number = count * step as u32);
        Some(false)
    }
}

/// `None` if the lines cannot be numbered, or cannot keep their numbers when they must.
pub fn lay_out(
    pieces: &[Piece],
    target: Model,
    original: &Listing,
    must_keep_numbers: bool,
) -> Option<Vec<PortedLine>> {
    let (mut places, mut next) = (BTreeMap::new(), pieces.len());
    for (at, piece) in pieces.iter().enumerate().rev() {
        match piece {
            Piece::Label(label) => drop(places.insert(*label, next)),
            Piece::Line(_) | Piece::SetUp => {}
            _ => next = at,
        }
    }
    let used = referenced(pieces);
    let mut layout = Layout {
        pieces,
        target,
        used,
        places,
        lines: Vec::new(),
        starts: BTreeMap::new(),
        origin: None,
        is_open: false,
    };
    layout.fill();
    layout
        .number(original)
        .filter(|is_kept| *is_kept || !must_keep_numbers)?;
    let Layout {
        mut lines, starts, ..
    } = layout;
    let numbers: Vec<u32> = lines.iter().map(|line| line.number).collect();
    let resolve = |(index, piece): (usize, &str)| match piece.parse::<Label>() {
        Ok(label) if index % 2 == 1 => numbers[starts[&label]].to_string(),
        _ => piece.into(),
    };
    lines
        .iter_mut()
        .for_each(|line| line.text = line.text.split(MARK).enumerate().map(resolve).collect());
    Some(lines)
}
