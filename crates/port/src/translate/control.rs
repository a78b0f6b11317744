//! Translates jumps and loops.

use super::porter::Porter;
use crate::code::{Instruction, Piece};
use crate::meaning::Family;
use crate::problem::{Refusal, Warning};
use crate::tree::{Expr, Function as F, Label, Loop, Op, Statement, call};

/// A delay is left alone if the target's pace is this near the source's.
const SAME_PACE: std::ops::Range<f64> = 0.8..1.25;

const MOST_COMPUTED_DESTINATIONS: usize = 400;

fn common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 {
        one.abs()
    } else {
        common_divisor(other, one % other)
    }
}

impl Porter<'_> {
    fn destination(&mut self, number: f64) -> Label {
        let at = self.flow.line_at(number);
        if !self.flow.has_line(number) && self.meaning.family != Family::Sinclair {
            let instead = self.program.steps.get(at).map(|step| step.number);
            self.warn(Warning::MissingLine { number, instead });
        }
        Label(at)
    }

    /// An offset and a stride such that the value is always the offset plus some strides.
    fn pattern(&self, expr: &Expr) -> (i64, i64) {
        let range = self.ranges.of(expr);
        match expr {
            _ if !range.is_whole => (0, 1),
            _ if let Some(value) = range.single() => ((value % 1e6) as i64, 0),
            Expr::Binary(op @ (Op::Add | Op::Subtract | Op::Multiply), left, right) => {
                let ((one, stride), (other, other_stride)) =
                    (self.pattern(left), self.pattern(right));
                let (offset, stride) = match op {
                    Op::Multiply => (
                        one * other,
                        [one * other_stride, other * stride, stride * other_stride]
                            .into_iter()
                            .fold(0, common_divisor),
                    ),
                    _ => (
                        if *op == Op::Add {
                            one + other
                        } else {
                            one - other
                        },
                        common_divisor(stride, other_stride),
                    ),
                };
                if offset.abs().max(stride) < 1_000_000 {
                    (offset, stride)
                } else {
                    (0, 1)
                }
            }
            Expr::Binary(Op::And, left, _) if self.meaning.true_is_one() => {
                let (offset, stride) = self.pattern(left);
                (0, common_divisor(offset, stride))
            }
            _ => (0, 1),
        }
    }

    /// The lines that a computed jump can reach, each with its step.
    fn reachable_lines(&self, line: &Expr) -> Vec<(f64, Label)> {
        let (range, (offset, stride)) = (self.ranges.of(line), self.pattern(line));
        let (mut lines, mut least) = (Vec::new(), range.low.round().clamp(0.0, 1e9) as i64);
        for at in (0..self.flow.end()).filter(|&at| self.flow.starts_line(at)) {
            let number = i64::from(self.program.steps[at].number);
            let first = least + (offset - least).rem_euclid(stride.max(1));
            if first <= number && first as f64 <= range.high.round() {
                lines.push((number as f64, Label(at)));
            }
            least = least.max(number + 1);
        }
        lines
    }

    pub fn jump(&mut self, keyword: &'static str, line: &Expr) {
        if let Some(number) = self.ranges.of(line).single() {
            let label = self.destination(number);
            return self.plain(keyword, [Expr::Line(label)]);
        }
        let value = self.whole(line);
        if self.target.is_sinclair() && self.options.keeps_numbers {
            self.needs_numbers = true;
            return self.plain(keyword, [value]);
        }
        let lines = self.reachable_lines(line);
        if lines.len() > MOST_COMPUTED_DESTINATIONS
            || self.appendix.len() > 50 * MOST_COMPUTED_DESTINATIONS
        {
            return self.refuse(Refusal::TooManyDestinations("jump"));
        }
        let (value, end) = (self.repeatable(value), Label(self.flow.end()));
        self.branch(keyword, |porter| {
            for (number, at) in lines {
                porter.when(&value.clone().with(Op::AtMost, number), |porter| {
                    porter.go_to(at)
                });
            }
            porter.go_to(end);
        });
    }

    /// Emits jumps that choose where to go. For a GOSUB they are a subroutine of their own, so all
    /// return here.
    fn branch(&mut self, keyword: &'static str, jumps: impl FnOnce(&mut Self)) {
        if keyword == "GOTO" {
            return jumps(self);
        }
        std::mem::swap(&mut self.pieces, &mut self.appendix);
        self.pieces.push(Piece::Line(None));
        let label = self.here();
        jumps(self);
        std::mem::swap(&mut self.pieces, &mut self.appendix);
        self.plain("GOSUB", [Expr::Line(label)]);
    }

    pub fn on(&mut self, selector: &Expr, is_call: bool, lines: &[f64]) {
        let keyword = if is_call { "GOSUB" } else { "GOTO" };
        let labels: Vec<Label> = lines
            .iter()
            .map(|number| self.destination(*number))
            .collect();
        if !self.target.is_sinclair() {
            let selector = if self.meaning.rounds() {
                self.whole(selector)
            } else {
                self.value(selector)
            };
            let lines = labels.into_iter().map(Expr::Line).collect();
            return self.emit(Instruction::On {
                selector,
                is_call,
                lines,
            });
        }
        let selector = self.repeatable_value(&call(F::Int, [selector.clone()]));
        self.branch(keyword, |porter| {
            for (label, count) in labels.into_iter().zip(1..) {
                porter.when(
                    &selector.clone().with(Op::Equal, f64::from(count)),
                    |porter| porter.go_to(label),
                );
            }
            if is_call {
                porter.plain("RETURN", []);
            }
        });
    }

    /// Whether the present FOR only passes time: it has no body, and nothing looks at its counter
    /// afterwards.
    fn is_delay(&self, counter: &Expr) -> bool {
        let next = self.program.after(self.at);
        let is_read = |at: usize| {
            let statement = &self.program.steps[at].statement;
            let (is_set, mut uses) = (statement.targets().contains(&counter), 0);
            statement
                .expressions()
                .into_iter()
                .for_each(|expr| expr.walk(&mut |part| uses += usize::from(part == counter)));
            let is_ignored = at == next || matches!(statement, Statement::Next(_));
            if uses > usize::from(is_set) && !is_ignored {
                Some(true)
            } else {
                is_set.then_some(false)
            }
        };
        self.plan.loops.get(next) == Some(&Some(self.at))
            && !self.flow.meets(next, |at| is_read(at?))
    }

    pub fn for_loop(
        &mut self,
        Loop {
            counter,
            from,
            to,
            step,
        }: &Loop,
    ) {
        let step = step.as_ref();
        let (variable, one) = (self.value(counter), Expr::from(1.0));
        let stride = step.unwrap_or(&one);
        let pace = self.meaning.turn_milliseconds() / self.target.profile().turn_milliseconds;
        if !SAME_PACE.contains(&pace)
            && let Some(stride) = stride.constant().filter(|stride| *stride != 0.0)
            && self.is_delay(counter)
        {
            let turns = (self.value(to) - self.value(from)) * stride.recip() + 1.0;
            let pace: f64 = format!("{pace:.1e}").parse().unwrap_or(pace);
            let turns = turns
                .constant()
                .map_or(turns * pace, |turns| (turns * pace).round().max(1.0).into());
            return self.emit(Instruction::For(Loop {
                counter: variable,
                from: one,
                to: turns,
                step: None,
            }));
        }
        let (first, last, strides) = (
            self.ranges.of(from),
            self.ranges.of(to),
            self.ranges.of(stride),
        );
        let always_runs = strides.low >= 0.0 && first.high <= last.low
            || strides.high < 0.0 && first.low >= last.high;
        let is_unsure = self.meaning.family == Family::Mixed && !self.meaning.leans_sinclair;
        let needs_care =
            !always_runs && !is_unsure && self.meaning.skips_loops() != self.target.is_sinclair();
        let mut port = |expr: &Expr| {
            if needs_care {
                self.repeatable_value(expr)
            } else {
                self.value(expr)
            }
        };
        let (from, mut to, stride) = (port(from), port(to), port(stride));
        if needs_care {
            let is_past = match (strides.low >= 0.0, strides.high < 0.0) {
                (true, _) => to.clone().with(Op::Less, from.clone()),
                (_, true) => to.clone().with(Op::Greater, from.clone()),
                _ => ((to.clone() - from.clone()) * stride.clone()).with(Op::Less, 0.0),
            };
            if self.target.is_sinclair() {
                // The source runs any loop once.
                to = match from.constant() {
                    Some(1.0) => to.with(Op::Or, is_past),
                    Some(0.0) => to.with(Op::And, self.negation(is_past)),
                    _ => to
                        .clone()
                        .with(Op::Add, (from.clone() - to).with(Op::And, is_past)),
                };
            } else {
                let is_end = |at: &usize| match self.program.statement(*at) {
                    Some(Statement::Next(own)) => own.as_ref().is_none_or(|own| own == counter),
                    _ => false,
                };
                let after = (self.at..self.flow.end())
                    .find(is_end)
                    .map_or(self.flow.end(), |next| next + 1);
                self.when(&is_past, |porter| {
                    porter.set(&variable, &from);
                    porter.go_to(Label(after));
                });
            }
        }
        let mut set_later = [to, stride];
        // The CoCo and the VIC-20 set the counter before they look at the limit; a Sinclair does so
        // afterwards.
        for value in set_later
            .iter_mut()
            .filter(|value| value.contains(&|part| *part == variable))
        {
            match (self.meaning.skips_loops(), self.target.is_sinclair()) {
                (true, false) => *value = self.hold(value),
                (false, true) if from.can_repeat() => value.rewrite(&mut |part| {
                    if *part == variable {
                        *part = from.clone();
                    }
                }),
                _ => {}
            }
        }
        let [to, stride] = set_later;
        self.emit(Instruction::For(Loop {
            counter: variable,
            from,
            to,
            step: step.map(|_| stride),
        }));
    }

    pub fn next(&mut self, counter: Option<&Expr>) {
        let opened = match self.plan.loops[self.at].and_then(|start| self.program.statement(start))
        {
            Some(Statement::For(own)) => Some(&own.counter),
            _ => None,
        };
        match counter.or(opened) {
            Some(counter)
                if counter.size() == 1 && (opened.is_some() || !self.target.is_sinclair()) =>
            {
                let counter = self.value(counter);
                self.plain("NEXT", [counter]);
            }
            _ if self.context.is_lenient() => {
                self.warn(Warning::Stops(Refusal::NextWithoutFor));
                self.give_up("NEXT WITHOUT FOR");
            }
            _ => self.refuse(Refusal::NextWithoutFor),
        }
    }

    /// UNTIL, WHILE and WEND.
    pub fn structured_loop(&mut self, statement: &Statement) {
        let partner = Label(self.flow.partners[self.at]);
        match statement {
            Statement::While(_) if partner.0 == self.at + 1 => {
                self.refuse(Refusal::OpenLoop("WHILE"))
            }
            Statement::Until(_) if partner.0 == self.at + 1 => {
                self.refuse(Refusal::OpenLoop("UNTIL"))
            }
            _ if partner.0 == self.at + 1 => self.refuse(Refusal::OpenLoop("WEND")),
            Statement::While(condition) => {
                let condition = self.condition(condition);
                self.unless(&condition, partner);
            }
            Statement::Until(condition) if condition.constant() != Some(0.0) => {
                let condition = self.condition(condition);
                self.when(&self.negation(condition), |porter| porter.go_to(partner));
            }
            _ => self.go_to(partner),
        }
    }
}
