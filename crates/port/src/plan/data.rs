//! What a program's DATA holds, and how it is read.

use std::ops::Range;

use crate::tree::{Datum, Expr, Glyph, Program, Statement, glyphs, plain_text};
use crate::write;

/// About the most characters of DATA that a target with no READ holds in a variable at once.
const LONGEST_CHUNK: usize = 150;

pub struct DataPlan {
    /// Each item's step and text; `None` for an expression.
    pub items: Vec<(usize, Option<Vec<Glyph>>)>,
    /// The items in groups that no RESTORE goes into the middle of.
    pub chunks: Vec<Range<usize>>,
    /// The digits of the longest item's length.
    pub digits: usize,
    pub reads_strings: bool,
    pub reads_numbers: bool,
    /// Some item without quotes could be read as either.
    is_ambiguous: bool,
}

pub fn text_of(datum: &Datum) -> Option<Vec<Glyph>> {
    match datum {
        Datum::Bare(text) | Datum::Value(Expr::Text(text)) => Some(text.clone()),
        Datum::Value(value) => value
            .constant()
            .map(|number| glyphs(&write::number(number))),
    }
}

pub fn number_of(text: &[Glyph]) -> Option<f64> {
    let written = plain_text(text).replace(' ', "").to_ascii_uppercase();
    if written.is_empty() || written == "." {
        return Some(0.0);
    }
    let hex = written.strip_prefix("&H").or(written.strip_prefix('&'));
    let hex = hex.and_then(|digits| u16::from_str_radix(digits, 16).ok());
    hex.map(f64::from)
        .or(written.parse().ok())
        .filter(|number| number.abs() < 1e38)
}

impl DataPlan {
    pub fn of(program: &Program) -> Self {
        let mut plan = Self {
            items: Vec::new(),
            chunks: Vec::new(),
            digits: 1,
            reads_strings: false,
            reads_numbers: false,
            is_ambiguous: false,
        };
        for (at, statement) in program.statements().enumerate() {
            match statement {
                Statement::Data(data) => {
                    plan.items
                        .extend(data.iter().map(|datum| (at, text_of(datum))));
                    plan.is_ambiguous |= data.iter().any(
                        |datum| matches!(datum, Datum::Bare(text) if number_of(text).is_some()),
                    );
                }
                Statement::Read(targets) => {
                    plan.reads_strings |= targets.iter().any(Expr::is_string);
                    plan.reads_numbers |= !targets.iter().all(Expr::is_string);
                }
                _ => {}
            }
        }
        let restores_lines = program
            .statements()
            .any(|own| matches!(own, Statement::Restore(Some(_))));
        let mut length = 0;
        for (index, (at, text)) in plan.items.iter().enumerate() {
            let own = text.as_ref().map_or(0, Vec::len);
            plan.digits = plan.digits.max(own.to_string().len());
            length += own + 3;
            match plan.chunks.last_mut() {
                Some(last)
                    if length <= LONGEST_CHUNK
                        && !(restores_lines && plan.items[last.start].0 != *at) =>
                {
                    last.end += 1
                }
                _ => {
                    plan.chunks.push(index..index + 1);
                    length = own;
                }
            }
        }
        plan
    }

    /// The Spectrum's READ minds an item's type, so then all are strings.
    pub fn is_all_strings(&self) -> bool {
        self.reads_strings && self.is_ambiguous
    }
}
