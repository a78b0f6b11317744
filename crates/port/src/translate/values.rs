//! Translates expressions, and the functions of numbers.

use super::porter::Porter;
use crate::tree::{Expr, Function as F, Op, call, floor};

impl Porter<'_> {
    /// An expression with the same value on the target. What must be worked out before it is
    /// emitted.
    pub fn value(&mut self, expr: &Expr) -> Expr {
        match expr {
            Expr::Number(_) | Expr::Line(_) => expr.clone(),
            Expr::Text(text) => self.literal(text),
            Expr::Variable(name) => self.variable(name),
            Expr::Element(name, subscripts) => self.element_value(name, subscripts),
            Expr::Slice(whole, from, to) => self.slice(whole, from.as_deref(), to.as_deref()),
            Expr::Character(whole, place) => self.character(whole, place),
            Expr::Call(name, arguments) => self.function(*name, arguments),
            Expr::Unary(Op::Negate, operand) => -self.value(operand),
            Expr::Binary(
                op @ (Op::Add | Op::Subtract | Op::Multiply | Op::Divide),
                left,
                right,
            ) => {
                let is_letter_offset =
                    *op == Op::Subtract && self.is_small_letter_code(left, right);
                match (op, self.value(left), self.value(right)) {
                    (_, left, right) if is_letter_offset => left - (right - 32.0),
                    (Op::Add, left, Expr::Unary(Op::Negate, right)) => {
                        left.with(Op::Subtract, *right)
                    }
                    (Op::Subtract, left, Expr::Unary(Op::Negate, right)) => {
                        left.with(Op::Add, *right)
                    }
                    (_, left, right) => left.with(*op, right),
                }
            }
            Expr::Binary(Op::Power, base, exponent) => self.power(base, exponent),
            Expr::Binary(op @ (Op::Quotient | Op::Remainder), left, right) => {
                self.division(*op, left, right)
            }
            Expr::Unary(..) | Expr::Binary(..) => self.logical_value(expr),
        }
    }

    pub fn values(&mut self, all: &[Expr]) -> Vec<Expr> {
        all.iter().map(|own| self.value(own)).collect()
    }

    pub fn repeatable_value(&mut self, expr: &Expr) -> Expr {
        let value = self.value(expr);
        self.repeatable(value)
    }

    /// A subscript, count or position. A Sinclair rounds these, and the others drop the fraction.
    pub fn whole(&mut self, expr: &Expr) -> Expr {
        let value = self.value(expr);
        match (self.meaning.rounds(), self.target.is_sinclair()) {
            _ if self.ranges.of(expr).is_whole => value,
            (true, true) => value,
            (true, false) => floor(value + 0.5),
            (false, _) => floor(value),
        }
    }

    pub fn repeatable_whole(&mut self, expr: &Expr) -> Expr {
        let value = self.whole(expr);
        self.repeatable(value)
    }

    /// A Sinclair raises no negative number to a power, and its whole powers are a little off.
    fn power(&mut self, base: &Expr, exponent: &Expr) -> Expr {
        let (range, powers) = (self.ranges.of(base), self.ranges.of(exponent));
        if !self.target.is_sinclair() || self.meaning.leans_sinclair {
            return self.value(base).with(Op::Power, self.value(exponent));
        }
        let base = self.repeatable_value(base);
        if let Some(count @ (2.0 | 3.0)) = exponent.constant() {
            return (1..count as usize).fold(base.clone(), |product, _| {
                product.with(Op::Multiply, base.clone())
            });
        }
        let exponent = self.repeatable_value(exponent);
        let size = if range.low >= 0.0 {
            base.clone()
        } else {
            call(F::Abs, [base.clone()])
        }
        .with(Op::Power, exponent.clone());
        let size = if range.is_whole && powers.is_whole && powers.low >= 0.0 {
            floor(size + 0.5)
        } else {
            size
        };
        let is_odd = exponent
            .clone()
            .with(Op::Unequal, floor(exponent.with(Op::Divide, 2.0)) * 2.0);
        if range.low >= 0.0 {
            size
        } else {
            size * (Expr::from(1.0) - base.with(Op::Less, 0.0).with(Op::And, is_odd) * 2.0)
        }
    }

    fn truncated(&mut self, value: Expr, is_natural: bool) -> Expr {
        if is_natural {
            return floor(value);
        } else if self.target.is_extended {
            return call(F::Fix, [value]);
        }
        let value = self.repeatable(value);
        call(F::Sgn, [value.clone()]) * floor(call(F::Abs, [value]))
    }

    fn division(&mut self, op: Op, left: &Expr, right: &Expr) -> Expr {
        let is_natural = self.ranges.of(left).low >= 0.0 && self.ranges.of(right).low >= 0.0;
        let [left, right] =
            [left, right].map(|operand| self.repeatable_value(&call(F::Fix, [operand.clone()])));
        let quotient = self.truncated(left.clone().with(Op::Divide, right.clone()), is_natural);
        if op == Op::Quotient {
            quotient
        } else {
            left.with(Op::Subtract, right * quotient)
        }
    }

    fn random(&mut self) -> Expr {
        self.snippet(self.target.random)
    }

    fn dice(&mut self, sides: &Expr) -> Expr {
        let range = self.ranges.of(sides);
        if self.target.is_extended && range.low >= 0.0 {
            return call(F::Native("RND"), [self.value(sides)]);
        } else if range.low >= 1.0 {
            return floor(self.random() * self.value(sides)) + 1.0;
        }
        let (sides, fraction) = (self.repeatable_value(sides), self.random());
        let throw = self.hold(&fraction);
        let whole = floor(throw.clone() * sides.clone()) + 1.0;
        self.when(&sides.with(Op::AtLeast, 1.0), |porter| {
            porter.set(&throw, &whole)
        });
        throw
    }

    fn pi(&self) -> Expr {
        if self.target.is_sinclair() {
            call(F::Pi, [])
        } else {
            std::f64::consts::PI.into()
        }
    }

    fn function(&mut self, name: F, arguments: &[Expr]) -> Expr {
        let is_sinclair = self.target.is_sinclair();
        match (name, arguments) {
            (F::Random, _) => self.random(),
            (F::Dice, [sides]) => self.dice(sides),
            (F::Seed, [seed]) => {
                self.seed(Some(seed));
                self.random()
            }
            (F::Pi, _) => self.pi(),
            (F::Clock, _) => self.clock(),
            (F::Key | F::AwaitedKey, _) => self.key(name == F::AwaitedKey, None),
            (F::Int, [Expr::Binary(Op::Add, value, half)])
                if half.constant() == Some(0.5) && self.ranges.of(value).is_whole =>
            {
                self.value(value)
            }
            (F::Int | F::Fix, [value]) if self.ranges.of(value).is_whole => self.value(value),
            (F::Fix, [value]) => {
                let (is_natural, value) = (self.ranges.of(value).low >= 0.0, self.value(value));
                self.truncated(value, is_natural)
            }
            (F::Asn | F::Acs, [sine]) if !is_sinclair => {
                let sine = self.repeatable_value(sine);
                let cosine = call(F::Sqr, [Expr::from(1.0) - sine.clone() * sine.clone()]);
                let angle = call(F::Atn, [sine.with(Op::Divide, cosine + 1.0)]) * 2.0;
                if name == F::Asn {
                    angle
                } else {
                    self.pi().with(Op::Divide, 2.0).with(Op::Subtract, angle)
                }
            }
            (F::Row, _) => self.snippet(self.target.row),
            (F::Column, _) => self.snippet(self.target.column),
            (F::Routine(routine), _) => {
                let arguments = self.values(arguments);
                self.ask(routine, arguments)
            }
            _ if let Some(value) = self.string_function(name, arguments) => value,
            _ => Expr::Call(name, self.values(arguments)),
        }
    }
}
