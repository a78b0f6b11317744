//! Turns a listing into what the machine's own editor would store.

mod commodore_escapes;
mod cursor;
mod escape;
pub mod escapes;
mod microsoft;
mod sinclair;
mod sinclair_escapes;

use crate::dialect::Dialect;
use crate::problem::Problem;
pub use crate::spelling::Spelling;
use crate::{Diagnostic, Line, Listing, Program, SourceLine};
use cursor::Cursor;
pub use cursor::Tokens;
pub(crate) use sinclair_escapes::{BLOCK_COLUMNS, ZX81_GREYS, ZX81_QUOTE_IMAGE};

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
    let model = spelling.model;
    let dialect = Dialect::of(model);
    let units = escapes::read(line, spelling, report);
    let mut cursor = Cursor {
        line,
        dialect,
        units: &units,
        end: line.text.chars().count(),
        at: 0,
        tokens: Tokens::with_capacity(units.len()),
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
        report.push(line.blame_number(Problem::LineNumber(model)));
    }
    if !model.is_sinclair()
        && let Some(zero) = tokens.bytes.iter().position(|&byte| byte == 0)
    {
        let column = tokens.columns[zero];
        report.push(line.blame(column..column + 1, Problem::CodeZero));
    }
    tokens
}
