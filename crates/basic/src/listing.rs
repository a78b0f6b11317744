//! A program as numbered lines of text, each of which knows where in its file it stood.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::file::{FileText, Place};
use crate::problem::Problem;

/// Where a line stands in its file, in bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct LineMap {
    pub file: Arc<FileText>,
    /// Empty if the file gives the line no number.
    pub number: Range<usize>,
    /// Of each character of the line's text.
    pub characters: Vec<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub number: u32,
    /// What follows the number, with wrapped rows joined.
    pub text: String,
    map: Option<Arc<LineMap>>,
}

impl SourceLine {
    /// A line that stands in no file.
    pub fn new(number: u32, text: impl Into<String>) -> Self {
        Self {
            number,
            text: text.into(),
            map: None,
        }
    }

    pub fn in_file(number: u32, text: String, map: LineMap) -> Self {
        Self {
            number,
            text,
            map: Some(map.into()),
        }
    }

    /// A line made from this one, as by porting. It keeps the place in the file.
    pub fn derive(&self, number: u32, text: impl Into<String>) -> Self {
        Self {
            number,
            text: text.into(),
            map: self.map.clone(),
        }
    }

    pub fn file_line(&self) -> Option<usize> {
        Some(self.number_place()?.file_line())
    }

    /// Some characters of the text.
    pub fn part(&self, columns: Range<usize>) -> String {
        let rest = self.text.chars().skip(columns.start);
        rest.take(columns.len()).collect()
    }

    /// Where some characters of the text stand. Past the last is the line's end.
    pub fn place(&self, columns: Range<usize>) -> Option<Place> {
        let map = self.map.as_ref()?;
        let all = &map.characters;
        let line_end = all.last().map_or(map.number.end, |last| last.end);
        let start = all.get(columns.start).map_or(line_end, |own| own.start);
        let inside = all.get(columns.start..columns.end.min(all.len()));
        let end = inside.and_then(<[_]>::last).map_or(start, |own| own.end);
        Some(map.file.place(start..end.max(start)))
    }

    pub fn number_place(&self) -> Option<Place> {
        let map = self.map.as_ref()?;
        Some(map.file.place(map.number.clone()))
    }

    /// Ties a diagnostic to some characters of the text.
    pub fn blame(&self, columns: Range<usize>, diagnostic: impl Into<Diagnostic>) -> Diagnostic {
        Diagnostic {
            line: Some(self.number),
            place: self.place(columns),
            ..diagnostic.into()
        }
    }

    /// Ties a diagnostic to the line's number.
    pub fn blame_number(&self, diagnostic: impl Into<Diagnostic>) -> Diagnostic {
        Diagnostic {
            line: Some(self.number),
            place: self.number_place(),
            ..diagnostic.into()
        }
    }
}

/// Lines in order of number, each number once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<SourceLine>,
}

impl Listing {
    /// Takes lines as a machine would if they were typed: sorted, replaced, and deleted by a bare
    /// number.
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
            if let Some(earlier) = earlier
                && earlier.text.trim_end() != line.text.trim_end()
            {
                let file_line = earlier.file_line().unwrap_or(0);
                report.push(line.blame_number(Problem::DuplicateLine { file_line }));
            }
            kept.insert(line.number, line);
        }
        Self {
            lines: kept.into_values().collect(),
        }
    }

    pub fn line(&self, number: u32) -> Option<&SourceLine> {
        let found = self.lines.binary_search_by_key(&number, |line| line.number);
        found.ok().map(|index| &self.lines[index])
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.lines.iter().map(|line| line.text.as_str())
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines
            .iter()
            .try_for_each(|line| writeln!(f, "{} {}", line.number, line.text))
    }
}
