//! Tapes as people really have them.

use typein_media::{File, Format, Kind, Tape, need_of};
use typein_model::Model;

use crate::support::{assert_says, contents_of, refusal, sample, spoil, tape_of, written, zlib};

fn two_files(model: Model, format: Format) -> (File, Vec<u8>) {
    let files = [sample(model, "ONE"), sample(model, "OTHER")];
    (files[0].clone(), written(model, &files, format))
}

#[test]
fn a_cut_last_file_leaves_the_first() {
    for (model, format, lost) in [
        (Model::Zx81, Format::P81, 50),
        (Model::Zx81, Format::Tzx, 50),
        (Model::Spectrum, Format::SpectrumTap, 50),
        (Model::Spectrum, Format::Tzx, 50),
        (Model::Spectrum, Format::Wav, 120_000),
        (Model::Coco, Format::Cas, 50),
        (Model::Vic20, Format::Vic20Tap, 14_000),
    ] {
        let (first, bytes) = two_files(model, format);
        let cut = &bytes[..bytes.len() - lost];
        let (files, warnings) = contents_of(format.info().extensions[0], cut).unwrap();
        assert!(files == [first.bytes], "{model} {format:?}");
        assert!(warnings.contains("block"), "{model} {format:?}: {warnings}");
    }
}

#[test]
fn each_kind_of_damage_in_a_tap_is_named() {
    let (first, good) = two_files(Model::Spectrum, Format::SpectrumTap);
    let one = &good[..21 + 4 + first.bytes.len()];
    let mut wrong = good.clone();
    *wrong.last_mut().unwrap() ^= 1;
    for (bytes, warning) in [
        (wrong, "its checksum is wrong"),
        ([&[0, 0], one].concat(), "block 1, at offset 0: it is empty"),
        (
            good[..one.len() + 21].to_vec(),
            "the header of \"OTHER\" has no data",
        ),
        ([one, &[0; 200]].concat(), "91 more places are damaged"),
    ] {
        let (files, warnings) = contents_of("tap", &bytes).unwrap();
        assert_eq!(files, std::slice::from_ref(&first.bytes));
        assert_says(&warnings, warning);
    }
    assert_says(&refusal("tap", &good[..21]), "has no data");
}

#[test]
fn a_damaged_first_file_leaves_the_second() {
    for (model, format) in [
        (Model::Spectrum, Format::SpectrumTap),
        (Model::Coco, Format::Cas),
    ] {
        let (_, mut bytes) = two_files(model, format);
        bytes[300] ^= 1;
        let (files, warnings) = contents_of(format.info().extensions[0], &bytes).unwrap();
        assert_eq!(files, [sample(model, "OTHER").bytes]);
        assert_says(&warnings, "its checksum is wrong");
    }
}

#[test]
fn a_tokenised_file_keeps_the_lines_before_its_cut() {
    for (model, format, lost) in [
        (Model::Zx81, Format::P, 797),
        (Model::Coco, Format::TokenisedBas, 4),
        (Model::Vic20, Format::Prg, 4),
    ] {
        let bytes = written(model, &[sample(model, "A")], format);
        let cut = &bytes[..bytes.len() - lost];
        let (files, warnings) = contents_of(format.info().extensions[0], cut).unwrap();
        assert_eq!(files.len(), 1);
        assert_says(&warnings, "what follows line 11 is lost");
    }
}

#[test]
fn a_p_file_needs_only_its_length() {
    let good = sample(Model::Zx81, "A").bytes;
    for (at, value) in [(0, 38), (4, 0), (4, 0xC9), (8, 0xC9)] {
        let mut bytes = good.clone();
        bytes[at] = value;
        let padded = [&bytes[..], &[0x1A; 100]].concat();
        assert_eq!(contents_of("p", &padded), Ok((vec![bytes], String::new())));
    }
}

#[test]
fn a_prg_may_start_with_the_zero_before_basic() {
    let program = sample(Model::Vic20, "A");
    let tape = tape_of("prg", &[&[0, 0x10, 0], &program.bytes[..]].concat());
    let file = &tape.contents().files[0];
    assert_eq!((file.kind, file.address), (program.kind, 0x1001));
}

#[test]
fn a_p00_has_its_own_name() {
    let program = sample(Model::Vic20, "A");
    let bytes = [
        b"C64File\0LONG NAME\0\0\0\0\0\0\0\0\0\x01\x10",
        &program.bytes[..],
    ]
    .concat();
    let file = &tape_of("anything", &bytes).contents().files[0];
    assert_eq!((&*file.name, &file.bytes), ("LONG NAME", &program.bytes));
    spoil("p00", &bytes, 0..60, 300);
}

#[test]
fn a_t64_with_the_famous_wrong_end_address_is_read() {
    let mut bytes = [&b"C64S tape image file"[..], &[0; 76]].concat();
    bytes[34] = 1;
    bytes[64..76].copy_from_slice(&[1, 0x82, 0x01, 0x10, 0xC6, 0xC3, 0, 0, 96, 0, 0, 0]);
    bytes.extend([7, 16, 10, 0, 0x80, 0, 0, 0]);
    assert_eq!(contents_of("anything", &bytes).unwrap().0, [&bytes[96..]]);
    spoil("t64", &bytes, 30..96, 300);
}

#[test]
fn a_vic20_tap_is_read_whatever_length_it_states() {
    let program = sample(Model::Vic20, "A");
    let mut bytes = written(
        Model::Vic20,
        std::slice::from_ref(&program),
        Format::Vic20Tap,
    );
    bytes[16..20].fill(0);
    assert_eq!(contents_of("tap", &bytes).unwrap().0, [program.bytes]);
}

#[test]
fn a_cas_is_read_at_any_bit() {
    let program = sample(Model::Coco, "A");
    let aligned = written(Model::Coco, std::slice::from_ref(&program), Format::Cas);
    let padded = [&[0; 9], &aligned[..], &[0]].concat();
    for shift in 1..8 {
        let shifted = |pair: &[u8]| (u16::from_le_bytes([pair[0], pair[1]]) >> shift) as u8;
        let bytes: Vec<u8> = padded.windows(2).map(shifted).collect();
        let whole = Ok((vec![program.bytes.clone()], String::new()));
        assert_eq!(contents_of("unknown", &bytes), whole, "{shift}");
    }
}

#[test]
fn coco_machine_code_with_gaps_keeps_its_segments() {
    let segments = [(0x3000, vec![1; 300]), (0x0400, vec![2; 5])];
    let bytes = written(
        Model::Coco,
        &[File::code("A", &segments, 0x3001)],
        Format::Cas,
    );
    let file = &tape_of("cas", &bytes).contents().files[0];
    let found: Vec<_> = file
        .segments()
        .map(|(at, bytes)| (at, bytes.to_vec()))
        .collect();
    assert_eq!((file.kind, file.start), (Kind::Code, Some(0x3001)));
    assert_eq!(found, segments);
}

/// A tape's pulses as a `.csw` has them, at 44,100 samples a second.
pub fn csw_pulses(tape: &Tape) -> Vec<u8> {
    let pulse = |nanoseconds: &u32| match (u64::from(*nanoseconds) * 441 + 5_000_000) / 10_000_000 {
        samples @ 1..256 => vec![samples as u8],
        samples => [&[0], &(samples as u32).to_le_bytes()[..]].concat(),
    };
    tape.play()
        .unwrap()
        .signal
        .pulses
        .iter()
        .flat_map(pulse)
        .collect()
}

#[test]
fn a_csw_of_either_version_is_read_for_any_machine() {
    const START: &[u8] = b"Compressed Square Wave\x1A";
    for model in Model::ALL {
        let program = sample(model, "A");
        let pulses = csw_pulses(&Tape::of_files(model, std::slice::from_ref(&program)));
        let old = [START, &[1, 1, 0x44, 0xAC, 1, 0, 0, 0, 0], &pulses].concat();
        let header = [2, 0, 0x44, 0xAC, 0, 0, 0, 0, 0, 0, 2, 0, 3];
        let new = [START, &header, &[0; 19], &zlib(&pulses)].concat();
        for bytes in [old, new] {
            assert!(
                contents_of("csw", &bytes).unwrap().0 == [program.bytes.clone()],
                "{model}"
            );
            spoil("csw", &bytes[..200], 23..60, 50);
        }
    }
}

#[test]
fn a_tape_can_start_with_a_later_file_under_another_name() {
    for model in Model::ALL {
        let whole = Tape::of_files(model, &[sample(model, "ONE"), sample(model, "OTHER")]);
        let heard = Tape::of_signal(model, whole.play().unwrap().signal).unwrap();
        let rest = heard.starting_with(&heard.contents().files[1]);
        let mut tape = Tape::of_signal(model, rest.play().unwrap().signal).unwrap();
        tape.rename(&tape.contents().files[0], "NEW");
        let [file] = &tape.contents().files[..] else {
            panic!("{model}")
        };
        assert_eq!(
            (&*file.name, &file.bytes),
            ("NEW", &sample(model, "OTHER").bytes)
        );
    }
}

#[test]
fn statements_of_bigger_machines_are_found_outside_text() {
    let need =
        |model: Model, file: File| need_of(model, &file).map(|need| (need.line, need.statement));
    let coco = |tokens: &[u8]| {
        let bytes = [&[0x26, 9, 0, 20], tokens, &[0, 0, 0]].concat();
        need(Model::Coco, File::program("", 0, None, bytes))
    };
    assert_eq!(coco(b"\x87\"A\":\xD2\"B\""), Some((20, "KILL")));
    assert_eq!(coco(b"\x99\"O\", #1,\"B\""), Some((20, "OPEN")));
    assert_eq!(coco(b"A\xB3\xFF\xA5(1)"), Some((20, "LOF")));
    assert_eq!(coco(b"\x99\"O\",#\xAC1,\"\xD2\":\x86\xD2:\x82:\xD2"), None);

    let text = |lines: &str| {
        let file = File::program("", 0, None, lines.into());
        need(
            Model::Coco,
            File {
                kind: Kind::Listing,
                ..file
            },
        )
    };
    assert_eq!(
        text("\r5 CLOAD\r7 IF A THEN LOADM\"X\"\r"),
        Some((7, "LOAD"))
    );
    assert_eq!(text("5 DIR=1:PRINT\":KILL\":REM:SAVE\r"), None);

    let spectrum = |tokens: &[u8]| {
        let bytes = [&[0, 30, tokens.len() as u8 + 1, 0], tokens, b"\r"].concat();
        need(Model::Spectrum, File::program("", 0, None, bytes))
    };
    assert_eq!(spectrum(b"\xFB:\xA4\"c\""), Some((30, "PLAY")));
    assert_eq!(spectrum(b"\xF5\":\xA4\";1\x0E\0\0:\xA4\0:\xEA:\xA3"), None);
}
