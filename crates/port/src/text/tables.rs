//! Moves the columns that TAB and commas make closer together, by the same measure in PRINTs that
//! are near each other, so that a table's rows stay in line.

use super::widths::length;
use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::problem::Warning;
use crate::report::Report;
use crate::tree::{Expr, Function, Item, Print, Program, floor, text};

/// PRINTs that are more steps apart than this belong to different tables.
const NEAR: usize = 24;
/// The room that is left after the last column, at least and at most.
const LAST_COLUMN: std::ops::RangeInclusive<usize> = 1..=10;
const USUAL_CELL: usize = 4;
const NARROWEST_ZONE: usize = 5;

/// The groups of steps whose PRINTs have such an item.
fn groups(program: &Program, is_wanted: fn(&Item) -> bool) -> Vec<Vec<usize>> {
    let has = |print: &Print| !print.is_fitted && print.items.iter().any(is_wanted);
    let steps = program
        .statements()
        .enumerate()
        .filter(|own| own.1.print().is_some_and(has));
    let steps: Vec<usize> = steps.map(|own| own.0).collect();
    steps
        .chunk_by(|one, other| other - one <= NEAR)
        .map(<[usize]>::to_vec)
        .collect()
}

fn items(program: &Program, at: usize) -> &[Item] {
    program
        .statement(at)
        .and_then(|own| own.print())
        .map_or(&[], |print| &print.items)
}

/// The room that is needed after the TAB at `index`.
fn cell_width(program: &Program, at: usize, index: usize) -> usize {
    let later = || {
        (at + 1..at + 8)
            .filter_map(|next| items(program, next).first()?.text())
            .map(length)
            .max()
    };
    let width = match items(program, at).get(index + 1) {
        Some(next) => next.text().map_or(USUAL_CELL, length),
        None => later().unwrap_or(USUAL_CELL),
    };
    width.clamp(*LAST_COLUMN.start(), *LAST_COLUMN.end())
}

fn scale_tabs(program: &mut Program, group: &[usize], context: Context, intended: &Ranges) -> bool {
    let edge = context.target.edge();
    let source = context.meaning.columns.max(72) as f64;
    let mut factor: f64 = 1.0;
    for &at in group {
        for (index, item) in items(program, at).iter().enumerate() {
            if let Item::Tab(column) = item
                && let furthest = intended.of(column).high
                && furthest.is_finite()
            {
                factor = factor.min(
                    (edge - cell_width(program, at, index)) as f64 / furthest.clamp(1.0, source),
                );
            }
        }
    }
    let factor = (factor * 100.0).floor() / 100.0;
    for &at in group.iter().filter(|_| factor < 1.0) {
        let Some(print) = program.steps[at].statement.print_mut() else {
            continue;
        };
        for item in std::mem::take(&mut print.items) {
            match item {
                Item::Tab(column) if !column.calls(&[Function::Column]) => {
                    // A cell that now overruns its column must not touch the next.
                    let is_word =
                        |own: &Expr| own.is_string() && own.text().is_none_or(|own| own.len() > 1);
                    if matches!(print.items.last(), Some(Item::Value(own)) if is_word(own)) {
                        print.items.push(Item::Value(text(" ")));
                    }
                    print.items.push(Item::Tab(floor(column * factor)));
                }
                other => print.items.push(other),
            }
        }
    }
    factor < 1.0
}

fn set_zones(program: &mut Program, group: &[usize], context: Context) {
    let commas = |at: &usize| {
        items(program, *at)
            .iter()
            .filter(|own| **own == Item::Comma)
            .count()
    };
    let count = group.iter().map(commas).max().unwrap_or(1) + 1;
    let zone =
        (context.target.columns() / count).clamp(NARROWEST_ZONE, context.meaning.profile.zone);
    for &at in group {
        let items = program.steps[at]
            .statement
            .print_mut()
            .into_iter()
            .flat_map(|own| &mut own.items);
        items
            .filter(|own| **own == Item::Comma)
            .for_each(|own| *own = Item::Zone(zone));
    }
}

pub fn fit(program: &mut Program, context: Context, intended: &Ranges, report: &mut Report) {
    for group in groups(program, |item| matches!(item, Item::Tab(_))) {
        if scale_tabs(program, &group, context, intended) {
            report.warn(&program.steps[group[0]], Warning::FewerColumns);
        }
    }
    for group in groups(program, |item| *item == Item::Comma) {
        set_zones(program, &group, context);
    }
}
