//! A row of a document, and a program line that is made of rows.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use typein_basic::{FileText, LineMap, SourceLine};

use crate::excerpt::Excerpt;
use crate::judge::{self, LONGEST_JUDGED};

/// The widths at which screens and printers break a line.
const WIDTHS: [usize; 5] = [22, 32, 40, 64, 80];

/// What stands between the last program line and the next row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Nothing,
    Blank,
    Prose,
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// A row with its markup taken off.
pub struct Row {
    pub text: Excerpt,
    pub number: Option<u32>,
    /// Where the text after the number starts.
    start: usize,
    is_statement: OnceCell<bool>,
}

impl Row {
    pub fn new(text: Excerpt) -> Self {
        let numbered = judge::numbered(&text);
        Self {
            number: numbered.map(|(number, _)| number),
            start: numbered.map_or(indent(&text), |(_, rest)| text.len() - rest.len()),
            is_statement: OnceCell::new(),
            text,
        }
    }

    /// Reads the number as a machine's editor does, which looks past spaces in it.
    pub fn with_spaced_number(mut self) -> Self {
        let is_in_number = |c: char| c.is_ascii_digit() || c == ' ';
        self.start = self.text.len() - self.text.trim_start_matches(is_in_number).len();
        let digits = self.text[..self.start].replace(' ', "");
        self.number = self.number.map(|_| digits.parse().unwrap_or(u32::MAX));
        self
    }

    /// What follows its number or its indentation.
    pub fn rest(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn indent(&self) -> usize {
        indent(&self.text)
    }

    pub fn is_statement(&self) -> bool {
        *self
            .is_statement
            .get_or_init(|| judge::is_statement(self.rest()))
    }

    pub fn is_program_line(&self) -> bool {
        self.number.is_some() && self.is_statement()
    }

    pub fn in_file(&self) -> Range<usize> {
        self.text.in_file(self.indent()..self.text.len())
    }
}

/// How a row is joined to the line above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Join {
    /// As a screen, a printer or a typesetter wrapped it.
    Wrapped,
    /// In the place of the backslash that ends the line.
    Backslash,
    Statement,
}

#[derive(Clone)]
pub struct Line {
    pub number: u32,
    pub text: Excerpt,
    /// In the file.
    pub number_place: Range<usize>,
    /// The indentation of its first row.
    margin: usize,
    /// Of its last row.
    width: usize,
    pub ends_in_backslash: bool,
}

impl Line {
    pub fn new(number: u32, row: &Row) -> Self {
        let head = row.text[..row.start].trim_end().len();
        let digits = row.indent()..head.max(row.indent());
        let mut line = Self {
            number,
            text: row.text.part(row.rest()),
            number_place: row.text.in_file(digits),
            margin: row.indent(),
            width: 0,
            ends_in_backslash: false,
        };
        line.end_with(row);
        line
    }

    fn end_with(&mut self, row: &Row) {
        let backslashes = row.text.len() - row.text.trim_end_matches('\\').len();
        self.ends_in_backslash = backslashes % 2 == 1;
        self.width = row.text.chars().count();
    }

    /// Whether its last row is as wide as a screen, so it may have been cut anywhere.
    pub fn is_full_width(&self) -> bool {
        WIDTHS.contains(&self.width) || WIDTHS.contains(&self.width.saturating_sub(self.margin))
    }

    /// Whether `row` is indented under this line's text.
    pub fn is_hung_from(&self, row: &Row) -> bool {
        row.indent() > self.margin + 1 && !self.is_full_width()
    }

    /// With `parts_words`, a break between a keyword and a word is a space.
    pub fn join(&mut self, row: &Row, join: Join, parts_words: bool) {
        let skipped = match join {
            Join::Backslash => 0,
            _ if self.is_hung_from(row) => row.indent(),
            _ => row.indent().min(self.margin),
        };
        match join {
            Join::Backslash => self.text.pop(),
            Join::Statement => self.text.add(":"),
            Join::Wrapped if parts_words && self.breaks_at_keyword(&row.text[skipped..]) => {
                self.text.add(" ");
            }
            Join::Wrapped => {}
        }
        self.text.append(&row.text, skipped..row.text.len());
        self.end_with(row);
    }

    fn breaks_at_keyword(&self, rest: &str) -> bool {
        let text: &str = &self.text;
        let is_code = text.len() < LONGEST_JUDGED
            && !judge::has_open_string(text)
            && !judge::ends_in_free_text(text);
        is_code && !self.is_full_width() && judge::breaks_at_keyword(text, rest)
    }

    /// With its number.
    pub fn in_file(&self) -> Range<usize> {
        let end = self.text.in_file(0..self.text.len()).end;
        self.number_place.start..end.max(self.number_place.end)
    }

    pub fn into_source(self, file: &Arc<FileText>) -> SourceLine {
        let map = LineMap {
            file: Arc::clone(file),
            number: self.number_place,
            characters: self.text.characters(),
        };
        SourceLine::in_file(self.number, String::from(&*self.text), map)
    }
}
