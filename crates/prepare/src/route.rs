//! Whether a listing is ported or left as it is.

use typein_basic::check::{Verdict, may_reach_fault, must_reach_fault};
use typein_basic::identify::{Attribution, Evidence, Family, Survey};
use typein_basic::{Choice, Code, Diagnostic, Findings, Label, Source};
use typein_model::Model;
use typein_reader::Document;

use crate::prepared::Prepared;

/// No BASIC has a higher line number, so one is a typing error, which renumbering would hide.
const HIGHEST_LINE_NUMBER: u32 = 65535;
/// With faults in more lines than one in this many, a listing is in some other BASIC.
const LINES_TO_A_FAULT: usize = 10;

/// A listing on its way to one machine.
pub struct Route<'a> {
    pub document: &'a Document,
    pub survey: &'a Survey<'a>,
    pub attribution: Attribution,
    pub target: Model,
}

impl Route<'_> {
    fn verdict(&self) -> &Verdict<'_> {
        self.survey.verdict(self.target)
    }

    fn is_own(&self) -> bool {
        self.attribution.source == Source::Machine(self.target)
    }

    /// There is a program unless the findings have errors.
    pub fn follow(&self, findings: &mut Findings) -> Option<Prepared> {
        let verdict = self.verdict();
        if self.survey.request.no_port {
            let is_excused = |own: &Diagnostic| !self.target.is_sinclair() && is_of_grammar(own);
            return self.as_it_is(verdict, is_excused, findings);
        }
        if verdict.is_valid() && !self.shows_other_basic() {
            self.note_other_label(findings);
            return self.as_it_is(verdict, |_| false, findings);
        }
        if self.is_own() && self.survey.fits(self.target) {
            let mut own = Findings::default();
            if let Some(prepared) = self.with_stand_ins(&mut own) {
                findings.extend(own);
                return Some(prepared);
            }
        }
        let has_slips = self.is_own() && self.survey.fits_but_for_slips(self.target);
        if has_slips && self.starts_despite_faults() {
            return self.despite_faults(findings);
        }
        self.port(findings)
    }

    /// Whether a listing that the machine takes would not run there as its author meant.
    fn shows_other_basic(&self) -> bool {
        let Attribution { source, evidence } = self.attribution;
        let survey = self.survey;
        if self.is_own() || evidence == Evidence::Told {
            return !self.is_own();
        }
        let uses_other_hardware = match source {
            Source::Machine(model) => survey.uses_hardware_of(model) && !survey.claims(self.target),
            _ => matches!(evidence, Evidence::Line(_) | Evidence::Addresses),
        };
        let is_labelled = matches!(evidence, Evidence::Label(_));
        let has_other_meaning =
            !self.target.is_sinclair() && !self.verdict().other_meanings.is_empty();
        let is_unfit = has_other_meaning || survey.is_too_wide_for(self.target);
        uses_other_hardware
            || is_unfit && !survey.claims(self.target)
            || is_labelled && self.goes_wrong()
    }

    /// Whether a warning says that the program would stop, or mean something else.
    fn goes_wrong(&self) -> bool {
        let fatal = if self.target.is_sinclair() {
            Code::UnsetVariable
        } else {
            Code::MissingLine
        };
        let warnings = self.verdict().warnings();
        warnings
            .iter()
            .any(|own| [fatal, Code::OtherMeaning].contains(&own.code))
    }

    fn note_other_label(&self, findings: &mut Findings) {
        if let Some(Label { source, kind }) = self.document.mentions.label
            && source == self.attribution.source
            && !self.is_own()
        {
            let target = self.target;
            let note =
                format!("not ported, as the {target} takes it as it is; {kind} says {source}");
            findings.offer(note, [Choice::From(source)]);
        }
    }

    /// The errors that `is_excused` become warnings.
    fn as_it_is(
        &self,
        verdict: &Verdict,
        is_excused: impl Fn(&Diagnostic) -> bool,
        findings: &mut Findings,
    ) -> Option<Prepared> {
        // Only the runner knows which RAM is asked for, and so by how much a program is too big.
        let found = verdict
            .diagnostics()
            .into_iter()
            .filter(|own| own.code != Code::TooBig);
        let soften = |own: Diagnostic| {
            if is_excused(&own) {
                own.into_warning()
            } else {
                own
            }
        };
        findings.diagnostics.extend(found.map(soften));
        let mut prepared = Prepared::as_it_is(verdict, self.document);
        prepared
            .string_space
            .take_if(|_| self.survey.request.no_port);
        (!findings.has_errors()).then_some(prepared)
    }

    /// Whether running it as it is does more good than a refusal, now that no port can be made.
    pub fn may_stay_unported(&self) -> bool {
        let Attribution { source, evidence } = self.attribution;
        let is_near = self.is_own() || source == Source::Microsoft || self.survey.fits(self.target);
        (self.is_own() || evidence != Evidence::Told) && is_near && self.starts_despite_faults()
    }

    /// Whether the machine stores the listing, and no fault is sure to stop it.
    fn starts_despite_faults(&self) -> bool {
        let verdict = self.verdict();
        let tree = &verdict.tree;
        let is_stored = verdict.spelling_errors().all(is_of_characters);
        let is_within_limits = !tree.faults.iter().any(|own| own.kind.is_past_limit());
        let starts = if self.target.is_sinclair() {
            tree.faults.is_empty()
        } else {
            !must_reach_fault(tree)
        };
        is_stored && is_within_limits && starts
    }

    pub fn despite_faults(&self, findings: &mut Findings) -> Option<Prepared> {
        if may_reach_fault(&self.verdict().tree) {
            findings.note(format!(
                "the {} stops with an error if it reaches a fault",
                self.target
            ));
        }
        let is_excused = |own: &Diagnostic| is_of_grammar(own) || is_of_characters(own);
        self.as_it_is(self.verdict(), is_excused, findings)
    }

    /// The machine's own listing, but for characters and escapes that it lacks.
    fn with_stand_ins(&self, findings: &mut Findings) -> Option<Prepared> {
        let verdict = self.verdict();
        let Some((listing, stand_ins)) = typein_port::replace_missing(verdict) else {
            return self.as_it_is(verdict, |own| own.code == Code::Escape, findings);
        };
        let mended = Verdict::of(&listing, self.target, self.survey.request.escapes);
        let is_unset = |own: &Diagnostic| own.code == Code::UnsetVariable;
        if verdict
            .spelling_errors()
            .any(|own| own.code == Code::Escape)
        {
            return self.despite_faults(findings);
        }
        if !mended.is_valid() || mended.warnings().iter().any(is_unset) {
            return None;
        }
        findings.diagnostics.extend(stand_ins);
        findings.note(format!(
            "ported: characters that the {} lacks have stand-ins",
            self.target
        ));
        self.as_it_is(&mended, |_| false, findings)
    }

    fn port(&self, findings: &mut Findings) -> Option<Prepared> {
        let mut attribution = self.attribution;
        if attribution.source == Source::Microsoft && self.survey.uses_hardware_of(self.target) {
            attribution = Attribution {
                source: Source::Machine(self.target),
                evidence: Evidence::Addresses,
            };
        }
        let (tree, identity) = self.survey.identify(attribution);
        let mut errors = self.survey.typing_errors(&tree, &identity, self.target);
        // Microsoft's BASICs run a program up to a fault, and so does its port.
        let are_few = tree.faults.len() <= 1 + tree.lexemes.len() / LINES_TO_A_FAULT;
        let is_past_limit = tree.faults.iter().any(|own| own.kind.is_past_limit());
        if identity.family == Family::Microsoft
            && are_few
            && !is_past_limit
            && !must_reach_fault(&tree)
        {
            errors = errors.into_iter().map(Diagnostic::into_warning).collect();
            if may_reach_fault(&tree) {
                findings.note("the port stops if it reaches a fault");
            }
        }
        let report = &mut findings.diagnostics;
        report.extend(errors);
        let is_slip = |own: &&Diagnostic| {
            own.code == Code::LineNumber && own.line > Some(HIGHEST_LINE_NUMBER)
        };
        report.extend(self.verdict().spelling_errors().find(is_slip).cloned());
        if findings.has_errors() {
            return None;
        }
        let listing = &self.document.listing;
        let report = &mut findings.diagnostics;
        let ported = typein_port::port(listing, tree, &identity, self.target, report)?;
        let note = format!("ported from {identity} to the {}", self.target);
        findings.offer(note, self.starts_despite_faults().then_some(Choice::NoPort));
        (!findings.has_errors()).then(|| Prepared::ported(ported, self.document))
    }
}

pub fn is_of_grammar(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.code, Code::Syntax | Code::Type | Code::Number)
}

fn is_of_characters(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.code, Code::Character | Code::Escape)
}
