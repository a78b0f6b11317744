//! Statements, in the source's meaning.

use typein_basic::syntax::Glyph;

use super::expr::{Expr, Function};
use crate::problem::Refusal;
use crate::routines::Routine;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Value(Expr),
    /// A number with no space on either side.
    Digits(Expr),
    Comma,
    /// Moves to the next multiple of this width, or to the next row.
    Zone(usize),
    NewLine,
    /// Row and column, from 0.
    At(Expr, Expr),
    /// PRINT@, where the target's cells are the source's.
    Cell(Expr),
    Tab(Expr),
    /// Moves down and right by so many places.
    Move(Expr, Expr),
    Spaces(Expr),
    ClearScreen,
    /// Makes sure that so many rows can be printed, and perhaps that none goes unread.
    Room {
        rows: usize,
        is_counted: bool,
    },
    Perform(Routine, Vec<Expr>),
    /// A colour, a stream or USING, which the target takes as it is.
    Native(&'static str, Expr),
}

impl Item {
    pub fn text(&self) -> Option<&[Glyph]> {
        match self {
            Self::Value(value) => value.text(),
            _ => None,
        }
    }

    pub fn is_place(&self) -> bool {
        use Routine::{Move, Obey, Place};
        matches!(
            self,
            Self::At(..) | Self::Cell(_) | Self::Move(..) | Self::Perform(Place | Move | Obey, _)
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Print {
    pub items: Vec<Item>,
    pub is_for_printer: bool,
    /// It is a title, or a row of a table or a picture, and no part of a paragraph.
    pub stands_alone: bool,
    /// The columns that must be left after it, for an answer.
    pub reserve: usize,
    /// It has been laid out for the target, and never reaches the screen's edge.
    pub is_fitted: bool,
    /// The cursor is known to be in the first column.
    pub starts_line: bool,
}

impl Print {
    pub fn of(items: Vec<Item>) -> Self {
        Self {
            items,
            ..Self::default()
        }
    }

    pub fn ends_line(&self) -> bool {
        self.items.last() == Some(&Item::NewLine)
    }

    pub fn is_placed(&self) -> bool {
        self.items.iter().any(Item::is_place)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// What the target's INPUT is to show itself.
    pub prompt: Vec<Expr>,
    pub targets: Vec<Expr>,
    pub whole_line: bool,
    pub echo: Echo,
}

/// How an answer comes to stay on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Echo {
    /// As the target has it.
    Native,
    Printed,
    /// It is read as text and printed, so that no answer can stop the program.
    Checked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    pub counter: Expr,
    pub from: Expr,
    pub to: Expr,
    pub step: Option<Expr>,
}

/// A part of a statement that the target takes as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Word(String),
    Value(Expr),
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
        lines: Vec<f64>,
    },
    Return,
    For(Loop),
    Next(Option<Expr>),
    Repeat,
    Until(Expr),
    While(Expr),
    Wend,
    End,
    Run(Option<Expr>),
    ClearVariables,
    Dim(Vec<Expr>),
    Read(Vec<Expr>),
    Data(Vec<Datum>),
    Restore(Option<Expr>),
    /// Without a number, from the clock.
    Seed(Option<Expr>),
    SetClock(Expr),
    Print(Print),
    Input(Input),
    ClearScreen,
    /// The ZX81's.
    Scroll,

    /// For some fiftieths of a second, or until a key.
    Pause(Expr),
    AwaitKey,
    Tone {
        hertz: Expr,
        seconds: Expr,
    },
    Poke(Expr, Expr),
    /// Runs the machine code at an address.
    Execute(Expr),
    /// Waits until the byte at an address changes.
    Watch(Expr),
    Perform(Routine, Vec<Expr>),
    /// One that the target takes as it is.
    Native(&'static str, Vec<Part>),
    Unportable(Refusal),
}

/// Defines a method that lists a statement's expressions, by either kind of reference.
macro_rules! expressions {
    ($name:ident $($mutable:ident)?) => {
        impl Item {
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                match self {
                    Self::Comma | Self::Zone(_) | Self::NewLine | Self::ClearScreen => Vec::new(),
                    Self::Room { .. } => Vec::new(),
                    Self::At(row, column) | Self::Move(row, column) => vec![row, column],
                    Self::Value(only) | Self::Digits(only) => vec![only],
                    Self::Cell(only) | Self::Tab(only) => vec![only],
                    Self::Perform(_, all) => all.into_iter().collect(),
                    Self::Spaces(only) | Self::Native(_, only) => vec![only],
                }
            }
        }

        impl Statement {
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                match self {
                    Self::Let(one, other) | Self::Poke(one, other) => vec![one, other],
                    Self::Tone { hertz, seconds } => vec![hertz, seconds],
                    Self::If(only) | Self::Until(only) | Self::While(only) => vec![only],
                    Self::Goto(only) | Self::Gosub(only) => vec![only],
                    Self::On { selector: only, .. } | Self::SetClock(only) => vec![only],
                    Self::Pause(only) | Self::Execute(only) | Self::Watch(only) => vec![only],
                    Self::For(Loop { counter, from, to, step }) => {
                        [counter, from, to].into_iter().chain(step).collect()
                    }
                    Self::Next(own) | Self::Run(own) | Self::Restore(own) | Self::Seed(own) => {
                        own.into_iter().collect()
                    }
                    Self::Dim(all) | Self::Read(all) | Self::Perform(_, all) => {
                        all.into_iter().collect()
                    }
                    Self::Print(Print { items, .. }) => {
                        items.into_iter().flat_map(Item::$name).collect()
                    }
                    Self::Input(Input { prompt, targets, .. }) => {
                        prompt.into_iter().chain(targets).collect()
                    }
                    Self::Data(data) => {
                        let values = data.into_iter().filter_map(|datum| match datum {
                            Datum::Value(value) => Some(value),
                            Datum::Bare(_) => None,
                        });
                        values.collect()
                    }
                    Self::Native(_, parts) => {
                        let values = parts.into_iter().filter_map(|part| match part {
                            Part::Value(value) => Some(value),
                            Part::Word(_) => None,
                        });
                        values.collect()
                    }
                    _ => Vec::new(),
                }
            }
        }
    };
}

expressions!(expressions);
expressions!(expressions_mut mut);

impl Statement {
    /// What it sets or makes.
    pub fn targets(&self) -> Vec<&Expr> {
        match self {
            Self::Let(target, _) => vec![target],
            Self::For(own) => vec![&own.counter],
            Self::Dim(all) | Self::Read(all) => all.iter().collect(),
            Self::Input(input) => input.targets.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub fn printing(items: Vec<Item>) -> Self {
        Self::Print(Print::of(items))
    }

    pub fn print(&self) -> Option<&Print> {
        match self {
            Self::Print(print) => Some(print),
            _ => None,
        }
    }

    pub fn print_mut(&mut self) -> Option<&mut Print> {
        match self {
            Self::Print(print) => Some(print),
            _ => None,
        }
    }

    pub fn calls(&self, functions: &[Function]) -> bool {
        self.expressions().iter().any(|expr| expr.calls(functions))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Empty | Self::Remark(_))
    }

    /// Whether it waits for the player, or looks at the keys.
    pub fn heeds_player(&self) -> bool {
        matches!(self, Self::Input(_) | Self::AwaitKey | Self::Pause(_))
            || self.calls(&[Function::Key, Function::AwaitedKey])
    }

    pub fn clears_screen(&self) -> bool {
        match self {
            Self::Print(print) => print.items.contains(&Item::ClearScreen),
            _ => matches!(self, Self::ClearScreen | Self::Native("CLS", _)),
        }
    }
}
