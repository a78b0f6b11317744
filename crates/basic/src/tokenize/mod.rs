//! Turns a listing into what the machine's own editor would store.

pub(crate) mod escapes;
mod microsoft;
mod sinclair;

use std::ops::Range;

use typein_model::Model;

use crate::dialect::{Dialect, code_of};
use crate::{Diagnostic, Line, Listing, Program, SourceLine};
pub use escapes::Escapes;
use escapes::{Symbol, Unit};

/// How a listing's text is to be understood.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub model: Model,
    pub escapes: Escapes,
    /// On the VIC-20: small letters are plain keys, and capitals are shifted ones.
    pub capitals_are_shifted: bool,
}

impl Spelling {
    /// The spelling that `typein list` writes.
    pub fn usual(model: Model) -> Self {
        Self {
            model,
            escapes: Escapes::Usual,
            capitals_are_shifted: false,
        }
    }

    pub fn of(listing: &Listing, model: Model, escapes: Escapes) -> Self {
        let (mut quoted, mut braced) = (false, false);
        let first_letter = listing
            .lines
            .iter()
            .flat_map(|line| line.text.chars().chain(['\n']))
            .find(|&c| {
                quoted = c != '\n' && quoted != (c == '"');
                braced = c == '{' || braced && c != '}' && c != '\n';
                !quoted && !braced && c.is_ascii_alphabetic()
            });
        Self {
            model,
            escapes,
            capitals_are_shifted: model == Model::Vic20
                && first_letter.is_some_and(|c| c.is_lowercase()),
        }
    }
}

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

/// Tokenises every line. The program is of use only if no error is reported.
pub fn tokenize(listing: &Listing, spelling: Spelling, report: &mut Vec<Diagnostic>) -> Program {
    let store = |line: &SourceLine| Line {
        number: line.number as u16,
        bytes: tokenize_line(line, spelling, report).bytes,
    };
    Program {
        model: spelling.model,
        lines: listing.lines.iter().map(store).collect(),
    }
}

/// The bytes of a line that has no number, as typed at the prompt.
pub fn tokenize_command(text: &str, spelling: Spelling, report: &mut Vec<Diagnostic>) -> Vec<u8> {
    let mut found = Vec::new();
    let tokens = tokenize_line(&SourceLine::new(1, text), spelling, &mut found);
    report.extend(found.into_iter().map(|diagnostic| Diagnostic {
        line: None,
        ..diagnostic
    }));
    tokens.bytes
}

pub fn tokenize_line(
    line: &SourceLine,
    spelling: Spelling,
    report: &mut Vec<Diagnostic>,
) -> Tokens {
    let (model, dialect) = (spelling.model, Dialect::of(spelling.model));
    let units = escapes::read(line, spelling, report);
    let mut cursor = Cursor {
        line,
        dialect,
        units: &units,
        end: line.text.chars().count(),
        at: 0,
        tokens: Tokens::default(),
        report,
    };
    if model.is_sinclair() {
        sinclair::tokenize(&mut cursor);
    } else {
        microsoft::tokenize(&mut cursor);
    }
    let tokens = cursor.tokens;
    let is_remark = dialect
        .keyword_at(&tokens.bytes)
        .is_some_and(|(keyword, _)| keyword == "REM");
    // Machine code often sits in a line 0, which a POKE made to keep it from being edited.
    if !(dialect.line_numbers.contains(&line.number) || line.number == 0 && is_remark) {
        let (first, last) = (dialect.line_numbers.start(), dialect.line_numbers.end());
        let message = format!("the {model} numbers its lines from {first} to {last}");
        report.push(line.blame_number(Diagnostic::error("line-number", message)));
    }
    if !model.is_sinclair()
        && let Some(zero) = tokens.bytes.iter().position(|&byte| byte == 0)
    {
        let error = Diagnostic::error("character", "a line cannot hold code 0, which ends it")
            .hint("use CHR$(0)");
        report.push(line.blame(tokens.columns[zero]..tokens.columns[zero] + 1, error));
    }
    tokens
}

/// Whether `line` has had so few complaints that another is of use.
fn has_room(report: &[Diagnostic], line: &SourceLine) -> bool {
    const MOST_IN_A_LINE: usize = 4;
    report
        .iter()
        .rev()
        .nth(MOST_IN_A_LINE - 1)
        .is_none_or(|earlier| earlier.line != Some(line.number))
}

/// A place in a line that is being tokenised, and the bytes so far.
struct Cursor<'a> {
    line: &'a SourceLine,
    dialect: &'static Dialect,
    units: &'a [Unit],
    /// The line's length in characters.
    end: usize,
    at: usize,
    tokens: Tokens,
    report: &'a mut Vec<Diagnostic>,
}

impl Cursor<'_> {
    fn symbol(&self, ahead: usize) -> Option<Symbol> {
        self.units.get(self.at + ahead).map(|unit| unit.symbol)
    }

    /// The character `ahead` of here; NUL for an escape or the end.
    fn peek(&self, ahead: usize) -> char {
        if let Some(Symbol::Plain(c)) = self.symbol(ahead) {
            c
        } else {
            '\0'
        }
    }

    fn run_of(&self, from: usize, wanted: impl Fn(char) -> bool) -> usize {
        (from..)
            .take_while(|&ahead| wanted(self.peek(ahead)))
            .count()
    }

    fn text(&self, length: usize) -> String {
        (0..length).map(|ahead| self.peek(ahead)).collect()
    }

    fn is_done(&self) -> bool {
        self.at >= self.units.len()
    }

    fn column(&self, ahead: usize) -> usize {
        self.units
            .get(self.at + ahead)
            .map_or(self.end, |unit| unit.column)
    }

    fn complain(&mut self, ahead: Range<usize>, diagnostic: Diagnostic) {
        if has_room(self.report, self.line) {
            self.report.push(
                self.line
                    .blame(self.column(ahead.start)..self.column(ahead.end), diagnostic),
            );
        }
    }

    /// Stores `bytes` for the next `length` units.
    fn store(&mut self, bytes: &[u8], length: usize) {
        let column = self.column(0);
        self.tokens.bytes.extend(bytes);
        self.tokens.columns.resize(self.tokens.bytes.len(), column);
        self.at += length;
        self.tokens
            .ends
            .resize(self.tokens.bytes.len(), self.column(0));
    }

    fn store_token(&mut self, token: u16, length: usize) {
        self.store(&token.to_be_bytes()[usize::from(token < 0x100)..], length);
    }

    /// Stores the next unit as the character that it is.
    fn copy(&mut self) {
        let model = self.dialect.model;
        let code = match self.symbol(0) {
            Some(Symbol::Code(code) | Symbol::Shifted(code)) => Some(code),
            _ => code_of(model, self.peek(0)),
        };
        if code.is_none() {
            self.tokens
                .lost
                .push((self.tokens.bytes.len(), self.column(0), self.peek(0)));
            let message = format!(
                "the {model} has no character `{}`",
                self.peek(0).escape_debug()
            )
            .replace("\\'", "'");
            self.complain(0..1, Diagnostic::error("character", message));
        }
        self.store(code.as_slice(), 1);
    }

    fn copy_rest(&mut self) {
        while !self.is_done() {
            self.copy();
        }
    }
}
