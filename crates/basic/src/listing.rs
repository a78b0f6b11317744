//! A program as numbered lines of text, each of which remembers where in its file it stood.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use crate::diagnostic::{Diagnostic, Place};

/// A line of the file that holds all or part of a BASIC line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub file_line: usize,
    pub text: String,
    /// The characters before the BASIC line's text: its number, or indentation.
    pub skipped: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub number: u32,
    /// What follows the number, with wrapped rows joined.
    pub text: String,
    pub rows: Vec<Row>,
}

impl SourceLine {
    /// A line that stands in no file.
    pub fn new(number: u32, text: impl Into<String>) -> Self {
        Self {
            number,
            text: text.into(),
            rows: Vec::new(),
        }
    }

    /// A line made from this one, as by porting. It keeps the place in the file.
    pub fn derive(&self, number: u32, text: impl Into<String>) -> Self {
        Self {
            number,
            text: text.into(),
            rows: self.rows.clone(),
        }
    }

    pub fn file_line(&self) -> Option<usize> {
        self.rows.first().map(|row| row.file_line)
    }

    /// Ties a diagnostic to some characters of `text`.
    pub fn blame(&self, characters: Range<usize>, diagnostic: Diagnostic) -> Diagnostic {
        let mut start = characters.start;
        let place = self.rows.iter().enumerate().find_map(|(index, row)| {
            let length = row.text.chars().count() - row.skipped;
            if start >= length && index + 1 < self.rows.len() {
                start -= length;
                return None;
            }
            let columns = row.skipped + start.min(length)
                ..row.skipped + (start + characters.len()).min(length);
            Some(Place {
                file_line: row.file_line,
                text: row.text.clone(),
                columns,
            })
        });
        Diagnostic {
            line: Some(self.number),
            place,
            ..diagnostic
        }
    }

    /// Ties a diagnostic to the line's number.
    pub fn blame_number(&self, diagnostic: Diagnostic) -> Diagnostic {
        let place = self.rows.first().map(|row| {
            let number: String = row.text.chars().take(row.skipped).collect();
            let columns = number.len() - number.trim_start().len()..number.trim_end().len();
            Place {
                file_line: row.file_line,
                text: row.text.clone(),
                columns,
            }
        });
        Diagnostic {
            line: Some(self.number),
            place,
            ..diagnostic
        }
    }
}

/// Lines in order of number, each number once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<SourceLine>,
}

impl Listing {
    /// Takes lines as a machine would if they were typed: sorted, replaced, and deleted by a bare number.
    pub fn typed(
        lines: impl IntoIterator<Item = SourceLine>,
        report: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut kept: BTreeMap<u32, SourceLine> = BTreeMap::new();
        for line in lines {
            let earlier = kept.remove(&line.number);
            if line.text.trim().is_empty() {
                continue;
            }
            if let Some(earlier) =
                earlier.filter(|earlier| earlier.text.trim_end() != line.text.trim_end())
            {
                let warning = Diagnostic::warning(
                    "duplicate-line",
                    "this number is given twice, and the later line wins",
                );
                let hint = format!(
                    "the other is at file line {}",
                    earlier.file_line().unwrap_or(0)
                );
                report.push(line.blame_number(warning.hint(hint)));
            }
            kept.insert(line.number, line);
        }
        Self {
            lines: kept.into_values().collect(),
        }
    }

    pub fn line(&self, number: u32) -> Option<&SourceLine> {
        self.lines
            .binary_search_by_key(&number, |line| line.number)
            .ok()
            .map(|index| &self.lines[index])
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines
            .iter()
            .try_for_each(|line| writeln!(f, "{} {}", line.number, line.text))
    }
}
