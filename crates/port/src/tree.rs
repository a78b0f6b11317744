//! The porter's own tree, which its passes rewrite.

use std::ops::Range;

use typein_basic::flow::{Control, Node};
use typein_basic::syntax::{self, ExprKind};
pub use typein_basic::syntax::{Glyph, Grammar, Op, glyphs, grammar, is_keyword, plain_text};
use typein_basic::variables::{Sweep, UsesVariables};
pub use typein_basic::variables::{Variable, read_unset};

pub type Flow<'a> = typein_basic::flow::Flow<'a, Step>;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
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

/// Defines a method that lists an expression's operands, by either kind of reference.
macro_rules! operands {
    ($name:ident $($mutable:ident)?) => {
        pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
            match self {
                Self::Number(_) | Self::Text(_) | Self::Variable(_) => Vec::new(),
                Self::Element(_, all) | Self::Call(_, all) | Self::User(_, all) => all.into_iter().collect(),
                Self::Slice(of, from, to) => {
                    [of].into_iter().chain(from).chain(to).map(|boxed| &$($mutable)? **boxed).collect()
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
            Self::Variable(name) | Self::Element(name, _) | Self::User(name, _) => {
                name.ends_with('$')
            }
            Self::Call(name, _) => name.ends_with('$'),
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

    pub fn is_call(&self, names: &[&str]) -> bool {
        matches!(self, Self::Call(name, _) if names.contains(name))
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
        if let Self::Slice(of, ..) | Self::Character(of, _) = self {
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

/// Defines a method that lists a statement's expressions, by either kind of reference.
macro_rules! expressions {
    ($name:ident $($mutable:ident)?) => {
        pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
            match self {
                Self::Empty | Self::Faulty | Self::Remark(_) | Self::Else | Self::Return => Vec::new(),
                Self::Let(target, value) => vec![target, value],
                Self::If(only) | Self::Goto(only) | Self::Gosub(only) | Self::Define { body: only, .. } => vec![only],
                Self::On { selector, lines, .. } => [selector].into_iter().chain(lines).collect(),
                Self::For { counter, from, to, step } => [counter, from, to].into_iter().chain(step).collect(),
                Self::Next(counter) => counter.into_iter().collect(),
                Self::Dim(all) | Self::Read(all) => all.into_iter().collect(),
                Self::Print(items) | Self::Input { items, .. } => {
                    let parts = items.into_iter().flat_map(|item| match item {
                        Item::Semicolon | Item::Comma | Item::NewLine => [None, None],
                        Item::At(row, column) => [Some(row), Some(column)],
                        Item::Value(only) | Item::Cell(only) | Item::Tab(only) | Item::Spaces(only) => [Some(only), None],
                        Item::Control(_, only) | Item::Read(only) => [Some(only), None],
                    });
                    parts.flatten().collect()
                }
                Self::Data(data) => {
                    data.into_iter().filter_map(|datum| if let Datum::Value(value) = datum { Some(value) } else { None }).collect()
                }
                Self::Command(_, parts) => {
                    let values = parts.into_iter().filter_map(|part| match part {
                        Part::Value(value) | Part::Target(value) => Some(value),
                        Part::Word(_) => None,
                    });
                    values.collect()
                }
            }
        }
    };
}

impl Statement {
    expressions!(expressions);
    expressions!(expressions_mut mut);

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
    pub columns: Range<usize>,
    pub statement: Statement,
}
pub fn variable_of(expr: &Expr) -> Option<Variable> {
    match expr {
        Expr::Variable(name) => Some((name.clone(), false)),
        Expr::Element(name, _) => Some((name.clone(), true)),
        _ => None,
    }
}

impl UsesVariables for Step {
    fn uses(&self) -> (Vec<Variable>, Vec<Variable>) {
        uses(&self.statement)
    }

    fn sweep(&self) -> Option<Sweep> {
        match self.statement {
            Statement::Command("RUN" | "CLEAR" | "CLR", _) => Some(Sweep::Clears),
            Statement::Command("LOAD" | "MERGE", _) => Some(Sweep::MayLoad),
            Statement::Faulty => Some(Sweep::Unknown),
            _ => None,
        }
    }
}

/// The variables that a statement needs to exist, and those that it makes.
fn uses(statement: &Statement) -> (Vec<Variable>, Vec<Variable>) {
    let is_dim = matches!(statement, Statement::Dim(_));
    let made: Vec<&Expr> = statement
        .targets()
        .into_iter()
        .filter(|target| is_dim || matches!(target, Expr::Variable(_)))
        .collect();
    let mut needed = Vec::new();
    for expr in statement.expressions() {
        let is_made = made.iter().any(|target| std::ptr::eq(*target, expr));
        let parts = if is_made { expr.operands() } else { vec![expr] };
        parts
            .into_iter()
            .for_each(|part| part.walk(&mut |part| needed.extend(variable_of(part))));
    }
    let made: Vec<Variable> = made.into_iter().filter_map(variable_of).collect();
    match statement {
        Statement::Define { .. } | Statement::Data(_) | Statement::Next(_) => needed.clear(),
        // `INPUT i,a(i)` sets one before it needs the other.
        Statement::Input { .. } | Statement::Read(_) => {
            needed.retain(|variable| !made.contains(variable))
        }
        _ => {}
    }
    (needed, made)
}

fn counter_name(counter: &Expr) -> &str {
    match counter {
        Expr::Variable(name) => name,
        _ => "",
    }
}

impl Node for Step {
    fn line(&self) -> usize {
        self.line
    }

    fn number(&self) -> u32 {
        self.number
    }

    fn control(&self) -> Control<'_> {
        match &self.statement {
            Statement::Goto(line) => Control::Goto(line.constant()),
            Statement::Gosub(line) => Control::Gosub(line.constant()),
            Statement::On { is_call, lines, .. } => Control::On {
                is_call: *is_call,
                lines: lines.iter().map(Expr::constant).collect(),
            },
            Statement::Return => Control::Return,
            Statement::If(_) => Control::If,
            Statement::Else => Control::Else,
            Statement::For { counter, .. } => Control::For(counter_name(counter)),
            Statement::Next(counter) => Control::Next(counter.as_ref().map(counter_name)),
            Statement::Faulty => Control::Unknown,
            Statement::Command("RUN", _) => {
                let line = self.statement.expressions().first().copied();
                Control::Goto(line.map_or(Some(0.0), Expr::constant))
            }
            Statement::Command("END" | "STOP" | "NEW", _) => Control::End,
            Statement::Command("REPEAT", _) => Control::Repeat,
            Statement::Command("UNTIL", _) => Control::Until,
            Statement::Command("WHILE", _) => Control::While,
            Statement::Command("WEND" | "ENDWHILE", _) => Control::Wend,
            _ => Control::Onward,
        }
    }
}

pub struct Tree {
    pub steps: Vec<Step>,
}

impl Tree {
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.steps.iter().map(|step| &step.statement)
    }

    pub fn of(tree: &syntax::Tree) -> Self {
        let step = |step: &syntax::Step| Step {
            line: step.line,
            number: step.number,
            columns: step.columns.clone(),
            statement: statement(&step.statement),
        };
        Self {
            steps: tree.steps.iter().map(step).collect(),
        }
    }
}

fn all(source: &[syntax::Expr]) -> Vec<Expr> {
    source.iter().map(expr).collect()
}

fn expr(source: &syntax::Expr) -> Expr {
    let boxed = |source: &syntax::Expr| Box::new(expr(source));
    match &source.kind {
        ExprKind::Number(value) => Expr::Number(*value),
        ExprKind::Text(text) => Expr::Text(text.clone()),
        ExprKind::Variable(name) => Expr::Variable(name.clone()),
        ExprKind::Element(name, own) => Expr::Element(name.clone(), all(own)),
        ExprKind::Slice(of, from, to) => Expr::Slice(
            boxed(of),
            from.as_deref().map(boxed),
            to.as_deref().map(boxed),
        ),
        ExprKind::Character(of, place) => Expr::Character(boxed(of), boxed(place)),
        ExprKind::Call(name, own) => Expr::Call(name, all(own)),
        ExprKind::User(name, own) => Expr::User(name.clone(), all(own)),
        ExprKind::Unary(op, operand) => Expr::Unary(*op, boxed(operand)),
        ExprKind::Binary(op, left, right) => Expr::Binary(*op, boxed(left), boxed(right)),
    }
}

fn item(source: &syntax::Item) -> Item {
    use syntax::Item as Own;
    match source {
        Own::Value(value) => Item::Value(expr(value)),
        Own::Semicolon => Item::Semicolon,
        Own::Comma => Item::Comma,
        Own::NewLine => Item::NewLine,
        Own::At(row, column) => Item::At(expr(row), expr(column)),
        Own::Cell(value) => Item::Cell(expr(value)),
        Own::Tab(value) => Item::Tab(expr(value)),
        Own::Spaces(value) => Item::Spaces(expr(value)),
        Own::Control(word, value) => Item::Control(word, expr(value)),
        Own::Read(value) => Item::Read(expr(value)),
    }
}

fn statement(source: &syntax::Statement) -> Statement {
    use syntax::Statement as Own;
    let datum = |datum: &syntax::Datum| match datum {
        syntax::Datum::Bare(text) => Datum::Bare(text.clone()),
        syntax::Datum::Value(value) => Datum::Value(expr(value)),
    };
    let part = |part: &syntax::Part| match part {
        syntax::Part::Word(word) => Part::Word(word.clone()),
        syntax::Part::Value(value) => Part::Value(expr(value)),
        syntax::Part::Target(value) => Part::Target(expr(value)),
    };
    match source {
        Own::Empty => Statement::Empty,
        Own::Faulty => Statement::Faulty,
        Own::Remark(text) => Statement::Remark(text.clone()),
        Own::Let(target, value) => Statement::Let(expr(target), expr(value)),
        Own::If(condition) => Statement::If(expr(condition)),
        Own::Else => Statement::Else,
        Own::Goto(line) => Statement::Goto(expr(line)),
        Own::Gosub(line) => Statement::Gosub(expr(line)),
        Own::On {
            selector,
            is_call,
            lines,
        } => Statement::On {
            selector: expr(selector),
            is_call: *is_call,
            lines: all(lines),
        },
        Own::Return => Statement::Return,
        Own::For {
            counter,
            from,
            to,
            step,
        } => Statement::For {
            counter: expr(counter),
            from: expr(from),
            to: expr(to),
            step: step.as_ref().map(expr),
        },
        Own::Next(counter) => Statement::Next(counter.as_ref().map(expr)),
        Own::Print(items) => Statement::Print(items.iter().map(item).collect()),
        Own::Input { items, whole_line } => Statement::Input {
            items: items.iter().map(item).collect(),
            whole_line: *whole_line,
        },
        Own::Dim(own) => Statement::Dim(all(own)),
        Own::Read(own) => Statement::Read(all(own)),
        Own::Data(data) => Statement::Data(data.iter().map(datum).collect()),
        Own::Define {
            name,
            parameters,
            body,
        } => Statement::Define {
            name: name.clone(),
            parameters: parameters.clone(),
            body: expr(body),
        },
        Own::Command(word, parts) => Statement::Command(word, parts.iter().map(part).collect()),
    }
}
