//! Finds the keywords in a book's listing, which no machine has tokenised.

use typein_model::Model;

use super::grammar::Grammar;
use super::lexer::{Cell, Mark, Token, lex};
use super::parser::{ParsedLine, parse_line};
use super::tree::Glyph;
use super::vocabulary::{Vocabulary, word};
use crate::SourceLine;
use crate::tokenize::Spelling;
use crate::tokenize::escapes::{self, Symbol};

pub struct BookReader {
    vocabulary: Vocabulary,
    escapes: Option<Spelling>,
}

/// Where in its line a character stands.
#[derive(Default)]
struct Context {
    is_quoted: bool,
    is_remark: bool,
    is_data: bool,
    /// The keyword that the statement started with.
    opening: Option<&'static str>,
    is_past_start: bool,
    /// The end of the name that is being passed over.
    name_end: usize,
}

impl BookReader {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>, escapes: Option<Spelling>) -> Self {
        Self {
            vocabulary: Vocabulary::of(lines),
            escapes,
        }
    }

    /// A `crunched` line leaves out the spaces around its keywords.
    pub fn parse(&self, line: &SourceLine, grammar: Grammar, crunched: bool) -> ParsedLine {
        let mut lexemes = lex(&self.cells(line, crunched), grammar);
        for lexeme in &mut lexemes {
            if let Token::Name(name) = &mut lexeme.token {
                self.vocabulary.give_type(name);
            }
        }
        parse_line(lexemes, grammar)
    }

    fn characters(&self, line: &SourceLine) -> Vec<(Mark, usize)> {
        let plain = |shown| {
            if shown == '"' {
                Mark::Quote
            } else {
                Mark::Glyph(Glyph::Plain(shown))
            }
        };
        let Some(spelling) = self.escapes else {
            return line.text.chars().map(plain).zip(0..).collect();
        };
        let units = escapes::read(line, spelling, &mut Vec::new())
            .into_iter()
            .map(|unit| match unit.symbol {
                Symbol::Plain(shown) => (plain(shown), unit.column),
                Symbol::Code(code) => (Mark::Glyph(Glyph::of(spelling.model, code)), unit.column),
                Symbol::Shifted(code) => (Mark::Glyph(Glyph::of(Model::Vic20, code)), unit.column),
            });
        units.collect()
    }

    fn cells(&self, line: &SourceLine, crunched: bool) -> Vec<Cell> {
        let marks = self.characters(line);
        let ascii = |mark: &Mark| match mark.plain() {
            Some('↑') => '^',
            shown => shown
                .filter(char::is_ascii)
                .unwrap_or('\0')
                .to_ascii_uppercase(),
        };
        let text: String = marks.iter().map(|(mark, _)| ascii(mark)).collect();
        let has_square_brackets = text.contains(']');
        let end = line.text.chars().count();
        let mut cells = Vec::with_capacity(marks.len());
        let mut context = Context::default();
        let mut at = 0;
        while let Some(&(mut mark, column)) = marks.get(at) {
            let mut size = 1;
            context.is_quoted ^= mark == Mark::Quote && !context.is_remark;
            let is_code = !(context.is_quoted || context.is_remark || context.is_data);
            if context.is_remark && mark == Mark::Quote {
                mark = Mark::Glyph(Glyph::Plain('"'));
            } else if is_code && at >= context.name_end {
                let found = match text.as_bytes()[at] {
                    b'[' if has_square_brackets => Some(("(", 1)),
                    b']' => Some((")", 1)),
                    // The TRS-80's arrow for powers is printed as a bracket.
                    b'[' | b'^' => Some(("^", 1)),
                    _ if mark.plain() == Some('π') => Some(("PI", 1)),
                    _ => self.keyword(&text, at, crunched, &mut context),
                };
                if let Some((keyword, length)) = found {
                    mark = Mark::Keyword(keyword);
                    size = length;
                }
            }
            context.pass(mark);
            at += size;
            cells.push(Cell {
                mark,
                columns: column..marks.get(at).map_or(end, |next| next.1),
            });
        }
        cells
    }

    /// The keyword at a place in a line's text, and its length there.
    fn keyword(
        &self,
        text: &str,
        at: usize,
        crunched: bool,
        context: &mut Context,
    ) -> Option<(&'static str, usize)> {
        let rest = &text[at..];
        match rest.as_bytes() {
            [b'?', ..] => Some(("PRINT", 1)),
            [b'\'', ..] => {
                let is_printing = matches!(context.opening, Some("PRINT" | "INPUT" | "LPRINT"));
                let is_remark = !is_printing
                    || self.vocabulary.has_short_remarks
                    || text[..at].ends_with(' ') && starts_comment(&rest[1..]);
                is_remark.then_some(("REM", 1))
            }
            [b'*', b'*', ..] => Some(("^", 2)),
            [b'\\', ..] => Some(("DIV", 1)),
            [b'A', b'T', ..] if matches!(context.opening, Some("HLIN" | "VLIN")) => Some(("AT", 2)),
            [b'A'..=b'Z', ..] => {
                let opens = !context.is_past_start;
                let found = if crunched && !self.vocabulary.is_long_name(word(rest)) {
                    self.vocabulary.crunched_keyword(rest, opens)
                } else {
                    let found = self.vocabulary.keyword(rest, opens);
                    if found.is_none() {
                        context.name_end = at + word(rest).len();
                    }
                    found
                };
                found.map(|keyword| (keyword, keyword.len()))
            }
            _ => None,
        }
    }
}

impl Context {
    fn pass(&mut self, mark: Mark) {
        match mark {
            _ if self.is_remark => {}
            Mark::Glyph(Glyph::Plain(' ')) => {}
            Mark::Glyph(Glyph::Plain(':')) | Mark::Keyword("THEN" | "ELSE") if !self.is_quoted => {
                *self = Self::default();
            }
            Mark::Keyword(keyword) => {
                self.is_remark = keyword == "REM";
                self.is_data = keyword == "DATA";
                if !self.is_past_start || matches!(keyword, "PRINT" | "INPUT") {
                    self.opening = Some(keyword);
                }
                self.is_past_start = true;
            }
            _ => self.is_past_start = true,
        }
    }
}

/// In PRINT, an apostrophe starts a new row on the Spectrum and the BBC Micro, but a comment if a
/// plain word follows.
fn starts_comment(text: &str) -> bool {
    let first = word(text.trim_start());
    first.len() > 1
        && first.chars().all(|c| c.is_ascii_alphabetic())
        && !["TAB", "SPC", "AT"].contains(&first)
}
