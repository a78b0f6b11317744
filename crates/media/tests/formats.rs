//! Every format gives back what was put in, and says where it is damaged.

use fastrand::Rng;
use typein_media::{
    Error, File, Format, Image, Tape, is_wav, read, read_wav, write, zx81_memory_image,
};
use typein_model::Model;

fn file_of(model: Model, random: &mut Rng) -> File {
    let bytes: Vec<u8> = (0..random.usize(1..600)).map(|_| random.u8(..)).collect();
    match model {
        Model::Zx81 => File::program("A", 16393, None, zx81_memory_image(&bytes, random.bool())),
        Model::Spectrum => File::program("A", 23755, Some(10), bytes),
        Model::Coco => File::program("A", 0, None, [bytes, vec![0; 3]].concat()),
        Model::Vic20 => File::program("A", 0x1001, None, bytes),
    }
}

/// Each format's extension, a file, and its image.
fn images(random: &mut Rng) -> Vec<(&'static str, File, Vec<u8>)> {
    let formats = Model::ALL
        .into_iter()
        .flat_map(|model| Format::extensions(model).map(move |extension| (model, extension)));
    let image = |(model, extension)| {
        let file = file_of(model, random);
        let bytes = write(
            &Tape::of_files(model, std::slice::from_ref(&file)),
            Format::of(model, extension).unwrap(),
        )
        .unwrap();
        (extension, file, bytes)
    };
    formats.map(image).collect()
}

fn files_in(extension: &str, bytes: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
    let image = if is_wav(bytes) {
        Some(Image::Tape(read_wav(bytes, None)?))
    } else {
        read(&format!("A.{extension}"), bytes)?
    };
    let Some(Image::Tape(tape)) = image else {
        return Ok(Vec::new());
    };
    tape.play()?;
    Ok(tape.files()?.into_iter().map(|file| file.bytes).collect())
}

fn assert_placed(error: &Error) {
    assert!(
        ["block", "offset"]
            .iter()
            .any(|word| error.to_string().contains(word)),
        "{error}"
    );
}

#[test]
fn what_is_written_is_read_back() {
    for seed in 0..4 {
        for (extension, file, bytes) in images(&mut Rng::with_seed(seed)) {
            assert_eq!(
                files_in(extension, &bytes),
                Ok(vec![file.bytes]),
                "{extension}"
            );
        }
    }
}

/// A `.prg` has no length of its own: the lines in it show where it was cut, once they are read.
#[test]
fn an_image_that_is_cut_short_is_refused_or_whole() {
    for (extension, file, bytes) in images(&mut Rng::with_seed(5))
        .into_iter()
        .filter(|image| image.0 != "prg")
    {
        let step = if bytes.len() < 3000 {
            1
        } else {
            bytes.len() / 12
        };
        for length in (1..bytes.len()).step_by(step).chain(1..bytes.len().min(60)) {
            match files_in(extension, &bytes[..length]) {
                Ok(files) => assert!(
                    files == [file.bytes.clone()],
                    "{extension} cut to {length} of {}",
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
    for (extension, file, mut bytes) in images(random).into_iter().filter(|image| image.0 != "wav")
    {
        let has_checksums =
            matches!(extension, "tap" | "cas") || extension == "tzx" && file.address != 16393;
        for _ in 0..if bytes.len() < 3000 { 2000 } else { 60 } {
            let (at, change) = (random.usize(..bytes.len()), random.u8(1..));
            bytes[at] ^= change;
            match files_in(extension, &bytes) {
                Ok(files) => {
                    assert!(
                        !has_checksums || files.iter().all(|own| *own == file.bytes),
                        "{extension} at {at}"
                    )
                }
                Err(error) => assert_placed(&error),
            }
            bytes[at] ^= change;
        }
    }
}

#[test]
fn noise_behind_any_signature_is_refused_or_read() {
    let random = &mut Rng::with_seed(7);
    let starts: [&[u8]; 8] = [
        b"",
        b"ZXTape!\x1A\x01\x14",
        b"C64-TAPE-RAW\x01",
        b"C64S tape",
        b"UU\x3C\0",
        b"\xFF\0",
        b"\0\0\x02",
        b"VIC20 CARTRIDGE ",
    ];
    for _ in 0..30_000 {
        let noise = (0..random.usize(..120))
            .map(|_| [0, 1, random.u8(0x10..0x36), random.u8(..)][random.usize(..4)])
            .collect::<Vec<u8>>();
        let bytes = [*random.choice(&starts).unwrap(), &noise].concat();
        let extension = random
            .choice([
                "p", "p81", "tap", "tzx", "cas", "bas", "bin", "prg", "t64", "sna", "z80", "ccc",
                "a0",
            ])
            .unwrap();
        if let Err(error) = files_in(extension, &bytes) {
            assert_placed(&error);
        }
    }
}

#[test]
fn a_t64_with_the_famous_wrong_end_address_is_read() {
    let mut bytes = [&b"C64S tape image file"[..], &[0; 76]].concat();
    bytes[34] = 1;
    bytes[64..76].copy_from_slice(&[1, 0x82, 0x01, 0x10, 0xC6, 0xC3, 0, 0, 96, 0, 0, 0]);
    bytes.extend([7, 16, 10, 0, 0x80, 0, 0, 0]);
    assert_eq!(files_in("anything", &bytes), Ok(vec![bytes[96..].to_vec()]));
}

#[test]
fn loops_cannot_make_an_endless_tape() {
    let bytes = [
        &b"ZXTape!\x1A\x01\x14"[..],
        &[0x24, 0xFF, 0xFF, 0x12, 1, 0, 0xFF, 0xFF, 0x25],
    ]
    .concat();
    assert!(
        read("a.tzx", &bytes)
            .unwrap_err()
            .to_string()
            .contains("longer than any cassette")
    );
}
