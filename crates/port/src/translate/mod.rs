//! Turns each step of the porter's tree into the target's statements.

mod arrays;
mod commands;
mod control;
mod data;
mod input;
mod library;
mod logic;
mod porter;
mod print;
mod strings;
mod values;
mod whole;

use crate::code::Piece;
use crate::context::Context;
use crate::plan::Plan;
use crate::report::Report;
use crate::tree::{Flow, Program};
pub use porter::Options;
use porter::Porter;

pub struct Output {
    pub pieces: Vec<Piece>,
    /// It computes line numbers, so its lines must keep theirs.
    pub needs_numbers: bool,
}

pub fn translate<'a>(
    program: &'a Program,
    flow: &'a Flow<'a>,
    plan: &'a Plan,
    context: Context<'a>,
    options: Options,
    report: &mut Report,
) -> Output {
    let mut porter = Porter::new(program, flow, plan, context, options);
    let pieces = porter.whole_program();
    for (at, warning) in porter.warnings {
        report.warn(&program.steps[at], warning);
    }
    for (at, refusal) in &porter.refusals {
        report.refuse(&program.steps[*at], refusal);
    }
    if let Some(scarce) = porter.names.shortage {
        report.refuse_line(None, &crate::problem::Refusal::TooManyNames(scarce));
    }
    Output {
        pieces,
        needs_numbers: porter.needs_numbers,
    }
}
