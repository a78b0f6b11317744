//! Any listing can be checked, and one with no fault of syntax lists as text that builds to the
//! same bytes. The first byte chooses the machine.

#![no_main]

use typein_basic::{Code, Findings, list};
use typein_model::Model;
use typein_prepare::{Request, check, prepare};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, listing @ ..] = data else { return };
    let model = Some(Model::ALL[usize::from(choice & 3)]);
    let request = Request {
        name: "a.bas".into(),
        model,
        no_port: true,
        ..Request::default()
    };
    check(listing, &request, &mut Findings::default());
    let build = |text: &[u8]| {
        let mut findings = Findings::default();
        let prepared = prepare(text, &request, &mut findings)?;
        // A line that is no statement may be read as the rest of a wrapped one.
        let is_sound = findings
            .diagnostics
            .iter()
            .all(|own| own.code != Code::Syntax);
        is_sound.then_some(prepared.program)
    };
    if let Some(program) =
        build(listing).filter(|program| program.lines.iter().all(|line| !line.bytes.is_empty()))
    {
        assert_eq!(build(list(&program).to_string().as_bytes()), Some(program));
    }
});
