//! A whole program, and how flow and variables see its steps.

use std::collections::BTreeMap;

use typein_basic::flow::{Control, Node};
use typein_basic::syntax::Span;
use typein_basic::variables::{Sweep, UsesVariables, Variable};

use super::expr::{Expr, Function, variable_of};
use super::statement::{Item, Print, Statement};

pub type Flow<'a> = typein_basic::flow::Flow<'a, Step>;

/// A statement, and the place of the one that it comes from.
#[derive(Clone, Debug)]
pub struct Step {
    /// The index of its line in the listing.
    pub line: usize,
    pub number: u32,
    pub columns: Span,
    pub statement: Statement,
}

impl Step {
    /// Another statement in the same place.
    pub fn with(&self, statement: Statement) -> Self {
        Self {
            columns: self.columns.clone(),
            statement,
            ..*self
        }
    }
}

#[derive(Clone)]
pub struct Program {
    pub steps: Vec<Step>,
    /// The strings of fixed length, as a Sinclair's DIM makes them, with the number of subscripts
    /// that choose one.
    pub fixed: BTreeMap<String, usize>,
}

impl Program {
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.steps.iter().map(|step| &step.statement)
    }

    pub fn statement(&self, at: usize) -> Option<&Statement> {
        self.steps.get(at).map(|step| &step.statement)
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.statements().flat_map(Statement::expressions)
    }

    pub fn calls(&self, functions: &[Function]) -> bool {
        self.statements()
            .any(|statement| statement.calls(functions))
    }

    /// A variable for each use of one, in the program's order.
    pub fn variables(&self) -> Vec<Variable> {
        let mut all = Vec::new();
        self.expressions()
            .for_each(|expr| expr.walk(&mut |part| all.extend(variable_of(part))));
        all
    }

    /// The first step after this one that does something.
    pub fn after(&self, at: usize) -> usize {
        let idle = self.steps[at + 1..]
            .iter()
            .take_while(|step| step.statement.is_idle());
        at + 1 + idle.count()
    }

    /// Puts each statement before a step, where every path to that step meets it first.
    pub fn insert(&mut self, mut added: BTreeMap<usize, Vec<Statement>>) {
        for (at, step) in std::mem::take(&mut self.steps).into_iter().enumerate() {
            let before = added.remove(&at).unwrap_or_default();
            self.steps
                .extend(before.into_iter().map(|own| step.with(own)));
            self.steps.push(step);
        }
    }

    /// For each step, whether it runs just when the one before it does.
    pub fn runs_on(&self) -> Vec<bool> {
        let flow = Flow::new(&self.steps);
        let mut follows = vec![true; flow.end() + 1];
        follows[0] = false;
        let mut jumps_anywhere = false;
        for at in (0..flow.end()).filter(|at| flow.successors(*at) != [at + 1] || flow.is_call(*at))
        {
            follows[at + 1] = false;
            for &next in flow.successors(at) {
                jumps_anywhere |= next == flow.end() + 1;
                follows[next.min(flow.end())] = false;
            }
        }
        for at in 0..flow.end() {
            // A jump to the very next line looks like no jump.
            let is_jump = matches!(
                self.steps[at].statement,
                Statement::Goto(_) | Statement::If(_)
            );
            follows[at + 1] &= !is_jump;
            follows[at] &= !(jumps_anywhere && flow.starts_line(at));
        }
        follows
    }

    /// Adds the items of a PRINT to the one before it, where both always run and `joins` agrees.
    /// That is also told whether the first has been added to already.
    pub fn merge_prints(&mut self, mut joins: impl FnMut(&mut Print, &mut Print, bool) -> bool) {
        /// A longer PRINT would make the passes over it slow.
        const MOST_ITEMS: usize = 60;
        let runs_on = self.runs_on();
        let mut last: Option<(&mut Print, bool)> = None;
        for (step, runs_on) in self.steps.iter_mut().zip(runs_on) {
            let statement = &mut step.statement;
            let is_plain = |print: &Print| {
                !print.is_for_printer
                    && !print
                        .items
                        .iter()
                        .any(|own| matches!(own, Item::Native(..)))
            };
            let is_pure = !statement.heeds_player();
            last = last.filter(|own| runs_on && is_pure && own.0.items.len() < MOST_ITEMS);
            if let (Some((first, is_merged)), Some(second)) = (&mut last, statement.print_mut())
                && is_plain(second)
                && joins(first, second, *is_merged)
            {
                first.items.append(&mut second.items);
                first.reserve = second.reserve;
                *is_merged = true;
                *statement = Statement::Empty;
            } else if !statement.is_idle() {
                last = statement
                    .print_mut()
                    .filter(|own| is_plain(own))
                    .map(|own| (own, false));
            }
        }
    }

    pub fn prints(&self) -> impl Iterator<Item = &Print> {
        self.statements().filter_map(Statement::print)
    }
}

fn name(counter: &Expr) -> &str {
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
            Statement::Goto(line) | Statement::Run(Some(line)) => Control::Goto(line.constant()),
            Statement::Run(None) => Control::Goto(Some(0.0)),
            Statement::Gosub(line) => Control::Gosub(line.constant()),
            Statement::On { is_call, lines, .. } => Control::On {
                is_call: *is_call,
                lines: lines.iter().copied().map(Some).collect(),
            },
            Statement::Return => Control::Return,
            Statement::If(_) => Control::If,
            Statement::Else => Control::Else,
            Statement::For(own) => Control::For(name(&own.counter)),
            Statement::Next(counter) => Control::Next(counter.as_ref().map(name)),
            Statement::Repeat => Control::Repeat,
            Statement::Until(_) => Control::Until,
            Statement::While(_) => Control::While,
            Statement::Wend => Control::Wend,
            Statement::End | Statement::Unportable(_) | Statement::Native("NEW", _) => Control::End,
            _ => Control::Onward,
        }
    }
}

impl UsesVariables for Step {
    fn uses(&self) -> (Vec<Variable>, Vec<Variable>) {
        let statement = &self.statement;
        let is_dim = matches!(statement, Statement::Dim(_));
        let mut targets = statement.targets();
        targets.retain(|target| is_dim || matches!(target, Expr::Variable(_)));
        let made: Vec<Variable> = targets.iter().copied().filter_map(variable_of).collect();
        let mut needed = Vec::new();
        for expr in statement.expressions() {
            expr.walk(&mut |part| {
                if !targets.iter().any(|target| std::ptr::eq(*target, part)) {
                    needed.extend(variable_of(part));
                }
            });
        }
        match statement {
            Statement::Data(_) | Statement::Next(_) => needed.clear(),
            // `READ I,A(I)` sets one before it needs the other.
            Statement::Read(_) => needed.retain(|variable| !made.contains(variable)),
            _ => {}
        }
        (needed, made)
    }

    fn sweep(&self) -> Option<Sweep> {
        let clears = matches!(
            self.statement,
            Statement::Run(_) | Statement::ClearVariables
        );
        clears.then_some(Sweep::Clears)
    }
}
