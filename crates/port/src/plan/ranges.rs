//! The values that each variable can have anywhere in a program; for a string, its lengths.
//! A port leaves out each guard that these show to be needless.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::variables::read_unset;

use super::data::number_of;
use crate::meaning::Meaning;
use crate::routines::Routine;
use crate::tree::{
    Datum, Expr, Flow, Function as F, Op, Program, Statement, Variable, variable_of,
};

const INFINITY: f64 = f64::INFINITY;
/// A variable that has grown in this many rounds is taken to grow for ever.
const PATIENCE: usize = 4;
const MOST_ROUNDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

const ANY: Range = Range {
    low: -INFINITY,
    high: INFINITY,
    is_whole: false,
};
const ANY_WHOLE: Range = Range {
    is_whole: true,
    ..ANY
};
pub const ANY_LENGTH: Range = Range {
    low: 0.0,
    ..ANY_WHOLE
};

impl Range {
    pub fn exactly(value: f64) -> Self {
        Self {
            low: value,
            high: value,
            is_whole: value.fract() == 0.0,
        }
    }

    fn whole(low: f64, high: f64) -> Self {
        Self {
            low,
            high,
            is_whole: true,
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            is_whole: self.is_whole && other.is_whole,
        }
    }

    pub fn single(self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn doubt(self) -> f64 {
        self.high - self.low
    }

    pub fn is_within(self, low: f64, high: f64) -> bool {
        self.low >= low && self.high <= high
    }

    /// For an operation that is monotonic in each operand.
    fn combine(self, other: Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        let corners = [self.low, self.high]
            .map(|one| [other.low, other.high].map(|other| operation(one, other)));
        let corners = corners
            .as_flattened()
            .iter()
            .map(|corner| if corner.is_nan() { 0.0 } else { *corner });
        let (low, high) = corners.fold((INFINITY, -INFINITY), |(low, high), corner| {
            (corner.min(low), corner.max(high))
        });
        Self {
            low: low.min(f64::MAX),
            high: high.max(f64::MIN),
            is_whole: self.is_whole && other.is_whole,
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            low: self.low + other.low,
            high: self.high + other.high,
            is_whole: self.is_whole && other.is_whole,
        }
        .sane()
    }

    fn sane(self) -> Self {
        if self.low < INFINITY && self.high > -INFINITY {
            self
        } else {
            ANY
        }
    }

    fn negated(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
            ..self
        }
    }
}

pub struct Ranges {
    known: BTreeMap<Variable, Range>,
    true_is_one: bool,
    /// While the ranges are being found, a variable that has none yet makes its expression wait.
    is_complete: bool,
}

enum Assigned<'a> {
    Known(Range),
    Value(&'a Expr),
    Loop(&'a Expr, &'a Expr, Option<&'a Expr>),
}

/// The ranges of the numbers and of the lengths in DATA.
fn data_ranges(program: &Program) -> [Range; 2] {
    let (mut numbers, mut lengths) = (Vec::new(), Vec::new());
    for step in &program.steps {
        let Statement::Data(data) = &step.statement else {
            continue;
        };
        for datum in data {
            match datum {
                Datum::Value(Expr::Text(text)) => lengths.push(Range::exactly(text.len() as f64)),
                Datum::Value(value) if value.is_string() => lengths.push(ANY_LENGTH),
                Datum::Value(value) => numbers.push(value.constant().map_or(ANY, Range::exactly)),
                Datum::Bare(text) => {
                    lengths.push(Range::exactly(text.len() as f64));
                    numbers.extend(number_of(text).map(Range::exactly));
                }
            }
        }
    }
    [(numbers, ANY), (lengths, ANY_LENGTH)]
        .map(|(all, unknown)| all.into_iter().reduce(Range::or).unwrap_or(unknown))
}

fn assignments(program: &Program) -> Vec<(Variable, Assigned<'_>)> {
    let (data, mut all) = (data_ranges(program), Vec::new());
    for step in &program.steps {
        for target in step.statement.targets() {
            let Some(mut variable) = variable_of(target) else {
                continue;
            };
            let rank = program.fixed.get(&variable.0);
            let assigned = match &step.statement {
                Statement::Dim(_)
                    if let (Some(rank), Some(width)) = (rank, target.operands().last()) =>
                {
                    variable.1 = *rank > 0;
                    Assigned::Value(width)
                }
                _ if rank.is_some() => continue,
                Statement::Dim(_) => continue,
                Statement::Let(_, value) => Assigned::Value(value),
                Statement::For(own) => Assigned::Loop(&own.from, &own.to, own.step.as_ref()),
                Statement::Read(_) => Assigned::Known(data[usize::from(target.is_string())]),

                _ => Assigned::Known(if target.is_string() { ANY_LENGTH } else { ANY }),
            };
            all.push((variable, assigned));
        }
    }
    all
}

/// The plain variables that may be read before they are set.
pub fn unset_variables(program: &Program, flow: &Flow) -> BTreeSet<String> {
    let all = read_unset(flow, false, false).into_keys();
    all.filter(|(name, is_array)| !is_array && !program.fixed.contains_key(name))
        .map(|own| own.0)
        .collect()
}

impl Ranges {
    pub fn new(program: &Program, flow: &Flow, meaning: &Meaning) -> Self {
        let true_is_one = meaning.true_is_one();
        let mut zeros = program.variables();
        zeros.retain(|(name, is_array)| *is_array && !program.fixed.contains_key(name));
        zeros.extend(
            unset_variables(program, flow)
                .into_iter()
                .map(|name| (name, false)),
        );
        let known = zeros
            .into_iter()
            .map(|variable| (variable, Range::exactly(0.0)))
            .collect();
        let mut ranges = Self {
            known,
            true_is_one,
            is_complete: false,
        };
        let assignments = assignments(program);
        let mut growths: BTreeMap<&Variable, BTreeSet<usize>> = BTreeMap::new();
        for round in 0..=MOST_ROUNDS {
            let mut has_grown = false;
            for (variable, assigned) in &assignments {
                let Some(value) = ranges.assigned(assigned, true) else {
                    continue;
                };
                let old = ranges.known.get(variable).copied();
                let mut new = old.map_or(value, |old| old.or(value));
                if old == Some(new) {
                    continue;
                }
                let rounds = growths.entry(variable).or_default();
                rounds.insert(round);
                if let Some(old) = old.filter(|_| rounds.len() > PATIENCE) {
                    new.low = if new.low < old.low {
                        -INFINITY
                    } else {
                        new.low
                    };
                    new.high = if new.high > old.high {
                        INFINITY
                    } else {
                        new.high
                    };
                }
                ranges.known.insert(variable.clone(), new);
                has_grown = true;
            }
            if !has_grown {
                return Self {
                    is_complete: true,
                    ..ranges
                };
            }
        }
        Self {
            known: BTreeMap::new(),
            is_complete: true,
            ..ranges
        }
    }

    /// The ranges that a program seems to keep to: what it sets and what it compares with. These
    /// prove nothing.
    pub fn intended(&self, program: &Program) -> Self {
        let mut limits: BTreeMap<Variable, Range> = BTreeMap::new();
        for expr in program.expressions() {
            expr.walk(&mut |part| {
                if let Expr::Binary(op, left, right) = part
                    && op.is_comparison()
                    && let (Some(variable), Some(limit)) = (variable_of(left), right.constant())
                    && self.of(left).high == INFINITY
                {
                    let limit = Range::exactly(limit);
                    limits
                        .entry(variable)
                        .and_modify(|known| *known = known.or(limit))
                        .or_insert(limit);
                }
            });
        }
        let mut ranges = Self {
            known: limits.clone(),
            true_is_one: self.true_is_one,
            is_complete: false,
        };
        let assignments = assignments(program);
        for (variable, assigned) in std::iter::repeat_n(&assignments, PATIENCE).flatten() {
            let is_itself = |part: &Expr| variable_of(part).as_ref() == Some(variable);
            let is_step = matches!(assigned, Assigned::Value(value) if value.contains(&is_itself));
            let is_limited = limits.contains_key(variable)
                && matches!(
                    assigned,
                    Assigned::Value(Expr::Binary(Op::Add | Op::Subtract, ..))
                );
            if let Some(value) = ranges
                .assigned(assigned, false)
                .filter(|value| value.high < INFINITY && !is_step && !is_limited)
            {
                ranges
                    .known
                    .entry(variable.clone())
                    .and_modify(|known| *known = known.or(value))
                    .or_insert(value);
            }
        }
        Self {
            is_complete: true,
            ..ranges
        }
    }

    fn assigned(&self, assigned: &Assigned, overshoots: bool) -> Option<Range> {
        let (from, to, step) = match assigned {
            Assigned::Known(range) => return Some(*range),
            Assigned::Value(value) => return self.find(value),
            Assigned::Loop(from, to, step) => (
                self.find(from)?,
                self.find(to)?,
                step.map_or(Some(Range::exactly(1.0)), |step| self.find(step))?,
            ),
        };
        let all = if overshoots {
            from.or(to).plus(step).or(from)
        } else {
            from.or(to)
        };
        Some(Range {
            low: if step.low >= 0.0 { from.low } else { all.low },
            high: if step.high <= 0.0 {
                from.high
            } else {
                all.high
            },
            is_whole: from.is_whole && step.is_whole,
        })
    }

    pub fn of(&self, expr: &Expr) -> Range {
        self.find(expr).unwrap_or(ANY)
    }

    /// Whether it can only be true or false.
    pub fn is_truth(&self, expr: &Expr) -> bool {
        let (range, truth) = (self.of(expr), self.truth());
        range.is_whole && range.is_within(truth.low, truth.high)
    }

    fn truth(&self) -> Range {
        if self.true_is_one {
            Range::whole(0.0, 1.0)
        } else {
            Range::whole(-1.0, 0.0)
        }
    }

    fn find(&self, expr: &Expr) -> Option<Range> {
        let unknown = if expr.is_string() { ANY_LENGTH } else { ANY };
        let parts = expr
            .operands()
            .into_iter()
            .map(|operand| self.find(operand))
            .collect::<Option<Vec<Range>>>();
        let range = match expr {
            Expr::Number(value) => Range::exactly(*value),
            Expr::Text(text) => Range::exactly(text.len() as f64),
            Expr::Variable(_) | Expr::Element(..) => self
                .known
                .get(&variable_of(expr)?)
                .copied()
                .or(self.is_complete.then_some(unknown))?,
            Expr::Character(..) => Range::exactly(1.0),
            Expr::Slice(..) => Range::whole(0.0, parts?[0].high),
            Expr::Unary(Op::Not, _) if self.true_is_one => self.truth(),
            Expr::Unary(Op::Not, _) => floored(parts?[0]).negated().plus(Range::exactly(-1.0)),
            Expr::Unary(..) => parts?[0].negated(),
            Expr::Binary(op, ..) if op.is_comparison() => self.truth(),
            Expr::Binary(op, ..) => parts.map(|parts| self.binary(*op, parts[0], parts[1]))?,
            Expr::Call(name, _) => function(*name, &parts?).unwrap_or(unknown),
            Expr::Line(_) => unknown,
        };
        Some(if expr.is_string() {
            Range {
                low: range.low.max(0.0),
                ..range
            }
        } else {
            range
        })
    }

    fn binary(&self, op: Op, left: Range, right: Range) -> Range {
        let are_truths = [left, right]
            .iter()
            .all(|own| own.is_whole && own.is_within(self.truth().low, self.truth().high));
        match op {
            Op::Add => left.plus(right),
            Op::Subtract => left.plus(right.negated()),
            Op::Multiply => left.combine(right, |one, other| one * other),
            Op::Divide if left.single().is_some() && left == right && left.low != 0.0 => {
                Range::exactly(1.0)
            }
            Op::Divide if right.low > 0.0 => Range {
                is_whole: false,
                ..left.combine(right, |one, other| one / other)
            },
            Op::Power if left.low >= 0.0 => Range {
                low: 0.0,
                high: INFINITY,
                is_whole: left.is_whole && right.is_whole && right.low >= 0.0,
            },
            Op::Power if left.is_whole && right.is_whole && right.low >= 0.0 => ANY_WHOLE,
            Op::And | Op::Or | Op::Xor if are_truths => self.truth(),
            Op::And if self.true_is_one => left.or(Range::exactly(0.0)),
            Op::Or if self.true_is_one => left.or(Range::exactly(1.0)),
            Op::And if right.low >= 0.0 => Range::whole(0.0, right.high.floor()),
            Op::Remainder if left.low >= 0.0 && right.low >= 1.0 => {
                Range::whole(0.0, right.high.floor() - 1.0)
            }
            Op::And | Op::Or | Op::Xor | Op::Quotient | Op::Remainder => ANY_WHOLE,
            _ => ANY,
        }
    }
}

fn floored(range: Range) -> Range {
    Range::whole(range.low.floor(), range.high.floor())
}

fn function(name: F, arguments: &[Range]) -> Option<Range> {
    const BELOW_ONE: f64 = 1.0 - 1e-9;
    let up_to = |high: f64| Range::whole(0.0, high.floor().max(0.0));
    Some(match (name, arguments) {
        (F::Random | F::Seed, _) => Range {
            low: 0.0,
            high: BELOW_ONE,
            is_whole: false,
        },
        (F::Dice, [sides]) if sides.low < 1.0 => Range {
            low: 0.0,
            high: sides.high.ceil().max(1.0),
            is_whole: false,
        },
        (F::Dice, [sides]) => Range::whole(1.0, sides.high.ceil().max(1.0)),
        (F::Int, [value]) => floored(*value),
        (F::Fix, [value]) => Range::whole(value.low.trunc(), value.high.trunc()),
        (F::Abs, [value]) => Range {
            low: value.low.max(0.0),
            high: value.high.max(-value.low),
            ..*value
        },
        (F::Sgn, _) => Range::whole(-1.0, 1.0),
        (F::Sin | F::Cos, _) => Range {
            low: -1.0,
            high: 1.0,
            is_whole: false,
        },
        (F::Pi, _) => Range::exactly(std::f64::consts::PI),
        (F::Sqr, [value]) => Range {
            low: 0.0,
            high: value.high.max(1.0).sqrt().ceil(),
            is_whole: false,
        },
        (F::Exp, [value]) => Range {
            low: 0.0,
            high: value.high.max(0.0).exp().ceil(),
            is_whole: false,
        },
        (F::Routine(Routine::Format), [_, _, width, ..]) => {
            Range::whole(width.low, width.high + 2.0)
        }
        (F::Routine(Routine::Latch | Routine::PeekScreen | Routine::PeekOwnScreen), _) => {
            up_to(255.0)
        }
        (F::Routine(Routine::IsDot), _) => up_to(1.0),
        (F::Routine(Routine::InBase | Routine::ClockText) | F::Native("HEX$"), _) => up_to(8.0),
        (F::Row | F::Column, _) => up_to(32.0),
        (F::Len, [length]) => *length,
        (F::Val, [length]) if length.high <= 1.0 => up_to(9.0),
        (F::Code | F::Asc | F::Peek, _) => up_to(255.0),
        (F::Clock | F::Instr, _) => ANY_LENGTH,
        (F::Chr | F::AwaitedKey, _) => Range::exactly(1.0),
        (F::Key, _) => up_to(1.0),
        (F::Str | F::Digits, _) => Range::whole(1.0, 15.0),
        (F::Left | F::Right, [length, count]) | (F::Mid, [length, _, count]) => {
            up_to(length.high.min(count.high))
        }
        (F::Mid, [length, _]) => up_to(length.high),
        (F::Repeat, [count, length]) => {
            up_to(count.combine(*length, |one, other| one * other).high)
        }
        _ => return None,
    })
}
