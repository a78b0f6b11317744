//! `list` and then `build` give the same bytes.

use typein_basic::{Line, Program, list};
use typein_model::Model;
use typein_prepare::Request;

use crate::{attempt, conformance_cases, request};

fn built(text: &str, model: Model) -> Option<Program> {
    attempt(
        text,
        &Request {
            no_port: true,
            ..request("listed.bas", model)
        },
    )
    .0
    .map(|prepared| prepared.program)
}

fn assert_reads_back(program: &Program) {
    let text = list(program).to_string();
    assert_eq!(
        built(&text, program.model).as_ref(),
        Some(program),
        "{text}"
    );
}

#[test]
fn conformance_listings() {
    for case in conformance_cases().unwrap_or_default() {
        built(&case.listing, case.model)
            .iter()
            .for_each(assert_reads_back);
    }
}

#[test]
fn machine_code_in_a_remark_and_control_codes_in_a_string() {
    let mut random = fastrand::Rng::with_seed(2);
    for model in Model::ALL.into_iter().cycle().take(600) {
        let mut program = built("1 REM\n2 PRINT \"\"", model).unwrap();
        let quote = program.lines[1].bytes.pop().unwrap();
        let mut bytes = || -> Vec<u8> {
            (0..random.usize(..40))
                .map(|_| random.u8(u8::from(!model.is_sinclair())..))
                .collect()
        };
        program.lines[0].bytes.extend(bytes());
        program.lines[1].bytes.extend(
            bytes()
                .into_iter()
                .filter(|byte| *byte != quote)
                .chain([quote]),
        );
        assert_reads_back(&program);
    }
}

#[test]
fn hidden_numbers_that_differ_from_their_text() {
    let mut random = fastrand::Rng::with_seed(3);
    for model in [Model::Zx81, Model::Spectrum].into_iter().cycle().take(300) {
        let mut program = built("10 PRINT 0", model).unwrap();
        random.fill(program.lines[0].bytes.last_chunk_mut::<5>().unwrap());
        assert_reads_back(&program);
    }
}

#[test]
fn any_line_of_the_coco_or_the_vic() {
    let mut random = fastrand::Rng::with_seed(4);
    for model in [Model::Coco, Model::Vic20].into_iter().cycle().take(600) {
        let bytes = (0..random.usize(1..12)).map(|_| random.u8(1..)).collect();
        assert_reads_back(&Program {
            model,
            lines: vec![Line {
                number: random.u16(..64000),
                bytes,
            }],
        });
    }
}
