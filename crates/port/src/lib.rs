//! Translates a listing into another machine's BASIC, keeping its meaning or saying why that cannot
//! be done.
//!
//! | pass | does |
//! |---|---|
//! | `lower` | Makes the porter's own `tree`, where each form means one thing. |
//! | `rewrite` | Settles constants, and turns addresses and cursor codes into what they do. |
//! | `text` | Lays the program's text out for the target's screen. |
//! | `translate` | Turns each step into the target's statements (`code`), as `plan` advises. |
//! | `layout`, `write` | Make numbered lines of those, and then text. |
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod code;
mod context;
mod layout;
mod lower;
mod meaning;
mod missing;
mod plan;
mod problem;
mod report;
mod rewrite;
mod routines;
mod target;
mod text;
mod thrift;
mod translate;
mod tree;
mod write;

use typein_basic::check::Verdict;
use typein_basic::flow::MOST_STEPS;
use typein_basic::identify::Identity;
use typein_basic::syntax::Tree;
use typein_basic::{Diagnostic, Escapes, Listing, Program, SourceLine, list_line};
use typein_model::Model;

use context::Context;
use layout::Layout;
use meaning::Meaning;
pub use missing::replace_missing;
use plan::Plan;
use problem::Refusal;
use report::Report;
use thrift::Thrift;
use translate::Options;
use write::Writer;

/// A listing in another machine's BASIC.
pub struct Ported {
    pub program: Program,
    pub listing: Listing,
    /// For each line of `listing`, the number of the original line that it came from.
    pub origins: Vec<Option<u32>>,
    /// About how many bytes the variables need beside the program; 0 if that is not known.
    pub workspace: usize,
}

/// There is a port unless `diagnostics` gains an error.
pub fn port(
    original: &Listing,
    tree: Tree,
    identity: &Identity,
    target: Model,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Ported> {
    let meaning = Meaning::new(identity, &tree);
    let context = Context {
        meaning: &meaning,
        target: target::of(target),
    };
    let mut report = Report::new(original, &meaning, target);
    let ported = run_passes(original, &tree, context, &mut report);
    diagnostics.append(&mut report.diagnostics);
    ported.filter(|_| !report.has_errors)
}

fn run_passes(
    original: &Listing,
    tree: &Tree,
    context: Context,
    report: &mut Report<'_>,
) -> Option<Ported> {
    let mut program = lower::lower(tree, context, report);
    if program.steps.len() > MOST_STEPS {
        report.refuse_line(None, &Refusal::TooManySteps);
        return None;
    }
    let memory = rewrite::rewrite(&mut program, context, report);
    let pace = text::lay_out(&mut program, context, report);
    let flow = tree::Flow::new(&program.steps);
    let start = report.clone();
    let mut ported = None;
    for thrift in Thrift::steps(context.target) {
        let plan = Plan::new(&program, &flow, context, thrift);
        let attempt = |keeps_numbers: bool, report: &mut Report| {
            let options = Options {
                keeps_numbers,
                thrift,
                pace,
                memory,
            };
            let output = translate::translate(&program, &flow, &plan, context, options, report);
            let mut layout = Layout::new(output.pieces, context.target);
            let is_kept = layout.number(original, context.target)?;
            (is_kept || !output.needs_numbers).then_some(layout)
        };
        let layout = [true, false].into_iter().find_map(|keeps_numbers| {
            *report = start.clone();
            attempt(keeps_numbers, report)
        });
        let Some(layout) = layout else {
            report.refuse_line(None, &Refusal::TooManyLines);
            return None;
        };
        if report.has_errors {
            return None;
        }
        let own = finish(&layout, original, context, thrift, plan.workspace, report);
        let size = own.program.to_bytes(0).len();
        let (needed, room) = (size + own.workspace, context.target.memory);
        ported = Some(own);
        // No saving would bring it down that far.
        if needed <= room || size > 3 * room {
            break;
        }
        // The next attempt, if there is one, begins with a fresh report.
        if let Some(first) = program.steps.first() {
            report.warn(first, problem::Warning::LittleMemory { needed, room });
        }
    }
    ported
}

/// Writes and tokenises the port. The target's own grammar has the last word.
fn finish(
    layout: &Layout,
    original: &Listing,
    context: Context,
    thrift: Thrift,
    workspace: usize,
    report: &mut Report,
) -> Ported {
    let target = context.target;
    let writer = Writer {
        target,
        number_of: &|label| layout.number_of(label),
        quotes_numbers: thrift >= Thrift::CheapNumbers,
    };
    let lines = layout.lines.iter();
    let texts = lines
        .clone()
        .map(|line| SourceLine::new(line.number, writer.line(&line.clauses)));
    let mut listing = Listing {
        lines: texts.collect(),
    };
    let verdict = Verdict::of(&listing, target.model, Escapes::Usual);
    let faults = verdict
        .syntax_errors()
        .into_iter()
        .chain(verdict.spelling_errors().cloned());
    for fault in faults {
        let line = lines.clone().find(|line| Some(line.number) == fault.line);
        report.refuse_line(
            line.and_then(|line| line.origin),
            &Refusal::Unsayable(fault.message),
        );
    }
    let program = verdict.program;
    if target.is_sinclair() {
        for (line, stored) in listing.lines.iter_mut().zip(&program.lines) {
            line.text = list_line(target.model, &stored.bytes);
        }
    }
    let origins = lines.map(|line| line.origin.map(|index| original.lines[index].number));
    Ported {
        program,
        listing,
        origins: origins.collect(),
        workspace,
    }
}
