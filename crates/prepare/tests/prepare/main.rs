//! The reader, the checker, the lister and the porter, without a machine.

mod checking;
mod listing;
mod porting;
mod reading;
mod robustness;

use typein_basic::{Diagnostic, Findings};
use typein_model::Model;
use typein_prepare::{Prepared, Request, check, prepare};

fn request(name: &str, model: Model) -> Request {
    Request {
        name: name.into(),
        model: Some(model),
        ..Request::default()
    }
}

fn attempt(text: impl AsRef<[u8]>, request: &Request) -> (Option<Prepared>, Findings) {
    let mut findings = Findings::default();
    (prepare(text.as_ref(), request, &mut findings), findings)
}

fn checked(text: &str, model: Model) -> Vec<Diagnostic> {
    let mut findings = Findings::default();
    check(text.as_bytes(), &request("case.bas", model), &mut findings);
    findings.diagnostics
}

struct Case {
    model: Model,
    name: String,
    listing: String,
    /// All that the file says of the case.
    text: String,
}

/// The conformance cases that have a listing.
fn conformance_cases() -> Option<Vec<Case>> {
    let mut cases = Vec::new();
    for model in Model::ALL {
        for file in
            std::fs::read_dir(typein_testkit::shared("conformance")?.join(model.name())).unwrap()
        {
            let file = std::fs::read_to_string(file.unwrap().path()).unwrap();
            cases.extend(file.split("[[case]]").filter_map(|text| {
                let between = |start: &str, end: &str| {
                    Some(text.split_once(start)?.1.split_once(end)?.0.to_owned())
                };
                Some(Case {
                    model,
                    name: between("name = \"", "\"")?,
                    listing: between("listing = '''\n", "'''\n")?,
                    text: text.into(),
                })
            }));
        }
    }
    assert!(cases.len() > 900);
    Some(cases)
}
