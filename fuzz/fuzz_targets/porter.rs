//! Any listing is ported or refused. The first byte chooses the target and the source.

#![no_main]

use typein_basic::{Findings, Source};
use typein_model::Model;
use typein_prepare::{Request, prepare};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, listing @ ..] = data else { return };
    let (model, from) = (
        Some(Model::ALL[usize::from(choice & 3)]),
        Source::ALL.get(usize::from(choice >> 2 & 15)).copied(),
    );
    let mut findings = Findings::default();
    let prepared = prepare(
        listing,
        &Request {
            name: "a.bas".into(),
            model,
            from,
            ..Request::default()
        },
        &mut findings,
    );
    assert_eq!(prepared.is_none(), findings.has_errors());
});
