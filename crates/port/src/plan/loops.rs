//! Pairs each NEXT with its FOR.

use crate::tree::{Expr, Flow, Loop, Statement};

const MOST_OPEN_LOOPS: usize = 32;

/// For each NEXT, the FOR that is open when the program first gets there.
pub fn loops_of_nexts(flow: &Flow) -> Vec<Option<usize>> {
    let (mut loops, mut seen) = (vec![None; flow.end()], vec![false; flow.end()]);
    for entry in 0..flow.end() {
        let mut open: Vec<(usize, Vec<usize>)> = vec![(entry, Vec::new())];
        while let Some((at, mut stack)) = open.pop() {
            if seen.get(at).is_none_or(|seen| *seen) {
                continue;
            }
            seen[at] = true;
            let place = |counter: &Expr| {
                stack
                    .iter()
                    .rposition(|start| flow.steps[*start].statement.targets() == [counter])
            };
            let mut successors = flow.level_successors(at);
            match &flow.steps[at].statement {
                Statement::For(Loop { counter, .. }) => {
                    stack.truncate(place(counter).unwrap_or(MOST_OPEN_LOOPS));
                    stack.push(at);
                }
                Statement::Next(counter) => {
                    let closed = counter.as_ref().map_or(stack.len().checked_sub(1), place);
                    loops[at] = closed
                        .map(|closed| stack.split_off(closed)[0])
                        .or(Some(flow.partners[at] - 1));
                    successors = vec![at + 1];
                }
                _ => {}
            }
            open.extend(
                successors
                    .into_iter()
                    .rev()
                    .map(|next| (next, stack.clone())),
            );
        }
    }
    loops
}
