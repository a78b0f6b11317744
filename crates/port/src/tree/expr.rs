//! Expressions, in the source's meaning or in the target's terms.
//!
//! Names end in their `$` or `%`. One that starts with `#` is the port's own.

use typein_basic::syntax::{Glyph, Op};
use typein_basic::variables::Variable;

use crate::routines::Routine;

/// A place to jump to. The first labels are the steps of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Abs,
    Sgn,
    Int,
    Fix,
    Sqr,
    Exp,
    Ln,
    Sin,
    Cos,
    Tan,
    Asn,
    Acs,
    Atn,
    Pi,
    Len,
    Val,
    Str,
    Chr,
    /// A number as text, with no space before it.
    Digits,
    /// Gives 0 for the empty string.
    Code,
    /// The same, where the source takes no empty string.
    Asc,
    Left,
    Right,
    Mid,
    /// From a place, in a string, another string.
    Instr,
    /// A count and a string.
    Repeat,
    /// A fraction.
    Random,
    /// A whole number from 1 to its argument; a fraction if that is 0.
    Dice,
    /// Seeds with its argument, and gives a fraction.
    Seed,
    /// The key that is pressed, or the empty string.
    Key,
    AwaitedKey,
    /// Sixtieths of a second.
    Clock,
    /// The cursor's place on the target, from 0.
    Row,
    Column,
    Peek,
    /// What one of the port's subroutines works out.
    Routine(Routine),
    /// A machine's own function, by its keyword.
    Native(&'static str),
}

impl Function {
    /// Those that every BASIC spells alike, if it has them.
    const KEYWORDS: [(Self, &str); 26] = [
        (Self::Abs, "ABS"),
        (Self::Sgn, "SGN"),
        (Self::Int, "INT"),
        (Self::Fix, "FIX"),
        (Self::Sqr, "SQR"),
        (Self::Exp, "EXP"),
        (Self::Ln, "LN"),
        (Self::Sin, "SIN"),
        (Self::Cos, "COS"),
        (Self::Tan, "TAN"),
        (Self::Asn, "ASN"),
        (Self::Acs, "ACS"),
        (Self::Atn, "ATN"),
        (Self::Pi, "PI"),
        (Self::Len, "LEN"),
        (Self::Val, "VAL"),
        (Self::Str, "STR$"),
        (Self::Chr, "CHR$"),
        (Self::Code, "CODE"),
        (Self::Asc, "ASC"),
        (Self::Left, "LEFT$"),
        (Self::Right, "RIGHT$"),
        (Self::Mid, "MID$"),
        (Self::Key, "INKEY$"),
        (Self::AwaitedKey, "GET$"),
        (Self::Peek, "PEEK"),
    ];

    pub fn of(keyword: &'static str) -> Self {
        let found = Self::KEYWORDS.iter().find(|row| row.1 == keyword);
        found.map_or(Self::Native(keyword), |row| row.0)
    }

    /// `None` for those that no BASIC has as they are.
    pub fn keyword(self) -> Option<&'static str> {
        match self {
            Self::Native(keyword) => Some(keyword),
            _ => Self::KEYWORDS
                .iter()
                .find(|row| row.0 == self)
                .map(|row| row.1),
        }
    }

    fn gives_string(self) -> bool {
        match self {
            Self::Repeat | Self::Digits => true,
            Self::Routine(routine) => routine.definition().result.ends_with('$'),
            _ => self.keyword().is_some_and(|keyword| keyword.ends_with('$')),
        }
    }

    /// Whether two calls with the same arguments may give different values.
    pub fn varies(self) -> bool {
        matches!(
            self,
            Self::Random
                | Self::Dice
                | Self::Seed
                | Self::Key
                | Self::AwaitedKey
                | Self::Clock
                | Self::Peek
                | Self::Routine(_)
                | Self::Native("RND" | "TIMER" | "TI" | "USR" | "IN")
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(f64),
    /// The number of the line that a label will have.
    Line(Label),
    Text(Vec<Glyph>),
    Variable(String),
    /// Of an array of strings, a whole string.
    Element(String, Vec<Expr>),
    Slice(Box<Expr>, Option<Box<Expr>>, Option<Box<Expr>>),
    /// A slice with one bound.
    Character(Box<Expr>, Box<Expr>),
    Call(Function, Vec<Expr>),
    Unary(Op, Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// Defines a method that lists an expression's operands, by either kind of reference.
macro_rules! operands {
    ($name:ident $($mutable:ident)?) => {
        pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
            match self {
                Self::Number(_) | Self::Line(_) | Self::Text(_) | Self::Variable(_) => Vec::new(),
                Self::Element(_, all) | Self::Call(_, all) => all.into_iter().collect(),
                Self::Slice(of, from, to) => {
                    let all = [of].into_iter().chain(from).chain(to);
                    all.map(|boxed| &$($mutable)? **boxed).collect()
                }
                Self::Unary(_, operand) => vec![operand],
                Self::Binary(_, left, right) | Self::Character(left, right) => vec![left, right],
            }
        }
    };
}

impl Expr {
    operands!(operands);
    operands!(operands_mut mut);

    pub fn is_string(&self) -> bool {
        match self {
            Self::Text(_) | Self::Slice(..) | Self::Character(..) => true,
            Self::Variable(name) | Self::Element(name, _) => name.ends_with('$'),
            Self::Call(function, _) => function.gives_string(),
            Self::Binary(Op::Add, _, right) => right.is_string(),
            Self::Binary(Op::And, left, _) => left.is_string(),
            _ => false,
        }
    }

    pub fn constant(&self) -> Option<f64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Unary(Op::Negate, operand) => operand.constant().map(|value| -value),
            _ => None,
        }
    }

    /// The characters of a string in quotes.
    pub fn text(&self) -> Option<&[Glyph]> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_call(&self, functions: &[Function]) -> bool {
        matches!(self, Self::Call(function, _) if functions.contains(function))
    }

    /// Whether any part of it calls one of these.
    pub fn calls(&self, functions: &[Function]) -> bool {
        self.contains(&|part| part.is_call(functions))
    }

    /// Visits this expression and then all its parts.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.operands()
            .into_iter()
            .for_each(|operand| operand.walk(visit));
    }

    /// Changes all parts, and then this expression.
    pub fn rewrite(&mut self, change: &mut impl FnMut(&mut Self)) {
        self.operands_mut()
            .into_iter()
            .for_each(|operand| operand.rewrite(change));
        change(self);
    }

    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || self
                .operands()
                .into_iter()
                .any(|operand| operand.contains(test))
    }

    /// The variable or element that assigning to this changes.
    pub fn base(&self) -> &Self {
        match self {
            Self::Slice(of, ..) | Self::Character(of, _) => of.base(),
            _ => self,
        }
    }
}

pub fn variable_of(expr: &Expr) -> Option<Variable> {
    match expr {
        Expr::Variable(name) => Some((name.clone(), false)),
        Expr::Element(name, _) => Some((name.clone(), true)),
        _ => None,
    }
}
