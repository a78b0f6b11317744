//! The whole way from a document's bytes to a program for one machine.

use typein_model::Model;

pub use typein_basic::Request;
use typein_basic::check::Verdict;
use typein_basic::{Diagnostic, Escapes, Findings, Listing, Program, Severity, Source};
use typein_reader::Document;

/// A listing, ready for its machine.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub program: Program,
    /// The program's text, in the machine's BASIC.
    pub listing: Listing,
    /// The listing as it was found.
    pub original: Listing,
    /// For each line of `listing`, the number of the original line that it came from.
    pub origins: Vec<Option<u32>>,
    /// About how many bytes a port's variables need beside the program; 0 if that is not known.
    pub workspace: usize,
}

/// Finds the listing, chooses the machine, ports if need be, checks and tokenises. `None` means that there are errors.
pub fn prepare(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Prepared> {
    let prepared = typein_reader::read(bytes, request, findings).and_then(|document| {
        let verdict = Verdict::of(
            &document.listing,
            choose_machine(&document, request, findings)?,
            request.escapes,
        );
        let is_native = verdict.is_valid()
            && match request.from {
                Some(from) => from == Source::Machine(verdict.model()),
                None => !fails_abroad(&document, &verdict),
            };
        if request.no_port || is_native {
            note_other_meaning(&document, &verdict, request, findings);
            return Some(as_it_is(verdict, findings));
        }
        let ported = typein_port::port(&verdict, &document.mentions, request, findings);
        let mut errors = findings.diagnostics.iter().filter(|own| own.is_error());
        if ported.is_none()
            && !verdict.model().is_sinclair()
            && errors.all(|own| matches!(own.code, "syntax" | "type"))
        {
            findings
                .notes
                .push("`typein run --no-port` runs this up to its first fault".into());
        }
        ported.map(|ported| Prepared {
            program: ported.program,
            listing: ported.listing,
            original: document.listing.clone(),
            origins: ported.origins,
            workspace: ported.workspace,
        })
    });
    findings.tidy();
    prepared.filter(|_| !findings.has_errors())
}

/// Reports all that the machine would refuse or stumble over, without porting. Gives the machine, if it is known.
pub fn check(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Model> {
    let Some(document) = typein_reader::read(bytes, request, findings) else {
        return request.model;
    };
    let verdict = Verdict::of(
        &document.listing,
        choose_machine(&document, request, findings)?,
        request.escapes,
    );
    findings.diagnostics.extend(
        [
            verdict.spelling_faults.clone(),
            verdict.syntax_errors(),
            verdict.warnings(),
        ]
        .concat(),
    );
    findings.tidy();
    Some(verdict.model())
}

/// Whether a listing that is labelled for another machine would be stored by this one, but go wrong.
fn fails_abroad(document: &Document, verdict: &Verdict) -> bool {
    let fatal = if verdict.model().is_sinclair() {
        "unset-variable"
    } else {
        "missing-line"
    };
    document
        .mentions
        .label
        .is_some_and(|label| label.0 != verdict.model())
        && verdict
            .warnings()
            .iter()
            .any(|warning| [fatal, "other-meaning"].contains(&warning.code))
}

/// The CoCo and the VIC-20 store any line, and complain only when they come to run it.
fn as_it_is(verdict: Verdict, findings: &mut Findings) -> Prepared {
    let severity = if verdict.model().is_sinclair() {
        Severity::Error
    } else {
        Severity::Warning
    };
    findings.diagnostics.extend(
        verdict
            .syntax_errors()
            .into_iter()
            .map(|error| Diagnostic { severity, ..error }),
    );
    findings.diagnostics.extend(verdict.warnings());
    findings.diagnostics.extend(verdict.spelling_faults);
    let listing = verdict.listing.clone();
    let origins = listing.lines.iter().map(|line| Some(line.number)).collect();
    Prepared {
        program: verdict.program,
        original: listing.clone(),
        listing,
        origins,
        workspace: 0,
    }
}

fn note_other_meaning(
    document: &Document,
    verdict: &Verdict,
    request: &Request,
    findings: &mut Findings,
) {
    let model = verdict.model();
    if let Some((label, origin)) = document.mentions.label
        && label != model
        && !request.no_port
        && request.from.is_none()
    {
        let name = label.name();
        findings.notes.push(format!(
            "not ported, as the {model} takes it as it is; {origin} says {label}, and `--from {name}` keeps that meaning"
        ));
    }
}

fn choose_machine(
    document: &Document,
    request: &Request,
    findings: &mut Findings,
) -> Option<Model> {
    if request.model.is_some() {
        return request.model;
    }
    let chosen = match (request.from, document.mentions.label) {
        (Some(Source::Machine(model)), _) => Ok((model, "as `--from` says".into())),
        (_, Some((model, origin))) => Ok((model, format!("as {origin} says"))),
        _ => machine_by_keywords(document, request.escapes)
            .map(|(model, reason)| (model, reason.to_owned())),
    };
    match chosen {
        Ok((model, reason)) => {
            findings
                .notes
                .push(format!("the machine is the {model}, {reason}"));
            Some(model)
        }
        Err(fitting) => {
            let names: Vec<&str> = fitting.iter().map(|model| model.name()).collect();
            let message = match fitting.len() {
                0 => "this listing is in no one machine's BASIC, but can be ported to zx81, spectrum, coco or vic20"
                    .into(),
                _ => format!("this listing fits several machines: {}", names.join(", ")),
            };
            findings
                .diagnostics
                .push(Diagnostic::error("machine", message).hint("choose one with `--machine`"));
            None
        }
    }
}

/// The machine and the reason; or else all that fit.
fn machine_by_keywords(
    document: &Document,
    escapes: Escapes,
) -> Result<(Model, &'static str), Vec<Model>> {
    let faults =
        Model::ALL.map(|model| Verdict::of(&document.listing, model, escapes).fault_count());
    let fewest = faults.iter().min().copied().unwrap_or(0);
    let best: Vec<Model> = Model::ALL
        .into_iter()
        .filter(|&model| faults[model as usize] == fewest)
        .collect();
    let mut named = document
        .mentions
        .named
        .iter()
        .filter(|model| fewest > 0 || best.contains(model));
    match (&best[..], fewest, named.next()) {
        ([only], 0, _) => Ok((*only, "the only one whose BASIC this is")),
        (.., Some(first)) => Ok((*first, "which the text names first")),
        ([only], ..) => Ok((*only, "whose BASIC is nearest to this")),
        (_, 0, _) => Err(best),
        _ => Err(Vec::new()),
    }
}
