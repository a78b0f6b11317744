//! Turns the syntax tree into the porter's own, still with the source's meaning.
//!
//! Afterwards there are no DEF FN, GET, SWAP, PRINT USING or `%` variables, and no word that means
//! different things in different BASICs.

mod commands;
mod expressions;
mod graphics;
mod idioms;
mod input;
mod lowerer;
mod printing;
mod sound;
mod statements;
mod using;

use typein_basic::syntax::Tree;

use crate::context::Context;
use crate::report::Report;
use crate::tree::Program;
use lowerer::Lowerer;

pub fn lower(tree: &Tree, context: Context, report: &mut Report) -> Program {
    let mut lowerer = Lowerer::new(tree, context);
    let mut steps = Vec::new();
    for at in 0..tree.steps.len() {
        let place = lowerer.start(at);
        lowerer.statement(&tree.steps[at].statement);
        let (statements, warnings) = lowerer.finish();
        warnings
            .into_iter()
            .for_each(|warning| report.warn(&place, warning));
        steps.extend(
            statements
                .into_iter()
                .map(|statement| place.with(statement)),
        );
    }
    idioms::key_waits(&mut steps, context);
    Program {
        steps,
        fixed: lowerer.fixed,
    }
}
