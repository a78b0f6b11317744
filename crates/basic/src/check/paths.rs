//! Warns of what goes wrong along a program's paths: jumps, loops, and variables that do not
//! exist yet.

use std::collections::BTreeSet;

use super::names::significant;
use super::verdict::Verdict;
use crate::Diagnostic;
use crate::flow::{Analysis, Flow};
use crate::problem::{Problem, Sequel};
use crate::syntax::{Expr, Statement};
use crate::variables::{read_unset, variable_of};

pub fn check(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let flow = Flow::new(&verdict.tree.steps);
    missing_lines(verdict, &flow, warnings);
    if verdict.has_faults() {
        return;
    }
    stray_nexts(verdict, &flow, warnings);
    if verdict.model().is_sinclair() {
        unset_variables(verdict, &flow, warnings);
    }
}

fn missing_lines(verdict: &Verdict, flow: &Flow, warnings: &mut Vec<Diagnostic>) {
    let model = verdict.model();
    for step in flow.steps {
        for target in step.statement.destinations() {
            let Some(number) = target.constant().filter(|&number| !flow.has_line(number)) else {
                continue;
            };
            let sequel = match flow.steps.get(flow.line_at(number)) {
                _ if !model.is_sinclair() => Sequel::Error(model),
                // The Sinclairs' usual ways to say "from the start" and "the end".
                Some(_) if flow.line_at(number) == 0 && number <= 1.0 => continue,
                None if number >= 9999.0 => continue,
                Some(next) => Sequel::Line(model, next.number),
                None => Sequel::End,
            };
            let problem = Problem::MissingLine { number, sequel };
            warnings.push(verdict.blame(step.line, target.columns.clone(), problem));
        }
    }
}

/// The most loops that can be open on the CoCo or the VIC-20, up to a limit.
struct OpenLoops<'a>(&'a Flow<'a>);

impl Analysis for OpenLoops<'_> {
    type State = u8;

    fn step(&self, at: usize, next: usize, depth: &mut u8) {
        const MANY: u8 = 8;
        match self.0.steps[at].statement {
            Statement::For { .. } => *depth = MANY.min(*depth + 1),
            Statement::Next(_) if next != self.0.partners[at] && *depth < MANY => {
                *depth = depth.saturating_sub(1)
            }
            _ => {}
        }
    }

    fn join(&self, depth: &mut u8, other: &u8) {
        *depth = (*depth).max(*other);
    }
}

fn stray_nexts(verdict: &Verdict, flow: &Flow, warnings: &mut Vec<Diagnostic>) {
    let is_sinclair = verdict.model().is_sinclair();
    let name = |counter: &Expr| variable_of(counter).map(|(name, _)| significant(&name));
    let loops = verdict
        .tree
        .statements()
        .filter(|statement| matches!(statement, Statement::For { .. }));
    let counters: BTreeSet<_> = loops.flat_map(Statement::targets).map(name).collect();
    for (step, depth) in flow.steps.iter().zip(flow.solve(&OpenLoops(flow), 0)) {
        let Statement::Next(counter) = &step.statement else {
            continue;
        };
        let is_unknown = counter
            .as_ref()
            .is_some_and(|counter| !counters.contains(&name(counter)));
        if is_unknown || depth == Some(0) && !is_sinclair {
            warnings.push(verdict.blame(step.line, step.columns.clone(), Problem::NextWithoutFor));
        }
    }
}

fn unset_variables(verdict: &Verdict, flow: &Flow, warnings: &mut Vec<Diagnostic>) {
    let model = verdict.model();
    for ((name, is_array), at) in read_unset(flow, true, true) {
        let problem = Problem::Unset {
            model,
            name: name.clone(),
            is_array,
        };
        warnings.push(verdict.blame_name(&flow.steps[at], &name, problem));
    }
}
