//! Reads the escapes with which listings spell what a keyboard of today cannot type.

use typein_model::Model;

use super::commodore_escapes::vic20;
use super::escape::byte;
use super::sinclair_escapes::{spectrum, zmakebas_zx81, zxtext2p};
use crate::problem::Problem;
use crate::{Diagnostic, Escapes, SourceLine, Spelling};

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Plain(char),
    /// A byte given by an escape, which is stored as it is.
    Code(u8),
    /// A shifted letter on the VIC-20, which may cut a keyword short.
    Shifted(u8),
}

pub struct Unit {
    pub symbol: Symbol,
    pub column: usize,
}

/// Whether `line` has had so few complaints that another is of use.
pub(super) fn has_room(report: &[Diagnostic], line: &SourceLine) -> bool {
    const MOST_IN_A_LINE: usize = 4;
    report
        .iter()
        .rev()
        .nth(MOST_IN_A_LINE - 1)
        .is_none_or(|earlier| earlier.line != Some(line.number))
}

pub fn read(line: &SourceLine, spelling: Spelling, report: &mut Vec<Diagnostic>) -> Vec<Unit> {
    let text: Vec<char> = line.text.chars().collect();
    // If all quotes pair up, the one in `"%"` closes its string, and is no inverse quote.
    let quotes = line.text.matches('"').count() - line.text.matches("\\\"").count();
    let has_per_cent = quotes.is_multiple_of(2);
    let mut units = Vec::with_capacity(text.len());
    let mut column = 0;
    let mut quoted = false;
    let mut remark = false;
    while let rest @ [first, ..] = &text[column..] {
        let escape = match (spelling.model, spelling.escapes) {
            (_, Escapes::None) => None,
            (Model::Zx81, Escapes::Zmakebas) => zmakebas_zx81(rest, quoted || remark),
            (Model::Zx81, _) => zxtext2p(rest, has_per_cent),
            (Model::Spectrum, _) => spectrum(rest),
            (Model::Coco, _) => byte(rest),
            (Model::Vic20, _) => vic20(rest, quoted),
        };
        let mut add = |symbol| units.push(Unit { symbol, column });
        match escape {
            Some(Ok((codes, length))) => {
                let follows_digit = column > 0 && text[column - 1].is_ascii_digit();
                let may_be_per_cent = *first == '%' && follows_digit && !rest[1].is_alphanumeric();
                if may_be_per_cent && has_room(report, line) {
                    report.push(line.blame(column..column + length, Problem::PerCent));
                }
                codes.into_iter().map(Symbol::Code).for_each(add);
                column += length;
                continue;
            }
            Some(Err(_)) if !has_room(report, line) => {}
            Some(Err(written)) => {
                let columns = column..column + written.chars().count();
                report.push(line.blame(columns, Problem::UnknownEscape(written)));
            }
            None if spelling.capitals_are_shifted && first.is_ascii_uppercase() => {
                add(Symbol::Shifted(*first as u8 | 0x80));
            }
            None => add(Symbol::Plain(*first)),
        }
        quoted ^= *first == '"';
        column += 1;
        let last_three = text[column.saturating_sub(3)..column].iter();
        remark |= !quoted && last_three.map(char::to_ascii_uppercase).eq("REM".chars());
    }
    units
}
