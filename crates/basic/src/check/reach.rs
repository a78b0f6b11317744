//! Whether a program runs into its faults. The CoCo and the VIC-20 stop only at one that they
//! reach.

use std::collections::BTreeSet;

use crate::flow::{Control, Flow, MOST_STEPS, Node};
use crate::syntax::{Statement, Tree};

/// Whether some path from the start leads to a fault.
pub fn may_reach_fault(tree: &Tree) -> bool {
    if tree.steps.len() > MOST_STEPS {
        return true;
    }
    let flow = Flow::new(&tree.steps);
    let mut seen = BTreeSet::new();
    let mut open = vec![0];
    while let Some(at) = open.pop() {
        if tree
            .steps
            .get(at)
            .is_some_and(|step| step.statement == Statement::Faulty)
        {
            return true;
        }
        if seen.insert(at) {
            open.extend(flow.successors(at));
        }
    }
    false
}

/// Whether a fault comes before the program's first decision.
pub fn must_reach_fault(tree: &Tree) -> bool {
    let steps = &tree.steps;
    let line_at = |number: f64| steps.partition_point(|step| f64::from(step.number) < number);
    let mut returns = Vec::new();
    let mut at = 0;
    for _ in 0..MOST_STEPS {
        at = match steps.get(at).map(Node::control) {
            Some(Control::Unknown) => return true,
            Some(Control::Onward | Control::For(_) | Control::Next(_)) => at + 1,
            Some(Control::Goto(Some(number))) => line_at(number),
            Some(Control::Gosub(Some(number))) => {
                returns.push(at + 1);
                line_at(number)
            }
            Some(Control::Return) => returns.pop().unwrap_or(steps.len()),
            _ => break,
        };
    }
    false
}
