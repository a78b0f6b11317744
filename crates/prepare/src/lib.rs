//! The whole way from a document's bytes to a program for one machine.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod needs;
mod prepared;
mod route;

pub use typein_basic::Request;
use typein_basic::identify::{Attribution, Evidence, Survey};
use typein_basic::{Choice, Code, Findings, Source};
use typein_model::Model;
use typein_reader::Document;

pub use prepared::Prepared;
use route::{Route, is_of_grammar};

/// Finds the listing, chooses the machine, ports if need be, checks and tokenises. `None` means
/// that there are errors.
pub fn prepare(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Prepared> {
    let document = read(bytes, request, findings);
    let prepared = document.and_then(|document| prepare_document(&document, request, findings));
    findings.tidy();
    prepared
}

/// As [`prepare`], for a text that needs no decoding.
pub fn prepare_text(text: &str, request: &Request, findings: &mut Findings) -> Option<Prepared> {
    let document = typein_reader::read_text(text, request, findings);
    let prepared = document.and_then(|document| prepare_document(&document, request, findings));
    findings.tidy();
    prepared
}

/// Reports all that the machine would refuse or stumble over, without porting. Gives the machine,
/// if it is known.
pub fn check(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Model> {
    let Some(document) = read(bytes, request, findings) else {
        return request.model;
    };
    let survey = Survey::new(&document.listing, &document.mentions, request);
    let model = request.model.unwrap_or_else(|| {
        let attribution = survey.attribute();
        let model = attribution.source.profile().nearest;
        note_machine(attribution, model, findings);
        model
    });
    findings
        .diagnostics
        .extend(survey.verdict(model).diagnostics());
    findings.tidy();
    Some(model)
}

/// Bytes over 127 are a machine's own codes only if the listing proves to be that kind of
/// machine's.
fn read(bytes: &[u8], request: &Request, findings: &mut Findings) -> Option<Document> {
    let mut first = Findings::default();
    let document = typein_reader::read(bytes, request, true, &mut first);
    let is_text = |document: &&Document| {
        let survey = Survey::new(&document.listing, &document.mentions, request);
        let source = survey.attribute().source;
        source
            .profile()
            .codes
            .is_none_or(|model| model == Model::Zx81)
    };
    if document
        .as_ref()
        .filter(|own| own.has_codes)
        .filter(is_text)
        .is_some()
    {
        return typein_reader::read(bytes, request, false, findings);
    }
    findings.extend(first);
    document
}

fn note_machine(
    Attribution { source, evidence }: Attribution,
    model: Model,
    findings: &mut Findings,
) {
    let note = match (source, evidence) {
        _ if source == Source::Machine(model) => format!("the machine is the {model}, {evidence}"),
        (_, Evidence::Nearest | Evidence::Told) => {
            format!("the machine is the {model}, which suits {source}")
        }
        _ => format!("this is {source}, {evidence}; the machine is the {model}"),
    };
    let others = Model::ALL.into_iter().filter(|own| *own != model);
    findings.offer(note, others.map(Choice::Machine));
}

/// The machines to try, best first. A machine's own listing has only that one.
fn targets(request: &Request, source: Source) -> Vec<Model> {
    let nearest = source.profile().nearest;
    match (request.model, source) {
        (Some(model), _) | (_, Source::Machine(model)) => vec![model],
        _ => {
            let others = [Model::Coco, Model::Spectrum, Model::Vic20].into_iter();
            [nearest]
                .into_iter()
                .chain(others.filter(|own| *own != nearest))
                .collect()
        }
    }
}

/// As `prepare`, for a document that has been read.
pub fn prepare_document(
    document: &Document,
    request: &Request,
    findings: &mut Findings,
) -> Option<Prepared> {
    if findings.has_errors() {
        return None;
    }
    let survey = Survey::new(&document.listing, &document.mentions, request);
    let attribution = match request.model.filter(|_| request.no_port) {
        Some(model) => Attribution {
            source: Source::Machine(model),
            evidence: Evidence::Told,
        },
        None => survey.attribute(),
    };
    let route = |target| Route {
        document,
        survey: &survey,
        attribution,
        target,
    };
    let mut routes: Vec<Route> = targets(request, attribution.source)
        .into_iter()
        .map(route)
        .collect();
    if request.no_port {
        routes.sort_by_key(|own| survey.verdict(own.target).fault_count());
    }
    let (target, prepared, own) = first_that_arrives(&routes);
    if request.model.is_none() {
        note_machine(attribution, target, findings);
    }
    findings.extend(own);
    prepared
}

/// Tries each route. If no port can be made, a machine that would start the listing gets it as it
/// is. Otherwise the first route's findings say why not.
fn first_that_arrives(routes: &[Route]) -> (Model, Option<Prepared>, Findings) {
    let fits =
        |prepared: &Option<Prepared>| prepared.as_ref().is_some_and(|own| own.free().is_some());
    let follow = |route: &Route| {
        let mut findings = Findings::default();
        (route.target, route.follow(&mut findings), findings)
    };
    let mut first = follow(&routes[0]);
    if fits(&first.1) || routes[0].survey.request.no_port {
        return first;
    }
    if let Some(other) = routes[1..].iter().map(follow).find(|own| fits(&own.1)) {
        return other;
    }
    let may_stay = |route: &&Route| route.may_stay_unported();
    if let Some(route) = routes.iter().find(may_stay) {
        let mut findings = Findings::default();
        if let Some(cause) = first
            .2
            .diagnostics
            .iter()
            .find(|own| own.code == Code::Unportable)
        {
            findings.note(format!("not ported, because of {cause}"));
        }
        return (route.target, route.despite_faults(&mut findings), findings);
    }
    let mut errors = first.2.diagnostics.iter().filter(|own| own.is_error());
    if first.1.is_none() && !first.0.is_sinclair() && errors.all(is_of_grammar) {
        let note = format!(
            "the {} can store this as it is, and run it up to its first fault",
            first.0
        );
        first.2.offer(note, [Choice::NoPort]);
    }
    first
}
