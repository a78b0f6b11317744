//! Fits the rows that are all in quotes: titles are centred anew, and pictures and tables lose the
//! columns that say nothing.

use std::collections::BTreeMap;

use super::widths::{is_alphanumeric, is_letter, trimmed};
use crate::context::Context;
use crate::problem::Warning;
use crate::report::Report;
use crate::tree::{Expr, Glyph, Item, Print, Program, SPACE, Statement};

type Row = Vec<Glyph>;

/// The least indent of a title.
const TITLE_INDENT: usize = 4;
/// No terminal is wider; a TAB beyond it is meant to go down some rows.
const WIDEST: f64 = 80.0;

/// The one whole row that a PRINT shows, if all of it is known.
fn row_of(print: &Print) -> Option<Row> {
    let (indent, rest) = match &print.items[..] {
        [Item::Tab(column), rest @ .., Item::NewLine] => (
            column.constant().filter(|own| *own < WIDEST)? as usize,
            rest,
        ),
        [rest @ .., Item::NewLine] => (0, rest),
        _ => return None,
    };
    let texts: Vec<&[Glyph]> = rest.iter().map(Item::text).collect::<Option<_>>()?;
    let mut row = [vec![SPACE; indent], texts.concat()].concat();
    while row.last() == Some(&SPACE) {
        row.pop();
    }
    Some(row)
}

fn indent(row: &[Glyph]) -> usize {
    row.len() - trimmed(row).len()
}

/// Whether it has gaps between columns, or is made of other things than words.
fn is_tabular(row: &[Glyph]) -> bool {
    let text = trimmed(row);
    let ends_sentence = |glyph: &Glyph| matches!(glyph, Glyph::Plain('.' | '!' | '?' | ':' | ','));
    let has_gap = text
        .windows(4)
        .any(|own| own[1..] == [SPACE; 3] && own[0] != SPACE && !ends_sentence(&own[0]));
    let marks = text.iter().filter(|own| **own != SPACE).count();
    has_gap || text.iter().filter(|own| is_letter(own)).count() * 5 < marks * 2
}

fn is_title(row: &[Glyph], columns: usize) -> bool {
    let middle = indent(row) + trimmed(row).len() / 2;
    // Authors at a terminal did not agree on its middle.
    let middles = if columns >= 64 {
        27..=42
    } else {
        columns * 7 / 16..=columns * 9 / 16
    };
    indent(row) >= TITLE_INDENT && middles.contains(&middle)
}

fn items_of(rows: &[Row]) -> Vec<Item> {
    let items = rows.iter().flat_map(|row| {
        let start = if indent(row) > 8 { indent(row) } else { 0 };
        let tab = (start > 0).then(|| Item::Tab(start.into()));
        tab.into_iter().chain([
            Item::Value(Expr::Text(row[start..].to_vec())),
            Item::NewLine,
        ])
    });
    items.collect()
}

/// `None` if a word is wider than the screen.
fn centred(mut text: &[Glyph], edge: usize) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let breaks = || (1..=edge).rev().filter(|at| text[*at] == SPACE);
        let end = if text.len() <= edge {
            text.len()
        } else {
            breaks()
                .find(|at| text[at - 1] == SPACE)
                .or(breaks().next())?
        };
        let row = trimmed(&text[..end]);
        rows.push([&vec![SPACE; (edge + 1 - row.len()) / 2], row].concat());
        text = trimmed(&text[end..]);
    }
    Some(rows)
}

/// Takes out columns in which each row only repeats a space or a stroke, until the rows fit.
fn narrowed(mut rows: Vec<Row>, edge: usize) -> Option<Vec<Row>> {
    loop {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width <= edge {
            return Some(rows);
        }
        let repeats = |row: &Row, at: usize| {
            let before = at
                .checked_sub(1)
                .map_or(Some(&SPACE), |before| row.get(before));
            row.get(at)
                .is_none_or(|own| Some(own) == before && !is_alphanumeric(own))
        };
        let spare: Vec<usize> = (0..width)
            .filter(|at| rows.iter().all(|row| repeats(row, *at)))
            .collect();
        let is_margin = |run: &[usize]| run[0] == 0;
        let runs = spare.chunk_by(|one, other| one + 1 == *other);
        let column = runs.max_by_key(|run| (is_margin(run), run.len()))?[0];
        for row in rows.iter_mut().filter(|row| column < row.len()) {
            row.remove(column);
        }
    }
}

/// The groups of tabular rows that follow each other, by their steps.
fn blocks(program: &Program, rows: &BTreeMap<usize, Row>) -> Vec<Vec<usize>> {
    let mut blocks = vec![Vec::new()];
    for (at, statement) in program.statements().enumerate() {
        match rows.get(&at) {
            Some(row) if row.is_empty() => {}
            Some(row) if is_tabular(row) => blocks
                .last_mut()
                .into_iter()
                .for_each(|block| block.push(at)),
            _ if statement.is_idle() => {}
            _ => blocks.push(Vec::new()),
        }
    }
    blocks.retain(|block| block.len() > 1);
    blocks
}

/// A rule that is kept in a string is cut to the screen, if the program does nothing but print it.
fn cut_rules(program: &mut Program, edge: usize) {
    let mut others: BTreeMap<String, isize> = BTreeMap::new();
    for (name, _) in program.variables() {
        *others.entry(name).or_default() += 1;
    }
    for statement in program.statements() {
        let plain = match statement {
            Statement::Let(target, _) => vec![target],
            Statement::Print(print) => print.items.iter().flat_map(Item::expressions).collect(),
            _ => Vec::new(),
        };
        for own in plain {
            if let Expr::Variable(name) = own {
                *others.entry(name.clone()).or_default() -= 1;
            }
        }
    }
    for step in &mut program.steps {
        if let Statement::Let(Expr::Variable(name), Expr::Text(text)) = &mut step.statement
            && others[name] == 0
            && !text.iter().any(is_alphanumeric)
        {
            *text =
                narrowed(vec![text.clone()], edge).map_or(text.clone(), |mut rows| rows.remove(0));
        }
    }
}

pub fn fit(program: &mut Program, context: Context, report: &mut Report) {
    let edge = context.target.edge();
    let known = program
        .statements()
        .enumerate()
        .filter_map(|(at, own)| Some((at, row_of(own.print()?)?)));
    let mut rows: BTreeMap<usize, Row> = known.collect();
    let mut changes: Vec<(usize, Option<Vec<Row>>)> = Vec::new();
    for block in blocks(program, &rows) {
        let own: Vec<Row> = block.iter().filter_map(|at| rows.remove(at)).collect();
        match narrowed(own, edge) {
            Some(own) => changes.extend(
                block
                    .into_iter()
                    .zip(own)
                    .map(|(at, row)| (at, Some(vec![row]))),
            ),
            None => {
                report.warn(&program.steps[block[0]], Warning::TooWide);
                changes.extend(block.into_iter().map(|at| (at, None)));
            }
        }
    }
    for (at, row) in rows {
        let is_tabbed = program.steps[at]
            .statement
            .print()
            .is_some_and(|own| matches!(own.items[0], Item::Tab(_)));
        let is_laid_out = context.meaning.is_wide || is_tabbed || row.len() > edge;
        if is_laid_out && is_title(&row, context.meaning.columns) {
            changes.push((at, centred(trimmed(&row), edge)));
        } else if is_tabular(&row) {
            changes.push((at, narrowed(vec![row], edge)));
        }
    }
    for (at, rows) in changes {
        if let Some(print) = program.steps[at].statement.print_mut() {
            print.stands_alone = true;
            print.is_fitted = rows.is_some();
            print.items = rows.map_or(print.items.clone(), |rows| items_of(&rows));
        }
    }
    cut_rules(program, edge);
}
