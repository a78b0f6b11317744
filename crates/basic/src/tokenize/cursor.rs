//! The tokenizer's place in a line, and the bytes that it has stored.

use std::ops::Range;

use super::escapes::{Symbol, Unit, has_room};
use crate::dialect::{Dialect, code_of};
use crate::problem::Problem;
use crate::{Diagnostic, SourceLine};

/// A line's stored bytes, each with the index of the character that it came from.
#[derive(Default)]
pub struct Tokens {
    pub bytes: Vec<u8>,
    pub columns: Vec<usize>,
    /// Where the text of each byte ends.
    pub ends: Vec<usize>,
    /// Characters that the machine lacks: the index of the next byte, the column and the character.
    pub lost: Vec<(usize, usize, char)>,
}

impl Tokens {
    pub fn with_capacity(bytes: usize) -> Self {
        Self {
            bytes: Vec::with_capacity(bytes),
            columns: Vec::with_capacity(bytes),
            ends: Vec::with_capacity(bytes),
            lost: Vec::new(),
        }
    }
}

/// A place in a line that is being tokenised, and the bytes so far.
pub struct Cursor<'a> {
    pub line: &'a SourceLine,
    pub dialect: &'static Dialect,
    pub units: &'a [Unit],
    /// The line's length in characters.
    pub end: usize,
    pub at: usize,
    pub tokens: Tokens,
    pub report: &'a mut Vec<Diagnostic>,
}

impl Cursor<'_> {
    pub fn symbol(&self, ahead: usize) -> Option<Symbol> {
        self.units.get(self.at + ahead).map(|unit| unit.symbol)
    }

    /// The character `ahead` of here; NUL for an escape or the end.
    pub fn peek(&self, ahead: usize) -> char {
        if let Some(Symbol::Plain(c)) = self.symbol(ahead) {
            c
        } else {
            '\0'
        }
    }

    pub fn run_of(&self, from: usize, wanted: impl Fn(char) -> bool) -> usize {
        (from..)
            .take_while(|&ahead| wanted(self.peek(ahead)))
            .count()
    }

    pub fn text(&self, length: usize) -> String {
        (0..length).map(|ahead| self.peek(ahead)).collect()
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.units.len()
    }

    pub fn column(&self, ahead: usize) -> usize {
        self.units
            .get(self.at + ahead)
            .map_or(self.end, |unit| unit.column)
    }

    pub(super) fn complain(&mut self, ahead: Range<usize>, problem: Problem) {
        if has_room(self.report, self.line) {
            self.report.push(
                self.line
                    .blame(self.column(ahead.start)..self.column(ahead.end), problem),
            );
        }
    }

    /// Stores `bytes` for the next `length` units.
    pub fn store(&mut self, bytes: &[u8], length: usize) {
        let column = self.column(0);
        self.tokens.bytes.extend(bytes);
        self.tokens.columns.resize(self.tokens.bytes.len(), column);
        self.at += length;
        self.tokens
            .ends
            .resize(self.tokens.bytes.len(), self.column(0));
    }

    pub fn store_token(&mut self, token: u16, length: usize) {
        self.store(&token.to_be_bytes()[usize::from(token < 0x100)..], length);
    }

    /// Stores the next unit as the character that it is.
    pub fn copy(&mut self) {
        let model = self.dialect.model;
        let code = match self.symbol(0) {
            Some(Symbol::Code(code) | Symbol::Shifted(code)) => Some(code),
            _ => code_of(model, self.peek(0)),
        };
        if code.is_none() {
            self.tokens
                .lost
                .push((self.tokens.bytes.len(), self.column(0), self.peek(0)));
            self.complain(0..1, Problem::NoCharacter(model, self.peek(0)));
        }
        self.store(code.as_slice(), 1);
    }

    pub fn copy_rest(&mut self) {
        while !self.is_done() {
            self.copy();
        }
    }
}
