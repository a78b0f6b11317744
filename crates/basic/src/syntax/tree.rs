//! The syntax tree that all dialects share. Names are in capitals and end in their `$` or `%`.

use std::ops::Range;

use typein_model::Model;

use crate::dialect::character;

/// Some characters of a line's text, counted from 0.
pub type Span = Range<usize>;

/// One character of a string, as it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Glyph {
    Plain(char),
    Inverse(char),
    /// A control code, keyword or shape that only this machine has.
    Code(Model, u8),
}

impl Glyph {
    pub fn of(model: Model, code: u8) -> Self {
        match (model, code, character(model, code)) {
            (_, _, Some(shown)) => Self::Plain(shown),
            (Model::Zx81, 192, _) => Self::Plain('"'),
            (Model::Zx81, 139..192, _) => {
                Self::Inverse(character(model, code - 128).unwrap_or('?'))
            }
            _ => Self::Code(model, code),
        }
    }

    /// The character, be it inverse or not.
    pub fn letter(self) -> char {
        match self {
            Self::Plain(shown) | Self::Inverse(shown) => shown,
            Self::Code(..) => char::REPLACEMENT_CHARACTER,
        }
    }

    pub fn plain(self) -> Option<char> {
        if let Self::Plain(shown) = self {
            Some(shown)
        } else {
            None
        }
    }
}

pub fn glyphs(text: &str) -> Vec<Glyph> {
    text.chars().map(Glyph::Plain).collect()
}

pub fn plain_text(text: &[Glyph]) -> String {
    text.iter()
        .map(|glyph| glyph.plain().unwrap_or('\u{fffd}'))
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Xor,
    Or,
    And,
    Not,
    Equal,
    Unequal,
    Less,
    AtLeast,
    Greater,
    AtMost,
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Negate,
    Power,
}

impl Op {
    /// Each operator with its spelling and its priority, in the order of the variants.
    #[rustfmt::skip]
    const TABLE: [(Self, &str, u8); 18] = [
        (Self::Xor, "XOR", 1), (Self::Or, "OR", 1), (Self::And, "AND", 2), (Self::Not, "NOT", 3),
        (Self::Equal, "=", 4), (Self::Unequal, "<>", 4), (Self::Less, "<", 4),
        (Self::AtLeast, ">=", 4), (Self::Greater, ">", 4), (Self::AtMost, "<=", 4),
        (Self::Add, "+", 5), (Self::Subtract, "-", 5), (Self::Multiply, "*", 6),
        (Self::Divide, "/", 6), (Self::Quotient, "DIV", 6), (Self::Remainder, "MOD", 6),
        (Self::Negate, "-", 7), (Self::Power, "^", 8),
    ];
    /// The priority of a function's operand.
    pub const TIGHTEST: u8 = 9;

    pub fn infix(word: &str) -> Option<Self> {
        Self::TABLE
            .iter()
            .find(|row| row.1 == word && row.0 != Self::Not)
            .map(|row| row.0)
    }

    pub fn text(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub fn priority(self) -> u8 {
        Self::TABLE[self as usize].2
    }

    pub fn is_comparison(self) -> bool {
        self.priority() == Self::Equal.priority()
    }

    /// The comparison that holds when this one does not.
    pub fn opposite(self) -> Self {
        Self::TABLE[self as usize ^ 1].0
    }
}

/// An expression and its place. Two are equal if they say the same, wherever they stand.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub columns: Span,
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    Number(f64),
    Text(Vec<Glyph>),
    Variable(String),
    /// On a Sinclair, the last subscript of a string may choose a character.
    Element(String, Vec<Expr>),
    Slice(Box<Expr>, Option<Box<Expr>>, Option<Box<Expr>>),
    /// A slice with one bound.
    Character(Box<Expr>, Box<Expr>),
    Call(&'static str, Vec<Expr>),
    /// A call of a `DEF FN`.
    User(String, Vec<Expr>),
    Unary(Op, Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

impl Expr {
    pub fn operands(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Number(_) | ExprKind::Text(_) | ExprKind::Variable(_) => Vec::new(),
            ExprKind::Element(_, all) | ExprKind::Call(_, all) | ExprKind::User(_, all) => {
                all.iter().collect()
            }
            ExprKind::Slice(of, from, to) => [of]
                .into_iter()
                .chain(from)
                .chain(to)
                .map(Box::as_ref)
                .collect(),
            ExprKind::Unary(_, operand) => vec![operand],
            ExprKind::Binary(_, left, right) | ExprKind::Character(left, right) => {
                vec![left, right]
            }
        }
    }

    /// The characters of a string in quotes.
    pub fn text(&self) -> Option<&[Glyph]> {
        match &self.kind {
            ExprKind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_string(&self) -> bool {
        match &self.kind {
            ExprKind::Text(_) | ExprKind::Slice(..) | ExprKind::Character(..) => true,
            ExprKind::Variable(name) | ExprKind::Element(name, _) | ExprKind::User(name, _) => {
                name.ends_with('$')
            }
            ExprKind::Call(name, _) => name.ends_with('$'),
            ExprKind::Binary(Op::Add, _, right) => right.is_string(),
            ExprKind::Binary(Op::And, left, _) => left.is_string(),
            _ => false,
        }
    }

    pub fn constant(&self) -> Option<f64> {
        match &self.kind {
            ExprKind::Number(value) => Some(*value),
            ExprKind::Unary(Op::Negate, operand) => operand.constant().map(|value| -value),
            _ => None,
        }
    }

    pub fn is_call(&self, names: &[&str]) -> bool {
        matches!(&self.kind, ExprKind::Call(name, _) if names.contains(name))
    }

    /// Visits this expression and then all its parts.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.operands()
            .into_iter()
            .for_each(|operand| operand.walk(visit));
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
        if let ExprKind::Slice(of, ..) | ExprKind::Character(of, _) = &self.kind {
            of.base()
        } else {
            self
        }
    }
}

/// A part of PRINT or INPUT.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Value(Expr),
    Semicolon,
    Comma,
    NewLine,
    /// Row and column, from 0.
    At(Expr, Expr),
    /// The CoCo's `@`.
    Cell(Expr),
    Tab(Expr),
    Spaces(Expr),
    /// A colour, a stream or USING.
    Control(&'static str, Expr),
    /// A variable that INPUT sets.
    Read(Expr),
}

/// A part of a statement that the grammar's table describes.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Word(String),
    Value(Expr),
    Target(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// Without quotes: a number or a string, as READ wants it.
    Bare(Vec<Glyph>),
    Value(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Empty,
    Faulty,
    Remark(Vec<Glyph>),
    Let(Expr, Expr),
    /// Governs the rest of its line, up to its `Else`.
    If(Expr),
    Else,
    Goto(Expr),
    Gosub(Expr),
    On {
        selector: Expr,
        is_call: bool,
        lines: Vec<Expr>,
    },
    Return,
    For {
        counter: Expr,
        from: Expr,
        to: Expr,
        step: Option<Expr>,
    },
    /// One NEXT stands for each of its counters.
    Next(Option<Expr>),
    Print(Vec<Item>),
    Input {
        items: Vec<Item>,
        whole_line: bool,
    },
    Dim(Vec<Expr>),
    Read(Vec<Expr>),
    Data(Vec<Datum>),
    Define {
        name: String,
        parameters: Vec<String>,
        body: Expr,
    },
    Command(&'static str, Vec<Part>),
}

impl Item {
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Semicolon | Self::Comma | Self::NewLine => Vec::new(),
            Self::At(row, column) => vec![row, column],
            Self::Value(only)
            | Self::Cell(only)
            | Self::Tab(only)
            | Self::Spaces(only)
            | Self::Control(_, only)
            | Self::Read(only) => vec![only],
        }
    }
}

impl Statement {
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Empty | Self::Faulty | Self::Remark(_) | Self::Else | Self::Return => Vec::new(),
            Self::Let(target, value) => vec![target, value],
            Self::If(only)
            | Self::Goto(only)
            | Self::Gosub(only)
            | Self::Define { body: only, .. } => vec![only],
            Self::On {
                selector, lines, ..
            } => [selector].into_iter().chain(lines).collect(),
            Self::For {
                counter,
                from,
                to,
                step,
            } => [counter, from, to].into_iter().chain(step).collect(),
            Self::Next(counter) => counter.iter().collect(),
            Self::Dim(all) | Self::Read(all) => all.iter().collect(),
            Self::Print(items) | Self::Input { items, .. } => {
                items.iter().flat_map(Item::expressions).collect()
            }
            Self::Data(data) => data
                .iter()
                .filter_map(|datum| match datum {
                    Datum::Value(value) => Some(value),
                    Datum::Bare(_) => None,
                })
                .collect(),
            Self::Command(_, parts) => parts
                .iter()
                .filter_map(|part| match part {
                    Part::Value(value) | Part::Target(value) => Some(value),
                    Part::Word(_) => None,
                })
                .collect(),
        }
    }

    /// What the statement sets or makes.
    pub fn targets(&self) -> Vec<&Expr> {
        match self {
            Self::Let(target, _)
            | Self::For {
                counter: target, ..
            } => vec![target],
            Self::Dim(all) | Self::Read(all) => all.iter().collect(),
            Self::Input { items, .. } => items
                .iter()
                .filter_map(|item| {
                    if let Item::Read(target) = item {
                        Some(target)
                    } else {
                        None
                    }
                })
                .collect(),
            Self::Command(_, parts) => parts
                .iter()
                .filter_map(|part| {
                    if let Part::Target(target) = part {
                        Some(target)
                    } else {
                        None
                    }
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_command(&self, keywords: &[&str]) -> bool {
        matches!(self, Self::Command(keyword, _) if keywords.contains(keyword))
    }

    /// The lines that it may jump to or call.
    pub fn destinations(&self) -> Vec<&Expr> {
        match self {
            Self::Goto(line) | Self::Gosub(line) => vec![line],
            Self::On { lines, .. } => lines.iter().collect(),
            Self::Command("RUN", _) => self.expressions(),
            _ => Vec::new(),
        }
    }
}

/// A statement and its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The index of its line in the listing.
    pub line: usize,
    pub number: u32,
    pub columns: Span,
    pub statement: Statement,
}
