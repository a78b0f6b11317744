//! The program in memory as syntax trees, each line parsed when it is first asked for.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use typein_basic::Program;
use typein_basic::syntax::{Expr, ExprKind, Statement, parse_line};
use typein_machines::Machine;

use crate::system::System;

/// Before a line's text come its number, and its length or a link. One byte ends it.
const LINE_HEADER: u16 = 4;

/// Lines are named by their index in the program.
pub(crate) struct Outline {
    /// Where the program lay when it was read.
    place: Range<u16>,
    program: Program,
    indices: HashMap<u16, usize>,
    statements: Vec<OnceCell<Vec<Statement>>>,
}

/// Where control may go from a line.
#[derive(Default)]
pub(crate) struct Exits {
    pub lines: Vec<usize>,
    pub may_end: bool,
    /// There is a jump to a line that only running it would tell.
    pub is_computed: bool,
}

impl Outline {
    pub fn read(system: &dyn System, machine: &dyn Machine) -> Self {
        let program = system.read_program(machine);
        let numbered = program.lines.iter().enumerate().rev();
        Self {
            place: system.program(machine),
            indices: numbered.map(|(index, line)| (line.number, index)).collect(),
            statements: vec![OnceCell::new(); program.lines.len()],
            program,
        }
    }

    pub fn lies_at(&self, place: &Range<u16>) -> bool {
        self.place == *place
    }

    pub fn line_count(&self) -> usize {
        self.program.lines.len()
    }

    pub fn index_of(&self, number: u16) -> Option<usize> {
        self.indices.get(&number).copied()
    }

    pub fn number_of(&self, line: usize) -> u16 {
        self.program.lines[line].number
    }

    pub fn statements(&self, line: usize) -> &[Statement] {
        let parse = || parse_line(self.program.model, &self.program.lines[line].bytes);
        self.statements[line].get_or_init(parse)
    }

    /// The last statement that the interpreter has read of a line, when it points at `address`.
    pub fn statement_before(&self, line: usize, address: u16) -> Option<Statement> {
        let size = |line: &typein_basic::Line| line.bytes.len() + usize::from(LINE_HEADER) + 1;
        let before: usize = self.program.lines[..line].iter().map(size).sum();
        let read = usize::from(
            address
                .checked_sub(self.place.start)?
                .checked_sub(LINE_HEADER)?,
        );
        let bytes = self.program.lines[line]
            .bytes
            .get(..read.checked_sub(before)?)?;
        parse_line(self.program.model, bytes).pop()
    }

    /// The first line from this number on, which is where a Sinclair's jump goes.
    fn line_from(&self, number: f64) -> usize {
        self.program
            .lines
            .partition_point(|line| f64::from(line.number) < number)
    }

    fn counters(&self, line: usize) -> impl Iterator<Item = &Expr> {
        self.statements(line)
            .iter()
            .filter_map(|statement| match statement {
                Statement::For { counter, .. } => Some(counter),
                _ => None,
            })
    }

    /// All that a NEXT with no name in this line could count.
    pub fn counters_before(&self, line: usize) -> impl Iterator<Item = &Expr> {
        (0..=line).flat_map(|line| self.counters(line))
    }

    /// The line whose FOR a NEXT in `line` goes back to.
    fn loop_start(&self, line: usize, counter: Option<&Expr>) -> Option<usize> {
        let is_meant = |own: &Expr| counter.is_none_or(|counter| counter == own);
        (0..=line).rfind(|start| self.counters(*start).any(is_meant))
    }

    /// The lines that GOTO and THEN in a line name.
    pub fn jumps(&self, line: usize) -> impl Iterator<Item = usize> {
        self.statements(line)
            .iter()
            .filter_map(|statement| match statement {
                Statement::Goto(Expr {
                    kind: ExprKind::Number(number),
                    ..
                }) => Some(self.line_from(*number)),
                _ => None,
            })
    }

    pub fn exits(&self, line: usize) -> Exits {
        let mut exits = Exits::default();
        let mut is_conditional = false;
        let mut goes_on = true;
        for statement in self.statements(line) {
            for destination in statement.destinations() {
                match destination.constant() {
                    Some(number) => exits.lines.push(self.line_from(number)),
                    None => exits.is_computed = true,
                }
            }
            let leaves = match statement {
                Statement::If(_) => {
                    is_conditional = true;
                    false
                }
                Statement::Next(counter) => {
                    exits.lines.extend(self.loop_start(line, counter.as_ref()));
                    false
                }
                Statement::Return => {
                    exits.lines.extend(self.callers());
                    true
                }
                Statement::Command("RUN", parts) => {
                    exits.lines.extend(parts.is_empty().then_some(0));
                    true
                }
                Statement::Command("END" | "STOP" | "NEW", _) => {
                    exits.may_end = true;
                    true
                }
                Statement::Goto(_) => true,
                _ => false,
            };
            goes_on &= !leaves || is_conditional;
        }
        exits.lines.extend(goes_on.then_some(line + 1));
        let count = self.line_count();
        exits.may_end |= exits.lines.contains(&count);
        exits.lines.retain(|line| *line < count);
        exits
    }

    fn callers(&self) -> impl Iterator<Item = usize> {
        let calls = |statement: &Statement| {
            matches!(
                statement,
                Statement::Gosub(_) | Statement::On { is_call: true, .. }
            )
        };
        (0..self.line_count()).filter(move |line| self.statements(*line).iter().any(calls))
    }
}
