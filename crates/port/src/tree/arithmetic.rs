//! Builds expressions, and does their arithmetic on constants so that ports stay readable.

use std::ops::{Add, Mul, Neg, Sub};

use typein_basic::syntax::{Op, glyphs};

use super::expr::{Expr, Function};

pub fn text(characters: &str) -> Expr {
    Expr::Text(glyphs(characters))
}

pub fn call<const N: usize>(function: Function, arguments: [Expr; N]) -> Expr {
    Expr::Call(function, arguments.into())
}

pub fn floor(value: Expr) -> Expr {
    match value.constant() {
        Some(constant) => constant.floor().into(),
        None => call(Function::Int, [value]),
    }
}

impl From<usize> for Expr {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<f64> for Expr {
    fn from(value: f64) -> Self {
        if value < 0.0 {
            Self::Unary(Op::Negate, Self::Number(-value).into())
        } else {
            Self::Number(value.abs())
        }
    }
}

impl Expr {
    pub fn with(self, op: Op, right: impl Into<Self>) -> Self {
        Self::Binary(op, self.into(), right.into().into())
    }

    pub fn over(self, divisor: impl Into<Self>) -> Self {
        let divisor = divisor.into();
        match (self.constant(), divisor.constant()) {
            (Some(one), Some(other)) if other != 0.0 => (one / other).into(),
            _ => self.with(Op::Divide, divisor),
        }
    }

    /// Two strings as one.
    pub fn join(self, right: Self) -> Self {
        match (self, right) {
            (Self::Text(left), Self::Text(right)) => Self::Text([left, right].concat()),
            (Self::Binary(Op::Add, first, left), right @ Self::Text(_))
                if matches!(*left, Self::Text(_)) =>
            {
                first.with(Op::Add, left.join(right))
            }
            (Self::Text(left), right) if left.is_empty() => right,
            (left, right) => left.with(Op::Add, right),
        }
    }

    /// Does the arithmetic of this node, if its operands allow.
    pub fn fold(&mut self) {
        let own = std::mem::replace(self, Self::Number(0.0));
        let has_constant = own
            .operands()
            .iter()
            .any(|operand| operand.constant().is_some());
        *self = match own {
            _ if !has_constant => own,
            Self::Binary(Op::Add, left, right) => *left + *right,
            Self::Binary(Op::Subtract, left, right) => *left - *right,
            Self::Binary(Op::Multiply, left, right) => *left * *right,
            Self::Binary(Op::Divide, left, right) => left.over(*right),
            Self::Unary(Op::Negate, operand) => -*operand,
            Self::Call(Function::Int, mut only) => floor(only.remove(0)),
            Self::Call(Function::Ln, only) if let Some(value @ 1e-30..) = only[0].constant() => {
                value.ln().into()
            }
            Self::Call(Function::Exp, only) if let Some(value @ ..80.0) = only[0].constant() => {
                value.exp().into()
            }
            _ => own,
        };
    }

    pub fn slice(self, from: Option<Self>, to: Option<Self>) -> Self {
        Self::Slice(self.into(), from.map(Box::new), to.map(Box::new))
    }

    pub fn size(&self) -> usize {
        1 + self.operands().into_iter().map(Self::size).sum::<usize>()
    }

    /// Whether it is cheap, and gives the same value each time.
    pub fn can_repeat(&self) -> bool {
        const LARGEST: usize = 5;
        let varies = |part: &Self| matches!(part, Self::Call(function, _) if function.varies());
        let is_long = |part: &Self| matches!(part, Self::Text(text) if text.len() > 12);
        self.size() <= LARGEST && !self.contains(&|part| varies(part) || is_long(part))
    }

    /// Splits off the constant that is added to it.
    fn and_offset(self) -> (Option<Self>, f64) {
        match self {
            _ if let Some(constant) = self.constant() => (None, constant),
            Self::Binary(Op::Add, left, right) if let Some(offset) = right.constant() => {
                (Some(*left), offset)
            }
            Self::Binary(Op::Add, left, right) if let Some(offset) = left.constant() => {
                (Some(*right), offset)
            }
            Self::Binary(Op::Subtract, left, right) if let Some(offset) = right.constant() => {
                (Some(*left), -offset)
            }
            other => (Some(other), 0.0),
        }
    }
}

impl<T: Into<Expr>> Add<T> for Expr {
    type Output = Self;

    fn add(self, right: T) -> Self {
        let ((left, first), (right, second)) = (self.and_offset(), right.into().and_offset());
        let terms = match (left, right) {
            (Some(left), Some(Self::Unary(Op::Negate, right)))
                if left == *right && left.can_repeat() =>
            {
                None
            }
            (Some(left), Some(Self::Unary(Op::Negate, right))) => {
                Some(left.with(Op::Subtract, *right))
            }
            (Some(left), Some(right)) => Some(left.with(Op::Add, right)),
            (left, right) => left.or(right),
        };
        match (terms, first + second) {
            (None, offset) => offset.into(),
            (Some(terms), 0.0) => terms,
            (Some(Self::Unary(Op::Negate, terms)), offset) => {
                Self::from(offset).with(Op::Subtract, *terms)
            }
            (Some(terms), offset @ 0.0..) => terms.with(Op::Add, offset),
            (Some(terms), offset) => terms.with(Op::Subtract, -offset),
        }
    }
}

impl<T: Into<Expr>> Sub<T> for Expr {
    type Output = Self;

    fn sub(self, right: T) -> Self {
        let (terms, offset) = right.into().and_offset();
        terms
            .into_iter()
            .fold(self, |left, terms| left.add(terms.neg()))
            .add(offset.neg())
    }
}

impl<T: Into<Expr>> Mul<T> for Expr {
    type Output = Self;

    fn mul(self, right: T) -> Self {
        let right = right.into();
        match (self.constant(), right.constant()) {
            (Some(one), Some(other)) => (one * other).into(),
            (_, Some(1.0)) => self,
            (Some(1.0), _) => right,
            _ => self.with(Op::Multiply, right),
        }
    }
}

impl Neg for Expr {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Unary(Op::Negate, operand) => *operand,
            Self::Number(0.0) => self,
            other => Self::Unary(Op::Negate, other.into()),
        }
    }
}
