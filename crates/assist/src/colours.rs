//! What each part of a listing is, as its machine sees it. A keyword inside a name shows as one.

use std::ops::Range;

use typein_basic::syntax::{Grammar, Token};
use typein_basic::tokenize::escapes::{self, Symbol};

use crate::analysis::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    LineNumber,
    Keyword,
    Function,
    Operator,
    Number,
    Text,
    Escape,
    Variable,
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coloured {
    pub range: Range<usize>,
    pub kind: Kind,
}

impl Kind {
    pub(crate) fn of_word(word: &str, grammar: Grammar) -> Self {
        if !word.starts_with(char::is_alphabetic) {
            Self::Operator
        } else if grammar.function(word).is_some() && grammar.statement(word).is_none() {
            Self::Function
        } else {
            Self::Keyword
        }
    }
}

impl Analysis {
    /// In the order of the text, with no two overlapping. What is no part of a line has no colour.
    pub fn colours(&self) -> Vec<Coloured> {
        let mut colours: Vec<Coloured> = Vec::new();
        for part in self.places.iter().flat_map(|(_, index)| self.parts(*index)) {
            match colours.last_mut() {
                _ if part.range.is_empty() => {}
                // The reader makes several characters of one, such as `<=` of `≤`.
                Some(last) if part.range.start < last.range.end => {}
                Some(last) if last.range.end == part.range.start && last.kind == part.kind => {
                    last.range.end = part.range.end;
                }
                _ => colours.push(part),
            }
        }
        colours
    }

    /// A line's number, and then each of its characters that has a colour.
    fn parts(&self, index: usize) -> impl Iterator<Item = Coloured> {
        let line = &self.listing.lines[index];
        let kinds = self.kinds(index).into_iter().enumerate();
        let characters = kinds.map(|(column, kind)| (line.place(column..column + 1), kind));
        let number = (line.number_place(), Some(Kind::LineNumber));
        let all = [number].into_iter().chain(characters);
        all.filter_map(|(place, kind)| {
            Some(Coloured {
                range: place?.offsets(),
                kind: kind?,
            })
        })
    }

    /// Of each character of a line.
    fn kinds(&self, index: usize) -> Vec<Option<Kind>> {
        let line = &self.listing.lines[index];
        let grammar = Grammar::machine(self.model());
        let mut kinds = vec![None; line.text.chars().count()];
        let length = kinds.len();
        let mut paint = |columns: Range<usize>, kind| {
            if let Some(part) = kinds.get_mut(columns) {
                part.fill(Some(kind));
            }
        };
        // Backwards, so that `TAB(`, which is two lexemes in one place, has the first one's colour.
        for lexeme in self.tree.lexemes[index].iter().rev() {
            let columns = lexeme.columns.clone();
            match &lexeme.token {
                Token::Word(word) => paint(columns, Kind::of_word(word, grammar)),
                Token::Name(_) => paint(columns, Kind::Variable),
                Token::Number(_) => paint(columns, Kind::Number),
                Token::Text(_) => paint(columns, Kind::Text),
                Token::Remark(_) => paint(columns, Kind::Remark),
                Token::Data(_) => {
                    paint(columns.clone(), Kind::Text);
                    let written = line.part(columns.clone());
                    let letters = written.chars().take_while(char::is_ascii_alphabetic);
                    let length = letters.take("DATA".len()).count();
                    paint(columns.start..columns.start + length, Kind::Keyword);
                }
                Token::Stray(_) => {}
            }
        }
        let mut end = length;
        let units = escapes::read(line, self.spelling, &mut Vec::new());
        for unit in units.iter().rev() {
            if matches!(unit.symbol, Symbol::Code(_)) {
                paint(unit.column..end, Kind::Escape);
            }
            end = unit.column;
        }
        kinds
    }
}
