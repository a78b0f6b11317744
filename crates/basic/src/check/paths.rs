//! Warns of what goes wrong along a program's paths: jumps, loops, and variables that do not exist yet.

use std::collections::BTreeSet;

use super::Verdict;
use super::names::significant;
use crate::Diagnostic;
use crate::flow::{Analysis, Flow};
use crate::syntax::{Expr, Statement, Token};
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
        let numbers = step
            .statement
            .destinations()
            .into_iter()
            .filter_map(Expr::constant);
        for number in numbers.filter(|&number| !flow.has_line(number)) {
            let hint = match flow.steps.get(flow.line_at(number)) {
                _ if !model.is_sinclair() => format!("the {model} stops here with an error"),
                // The Sinclairs' usual ways to say "from the start" and "the end".
                Some(_) if flow.line_at(number) == 0 && number <= 1.0 => continue,
                None if number >= 9999.0 => continue,
                Some(next) => format!("the {model} goes to line {} instead", next.number),
                None => "the program ends here".into(),
            };
            let warning = Diagnostic::warning("missing-line", format!("there is no line {number}"))
                .hint(hint);
            warnings.push(verdict.blame_token(step, &Token::Number(number), warning));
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
            let warning = Diagnostic::warning(
                "next-without-for",
                "NEXT without FOR: no loop is open for this to close",
            );
            warnings.push(verdict.blame(step.line, step.columns.clone(), warning));
        }
    }
}

fn unset_variables(verdict: &Verdict, flow: &Flow, warnings: &mut Vec<Diagnostic>) {
    let model = verdict.model();
    for ((name, is_array), at) in read_unset(flow, true, true) {
        let (message, cure) = match is_array {
            true => (
                format!("the array `{name}` is used before its DIM"),
                "needs no DIM",
            ),
            false => (
                format!("`{name}` is read before it is set"),
                "starts its variables at zero",
            ),
        };
        let hint = format!(
            "the {model} stops with report 2; if the listing is for a BASIC that {cure}, give `--from microsoft`"
        );
        let warning = Diagnostic::warning("unset-variable", message).hint(hint);
        warnings.push(verdict.blame_token(&flow.steps[at], &Token::Name(name), warning));
    }
}
