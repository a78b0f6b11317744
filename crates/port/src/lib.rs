//! Translates a listing into another machine's BASIC, keeping its meaning or saying why that cannot be done.
//!
//! `source` decides what the listing means. `normal` rewrites its tree into fewer forms. `Porter` turns each step into
//! the target's statements, with the help of `ranges`, and `layout` makes numbered lines of them.

mod arithmetic;
mod arrays;
mod build;
mod characters;
mod commands;
mod control;
mod data;
mod idioms;
mod input;
mod layout;
mod logic;
mod names;
mod normal;
mod opaque_codes;
mod porter;
mod print;
mod ranges;
mod routines;
mod screen;
mod source;
mod strings;
mod tree;
mod values;
mod write;

use typein_model::Model;

pub use characters::replace_missing;
use layout::PortedLine;
use porter::Porter;
use typein_basic::check::Verdict;
use typein_basic::flow::{Flow, MOST_STEPS};
use typein_basic::identify::Identity;
use typein_basic::{Diagnostic, Escapes, Listing, Program, SourceLine, list_line};

/// A listing in another machine's BASIC.
pub struct Ported {
    pub program: Program,
    pub listing: Listing,
    /// For each line of `listing`, the number of the original line that it came from.
    pub origins: Vec<Option<u32>>,
    /// About how many bytes the variables need beside the program; 0 if that is not known.
    pub workspace: usize,
}

pub fn port(
    original: &Listing,
    tree: typein_basic::syntax::Tree,
    identity: &Identity,
    target: Model,
    report: &mut Vec<Diagnostic>,
) -> Option<Ported> {
    let mut traits = identity.clone();
    let program = normal::normalise(tree::Tree::of(&tree), &traits, target, original, report)?;
    if program.steps.len() > MOST_STEPS {
        report.push(Diagnostic::error(
            "limit",
            "the listing is too big for any of the machines",
        ));
        return None;
    }
    traits.zx81_codes |= target == Model::Zx81 && opaque_codes::are_opaque(&program.steps, target);
    let flow = Flow::new(&program.steps);
    let attempt = |keeps_numbers| {
        Porter::new(&program, &flow, &traits, target, original, keeps_numbers).run()
    };
    let mut outcome = attempt(true);
    if outcome.lines.is_none() {
        outcome = attempt(false);
    }
    report.extend(outcome.diagnostics);
    if report.iter().any(Diagnostic::is_error) {
        return None;
    }
    let Some(lines) = outcome.lines else {
        report.push(Diagnostic::error(
            "limit",
            format!("the port needs more lines than the {target} can number"),
        ));
        return None;
    };
    Some(Ported {
        workspace: outcome.workspace,
        ..finish(lines, original, target, report)
    })
}

/// Tokenises the port. The target's own grammar has the last word.
fn finish(
    lines: Vec<PortedLine>,
    original: &Listing,
    target: Model,
    report: &mut Vec<Diagnostic>,
) -> Ported {
    let origins: Vec<Option<u32>> = lines
        .iter()
        .map(|line| line.origin.map(|index| original.lines[index].number))
        .collect();
    let mut listing = Listing {
        lines: lines
            .iter()
            .map(|line| SourceLine::new(line.number, line.text.as_str()))
            .collect(),
    };
    let verdict = Verdict::of(&listing, target, Escapes::Usual);
    for fault in verdict
        .syntax_errors()
        .iter()
        .chain(&verdict.spelling_faults)
        .filter(|fault| fault.is_error())
    {
        let error = Diagnostic::error(
            "unportable",
            format!("this cannot be said on the {target}: {}", fault.message),
        );
        let ported = lines.iter().find(|line| Some(line.number) == fault.line);
        let line = ported
            .and_then(|line| line.origin)
            .map(|index| &original.lines[index]);
        report.push(line.map_or(error.clone(), |line| {
            line.blame(0..line.text.chars().count(), error)
        }));
    }
    let program = verdict.program;
    for (line, stored) in listing
        .lines
        .iter_mut()
        .zip(&program.lines)
        .filter(|_| target.is_sinclair())
    {
        line.text = list_line(target, &stored.bytes);
    }
    Ported {
        program,
        listing,
        origins,
        workspace: 0,
    }
}
