//! Finds programs that only carry character codes about, and so work in any character set.
//!
//! Board games keep `ASC("*")` in an array and print it with CHR$. Translating each cell would
//! halve a ZX81's pace.

use std::collections::BTreeSet;

use typein_model::Model;

use crate::target::characters;
use crate::tree::{Expr, Function as F, Op, Statement, Step, Variable, variable_of};

const CODE_FUNCTIONS: &[F] = &[F::Asc, F::Code];

/// The variables that hold codes.
struct Carriers(BTreeSet<Variable>);

/// Whether every code comes from a character, and is only copied, tested for equality or made a
/// character again.
pub fn are_opaque(steps: &[Step], target: Model) -> bool {
    let mut carriers = Carriers(BTreeSet::new());
    let copies = steps.iter().filter_map(|step| match &step.statement {
        Statement::Let(to, from) => Some((variable_of(to)?, from)),
        _ => None,
    });
    // A longer chain of copies leaves a carrier unfound, and then the answer is no.
    for (to, from) in copies.cycle().take(4 * steps.len()) {
        if carriers.is_code(from) {
            carriers.0.insert(to);
        }
    }
    steps.iter().all(|step| match &step.statement {
        Statement::Let(to, from) if carriers.is_code(to) => {
            carriers.are_sound_codes(&[to, from], target)
        }
        Statement::Dim(arrays) => arrays
            .iter()
            .flat_map(Expr::operands)
            .all(|size| carriers.is_free(size, target)),
        other => other
            .expressions()
            .into_iter()
            .all(|expr| carriers.is_free(expr, target)),
    })
}

impl Carriers {
    fn is_code(&self, expr: &Expr) -> bool {
        expr.is_call(CODE_FUNCTIONS)
            || variable_of(expr).is_some_and(|variable| self.0.contains(&variable))
    }

    /// Stand-ins could make two characters one, so the target must have each that is named.
    fn are_sound_codes(&self, codes: &[&Expr], target: Model) -> bool {
        let is_sound = |operand: &Expr| match operand {
            Expr::Text(text) => text
                .iter()
                .all(|glyph| characters::code(*glyph, target).is_some()),
            other => self.is_free(other, target),
        };
        codes
            .iter()
            .all(|code| self.is_code(code) && code.operands().into_iter().all(is_sound))
    }

    /// Whether its value is the same whatever the codes are.
    fn is_free(&self, expr: &Expr, target: Model) -> bool {
        let operands = expr.operands();
        let takes_codes = expr.is_call(&[F::Chr])
            || matches!(expr, Expr::Binary(Op::Equal | Op::Unequal, left, _) if self.is_code(left));
        if takes_codes {
            return self.are_sound_codes(&operands, target);
        }
        !self.is_code(expr)
            && operands
                .into_iter()
                .all(|operand| self.is_free(operand, target))
    }
}
