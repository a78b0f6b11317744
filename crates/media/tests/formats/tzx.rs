use typein_media::{Block, Format, Tape, write};
use typein_model::Model;

use crate::support::{assert_says, contents_of, refusal, sample, spoil, tape_of, written, zlib};
use crate::tapes::csw_pulses;

fn tzx(blocks: &[&[u8]]) -> Vec<u8> {
    [b"ZXTape!\x1A\x01\x14", &blocks.concat()[..]].concat()
}

fn with_length(id: u8, body: &[u8]) -> Vec<u8> {
    [&[id], &(body.len() as u32).to_le_bytes()[..], body].concat()
}

/// A block with no header, which holds one byte.
fn standard(byte: u8, pause: u16) -> Vec<u8> {
    [
        &[0x10],
        &pause.to_le_bytes()[..],
        &[3, 0, 0xFF, byte, !byte],
    ]
    .concat()
}

fn bytes_played(blocks: &[&[u8]]) -> Vec<u8> {
    let byte = |block: Block| match block {
        Block::Data(bytes) => Some(bytes[1]),
        _ => None,
    };
    tape_of("tzx", &tzx(blocks))
        .blocks
        .into_iter()
        .filter_map(byte)
        .collect()
}

#[test]
fn pauses_and_stops_are_kept() {
    let blocks: [&[u8]; 7] = [
        &standard(1, 7000),
        &standard(2, 0),
        &standard(3, 1000),
        &[0x20, 0xF4, 1],
        &standard(4, 200),
        &[0x20, 0, 0],
        &standard(5, 1000),
    ];
    let tape = tape_of("tzx", &tzx(&blocks));
    assert_eq!(write(&tape, Format::Tzx).unwrap(), tzx(&blocks));

    let seconds = |tape: &Tape| write(tape, Format::Wav).unwrap().len() as f64 / 88_200.0;
    let plain = tape_of("tap", &write(&tape, Format::SpectrumTap).unwrap());
    let longer = seconds(&tape) - seconds(&plain);
    assert!(
        (longer - (6.0 - 1.0 + 0.5 - 0.8 + 10.0)).abs() < 0.02,
        "{longer}"
    );
}

#[test]
fn jumps_calls_and_loops_are_followed() {
    let [a, b, c] = [1, 2, 3].map(|byte| standard(byte, 1000));
    assert_eq!(bytes_played(&[&a, &[0x23, 2, 0], &b, &c]), [1, 3]);
    assert_eq!(
        bytes_played(&[&[0x24, 3, 0], &a, &[0x25], &b]),
        [1, 1, 1, 2]
    );
    let call = [0x26, 2, 0, 5, 0, 3, 0];
    let blocks: [&[u8]; 7] = [&call, &a, &[0x23, 5, 0], &b, &[0x27], &c, &[0x27]];
    assert_eq!(bytes_played(&blocks), [3, 2, 1]);
    spoil("tzx", &tzx(&blocks), 10..46, 300);
}

#[test]
fn nothing_makes_an_endless_tape() {
    let a = standard(1, 1000);
    assert_eq!(bytes_played(&[&a, &[0x23, 0xFF, 0xFF]]), [1, 1]);
    assert_says(
        &refusal("tzx", &tzx(&[&[0x26, 1, 0, 0, 0]])),
        "too many blocks",
    );
    let tones = tzx(&[&[0x24, 0xFF, 0xFF, 0x12, 1, 0, 0xFF, 0xFF, 0x25]]);
    assert_says(&refusal("tzx", &tones), "longer than any cassette");
}

#[test]
fn old_and_unknown_blocks_are_skipped() {
    let unknown = with_length(0x4B, &[0x10; 9]);
    let blocks: [&[u8]; 4] = [
        &[0x34; 9],
        &[0x40, 0, 1, 0, 0, 7],
        &unknown,
        &standard(1, 1000),
    ];
    assert_eq!(bytes_played(&blocks), [1]);
}

#[test]
fn a_csw_block_plays() {
    let program = sample(Model::Spectrum, "A");
    let pulses = csw_pulses(&Tape::of_files(
        Model::Spectrum,
        std::slice::from_ref(&program),
    ));
    for (compression, data) in [(2, zlib(&pulses)), (1, pulses)] {
        let body = [&[0, 0, 0x44, 0xAC, 0, compression, 0, 0, 0, 0], &data[..]].concat();
        let bytes = tzx(&[&with_length(0x18, &body)]);
        assert!(contents_of("tzx", &bytes).unwrap().0 == [program.bytes.clone()]);
    }
}

#[test]
fn an_early_eighty_one_tape_is_read() {
    let program = sample(Model::Zx81, "NAME");
    let named = written(Model::Zx81, std::slice::from_ref(&program), Format::P81);
    let body = [
        &[0xE8, 3, 0, 0, 0, 0, 16, 2][..],
        &[2; 64],
        &[8, 0, 0],
        &named,
    ]
    .concat();
    let bytes = tzx(&[&with_length(0x19, &body)]);
    let tape = tape_of("tzx", &bytes);
    assert_eq!(
        (tape.model, tape.contents().files[0].name.as_str()),
        (Model::Zx81, "NAME")
    );
    assert_eq!(tape.contents().files[0].bytes, program.bytes);
}
