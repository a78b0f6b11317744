use fastrand::Rng;
use typein_media::{FORMATS, File, Format, Holds};
use typein_model::Model;

use crate::support::{assert_placed, contents_of, program, written};

/// Each written format, a file, and its image.
fn images(random: &mut Rng) -> Vec<(Format, File, Vec<u8>)> {
    let mut images = Vec::new();
    for model in Model::ALL {
        for info in Format::written_for(model) {
            let file = program(model, "A", random.u8(1..20), random);
            let bytes = written(model, std::slice::from_ref(&file), info.format);
            images.push((info.format, file, bytes));
        }
    }
    images
}

fn extension(format: Format) -> &'static str {
    format.info().extensions[0]
}

#[test]
fn what_is_written_is_read_back_under_any_name() {
    for seed in 0..2 {
        for (format, file, bytes) in images(&mut Rng::with_seed(seed)) {
            let name = [extension(format), "unknown"][seed as usize];
            let whole = Ok((vec![file.bytes], String::new()));
            assert!(contents_of(name, &bytes) == whole, "{format:?} as .{name}");
        }
    }
}

#[test]
fn an_image_that_is_cut_short_is_whole_or_says_so() {
    for (format, file, bytes) in images(&mut Rng::with_seed(5)) {
        let step = if bytes.len() < 3000 {
            1
        } else {
            bytes.len() / 6
        };
        for length in (1..bytes.len()).step_by(step).chain(1..bytes.len().min(60)) {
            match contents_of(extension(format), &bytes[..length]) {
                Ok((files, warnings)) => assert!(
                    files == [file.bytes.clone()] || warnings.contains("cut short"),
                    "{format:?} cut to {length} of {}",
                    bytes.len()
                ),
                Err(error) => assert_placed(&error),
            }
        }
    }
}

#[test]
fn a_changed_byte_never_gets_past_a_checksum() {
    let random = &mut Rng::with_seed(6);
    for (format, file, mut bytes) in images(random) {
        let has_checksums = match format {
            Format::Wav => continue,
            Format::Tzx => file.address != 16393,
            _ => matches!(format, Format::SpectrumTap | Format::Vic20Tap | Format::Cas),
        };
        for _ in 0..if bytes.len() < 3000 { 300 } else { 20 } {
            let at = random.usize(..bytes.len());
            let change = random.u8(1..);
            bytes[at] ^= change;
            match contents_of(extension(format), &bytes) {
                Ok((files, _)) => assert!(
                    !has_checksums || files.iter().all(|own| *own == file.bytes),
                    "{format:?} at {at}"
                ),
                Err(error) => assert_placed(&error),
            }
            bytes[at] ^= change;
        }
    }
}

#[test]
fn noise_behind_any_signature_is_refused_or_read() {
    let random = &mut Rng::with_seed(7);
    let starts: [&[u8]; 13] = [
        b"",
        b"ZXTape!\x1A\x01\x14",
        b"C64-TAPE-RAW\x01",
        b"C64S tape",
        b"C64File\0",
        b"UU\x3C\0",
        b"\xFF\0",
        b"\0\0\x02",
        b"VIC20 CARTRIDGE ",
        b"ZXST\x01\x04\x01\0",
        b"Compressed Square Wave\x1A",
        b"RIFF\xFF\xFF\xFF\xFFWAVEfmt \x10\0\0\0",
        b"fLaC\0",
    ];
    let formats = FORMATS.iter().filter(|info| info.holds != Holds::Listing);
    let extensions: Vec<&str> = formats.map(|info| info.extensions[0]).collect();
    for _ in 0..30_000 {
        let mut bytes = random.choice(starts).unwrap().to_vec();
        for _ in 0..random.usize(..120) {
            bytes.push([0, 1, random.u8(0x10..0x36), random.u8(..)][random.usize(..4)]);
        }
        if let Err(error) = contents_of(random.choice(&extensions).unwrap(), &bytes) {
            assert_placed(&error);
        }
    }
}
