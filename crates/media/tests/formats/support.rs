use fastrand::Rng;
use typein_media::{
    Error, File, Format, Image, Tape, is_recording, read, read_disk_file, read_recording, write,
    zx81_memory_image,
};
use typein_model::Model;

/// A program of `count` lines of random letters.
pub fn program(model: Model, name: &str, count: u8, random: &mut Rng) -> File {
    let mut bytes = Vec::new();
    for number in 1..=count {
        let text: Vec<u8> = (0..random.usize(1..60))
            .map(|_| random.u8(0x26..0x3F))
            .collect();
        let length = text.len() as u8 + 1;
        let [low, high] = (0x1001 + (bytes.len() + 4) as u16 + u16::from(length)).to_le_bytes();
        let (start, end) = match model {
            Model::Zx81 => ([0, number, length, 0], 0x76),
            Model::Spectrum => ([0, number, length, 0], 0x0D),
            Model::Coco => ([high, low, 0, number], 0),
            Model::Vic20 => ([low, high, number, 0], 0),
        };
        bytes.extend([&start[..], &text, &[end]].concat());
    }
    match model {
        Model::Zx81 => File::program(name, 16393, None, zx81_memory_image(&bytes, true)),
        Model::Spectrum => File::program(name, 23755, Some(10), bytes),
        Model::Coco => File::program(name, 0, None, [bytes, vec![0; 2]].concat()),
        Model::Vic20 => File::program(name, 0x1001, None, [bytes, vec![0; 2]].concat()),
    }
}

pub fn sample(model: Model, name: &str) -> File {
    program(model, name, 12, &mut Rng::with_seed(name.len() as u64))
}

pub fn written(model: Model, files: &[File], format: Format) -> Vec<u8> {
    write(&Tape::of_files(model, files), format).unwrap()
}

pub fn image_of(extension: &str, bytes: &[u8]) -> Result<Option<Image>, Error> {
    if is_recording("", bytes) {
        read_recording(bytes, None, &mut |_, _| {}).map(|tape| Some(Image::Tape(tape)))
    } else {
        read(&format!("A.{extension}"), bytes)
    }
}

pub fn tape_of(extension: &str, bytes: &[u8]) -> Tape {
    match image_of(extension, bytes).unwrap() {
        Some(Image::Tape(tape)) => tape,
        _ => panic!("no tape"),
    }
}

pub fn files_on(image: &Image) -> Vec<File> {
    match image {
        Image::Tape(tape) => {
            tape.play().unwrap();
            tape.contents().files
        }
        Image::Disk(disk) => {
            let images = disk
                .files
                .iter()
                .filter_map(|file| read_disk_file(disk.model, file));
            images
                .flatten()
                .flat_map(|image| files_on(&image))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The bytes of each file, and the warnings.
pub fn contents_of(extension: &str, bytes: &[u8]) -> Result<(Vec<Vec<u8>>, String), Error> {
    let Some(image) = image_of(extension, bytes)? else {
        return Ok(Default::default());
    };
    let files = files_on(&image)
        .into_iter()
        .map(|file| file.bytes)
        .collect();
    Ok((files, image.warnings().join("\n")))
}

pub fn refusal(extension: &str, bytes: &[u8]) -> String {
    image_of(extension, bytes)
        .map(drop)
        .unwrap_err()
        .to_string()
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut packer = flate2::read::ZlibEncoder::new(bytes, flate2::Compression::fast());
    std::io::Read::read_to_end(&mut packer, &mut packed).unwrap();
    packed
}

/// Changes and cuts a good image at random. Whatever comes of it must not panic.
pub fn spoil(extension: &str, good: &[u8], places: std::ops::Range<usize>, rounds: usize) {
    let random = &mut Rng::with_seed(good.len() as u64);
    for _ in 0..rounds {
        let mut bytes = good.to_vec();
        for _ in 0..random.usize(1..5) {
            let values = [0, 1, 0xFF, random.u8(..0x30), random.u8(..)];
            bytes[random.usize(places.clone())] = random.choice(values).unwrap();
        }
        if random.u8(..8) == 0 {
            bytes.truncate(random.usize(..bytes.len()));
        }
        if let Err(error) = contents_of(extension, &bytes) {
            assert_placed(&error);
        }
    }
}

pub fn assert_placed(error: &Error) {
    let text = error.to_string();
    assert!(text.contains("block") || text.contains("offset"), "{text}");
}
