//! Lowers the statements that steer a program or set its variables.

use typein_basic::syntax::{self, ExprKind, Statement as Source};

use super::lowerer::{Kind, Lowerer};
use crate::meaning::Family;
use crate::problem::Refusal;
use crate::tree::{Datum, Expr, Function, Loop, Op, Statement, call, floor};

fn is_integer(target: &Expr) -> bool {
    matches!(target, Expr::Variable(name) | Expr::Element(name, _) if name.ends_with('%'))
}

impl Lowerer<'_> {
    pub fn statement(&mut self, source: &Source) {
        let statement = match source {
            Source::Empty => Statement::Empty,
            Source::Faulty => return self.refuse(Refusal::Faulty),
            Source::Remark(text) => Statement::Remark(text.clone()),
            Source::Let(target, value) => return self.assignment(target, value),
            Source::If(condition) => Statement::If(self.expr(condition)),
            Source::Else => Statement::Else,
            Source::Goto(line) => Statement::Goto(self.expr(line)),
            Source::Gosub(line) => Statement::Gosub(self.expr(line)),
            Source::On {
                selector,
                is_call,
                lines,
            } => Statement::On {
                selector: self.expr(selector),
                is_call: *is_call,
                lines: lines.iter().filter_map(syntax::Expr::constant).collect(),
            },
            Source::Return => Statement::Return,
            Source::For {
                counter,
                from,
                to,
                step,
            } => Statement::For(Loop {
                counter: self.expr(counter),
                from: self.expr(from),
                to: self.expr(to),
                step: step.as_ref().map(|step| self.expr(step)),
            }),
            Source::Next(counter) => Statement::Next(counter.as_ref().map(|own| self.expr(own))),
            Source::Print(items) => return self.print(items),
            Source::Input { items, whole_line } => return self.input(items, *whole_line),
            Source::Dim(arrays) => {
                Statement::Dim(arrays.iter().filter_map(|own| self.bounds(own)).collect())
            }
            Source::Read(targets) => {
                let targets = self.all(targets);
                return self.receive(Statement::Read(targets));
            }
            Source::Data(data) => Statement::Data(data.iter().map(|own| self.datum(own)).collect()),
            Source::Define {
                name,
                parameters,
                body,
            } => return self.definition(name, parameters, body),
            Source::Command(keyword, parts) => return self.command(keyword, parts),
        };
        self.push(statement);
    }

    fn datum(&mut self, datum: &syntax::Datum) -> Datum {
        match datum {
            syntax::Datum::Bare(text) => Datum::Bare(text.clone()),
            syntax::Datum::Value(value) => Datum::Value(self.expr(value)),
        }
    }

    /// A plain variable in a DIM is only given its place in memory.
    fn bounds(&mut self, array: &syntax::Expr) -> Option<Expr> {
        let ExprKind::Element(name, bounds) = &array.kind else {
            return None;
        };
        Some(Expr::Element(
            self.name(name, Kind::Array),
            self.all(bounds),
        ))
    }

    fn definition(&mut self, name: &str, parameters: &[String], body: &syntax::Expr) {
        let name = self.name(name, Kind::Function);
        if self.functions[&name] != (parameters, body) && !self.meaning.leans_sinclair {
            self.refuse(Refusal::DefinedTwice(name));
        }
    }

    /// Adds a READ or an INPUT, and makes whole what it gives to `%` variables.
    pub fn receive(&mut self, statement: Statement) {
        let integers: Vec<Expr> = statement
            .targets()
            .into_iter()
            .filter(|own| is_integer(own))
            .cloned()
            .collect();
        self.push(statement);
        integers
            .into_iter()
            .for_each(|target| self.assign(target.clone(), target));
    }

    pub fn assign(&mut self, target: Expr, value: Expr) {
        let value = match self.meaning.family {
            _ if !is_integer(&target) => value,
            Family::Bbc => call(Function::Fix, [value]),
            _ if self.meaning.rounds() => floor(value.with(Op::Add, 0.5)),
            _ => floor(value),
        };
        self.push(Statement::Let(target, value));
    }

    fn assignment(&mut self, target: &syntax::Expr, value: &syntax::Expr) {
        let value = self.expr(value);
        match &target.kind {
            ExprKind::Call("TIME", _) => self.push(Statement::SetClock(value * 0.6)),
            ExprKind::Call("TIMER", _) => self.push(Statement::SetClock(value)),
            ExprKind::Variable(name) if self.is_clock(name) && value.is_string() => {
                let digits = value.text().map(syntax::plain_text);
                match digits.and_then(|digits| digits.parse::<usize>().ok()) {
                    Some(time) => {
                        let seconds = time / 10_000 * 3600 + time / 100 % 100 * 60 + time % 100;
                        self.push(Statement::SetClock(Expr::from(seconds) * 60.0));
                    }
                    None => self.refuse(Refusal::Unlike("TI$")),
                }
            }
            ExprKind::Variable(name) if self.is_clock(name) => {
                self.push(Statement::SetClock(value))
            }
            ExprKind::Call(_, place) => {
                let place = self.all(place);
                self.overwrite(&place, value);
            }
            _ => {
                let target = self.expr(target);
                self.assign(target, value);
            }
        }
    }

    /// `MID$(A$,P,N)=B$`.
    fn overwrite(&mut self, place: &[Expr], value: Expr) {
        use Function::{Left, Len, Mid};
        let target = place[0].clone();
        let start = self.repeatable(place[1].clone());
        let part = place
            .get(2)
            .map_or(value.clone(), |count| call(Left, [value, count.clone()]));
        let part = self.repeatable(part);
        let after = call(
            Mid,
            [target.clone(), start.clone() + call(Len, [part.clone()])],
        );
        let joined = call(Left, [target.clone(), start - 1.0])
            .join(part)
            .join(after);
        self.push(Statement::Let(
            target.clone(),
            call(Left, [joined, call(Len, [target])]),
        ));
    }
}
