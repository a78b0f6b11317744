//! Lets a machine that is much quicker with its picture off work that way while there is nothing
//! to watch.

use std::collections::{BTreeMap, BTreeSet};

use super::paging::streams;
use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::routines::Routine;
use crate::tree::{Flow, Function, Print, Program, Statement};

/// So many statements before the first screen are worth hurrying through.
const LONG_START: usize = 30;

/// Whether the player is meant to be watching the screen during this step.
fn is_watched(program: &Program, at: usize) -> bool {
    let statement = &program.steps[at].statement;
    let is_delay = matches!(statement, Statement::For(_))
        && matches!(
            program.statement(program.after(at)),
            Some(Statement::Next(_))
        );
    is_delay
        || matches!(
            statement,
            Statement::Tone { .. } | Statement::Pause(_) | Statement::AwaitKey | Statement::Scroll
        )
        || statement.calls(&[Function::Key, Function::AwaitedKey, Function::Clock])
}

/// Whether a jump goes back over a PRINT, and over nothing that waits.
fn may_print_for_ever(program: &Program, flow: &Flow, at: usize) -> bool {
    let is_jump = matches!(
        program.steps[at].statement,
        Statement::Goto(_) | Statement::Run(_) | Statement::Until(_) | Statement::Wend
    );
    let back = flow
        .successors(at)
        .iter()
        .copied()
        .min()
        .filter(|back| is_jump && *back <= at);
    back.is_some_and(|back| {
        let mut body = program.steps[back..=at].iter().map(|step| &step.statement);
        let shows = |own: &Statement| {
            matches!(
                own,
                Statement::Print(_) | Statement::Perform(..) | Statement::Gosub(_)
            )
        };
        back == at || !body.clone().any(Statement::heeds_player) && body.any(shows)
    })
}

/// Gives whether the program starts with its picture off, and whether it shows it only to wait.
pub fn plan(program: &mut Program, context: Context, ranges: &Ranges) -> (bool, bool) {
    let sets_speed = program
        .statements()
        .any(|own| matches!(own, Statement::Native("FAST" | "SLOW", _)));
    if !context.target.can(Routine::Hurry) || context.is_at_home() || sets_speed {
        return (false, false);
    }
    let flow = Flow::new(&program.steps);
    let asks = |own: &Statement| matches!(own, Statement::Input(_));
    let is_endless = |at: usize| may_print_for_ever(program, &flow, at);
    let is_dialogue = program.statements().any(asks) && !context.meaning.is_sinclair_like();
    let is_still = !(0..flow.end()).any(|at| is_watched(program, at));
    // With no question to stop at, a long run of output would never be seen.
    let streams = streams(program, ranges, context.target.rows());
    let is_stream = |at: usize| streams[at] && program.steps[at].statement.print().is_some();
    let is_long_output = |at: usize| is_endless(at) || is_stream(at);
    let is_terminal = context.meaning.is_wide && !program.prints().any(Print::is_placed);
    if is_still && (is_dialogue || is_terminal && !(0..flow.end()).any(is_long_output)) {
        return (true, true);
    }
    let mut seen = BTreeSet::new();
    let mut stops = BTreeMap::new();
    let mut open = vec![0];
    while let Some(at) = open.pop() {
        match program.statement(at) {
            _ if !seen.insert(at) => {}
            Some(own) if asks(own) || is_watched(program, at) || is_long_output(at) => {
                stops.insert(at, vec![Statement::Perform(Routine::Show, Vec::new())]);
            }
            _ => open.extend(flow.successors(at)),
        }
    }
    let is_loop = |at: &usize| {
        matches!(program.statement(*at), Some(Statement::For(_))) && !stops.contains_key(at)
    };
    let is_long = seen.len() > LONG_START || seen.iter().any(is_loop);
    if is_long {
        program.insert(stops);
    }
    (is_long, false)
}
