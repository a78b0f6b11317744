//! Lays a program's text out for the target's screen.

mod cells;
mod hurry;
mod paging;
mod paragraphs;
mod pictures;
mod places;
mod tables;
mod widths;
mod words;
mod wrap;

use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::report::Report;
use crate::tree::{Flow, Program};

/// How a port keeps pace with its reader.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The rows that are printed before it waits for a key; 0 if it never need.
    pub page: usize,
    /// It starts with the picture off, to be quicker.
    pub starts_fast: bool,
    /// It shows the picture only while it waits.
    pub hurries: bool,
}

pub fn lay_out(program: &mut Program, context: Context, report: &mut Report) -> Pace {
    let ranges = Ranges::new(program, &Flow::new(&program.steps), context.meaning);
    let intended = ranges.intended(program);
    places::fit(program, context, &ranges, &intended, report);
    if context.flows() {
        pictures::fit(program, context, report);
        tables::fit(program, context, &intended, report);
        paragraphs::join(program, context);
        wrap::wrap(program, context, &ranges, report);
    }
    let page = paging::make_room(program, context, &ranges, &intended);
    let (starts_fast, hurries) = hurry::plan(program, context, &intended);
    Pace {
        page,
        starts_fast,
        hurries,
    }
}
