//! Translates a listing into another machine's BASIC.

use crate::check::Verdict;
use crate::document::Mentions;
use crate::{Findings, Prepared, Request};

pub fn port(verdict: &Verdict, _: &Mentions, _: &Request, findings: &mut Findings) -> Option<Prepared> {
    findings.diagnostics.extend([verdict.spelling_faults.clone(), verdict.syntax_errors()].concat());
    let listing = verdict.listing.clone();
    let origins = listing.lines.iter().map(|line| Some(line.number)).collect();
    Some(Prepared { program: verdict.program.clone(), original: listing.clone(), listing, origins })
}
