//! Ports expressions, and the functions of numbers.

use typein_model::Model;

use super::build::{call, floor};
use super::porter::Porter;
use crate::tree::{Expr, Grammar, Op, Statement};

impl Porter<'_> {
    /// An expression with the same value on the target. What must be worked out before it is emitted.
    pub fn value(&mut self, expr: &Expr) -> Expr {
        match expr {
            Expr::Number(_) | Expr::User(..) => expr.clone(),
            Expr::Text(text) => self.literal(text),
            Expr::Variable(name) => self.variable(name),
            Expr::Element(name, subscripts) => self.element_value(name, subscripts),
            Expr::Slice(whole, from, to) => self.slice(whole, from.as_deref(), to.as_deref()),
            Expr::Character(whole, place) => self.character(whole, place),
            Expr::Call(name, arguments) => self.function(name, arguments),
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

    pub fn repeatable_value(&mut self, expr: &Expr) -> Expr {
        let value = self.value(expr);
        self.repeatable(value)
    }

    /// A subscript, count or position. A Sinclair rounds these, and the others drop the fraction.
    pub fn whole(&mut self, expr: &Expr) -> Expr {
        let value = self.value(expr);
        match (self.traits.leans_sinclair, self.target.is_sinclair()) {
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
        if !self.target.is_sinclair() || self.traits.leans_sinclair {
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
            call("ABS", [base.clone()])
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
        } else if self.target == Model::Coco {
            return call("FIX", [value]);
        }
        let value = self.repeatable(value);
        call("SGN", [value.clone()]) * floor(call("ABS", [value]))
    }

    fn division(&mut self, op: Op, left: &Expr, right: &Expr) -> Expr {
        let is_natural = self.ranges.of(left).low >= 0.0 && self.ranges.of(right).low >= 0.0;
        let [left, right] =
            [left, right].map(|operand| self.repeatable_value(&call("FIX", [operand.clone()])));
        let quotient = self.truncated(left.clone().with(Op::Divide, right.clone()), is_natural);
        if op == Op::Quotient {
            quotient
        } else {
            left.with(Op::Subtract, right * quotient)
        }
    }

    pub fn random(&self) -> Expr {
        match self.target {
            Model::Zx81 | Model::Spectrum => call("RND", []),
            Model::Coco => call("RND", [0.0.into()]),
            Model::Vic20 => call("RND", [1.0.into()]),
        }
    }

    fn pi(&self) -> Expr {
        if self.target.is_sinclair() {
            call("PI", [])
        } else {
            std::f64::consts::PI.into()
        }
    }

    fn function(&mut self, name: &'static str, arguments: &[Expr]) -> Expr {
        let is_sinclair = self.target.is_sinclair();
        match (name, arguments) {
            ("RND", _) => self.random(),
            ("DICE", [sides]) if self.target == Model::Coco && self.ranges.of(sides).low >= 1.0 => {
                call("RND", [self.value(sides)])
            }
            ("DICE", [sides]) => floor(self.random() * self.value(sides)) + 1.0,
            ("SEED", [seed]) => {
                self.seed(Some(seed));
                self.random()
            }
            ("PI", _) => self.pi(),
            ("TIMER", _) => self.clock(),
            ("INKEY$" | "GET$", _) => self.key(name, None),
            ("INT" | "FIX", [value]) if self.ranges.of(value).is_whole => self.value(value),
            ("FIX", [value]) => {
                let (is_natural, value) = (self.ranges.of(value).low >= 0.0, self.value(value));
                self.truncated(value, is_natural)
            }
            ("LN", [value]) => call(if is_sinclair { "LN" } else { "LOG" }, [self.value(value)]),
            ("ASN" | "ACS", [sine]) if !is_sinclair => {
                let sine = self.repeatable_value(sine);
                let cosine = call("SQR", [Expr::from(1.0) - sine.clone() * sine.clone()]);
                let angle = call("ATN", [sine.with(Op::Divide, cosine + 1.0)]) * 2.0;
                if name == "ASN" {
                    angle
                } else {
                    self.pi().with(Op::Divide, 2.0).with(Op::Subtract, angle)
                }
            }
            ("POS", _) if is_sinclair => {
                Expr::from(33.0)
                    - call(
                        "PEEK",
                        [if self.target == Model::Zx81 {
                            16441.0
                        } else {
                            23688.0
                        }
                        .into()],
                    )
            }
            (
                "SIN" | "COS" | "TAN" | "ATN" | "ASN" | "ACS" | "EXP" | "INT" | "SQR" | "SGN"
                | "ABS" | "LEN" | "POS",
                [value],
            ) => call(name, [self.value(value)]),
            _ if let Some(value) = self.string_function(name, arguments) => value,
            ("TI$", _) if self.target == Model::Vic20 => call(name, []),
            _ => self.hardware_function(name, arguments),
        }
    }

    fn hardware_function(&mut self, name: &'static str, arguments: &[Expr]) -> Expr {
        if !self.is_at_home() || Grammar::machine(self.target).function(name).is_none() {
            self.refuse_hardware(name);
        }
        Expr::Call(
            name,
            arguments
                .iter()
                .map(|argument| self.value(argument))
                .collect(),
        )
    }

    /// The machine's own count of sixtieths of a second.
    fn raw_clock(&self) -> Expr {
        let word = |address: f64| {
            call("PEEK", [address.into()])
                + Expr::from(256.0) * call("PEEK", [(address + 1.0).into()])
        };
        match self.target {
            Model::Zx81 => floor((Expr::from(65535.0) - word(16436.0)) * 1.2),
            Model::Spectrum => floor(word(23672.0) * 1.2),
            Model::Coco => call("TIMER", []),
            Model::Vic20 => call("TI", []),
        }
    }

    fn has_clock_origin(&self) -> bool {
        let sets_clock =
            |statement: &Statement| matches!(statement, Statement::Let(Expr::Call("TIMER", _), _));
        self.target != Model::Coco
            && self
                .program
                .steps
                .iter()
                .any(|step| sets_clock(&step.statement))
    }

    fn clock(&mut self) -> Expr {
        if self.has_clock_origin() {
            self.raw_clock().with(Op::Subtract, self.variable("#O"))
        } else {
            self.raw_clock()
        }
    }

    pub fn set_clock(&mut self, value: Expr) {
        if self.target == Model::Coco {
            return self.set(&call("TIMER", []), &value);
        }
        let origin = self.variable("#O");
        self.set(&origin, &(self.raw_clock() - value));
    }

    pub fn start_clock(&mut self) {
        if self.has_clock_origin() {
            self.set_clock(0.0.into());
        }
    }

    /// Without a number, from the clock and from the seed so far, so that `--seed` still counts.
    pub fn seed(&mut self, number: Option<&Expr>) {
        let is_chosen = |number: &&Expr| {
            number.constant() != Some(0.0) && !number.contains(&|part| part.is_call(&["TIMER"]))
        };
        let number = number.filter(is_chosen).map(|number| self.value(number));
        let ticks = call(
            "PEEK",
            [if self.target == Model::Zx81 {
                16436.0
            } else {
                23672.0
            }
            .into()],
        );
        if self.target.is_sinclair() {
            let seed = number.unwrap_or(self.random() * 65000.0 + ticks + 1.0);
            let keyword = if self.target == Model::Zx81 {
                "RAND"
            } else {
                "RANDOMIZE"
            };
            return self.emit(format!("{keyword} {}", self.write(&seed)));
        }
        // The CoCo looks only at a seed's digits, which 1, 2 and 4 share.
        let seed = number.map_or(self.raw_clock() + self.random(), |number| number + 0.3);
        let unused = self.variable("#A");
        self.set(&unused, &call("RND", [-seed]));
    }
}
