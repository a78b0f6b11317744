//! Finds the loops that print one row cell by cell, as boards are printed, and how wide they are.

use std::collections::BTreeMap;

use super::widths::{trimmed, width};
use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::problem::Warning;
use crate::report::Report;
use crate::tree::{Expr, Flow, Function, Glyph, Item, Loop, Program, SPACE, Statement, text};

const LONGEST_BODY: usize = 40;
const WIDEST_CELL: usize = 3;

#[derive(Clone, Copy)]
pub struct RowLoop {
    /// The step of its NEXT.
    pub end: usize,
    pub width: usize,
}

/// The most turns that a loop takes.
pub fn turns(own: &Loop, ranges: &Ranges) -> f64 {
    let step = own
        .step
        .as_ref()
        .map_or(Some(1.0), Expr::constant)
        .filter(|step| *step != 0.0);
    let Some(step) = step else {
        return f64::INFINITY;
    };
    let distance = ranges.of(&(own.to.clone() - own.from.clone()));
    ((distance.high / step).max(distance.low / step).floor() + 1.0).max(1.0)
}

/// For each FOR, the last NEXT that goes back to it.
pub fn loop_ends(program: &Program, flow: &Flow) -> BTreeMap<usize, usize> {
    let nexts =
        (0..flow.end()).filter(|at| matches!(program.steps[*at].statement, Statement::Next(_)));
    let pairs = nexts.map(|at| (flow.partners[at] - 1, at));
    pairs
        .filter(|(start, _)| matches!(program.steps[*start].statement, Statement::For(_)))
        .collect()
}

struct Cells<'a> {
    context: Context<'a>,
    ranges: &'a Ranges,
    successors: Vec<Vec<usize>>,
    found: BTreeMap<usize, RowLoop>,
}

impl Cells<'_> {
    /// The width of the widest path through a loop's body, if no path does more than print cells.
    fn cell(&self, program: &Program, start: usize, end: usize) -> Option<usize> {
        let mut widest = BTreeMap::from([(start + 1, 0)]);
        while let Some((at, before)) = widest.pop_first() {
            let (own, next) = match &program.steps[at].statement {
                _ if at == end => return Some(before),
                Statement::For(_) => self
                    .found
                    .get(&at)
                    .map(|inner| (inner.width, vec![inner.end + 1]))?,
                Statement::Print(print) => {
                    let widths = print
                        .items
                        .iter()
                        .map(|item| Some(width(item, self.ranges, self.context)?.most));
                    (widths.sum::<Option<usize>>()?, vec![at + 1])
                }
                Statement::Let(..)
                | Statement::If(_)
                | Statement::Else
                | Statement::Goto(_)
                | Statement::Read(_) => (0, self.successors[at].clone()),
                Statement::On { is_call: false, .. } | Statement::Empty | Statement::Remark(_) => {
                    (0, self.successors[at].clone())
                }
                _ => return None,
            };
            for next in next
                .into_iter()
                .filter(|next| (start + 1..=end).contains(next))
            {
                let known = widest
                    .entry(Some(next).filter(|next| *next > at)?)
                    .or_default();
                *known = (before + own).max(*known);
            }
        }
        None
    }
}

/// Takes the last character from a piece such as `<*>`, whose first two still tell it from others.
fn cut_piece(item: &mut Item) -> bool {
    match item {
        Item::Value(Expr::Call(Function::Mid, own)) if own.get(2) == Some(&3.0.into()) => {
            own[2] = 2.0.into()
        }
        _ => return false,
    }
    true
}

/// Takes one space from a cell, but not the last that parts two words or numbers.
fn tighten(items: &mut Vec<Item>, context: Context) -> bool {
    if let Some(at) = items
        .iter()
        .position(|own| matches!(own, Item::Value(value) if !value.is_string()))
        && context.meaning.pads_numbers
    {
        let digits = Item::Digits(items[at].expressions()[0].clone());
        items.splice(at..=at, [digits, Item::Value(text(" "))]);
        return true;
    }
    let is_piece = |item: &Item| {
        item.expressions()
            .iter()
            .any(|own| own.is_call(&[Function::Mid]))
    };
    let least = usize::from(!items.iter().any(is_piece));
    let is_cell =
        |text: &[Glyph]| trimmed(text).len() <= WIDEST_CELL && !trimmed(text).contains(&SPACE);
    let cells = items
        .iter()
        .filter_map(Item::text)
        .filter(|own| is_cell(own));
    let spaces = cells.flatten().filter(|own| **own == SPACE).count();
    for item in items.iter_mut().rev() {
        let Item::Value(Expr::Text(text)) = item else {
            continue;
        };
        let doubled = text.windows(2).rposition(|pair| pair == [SPACE; 2]);
        let single = text
            .iter()
            .rposition(|own| *own == SPACE)
            .filter(|_| is_cell(text) && spaces > least);
        if let Some(at) = doubled.or(single) {
            text.remove(at);
            return true;
        }
    }
    items.iter_mut().any(cut_piece)
}

/// The loops that fit a row, by their FORs, after their cells have been narrowed if need be.
pub fn row_loops(
    program: &mut Program,
    context: Context,
    ranges: &Ranges,
    report: &mut Report,
) -> BTreeMap<usize, RowLoop> {
    let flow = Flow::new(&program.steps);
    let ends = loop_ends(program, &flow);
    let successors = (0..flow.end())
        .map(|at| flow.successors(at).to_vec())
        .collect();
    let mut cells = Cells {
        context,
        ranges,
        successors,
        found: BTreeMap::new(),
    };
    let edge = context.target.edge() as f64;
    for (start, end) in ends
        .into_iter()
        .rev()
        .filter(|(start, end)| (*start..start + LONGEST_BODY).contains(end))
    {
        let Statement::For(own) = &program.steps[start].statement else {
            continue;
        };
        let count = turns(own, ranges).min(edge + 1.0);
        while let Some(cell) = cells.cell(program, start, end) {
            let width = cell as f64 * count;
            if width <= edge {
                cells.found.insert(
                    start,
                    RowLoop {
                        end,
                        width: width as usize,
                    },
                );
                break;
            }
            // All of a board's cells must lose a space together, or none.
            let body = program.steps[start..end].to_vec();
            let mut prints = program.steps[start..end]
                .iter_mut()
                .filter_map(|step| step.statement.print_mut());
            if count > edge || !prints.all(|print| tighten(&mut print.items, context)) {
                program.steps[start..end].clone_from_slice(&body);
                break;
            }
            report.warn(&program.steps[start], Warning::NarrowCells);
        }
    }
    cells.found
}
