//! Joins the PRINTs that one sentence is spread over.

use super::widths::{is_alphanumeric, is_letter, length, trimmed};
use crate::context::Context;
use crate::tree::{Expr, Glyph, Item, Print, Program, SPACE, plain_text, text};

/// A row of a terminal that is this long was broken only for want of room.
const FULL_ROW: usize = 38;
const USUAL_VALUE: usize = 4;
/// More empty rows than this are cut down to one.
const MOST_EMPTY_ROWS: usize = 2;

/// Whether a row starts as an entry of a list does: `2.`, `(A)`, `- `, `X =`.
fn is_entry(row: &[Glyph]) -> bool {
    let row = plain_text(trimmed(row));
    let mut words = row.split(' ');
    let first = words.next().unwrap_or_default();
    let is_label = first.len() <= 4
        && (first.ends_with([')', ':'])
            || first.ends_with('.') && first.starts_with(char::is_numeric));
    let has_gap = words.next().is_some_and(|second| {
        ["=", "-", "--", ":"].contains(&second)
            || second.is_empty() && !first.ends_with(['.', '!', '?'])
    });
    is_label || has_gap || !first.contains(char::is_alphanumeric)
}

/// Whether the last row of `first` breaks off in a sentence that `second` goes on with.
fn runs_over(first: &Print, second: &Print, width: usize, context: Context) -> bool {
    let [.., last, Item::NewLine] = &first.items[..] else {
        return false;
    };
    let is_plain = |print: &Print| {
        !print.stands_alone
            && print
                .items
                .iter()
                .all(|own| matches!(own, Item::Value(_) | Item::NewLine))
    };
    let is_open = last
        .text()
        .and_then(|own| trimmed(own).last())
        .is_some_and(|end| is_alphanumeric(end) || matches!(end, Glyph::Plain(',' | ';')));
    let goes_on = second
        .items
        .first()
        .and_then(Item::text)
        .is_some_and(|start| start.iter().any(is_letter) && !is_entry(start));
    let is_full =
        width >= FULL_ROW.min(context.meaning.columns * 3 / 4) && width > context.target.edge();
    is_plain(first) && is_plain(second) && is_open && goes_on && is_full
}

fn last_row_width(print: &Print) -> usize {
    let row = print
        .items
        .iter()
        .rev()
        .skip(1)
        .take_while(|own| **own != Item::NewLine);
    row.map(|item| item.text().map_or(USUAL_VALUE, |own| length(trimmed(own))))
        .sum()
}

pub fn join(program: &mut Program, context: Context) {
    let is_empty = |print: &Print| print.items.iter().all(|own| *own == Item::NewLine);
    program.merge_prints(|first, second, _| {
        let is_open = !first.ends_line() && first.is_fitted == second.is_fitted;
        is_open || is_empty(first) && is_empty(second) && second.reserve == 0
    });
    // The width of the row that was last added to the paragraph.
    let mut added = None;
    program.merge_prints(|first, second, is_merged| {
        let width = added.filter(|_| is_merged).unwrap_or(last_row_width(first));
        let joins = runs_over(first, second, width, context);
        if joins {
            added = Some(last_row_width(second));
            first.items.pop();
            first.items.push(Item::Value(text(" ")));
            if let Some(Item::Value(Expr::Text(start))) = second.items.first_mut() {
                start.drain(..start.iter().take_while(|own| **own == SPACE).count());
            }
        }
        joins
    });
    let may_close_up = context.meaning.is_wide && !program.prints().any(Print::is_placed);
    for print in program
        .steps
        .iter_mut()
        .filter_map(|step| step.statement.print_mut())
    {
        if may_close_up && is_empty(print) && print.items.len() > MOST_EMPTY_ROWS {
            print.items.truncate(1);
        }
    }
}
