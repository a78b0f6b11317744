//! Measures the screen that a listing's text was laid out for.

use super::program::Tree;
use super::tree::{Glyph, Item, Statement};

const SCREEN_WIDTHS: [usize; 6] = [22, 32, 40, 64, 72, 80];
const NARROW: usize = 32;
const LONG_ROW: usize = 56;
/// Fewer broken words than this may be their author's own slips.
const MANY_BROKEN_WORDS: usize = 3;
const TITLE_INDENT: usize = 12;
const SPACE: Glyph = Glyph::Plain(' ');

/// What a PRINT shows from the start of its row, as far as that is known.
fn first_row(items: &[Item]) -> Vec<Glyph> {
    let mut row = Vec::new();
    for item in items {
        match item {
            Item::Semicolon => {}
            Item::Value(value) if let Some(text) = value.text() => row.extend(text),
            Item::Value(value) if !value.is_string() => {
                row.extend([SPACE, Glyph::Plain('0'), SPACE])
            }
            Item::Tab(column) if let Some(column @ 0.0..256.0) = column.constant() => {
                row.resize(row.len().max(column as usize), SPACE);
            }
            _ => break,
        }
    }
    row.retain(|glyph| !matches!(glyph, Glyph::Code(_, ..32 | 128..160)));
    row
}

fn breaks_a_word(row: &[Glyph], width: usize) -> bool {
    let is_letter = |at: usize| row[at].plain().is_some_and(char::is_alphabetic);
    (width..row.len())
        .step_by(width)
        .any(|at| is_letter(at - 1) && is_letter(at))
}

/// The narrowest usual screen on which the listing's TABs fit and few words are broken; `None` if
/// that is the narrowest of all.
pub fn written_width(tree: &Tree) -> Option<usize> {
    let prints = tree.statements().filter_map(|statement| match statement {
        Statement::Print(items) => Some(items),
        _ => None,
    });
    let widest = SCREEN_WIDTHS[SCREEN_WIDTHS.len() - 1];
    // A TAB past every screen's edge is meant to go down some rows.
    let tabs = prints.clone().flatten().filter_map(|item| match item {
        Item::Tab(column) => column.constant().filter(|column| *column < widest as f64),
        _ => None,
    });
    let furthest = tabs.fold(0.0, f64::max) as usize;
    let rows: Vec<Vec<Glyph>> = prints.map(|items| first_row(items)).collect();
    let suits = |width: &usize| {
        // Only on a narrow screen do authors space out one string over several rows.
        let is_too_long = |row: &[Glyph]| {
            let may_be_spaced = *width <= NARROW
                && (row.len() < LONG_ROW || row.windows(2).any(|pair| pair == [SPACE; 2]));
            !may_be_spaced && (width + 1..=widest).contains(&row.len())
        };
        let broken = rows
            .iter()
            .filter(|row| breaks_a_word(row, *width) || is_too_long(row));
        // Nobody indents a title so far that it runs over the edge in the middle of a word.
        let is_indented = |row: &&Vec<Glyph>| row.starts_with(&[SPACE; TITLE_INDENT]);
        let mut titles = rows.iter().filter(is_indented);
        furthest <= *width
            && !titles
                .any(|row| breaks_a_word(row, *width) && *width <= NARROW && row.len() < 2 * NARROW)
            && broken.count() < MANY_BROKEN_WORDS
    };
    let width = SCREEN_WIDTHS.into_iter().find(suits).unwrap_or(widest);
    (width > SCREEN_WIDTHS[0]).then_some(width)
}

/// Whether some INPUT's question runs over the end of a row of this width. The VIC-20 then takes
/// the question for a part of the answer.
pub fn spoils_input(tree: &Tree, columns: usize) -> bool {
    let mut open = 0;
    for statement in tree.statements() {
        match statement {
            Statement::Print(items) if items.last() == Some(&Item::Semicolon) => {
                open += first_row(items).len();
            }
            Statement::Input { items, .. } if open + first_row(items).len() + 1 >= columns => {
                return true;
            }
            Statement::Remark(_) | Statement::Let(..) => {}
            _ => open = 0,
        }
    }
    false
}
