//! Text that remembers where in the file each of its parts came from.

use std::borrow::Cow;
use std::ops::{Deref, Range};

#[derive(Clone, Debug)]
struct Piece {
    /// In the excerpt's text.
    start: usize,
    in_file: Range<usize>,
    /// The file has these very bytes. Otherwise the piece stands for its part of the file as a
    /// whole.
    is_copy: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    text: String,
    pieces: Vec<Piece>,
}

/// How many bytes to take out, and what to put in their place.
pub type Change = (usize, Cow<'static, str>);

impl Deref for Excerpt {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Excerpt {
    /// `text` as it stands in the file from `offset`.
    pub fn copy(text: &str, offset: usize) -> Self {
        let mut excerpt = Self::default();
        excerpt.push(text, offset..offset + text.len(), true);
        excerpt
    }

    /// `text` in the place of a part of the file.
    pub fn standing_for(text: &str, in_file: Range<usize>) -> Self {
        let mut excerpt = Self::default();
        excerpt.push(text, in_file, false);
        excerpt
    }

    fn push(&mut self, text: &str, in_file: Range<usize>, is_copy: bool) {
        match self.pieces.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if is_copy && last.is_copy && last.in_file.end == in_file.start => {
                last.in_file.end = in_file.end;
            }
            _ => self.pieces.push(Piece {
                start: self.text.len(),
                in_file,
                is_copy,
            }),
        }
        self.text += text;
    }

    /// Adds text that is not in the file.
    pub fn add(&mut self, text: &str) {
        self.push(text, self.in_file(self.len()..self.len()), false);
    }

    pub fn append(&mut self, other: &Self, part: Range<usize>) {
        let mut at = part.start;
        while at < part.end {
            let index = other.piece_at(at);
            let next = other.pieces.get(index + 1);
            let end = next.map_or(part.end, |next| next.start.min(part.end));
            let is_copy = other.pieces[index].is_copy;
            self.push(&other[at..end], other.in_file(at..end), is_copy);
            at = end;
        }
    }

    /// The part that is `inner`, which is a slice of this excerpt's own text.
    pub fn part(&self, inner: &str) -> Self {
        let mut part = Self::default();
        part.append(self, self.range_of(inner));
        part
    }

    /// Where a slice of this excerpt's own text lies in it.
    pub fn range_of(&self, inner: &str) -> Range<usize> {
        let start = inner.as_ptr().addr().wrapping_sub(self.as_ptr().addr());
        start..start + inner.len()
    }

    pub fn pop(&mut self) {
        self.text.pop();
        let length = self.text.len();
        self.pieces.pop_if(|last| last.start == length);
        if let Some(last) = self.pieces.last_mut().filter(|last| last.is_copy) {
            last.in_file.end = last.in_file.start + length - last.start;
        }
    }

    fn piece_at(&self, at: usize) -> usize {
        self.pieces.partition_point(|piece| piece.start <= at) - 1
    }

    pub fn in_file(&self, part: Range<usize>) -> Range<usize> {
        let byte = |at: usize| {
            let piece = &self.pieces[self.piece_at(at)];
            let copied = piece.in_file.start + at - piece.start;
            if piece.is_copy {
                copied..copied + 1
            } else {
                piece.in_file.clone()
            }
        };
        let end = match part.end {
            0 => self.pieces.first().map_or(0, |first| first.in_file.start),
            end => byte(end - 1).end,
        };
        let start = if part.is_empty() {
            end
        } else {
            byte(part.start).start
        };
        start.min(end)..end
    }

    /// Where in the file each character stands.
    pub fn characters(&self) -> Vec<Range<usize>> {
        let all = self.char_indices();
        all.map(|(at, c)| self.in_file(at..at + c.len_utf8()))
            .collect()
    }

    /// Offers `change` the rest of the text at each character that it has not taken out.
    pub fn rewrite(&self, mut change: impl FnMut(&str) -> Option<Change>) -> Self {
        let mut changed = Self::default();
        let mut kept = 0;
        let mut at = 0;
        while let Some(first) = self[at..].chars().next() {
            let Some((length, text)) = change(&self[at..]) else {
                at += first.len_utf8();
                continue;
            };
            changed.append(self, kept..at);
            changed.push(&text, self.in_file(at..at + length), false);
            at += length;
            kept = at;
        }
        changed.append(self, kept..at);
        changed
    }
}
