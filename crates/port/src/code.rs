//! The target's statements, before they have lines.

use crate::tree::{Datum, Expr, Glyph, Label, Loop, Part};

/// A part of PRINT.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Value(Expr),
    Comma,
    Apostrophe,
    At(Expr, Expr),
    /// Only ever the first.
    Cell(Expr),
    /// A keyword and its operand, such as `INK 2`.
    Native(&'static str, Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Remark(Vec<Glyph>),
    Let(Expr, Expr),
    On {
        selector: Expr,
        is_call: bool,
        lines: Vec<Expr>,
    },
    For(Loop),
    Print {
        keyword: &'static str,
        outputs: Vec<Output>,
        ends_line: bool,
    },
    Input {
        prompt: Vec<Expr>,
        whole_line: bool,
        places: Vec<Expr>,
    },
    Data(Vec<Datum>),
    /// A keyword and its operands, with commas between: `GOTO 10`, `POKE 1,2`, `CLS`.
    Plain(&'static str, Vec<Expr>),
    /// A keyword and all that follows it.
    Native(&'static str, Vec<Part>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Do(Instruction),
    /// Goes on if a condition `holds`, and to a later label if it `fails`.
    If {
        holds: Expr,
        fails: Expr,
        otherwise: Label,
    },
    Label(Label),
    /// Starts a line, which comes from the source's line of this index.
    Line(Option<usize>),
    /// Stands for all that must be done when the variables have been cleared.
    SetUp,
}

impl Instruction {
    pub fn go_to(label: Label) -> Self {
        Self::Plain("GOTO", vec![Expr::Line(label)])
    }
}

impl Piece {
    /// Its expressions, but for those in DATA.
    pub fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        let instruction = match self {
            Self::Do(instruction) => instruction,
            Self::If { holds, fails, .. } => return vec![holds, fails],
            Self::Label(_) | Self::Line(_) | Self::SetUp => return Vec::new(),
        };
        match instruction {
            Instruction::Remark(_) | Instruction::Data(_) => Vec::new(),
            Instruction::Let(place, value) => vec![place, value],
            Instruction::On {
                selector, lines, ..
            } => [selector].into_iter().chain(lines).collect(),
            Instruction::For(own) => [&mut own.from, &mut own.to]
                .into_iter()
                .chain(&mut own.step)
                .collect(),
            Instruction::Print { outputs, .. } => outputs
                .iter_mut()
                .flat_map(|output| match output {
                    Output::Comma | Output::Apostrophe => Vec::new(),
                    Output::At(row, column) => vec![row, column],
                    Output::Value(only) | Output::Cell(only) | Output::Native(_, only) => {
                        vec![only]
                    }
                })
                .collect(),
            Instruction::Input { prompt, places, .. } => prompt.iter_mut().chain(places).collect(),
            Instruction::Plain(_, operands) => operands.iter_mut().collect(),
            Instruction::Native(_, parts) => parts
                .iter_mut()
                .filter_map(|part| match part {
                    Part::Value(value) => Some(value),
                    Part::Word(_) => None,
                })
                .collect(),
        }
    }
}

/// A part of a line.
#[derive(Clone, Debug)]
pub enum Clause {
    /// Governs the rest of its line.
    If(Expr),
    Do(Instruction),
}

pub struct Line {
    pub number: u32,
    pub clauses: Vec<Clause>,
    /// The index of the source's line that it comes from.
    pub origin: Option<usize>,
}
