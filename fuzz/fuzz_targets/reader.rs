//! Any document gives a program or an error. The first byte chooses the kind of file.

#![no_main]

use typein_basic::Findings;
use typein_model::Model;
use typein_prepare::{Request, prepare};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, document @ ..] = data else {
        return;
    };
    let name = ["a.txt", "a.md", "a.html", "a.bas"][usize::from(choice & 3)].into();
    let model = Model::ALL.get(usize::from(choice >> 2 & 7)).copied();
    let mut findings = Findings::default();
    let prepared = prepare(
        document,
        &Request {
            name,
            model,
            no_port: true,
            ..Request::default()
        },
        &mut findings,
    );
    assert_eq!(prepared.is_none(), findings.has_errors());
});
