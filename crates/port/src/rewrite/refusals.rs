//! Decides whether what cannot be ported stops the whole port, or only the program that reaches it.

use std::collections::BTreeSet;

use crate::context::Context;
use crate::problem::{Omission, Refusal, Warning};
use crate::report::Report;
use crate::tree::{Flow, Program, Statement};

/// The steps that are sure to run: those up to the first choice.
fn opening(program: &Program, flow: &Flow) -> BTreeSet<usize> {
    let mut sure = BTreeSet::new();
    let mut at = 0;
    while at < flow.end() && sure.insert(at) {
        at = match (&program.steps[at].statement, flow.successors(at)) {
            (Statement::Next(_), _) => at + 1,
            (_, [only]) => *only,
            _ => break,
        };
    }
    sure
}

/// A POP before a jump only tidies the stack, and a Sinclair keeps no loops there.
pub fn drop_pops(program: &mut Program, report: &mut Report) {
    for at in 1..program.steps.len() {
        let is_pop =
            program.steps[at - 1].statement == Statement::Unportable(Refusal::Unlike("POP"));
        let leaves = matches!(
            program.steps[at].statement,
            Statement::Goto(_) | Statement::Run(_) | Statement::End
        );
        if is_pop && leaves {
            program.steps[at - 1].statement = Statement::Empty;
            report.warn(&program.steps[at - 1], Warning::LeftOut(Omission::Pop));
        }
    }
}

pub fn judge(program: &Program, context: Context, report: &mut Report) {
    let steps = program.steps.iter().enumerate();
    let all: Vec<_> = steps
        .filter_map(|(at, step)| match &step.statement {
            // Typing errors have been reported in better words.
            Statement::Unportable(refusal) if *refusal != Refusal::Faulty => {
                Some((at, step, refusal))
            }
            _ => None,
        })
        .collect();
    let sure = opening(program, &Flow::new(&program.steps));
    // A listing of unknown make that uses addresses may well be for one of the four.
    let may_wait = |at: &usize, refusal: &Refusal| {
        let is_hardware = matches!(
            refusal,
            Refusal::Address(_) | Refusal::MachineCode(_) | Refusal::Graphics(_)
        );
        context.is_lenient() && !sure.contains(at) && (context.meaning.is_foreign() || !is_hardware)
    };
    let is_refused = all.iter().any(|(at, _, refusal)| !may_wait(at, refusal));
    for (_, step, refusal) in all {
        if is_refused {
            report.refuse(step, refusal);
        } else {
            report.warn(step, Warning::Stops(refusal.clone()));
        }
    }
}
