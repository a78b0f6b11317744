//! Follows the cursor's column through the program, and keeps every PRINT short of the edge.

use std::collections::BTreeMap;

use typein_basic::flow::Analysis;

use super::cells::{RowLoop, row_loops};
use super::widths::{Span, width};
use super::words::{MOST_DOUBT, Words};
use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::problem::Warning;
use crate::report::Report;
use crate::routines::Routine;
use crate::tree::{Expr, Flow, Item, Print, Program, Statement, floor};

#[derive(Clone, Copy, Default, PartialEq)]
struct Cursor {
    column: Span,
    /// The program has put it where it is on this row.
    is_placed: bool,
    /// The FOR of the loop whose cells `column` already allows for.
    row_loop: Option<usize>,
}

struct Wrapper<'a> {
    program: &'a Program,
    context: Context<'a>,
    ranges: &'a Ranges,
    row_loops: BTreeMap<usize, RowLoop>,
}

impl Wrapper<'_> {
    fn edge(&self) -> usize {
        self.context.target.edge()
    }

    fn span(&self, place: &Expr) -> Span {
        let range = self.ranges.of(place);
        let [least, most] =
            [range.low, range.high].map(|own| own.clamp(0.0, self.edge() as f64) as usize);
        Span { least, most }
    }

    fn tab(&self, place: &Expr, column: Span, items: &mut Vec<Item>) -> Span {
        let wanted = self.span(place);
        let is_inside = self.ranges.of(place).is_within(0.0, self.edge() as f64);
        if self.context.meaning.leans_sinclair
            && wanted.most < column.least.max(1)
            && column.most > 0
        {
            items.extend([Item::NewLine, Item::Tab(place.clone())]);
            return wanted;
        }
        // A Sinclair's TAB would go to the next row if the cursor were past it.
        if is_inside && (column.most <= wanted.least || !self.context.target.is_sinclair()) {
            items.extend((wanted.most > column.least).then(|| Item::Tab(place.clone())));
        } else if wanted.most > column.least {
            items.push(Item::Perform(Routine::Reach, vec![floor(place.clone())]));
        }
        Span {
            least: column.least.max(wanted.least),
            most: column.most.max(wanted.most),
        }
    }

    fn zone(&self, zone: usize, column: Span, items: &mut Vec<Item>) -> Span {
        let next = (column.most / zone + 1) * zone;
        if column.least / zone != column.most / zone {
            items.push(Item::Perform(Routine::Zone, vec![zone.into()]));
            let last = (self.edge() - zone.div_ceil(2)) / zone * zone;
            return Span::up_to(next.min(last));
        } else if next + zone.div_ceil(2) > self.edge() {
            items.push(Item::NewLine);
            return Span::default();
        }
        items.push(Item::Tab(next.into()));
        Span::exactly(next)
    }

    fn steer(&self, item: &Item, cursor: &mut Cursor, items: &mut Vec<Item>) {
        let anywhere = Span::up_to(self.edge());
        match (item, items.last_mut()) {
            (Item::NewLine, Some(Item::Perform(routine @ Routine::Say, _))) => {
                *routine = Routine::SayLine
            }
            (Item::Tab(place), _) => return cursor.column = self.tab(place, cursor.column, items),
            (Item::Zone(zone), _) => return cursor.column = self.zone(*zone, cursor.column, items),
            _ => items.push(item.clone()),
        }
        cursor.is_placed = item.is_place();
        cursor.column = match item {
            Item::NewLine | Item::ClearScreen => Span::default(),
            Item::At(_, column) => self.span(column),
            Item::Perform(Routine::Place, place) => self.span(&place[1]),
            Item::Move(_, right) if right.constant() == Some(0.0) => cursor.column,
            _ => anywhere,
        };
    }

    /// Gives the PRINT as it must be, and moves the cursor.
    fn fit(&self, print: &Print, cursor: &mut Cursor) -> Print {
        let target = self.context.target;
        let is_format =
            |own: &Item| matches!(own, Item::Native(word, _) if !target.has_statement(word));
        let is_formatted = print.items.iter().any(is_format);
        if print.is_for_printer || cursor.row_loop.is_some() {
            return Print {
                is_fitted: true,
                ..print.clone()
            };
        } else if is_formatted {
            cursor.column = Span::up_to(if print.ends_line() { 0 } else { self.edge() });
            return print.clone();
        }
        let words = Words {
            context: self.context,
            ranges: self.ranges,
        };
        let is_value = |item: &Item| width(item, self.ranges, self.context).is_some();
        let mut items = Vec::new();
        let mut is_fitted = true;
        let mut runs = print
            .items
            .chunk_by(|one, other| is_value(one) && is_value(other))
            .peekable();
        while let Some(run) = runs.next() {
            let end = cursor.column + words.width(run);
            if !is_value(&run[0]) {
                self.steer(&run[0], cursor, &mut items);
            } else if cursor.is_placed
                && end.most > self.edge()
                && end.least <= self.context.target.columns()
            {
                // A game has chosen this place, and knows better than to have its shapes moved.
                is_fitted = false;
                items.extend_from_slice(run);
                cursor.column = Span::up_to(self.edge());
            } else {
                let reserve = if runs.peek().is_none() {
                    print.reserve
                } else {
                    0
                };
                let ends_line = runs.peek().is_some_and(|next| next[0] == Item::NewLine);
                cursor.column = words.fit(run, cursor.column, reserve, ends_line, &mut items);
            }
        }
        if cursor.column.most + print.reserve > self.edge() {
            let is_sure = cursor.column.doubt() <= MOST_DOUBT;
            items.push(if is_sure {
                Item::NewLine
            } else {
                Item::Perform(Routine::Reserve, vec![print.reserve.into()])
            });
        }
        Print {
            items,
            is_fitted,
            ..print.clone()
        }
    }
}

impl Analysis for Wrapper<'_> {
    type State = Cursor;

    fn step(&self, at: usize, next: usize, cursor: &mut Cursor) {
        match &self.program.steps[at].statement {
            Statement::Print(print) => drop(self.fit(print, cursor)),
            Statement::Input(_) | Statement::Scroll => *cursor = Cursor::default(),
            statement if statement.clears_screen() => *cursor = Cursor::default(),
            _ => {}
        }
        if let Some(own) = self.row_loops.get(&at)
            && cursor.row_loop.is_none()
            && own.width > 0
            && cursor.column.most + own.width <= self.edge()
        {
            cursor.column.most += own.width;
            cursor.row_loop = Some(at);
        }
        cursor.row_loop = cursor
            .row_loop
            .filter(|start| (start + 1..=self.row_loops[start].end).contains(&next));
    }

    fn join(&self, cursor: &mut Cursor, other: &Cursor) {
        cursor.column.least = cursor.column.least.min(other.column.least);
        cursor.column.most = cursor.column.most.max(other.column.most);
        cursor.is_placed &= other.is_placed;
        cursor.row_loop = cursor
            .row_loop
            .filter(|_| cursor.row_loop == other.row_loop);
    }
}

pub fn wrap(program: &mut Program, context: Context, ranges: &Ranges, report: &mut Report) {
    let row_loops = row_loops(program, context, ranges, report);
    let wrapper = Wrapper {
        program,
        context,
        ranges,
        row_loops,
    };
    let cursors = Flow::new(&program.steps).solve(&wrapper, Cursor::default());
    let prints = program
        .statements()
        .zip(cursors)
        .map(|(own, cursor)| Some(wrapper.fit(own.print()?, &mut cursor.unwrap_or_default())));
    let prints: Vec<Option<Print>> = prints.collect();
    for (step, print) in program.steps.iter_mut().zip(prints) {
        let Some(print) = print else { continue };
        let rows = |print: &Print| {
            print
                .items
                .iter()
                .filter(|own| **own == Item::NewLine)
                .count()
        };
        let is_table = |own: &Print| {
            own.items
                .iter()
                .filter(|own| matches!(own, Item::Tab(_) | Item::Zone(_)))
                .count()
                > 1
        };
        if step
            .statement
            .print()
            .is_some_and(|old| is_table(old) && rows(&print) > rows(old))
        {
            report.warn(step, Warning::TooWide);
        }
        step.statement = Statement::Print(print);
    }
}
