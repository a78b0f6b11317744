//! Gives the punctuation of sentences its nearest stand-in, which need not be unlike any other.

use crate::context::Context;
use crate::report::Report;
use crate::target::{characters, stand_ins};
use crate::tree::{Datum, Expr, Glyph, Program, Statement};

fn has_word(text: &[Glyph]) -> bool {
    let is_letter = |glyph: &Glyph| glyph.plain().is_some_and(char::is_alphabetic);
    text.windows(2).any(|pair| pair.iter().all(is_letter))
}

pub fn replace(program: &mut Program, context: Context, report: &mut Report) {
    let model = context.target.model;
    let is_missing = |glyph: Glyph| {
        matches!(glyph, Glyph::Plain('!' | '\'' | '`')) && characters::code(glyph, model).is_none()
    };
    for step in &mut program.steps {
        let is_worded = |expr: &&Expr| expr.contains(&|part| part.text().is_some_and(has_word));
        let is_sentence =
            step.statement.print().is_some() && step.statement.expressions().iter().any(is_worded);
        let mut warnings = Vec::new();
        let mut mend = |text: &mut Vec<Glyph>| {
            if is_sentence || has_word(text) {
                for glyph in text.iter_mut().filter(|own| is_missing(**own)) {
                    let nearest = stand_ins::nearest(*glyph, model);
                    warnings.push(stand_ins::warning(*glyph, &nearest));
                    *glyph = nearest[0];
                }
            }
        };
        if let Statement::Data(data) = &mut step.statement {
            for datum in data {
                if let Datum::Bare(text) = datum {
                    mend(text);
                }
            }
        }
        for expr in step.statement.expressions_mut() {
            expr.rewrite(&mut |part| {
                if let Expr::Text(text) = part {
                    mend(text);
                }
            });
        }
        warnings
            .into_iter()
            .for_each(|warning| report.warn(step, warning));
    }
}
