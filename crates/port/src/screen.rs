//! What a port must know about the screen: where the cursor can be, and how places fit on a smaller one.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::normal::Normal;
use super::ranges::Ranges;
use super::source::{Family, Traits};
use crate::tree::Flow;
use crate::tree::{Expr, Item, Statement};
use typein_basic::flow::Analysis;

/// The rows that a Sinclair prints on.
const SINCLAIR_ROWS: usize = 22;
const ASSUMED_WIDTH_OF_A_NUMBER: f64 = 14.0;
const ASSUMED_WIDTH_OF_A_STRING: f64 = 64.0;
const MOST_ROWS_KEPT_FREE: usize = 9;

pub fn columns(model: Model) -> usize {
    if model == Model::Vic20 { 22 } else { 32 }
}

/// The furthest that the cursor can be.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    row: usize,
    pub column: usize,
}

/// How one axis is squeezed.
#[derive(Default)]
pub struct Squeeze {
    pub factor: Option<f64>,
    /// Where all places are constants, each keeps one of its own.
    pub places: BTreeMap<i64, f64>,
}

pub struct Screen {
    pub cursors: Vec<Option<Cursor>>,
    /// The steps that may print below a Sinclair's last row, and the most rows that one of them needs.
    pub overflows: BTreeSet<usize>,
    pub rows_needed: usize,
    pub rows: Squeeze,
    pub columns: Squeeze,
}

struct Cursors<'a> {
    program: &'a Normal,
    ranges: &'a Ranges,
    intended: &'a Ranges,
}

impl Cursors<'_> {
    fn place(&self, expr: &Expr, last: usize) -> usize {
        self.intended.of(expr).high.clamp(0.0, last as f64) as usize
    }

    /// Moves the cursor as a statement does on a Sinclair, and gives the lowest row that it prints on.
    fn advance(&self, statement: &Statement, cursor: &mut Cursor) -> usize {
        let (items, ends_line) = match statement {
            Statement::Print(items) => (
                items,
                !matches!(items.last(), Some(Item::Semicolon | Item::Comma)),
            ),
            Statement::Input { items, .. } => (items, true),
            Statement::Command("CLS", _) => {
                *cursor = Cursor::default();
                return 0;
            }
            _ => return 0,
        };
        let width = columns(Model::Zx81);
        for item in items {
            let length = match item {
                Item::Value(Expr::Text(text)) => text
                    .iter()
                    .map(|glyph| {
                        if glyph.plain().is_some_and(|own| !own.is_control()) {
                            1
                        } else {
                            width
                        }
                    })
                    .sum(),
                Item::Value(value) if value.is_string() => {
                    self.ranges.of(value).high.min(ASSUMED_WIDTH_OF_A_STRING) as usize
                }
                Item::Value(_) => ASSUMED_WIDTH_OF_A_NUMBER as usize,
                Item::Comma => width / 2,
                Item::Spaces(count) => self.place(count, 2 * width),
                Item::Tab(column) if cursor.column == 0 => self.place(column, width - 1),
                Item::Tab(_) | Item::NewLine | Item::Read(_) => width,
                Item::At(row, column) => {
                    *cursor = Cursor {
                        row: self.place(row, SINCLAIR_ROWS - 1),
                        column: self.place(column, width - 1).max(1),
                    };
                    0
                }
                Item::Cell(cell) => {
                    *cursor = Cursor {
                        row: self.place(cell, 511) / width,
                        column: width - 1,
                    };
                    0
                }
                Item::Semicolon | Item::Control(..) => 0,
            };
            let rows = (cursor.column + length).saturating_sub(1) / width;
            *cursor = Cursor {
                row: cursor.row + rows,
                column: if rows > 0 {
                    width
                } else {
                    cursor.column + length
                },
            };
        }
        let lowest = cursor.row;
        if ends_line {
            *cursor = Cursor {
                row: cursor.row + 1,
                column: 0,
            };
        }
        cursor.row = cursor.row.min(SINCLAIR_ROWS);
        lowest
    }
}

impl Analysis for Cursors<'_> {
    type State = Cursor;

    fn step(&self, at: usize, _: usize, cursor: &mut Cursor) {
        self.advance(&self.program.steps[at].statement, cursor);
    }

    fn join(&self, cursor: &mut Cursor, other: &Cursor) {
        *cursor = Cursor {
            row: cursor.row.max(other.row),
            column: cursor.column.max(other.column),
        };
    }
}

impl Squeeze {
    /// Fits `places` into 0 to `last`. `furthest` is the last place of the screen that they were written for.
    fn new(places: &[&Expr], intended: &Ranges, last: usize, furthest: f64) -> Self {
        let highs = places
            .iter()
            .map(|place| intended.of(place).high)
            .filter(|high| high.is_finite());
        let (highest, last) = (highs.fold(0.0, f64::max), last as f64);
        if highest.min(furthest) <= last {
            return Self::default();
        }
        let factor = ((last + 0.9) / highest.min(furthest) * 100.0).floor() / 100.0;
        let constants: Option<BTreeSet<i64>> = places
            .iter()
            .map(|place| place.constant().map(|place| place as i64))
            .collect();
        let constants = constants
            .filter(|all| all.len() as f64 <= last + 1.0)
            .unwrap_or_default();
        let (mut squeezed, mut least) = (BTreeMap::new(), 0.0);
        for (index, place) in constants.iter().enumerate() {
            let new = (*place as f64 * factor)
                .floor()
                .max(least)
                .min(last - (constants.len() - 1 - index) as f64);
            squeezed.insert(*place, new);
            least = new + 1.0;
        }
        Self {
            factor: Some(factor),
            places: squeezed,
        }
    }
}

impl Screen {
    pub fn plan(
        program: &Normal,
        flow: &Flow,
        ranges: &Ranges,
        traits: &Traits,
        target: Model,
    ) -> Self {
        let intended = ranges.intended(program);
        let analysis = Cursors {
            program,
            ranges,
            intended: &intended,
        };
        let cursors = flow.solve(&analysis, Cursor::default());
        let scrolls_itself = program
            .steps
            .iter()
            .any(|step| step.statement.is_command(&["SCROLL"]));
        let is_used_to_it = traits.family == Family::Sinclair
            && (traits.home == Some(Model::Zx81) || traits.home == Some(target));
        let (mut overflows, mut rows_needed) = (BTreeSet::new(), 1);
        let (mut rows, mut places) = (Vec::new(), Vec::new());
        for (at, (step, cursor)) in program.steps.iter().zip(&cursors).enumerate() {
            let (Statement::Print(items) | Statement::Input { items, .. }) = &step.statement else {
                continue;
            };
            for item in items
                .iter()
                .filter(|_| matches!(step.statement, Statement::Print(_)))
            {
                if let Item::At(row, column) = item {
                    rows.push(row);
                    places.push(column);
                }
            }
            let Some(cursor) =
                cursor.filter(|_| target.is_sinclair() && !scrolls_itself && !is_used_to_it)
            else {
                continue;
            };
            let is_placed = matches!(items.first(), Some(Item::At(..) | Item::Cell(_)));
            if !is_placed && analysis.advance(&step.statement, &mut cursor.clone()) >= SINCLAIR_ROWS
            {
                overflows.insert(at);
                rows_needed = rows_needed
                    .max(1 + analysis.advance(&step.statement, &mut Cursor { row: 0, ..cursor }));
            }
        }
        let last_row = [21, 21, 15 - usize::from(scrolls_itself), 22][target as usize];
        let (bottom, right) = if traits.leans_sinclair {
            (21.0, 31.0)
        } else {
            (31.0, 79.0)
        };
        let varies = places.iter().any(|place| place.constant().is_none());
        Self {
            cursors,
            overflows,
            rows_needed: rows_needed.min(MOST_ROWS_KEPT_FREE),
            rows: Squeeze::new(&rows, &intended, last_row, bottom),
            columns: Squeeze::new(
                if varies { &places } else { &[] },
                &intended,
                columns(target) - 1,
                right,
            ),
        }
    }
}
