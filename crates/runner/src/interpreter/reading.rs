//! Tells from a statement's syntax tree how it reads the keys.

use std::cell::OnceCell;

use typein_basic::syntax::{Expr, ExprKind, Op, Statement, plain_text};
use typein_machines::Machine;

use crate::system::System;
use crate::variable::{Value, Variable, stored_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    Input,
    /// It does not go on until a key is pressed: an endless PAUSE, WAIT, or a routine of the ROM.
    Waits,
    /// A PAUSE with an end, which a key cuts short.
    Delays,
    /// It takes the key that the ROM has kept: GET, and the CoCo's INKEY$.
    TakesKept,
    /// It sees the keys that are down: PEEK, IN, and the Sinclairs' INKEY$.
    Looks,
    /// It calls machine code, which may do anything.
    MachineCode,
    /// It peeks an address that only running it would tell.
    PeeksSomewhere,
}

impl Reading {
    pub fn polls(self) -> bool {
        matches!(self, Self::TakesKept | Self::Looks)
    }
}

/// A machine at one moment, which gives its values to the variables in a tree.
pub(crate) struct Moment<'a> {
    pub system: &'a dyn System,
    pub machine: &'a dyn Machine,
    variables: OnceCell<Vec<Variable>>,
}

impl<'a> Moment<'a> {
    pub fn new(system: &'a dyn System, machine: &'a dyn Machine) -> Self {
        Self {
            system,
            machine,
            variables: OnceCell::new(),
        }
    }

    pub fn variables(&self) -> &[Variable] {
        self.variables
            .get_or_init(|| self.system.variables(self.machine))
    }

    fn simple_variable(&self, name: &str) -> Option<Value> {
        let name = stored_name(name, self.system.facts().name_length);
        let is_meant = |own: &&Variable| own.name == name && own.extents.is_empty();
        let variable = self.variables().iter().find(is_meant)?;
        Some(variable.value(self.machine, 0))
    }

    /// The value of the forms in which people write an address or a time.
    fn value(&self, expr: &Expr) -> Option<f64> {
        match &expr.kind {
            ExprKind::Variable(name) => match self.simple_variable(name)? {
                Value::Number(number) => Some(number),
                Value::Text(_) => None,
            },
            ExprKind::Call("PI", _) => Some(std::f64::consts::PI),
            ExprKind::Call("VAL", arguments) => match &arguments.first()?.kind {
                ExprKind::Text(text) => plain_text(text).parse().ok(),
                _ => None,
            },
            ExprKind::Unary(Op::Not, operand) => Some(f64::from(self.value(operand)? == 0.0)),
            _ => expr.constant(),
        }
    }

    /// The value of the forms in which people write a file's name.
    pub fn text(&self, expr: &Expr) -> Option<String> {
        match &expr.kind {
            ExprKind::Text(text) => Some(text.iter().map(|glyph| glyph.letter()).collect()),
            ExprKind::Variable(name) => match self.simple_variable(name)? {
                Value::Text(text) => Some(text),
                Value::Number(_) => None,
            },
            ExprKind::Call("STR$", arguments) => Some(self.value(arguments.first()?)?.to_string()),
            ExprKind::Binary(Op::Add, left, right) => Some(self.text(left)? + &self.text(right)?),
            _ => None,
        }
    }

    fn word(&self, expr: Option<&Expr>) -> Option<u16> {
        self.value(expr?).map(|value| value as u16)
    }

    fn peek(&self, address: Option<&Expr>) -> Option<Reading> {
        let keys = &self.system.facts().keys;
        let Some(address) = self.word(address) else {
            return Some(Reading::PeeksSomewhere);
        };
        if keys.shown_at.iter().any(|range| range.contains(&address)) {
            Some(Reading::Looks)
        } else {
            (keys.kept_key == Some(address)).then_some(Reading::TakesKept)
        }
    }

    fn function(&self, expr: &Expr) -> Option<Reading> {
        let ExprKind::Call(name, arguments) = &expr.kind else {
            return None;
        };
        match *name {
            "INKEY$" if self.system.facts().keys.kept_key.is_some() => Some(Reading::TakesKept),
            "INKEY$" => Some(Reading::Looks),
            "PEEK" | "IN" => self.peek(arguments.first()),
            "USR" => Some(Reading::MachineCode),
            _ => None,
        }
    }

    /// How the statement itself reads the keys, apart from the functions in it.
    pub fn command(&self, statement: &Statement) -> Option<Reading> {
        let facts = self.system.facts();
        let first = statement.expressions().first().copied();
        let is_among = |range: &[u16]| self.word(first).is_some_and(|word| range.contains(&word));
        match statement {
            Statement::Input { .. } if !statement.targets().is_empty() => Some(Reading::Input),
            // The CoCo's GET is for graphics, and sets no variable.
            Statement::Command("GET", _) if !statement.targets().is_empty() => {
                Some(Reading::TakesKept)
            }
            Statement::Command("PAUSE", _) => {
                let endless = facts.endless_pause.as_ref()?;
                let is_endless = self
                    .word(first)
                    .is_some_and(|frames| endless.contains(&frames));
                Some(if is_endless {
                    Reading::Waits
                } else {
                    Reading::Delays
                })
            }
            Statement::Command("WAIT", _) => self
                .peek(first)
                .map(|peek| if peek.polls() { Reading::Waits } else { peek }),
            Statement::Command("EXEC" | "SYS", _) if is_among(facts.keys.waiting_routines) => {
                Some(Reading::Waits)
            }
            Statement::Command("EXEC" | "SYS", _) => Some(Reading::MachineCode),
            _ => None,
        }
    }

    pub fn readings(&self, statements: &[Statement]) -> Vec<Reading> {
        let mut readings = Vec::new();
        for statement in statements {
            readings.extend(self.command(statement));
            for expr in statement.expressions() {
                expr.walk(&mut |part| readings.extend(self.function(part)));
            }
        }
        readings
    }

    /// Whether an expression's value changes by itself.
    pub fn is_clock(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Call("RND" | "TIMER", _) => true,
            ExprKind::Call("PEEK", arguments) => {
                let address = self.word(arguments.first());
                address.is_some_and(|address| self.system.facts().clock.contains(&address))
            }
            ExprKind::Variable(name) => {
                let name = stored_name(name, self.system.facts().name_length);
                self.system.facts().clock_variables.contains(&name.as_str())
            }
            _ => false,
        }
    }
}

/// The operators by which these statements' conditions compare something with the empty text.
pub(crate) fn comparisons_with_empty(statements: &[Statement]) -> impl Iterator<Item = Op> {
    statements.iter().filter_map(|statement| match statement {
        Statement::If(Expr {
            kind: ExprKind::Binary(op, _, right),
            ..
        }) => matches!(&right.kind, ExprKind::Text(text) if text.is_empty()).then_some(*op),
        _ => None,
    })
}
