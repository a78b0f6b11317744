//! Passes over the whole tree that take away what only the source's machine has.

mod constants;
mod hardware;
mod marks;
mod moves;
mod refusals;

use crate::context::Context;
use crate::report::Report;
use crate::tree::Program;
pub use hardware::Memory;

pub fn rewrite(program: &mut Program, context: Context, report: &mut Report) -> Memory {
    constants::settle(program, context);
    let mut memory = Memory::default();
    if !context.is_at_home() {
        memory = hardware::replace(program, context, report);
        moves::replace(program, context);
    }
    moves::combine(program);
    marks::replace(program, context, report);
    if context.target.is_sinclair() {
        refusals::drop_pops(program, report);
    }
    refusals::judge(program, context, report);
    memory
}
