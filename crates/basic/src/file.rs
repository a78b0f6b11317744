//! The user's own file, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A document's text, exactly as it was decoded.
#[derive(PartialEq, Eq)]
pub struct FileText {
    text: String,
    line_starts: Vec<u32>,
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

/// The length of the line end that `text` starts with. CR CR LF is a CRLF that was converted once
/// too often, and the NUL is what UTF-16 without a byte-order mark leaves.
fn line_end_length(text: &str) -> usize {
    let long = ["\r\r\n", "\r\n", "\r\0\n"];
    let found = long.iter().find(|end| text.starts_with(**end));
    found.map_or_else(|| text.ceil_char_boundary(1), |end| end.len())
}

impl FileText {
    pub fn new(text: String) -> Arc<Self> {
        let mut line_starts = vec![0];
        let mut at = 0;
        while let Some(length) = text[at..].find(is_line_end) {
            at += length + line_end_length(&text[at + length..]);
            line_starts.push(at as u32);
        }
        Arc::new(Self { text, line_starts })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where each line lies, without its end.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.line_starts.len()).map(|index| self.line(index))
    }

    fn line(&self, index: usize) -> Range<usize> {
        let start = self.line_starts[index] as usize;
        let rest = &self.text[start..];
        start..start + rest.find(is_line_end).unwrap_or(rest.len())
    }

    /// The line, from 1, that holds a byte.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts
            .partition_point(|&start| start as usize <= offset)
    }

    pub fn place(self: &Arc<Self>, offsets: Range<usize>) -> Place {
        Place {
            file: Arc::clone(self),
            offsets,
        }
    }
}

impl fmt::Debug for FileText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a file of {} bytes", self.text.len())
    }
}

/// A stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    file: Arc<FileText>,
    offsets: Range<usize>,
}

impl Place {
    /// In bytes of the decoded text.
    pub fn offsets(&self) -> Range<usize> {
        self.offsets.clone()
    }

    /// The line in which it starts, from 1.
    pub fn file_line(&self) -> usize {
        self.file.line_at(self.offsets.start)
    }

    /// All of that line.
    pub fn text(&self) -> &str {
        &self.file.text[self.file.line(self.file_line() - 1)]
    }

    /// Its part of that line, in characters from 0.
    pub fn columns(&self) -> Range<usize> {
        let line = self.file.line(self.file_line() - 1);
        let column = |offset: usize| {
            let before = &self.file.text[line.start..offset.clamp(line.start, line.end)];
            before.chars().count()
        };
        column(self.offsets.start)..column(self.offsets.end)
    }
}
