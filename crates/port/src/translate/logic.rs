//! Translates comparisons, NOT, AND and OR. On a Sinclair true is 1 and they work on truth;
//! elsewhere it is -1 and they work on bits.

use super::porter::Porter;
use crate::meaning::Family;
use crate::problem::Warning;
use crate::routines::Routine;
use crate::target::{self, characters};
use crate::tree::{Expr, Function as F, Op, call, floor};

/// Whether an expression in the target's terms can only be its true or false.
fn is_strict(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::And | Op::Or, left, right) => is_strict(left) && is_strict(right),
        Expr::Binary(op, ..) => op.is_comparison(),
        Expr::Unary(Op::Not, operand) => is_strict(operand),
        _ => false,
    }
}

impl Porter<'_> {
    fn has_same_logic(&self) -> bool {
        self.meaning.true_is_one() == self.target.is_sinclair()
    }

    /// Whether an operator gives the truth of its operands, whatever their bits.
    fn works_on_truth(&self, expr: &Expr) -> bool {
        self.meaning.true_is_one()
            || expr
                .operands()
                .into_iter()
                .all(|operand| self.ranges.is_truth(operand))
    }

    /// Of a condition in the target's terms.
    pub fn negation(&self, condition: Expr) -> Expr {
        match condition {
            Expr::Binary(op, left, right) if op.is_comparison() => {
                Expr::Binary(op.opposite(), left, right)
            }
            Expr::Unary(Op::Not, operand) if self.target.is_sinclair() || is_strict(&operand) => {
                *operand
            }
            _ if is_strict(&condition) => Expr::Unary(Op::Not, condition.into()),
            _ => condition.with(Op::Equal, 0.0),
        }
    }

    /// An expression that is not zero just when `expr` is not.
    pub fn condition(&mut self, expr: &Expr) -> Expr {
        match expr {
            _ if expr.is_string() => call(F::Len, [self.value(expr)]),
            Expr::Binary(op, left, right) if op.is_comparison() => {
                self.comparison(*op, left, right)
            }
            Expr::Unary(Op::Not, operand) if self.works_on_truth(expr) => {
                let condition = self.condition(operand);
                self.negation(condition)
            }
            Expr::Binary(op @ (Op::And | Op::Or), left, right) if self.works_on_truth(expr) => {
                self.truth(left).with(*op, self.truth(right))
            }
            Expr::Binary(Op::Xor, left, right) if self.works_on_truth(expr) => {
                self.truth(left).with(Op::Unequal, self.truth(right))
            }
            _ => self.value(expr),
        }
    }

    /// The target's own true or false.
    fn truth(&mut self, expr: &Expr) -> Expr {
        let condition = self.condition(expr);
        if is_strict(&condition) {
            condition
        } else {
            condition.with(Op::Unequal, 0.0)
        }
    }

    /// Whether a key's code is set against a small letter's, on a target whose keys give capitals.
    pub fn is_small_letter_code(&self, code: &Expr, other: &Expr) -> bool {
        let is_small = other
            .constant()
            .is_some_and(|code| (96.0..=123.0).contains(&code));
        code.is_call(&[F::Code, F::Asc])
            && is_small
            && self
                .meaning
                .home
                .is_some_and(|home| target::of(home).types_small_letters)
            && !self.context.is_at_home()
    }

    fn comparison(&mut self, op: Op, left: &Expr, right: &Expr) -> Expr {
        if self.is_small_letter_code(left, right) {
            return self.value(left).with(op, right.clone() - 32.0);
        }
        // Comparing the characters themselves spares the translation of codes.
        if let (Op::Equal | Op::Unequal, Expr::Call(F::Code | F::Asc, string), Some(code @ 1.0..)) =
            (op, left, right.constant())
            && self.ranges.of(&string[0]).high <= 1.0
            && let Some(glyph) = characters::glyph_of(code, self.meaning, self.target.model)
        {
            return self.value(&string[0]).with(op, self.literal(&[glyph]));
        }
        self.value(left).with(op, self.value(right))
    }

    pub fn logical_value(&mut self, expr: &Expr) -> Expr {
        if self.meaning.family == Family::Mixed && !self.meaning.leans_sinclair {
            self.warn(Warning::TrueIsOne);
        }
        let is_truth = self.ranges.is_truth(expr) && self.works_on_truth(expr) && !expr.is_string();
        match expr {
            Expr::Binary(op, left, right) if op.is_comparison() && self.has_same_logic() => {
                self.comparison(*op, left, right)
            }
            Expr::Unary(op, operand) if self.has_same_logic() => {
                Expr::Unary(*op, self.value(operand).into())
            }
            Expr::Binary(op @ (Op::And | Op::Or), left, right) if self.has_same_logic() => {
                self.value(left).with(*op, self.value(right))
            }
            Expr::Binary(op, left, right) if op.is_comparison() => {
                -self.comparison(*op, left, right)
            }
            Expr::Binary(Op::And, left, _)
                if self.meaning.true_is_one() && !self.ranges.is_truth(left) =>
            {
                self.choice(expr)
            }
            _ if is_truth && self.has_same_logic() => self.truth(expr),
            _ if is_truth
                && !matches!(expr, Expr::Binary(Op::Or, left, _) if !self.ranges.is_truth(left)) =>
            {
                -self.truth(expr)
            }
            Expr::Binary(Op::And | Op::Or, ..) if self.meaning.true_is_one() => self.choice(expr),
            Expr::Binary(op, left, right) => self.bitwise(*op, left, right),
            _ => Expr::from(-1.0) - self.whole(expr.operands()[0]),
        }
    }

    /// A Sinclair's AND and OR, which choose between a value and 0, 1 or the empty string.
    fn choice(&mut self, expr: &Expr) -> Expr {
        let Expr::Binary(op, left, right) = expr else {
            return self.value(expr);
        };
        match op {
            Op::And if left.is_string() => call(
                F::Left,
                [self.value(left), Expr::from(-255.0) * self.truth(right)],
            ),
            Op::And => -self.value(left) * self.truth(right),
            _ => {
                let value = self.repeatable_value(left);
                value
                    .clone()
                    .with(Op::Add, (value - 1.0) * self.truth(right))
            }
        }
    }

    fn bitwise(&mut self, op: Op, left: &Expr, right: &Expr) -> Expr {
        let (left, right) = if left.constant().is_some() || self.ranges.is_truth(left) {
            (right, left)
        } else {
            (left, right)
        };
        if op == Op::And && self.ranges.is_truth(right) {
            return self.whole(left).with(Op::And, self.condition(right));
        }
        let [one, other] = [left, right].map(|operand| self.repeatable_whole(operand));
        let is_power_of_two =
            |number: f64| (1.0..=65536.0).contains(&number) && (number as u32).is_power_of_two();
        let below = |limit: f64| {
            one.clone().with(
                Op::Subtract,
                floor(one.clone().with(Op::Divide, limit)) * limit,
            )
        };
        let both = match other.constant() {
            _ if !self.target.is_sinclair() => one.clone().with(Op::And, other.clone()),
            Some(mask) if is_power_of_two(mask + 1.0) => below(mask + 1.0),
            Some(bit) if is_power_of_two(bit) => other
                .clone()
                .with(Op::And, below(bit * 2.0).with(Op::AtLeast, bit)),
            _ => self.ask(Routine::BitwiseAnd, [one.clone(), other.clone()]),
        };
        match op {
            Op::And => both,
            _ => one
                .with(Op::Add, other)
                .with(Op::Subtract, both * if op == Op::Xor { 2.0 } else { 1.0 }),
        }
    }
}
