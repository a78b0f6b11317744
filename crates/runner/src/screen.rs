//! A machine's text screen, read from its memory.

use std::fmt;

/// What a character cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// The nearest Unicode character; `░` where there is none.
    pub character: char,
    pub inverse: bool,
    /// Colours as the machine's BASIC numbers them.
    pub ink: u8,
    pub paper: u8,
}

pub(crate) const UNKNOWN: char = '░';

/// The screen as rows of cells. It prints as text, without trailing spaces or trailing empty rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    rows: Vec<Vec<Cell>>,
}

impl Screen {
    pub(crate) fn new(rows: Vec<Vec<Cell>>) -> Self {
        Self { rows }
    }

    /// Rows and columns count from 0.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        self.rows.get(row)?.get(column).copied()
    }

    /// Each row's text, at its full width.
    pub fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| text_of(row)).collect()
    }

    /// Whether the text is on the screen. It may run over the end of a row, `\n` matches a row's
    /// blank end, and a space matches where the next word went to a new row for lack of room.
    pub fn contains(&self, text: &str) -> bool {
        let rows = self.rows();
        rows.concat().contains(text)
            || self.to_string().contains(text)
            || text.contains(' ') && unwrapped(&rows).contains(text)
    }
}

/// The rows, joined by a space where a sentence may have been broken between words.
fn unwrapped(rows: &[String]) -> String {
    let mut text = String::new();
    let mut room = usize::MAX;
    for row in rows {
        let first_word = row.chars().take_while(|c| *c != ' ').count();
        text.push(if first_word > 0 && first_word + 1 >= room {
            ' '
        } else {
            '\n'
        });
        text += row.trim_end();
        room = row.len() - row.trim_end().len();
    }
    text
}

pub(crate) fn text_of(row: &[Cell]) -> String {
    row.iter().map(|cell| cell.character).collect()
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows();
        let used = rows
            .iter()
            .rposition(|row| !row.trim_end().is_empty())
            .map_or(0, |last| last + 1);
        rows[..used]
            .iter()
            .try_for_each(|row| writeln!(f, "{}", row.trim_end()))
    }
}
