//! Tells a file's format by its content, and reads or writes it.

mod cartridge;
mod coco;
mod sinclair;
pub(crate) mod snapshot;
mod tzx;
mod vic20;
pub(crate) mod wav;

use std::io::{Cursor, Read};

use crate::error::{Result, fail};
use crate::{Error, File, Kind, Tape};
use snapshot::SpectrumSnapshot;
use typein_model::Model;

pub const MOST_IMAGE_BYTES: usize = 16 << 20;

/// Bytes and their address.
pub type Segment = (u16, Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Image {
    Tape(Tape),
    Cartridge(Model, Vec<Segment>),
    /// The CoCo's DECB machine code.
    Binary {
        segments: Vec<Segment>,
        start: u16,
    },
    Snapshot(Box<SpectrumSnapshot>),
}

impl Image {
    pub fn model(&self) -> Model {
        match self {
            Self::Tape(Tape { model, .. }) | Self::Cartridge(model, _) => *model,
            Self::Binary { .. } => Model::Coco,
            Self::Snapshot(_) => Model::Spectrum,
        }
    }
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    P,
    P81,
    Tzx,
    SpectrumTap,
    Cas,
    TokenisedBas,
    Prg,
    Vic20Tap,
    Wav,
}

/// Each machine's formats by extension, its usual one first.
const EXTENSIONS: [&[(&str, Format)]; 4] = [
    &[
        ("p", Format::P),
        ("81", Format::P),
        ("p81", Format::P81),
        ("tzx", Format::Tzx),
        ("wav", Format::Wav),
    ],
    &[
        ("tap", Format::SpectrumTap),
        ("tzx", Format::Tzx),
        ("wav", Format::Wav),
    ],
    &[
        ("cas", Format::Cas),
        ("bas", Format::TokenisedBas),
        ("wav", Format::Wav),
    ],
    &[
        ("prg", Format::Prg),
        ("tap", Format::Vic20Tap),
        ("wav", Format::Wav),
    ],
];

impl Format {
    pub fn of(model: Model, extension: &str) -> Option<Self> {
        EXTENSIONS[model as usize]
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(extension))
            .map(|(_, format)| *format)
    }

    /// The extensions that a machine's images can be written with, its usual one first.
    pub fn extensions(model: Model) -> impl Iterator<Item = &'static str> {
        EXTENSIONS[model as usize]
            .iter()
            .map(|(extension, _)| *extension)
    }
}

/// Whether these bytes could be a document, in any usual encoding.
fn is_text(bytes: &[u8]) -> bool {
    let is_plain = |byte: &u8| *byte >= 32 || b"\t\n\r\x0B\x0C\x1B".contains(byte);
    let before_ctrl_z = bytes.iter().take(4096).take_while(|&&byte| byte != 0x1A);
    let odd = before_ctrl_z.clone().filter(|byte| !is_plain(byte)).count();
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || odd * 100 <= before_ctrl_z.count() && !bytes.starts_with(&[0x1A])
}

/// Reads the file called `name`; `None` if it is text. The content decides the format, and the extension only
/// settles doubts, such as which error a damaged file gets.
pub fn read(name: &str, bytes: &[u8]) -> Result<Option<Image>> {
    if bytes.len() > MOST_IMAGE_BYTES {
        return fail("the file is bigger than the limit of 16 MiB");
    }
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let extension = extension.to_ascii_lowercase();
    let tape = |tape: Result<Tape>| tape.and_then(|tape| tape.files().map(|_| Image::Tape(tape)));
    let signed = match bytes {
        _ if bytes.starts_with(tzx::SIGNATURE) => Some(tzx::read(bytes)),
        _ if bytes.starts_with(vic20::TAP_SIGNATURE) => Some(vic20::read_tap(bytes)),
        [b'C', b'6', b'4', ..] if bytes.iter().take(64).any(|&byte| byte == 0) => {
            Some(vic20::read_t64(bytes))
        }
        _ if coco::is_cas(bytes) => Some(coco::read_cas(bytes)),
        _ => None,
    };
    if let Some(signed) = signed {
        return tape(signed).map(Some);
    }

    /// Its extensions, whether its structure is proof enough under another name, and its reader.
    type Unsigned<'a> = (&'a str, bool, &'a dyn Fn() -> Result<Image>);
    let formats: [Unsigned; 13] = [
        ("tap", true, &|| tape(sinclair::read_tap(bytes))),
        ("p 81", true, &|| tape(sinclair::read_p(stem, bytes))),
        ("p81", true, &|| tape(sinclair::read_p81(bytes))),
        ("bas", true, &|| tape(coco::read_tokenised(stem, bytes))),
        ("bin", true, &|| coco::read_binary(bytes)),
        ("prg", vic20::starts_as_prg(bytes), &|| {
            vic20::read_prg(stem, bytes)
        }),
        ("sna", bytes.len() == snapshot::SNA_BYTES, &|| {
            snapshot::read_sna(bytes)
        }),
        ("z80", false, &|| snapshot::read_z80(bytes)),
        (
            "ccc rom crt a0 b0 20 40 60 70",
            cartridge::starts_itself(bytes),
            &|| cartridge::read(&extension, bytes),
        ),
        ("cas", false, &|| tape(coco::read_cas(bytes))),
        ("tzx", false, &|| tape(tzx::read(bytes))),
        ("wav", false, &|| {
            wav::read_wav(bytes, None).map(Image::Tape)
        }),
        ("t64", false, &|| tape(vic20::read_t64(bytes))),
    ];
    let named = formats
        .iter()
        .find(|(extensions, ..)| extensions.split(' ').any(|own| own == extension));
    if is_text(bytes) && (named.is_none() || extension == "bas") && !coco::is_tokenised(bytes) {
        return Ok(None);
    }
    // Any two bytes make a .prg, and any bytes at all a cartridge, so those readers get the last turn.
    let takes_anything =
        |extensions: &str| extensions.starts_with("prg") || extensions.starts_with("ccc");
    let by_name = named.map(|(extensions, _, read)| (read(), takes_anything(extensions)));
    if let Some((Ok(image), false)) = by_name {
        return Ok(Some(image));
    }
    let by_content = formats
        .iter()
        .filter(|format| format.1)
        .find_map(|(.., read)| read().ok());
    match (by_content, by_name) {
        (Some(image), _) => Ok(Some(image)),
        (None, Some((result, _))) => result.map(Some),
        (None, None) => fail("this is neither text nor an image in any format that typein knows"),
    }
}

pub fn write(tape: &Tape, format: Format) -> Result<Vec<u8>> {
    let keeps_any_signal = matches!(format, Format::Wav | Format::Tzx | Format::Vic20Tap);
    if tape.has_custom_signal() && !keeps_any_signal {
        return fail(
            "the tape has a custom loader's signal, which this format cannot hold; .wav can",
        );
    }
    match format {
        Format::P => Ok(only_file(tape)?.bytes),
        Format::P81 => Ok(tape
            .data_blocks()
            .flat_map(|(_, block)| block)
            .copied()
            .collect()),
        Format::Tzx => tzx::write(tape),
        Format::SpectrumTap => sinclair::write_tap(tape),
        Format::Cas => Ok(coco::write_cas(tape)),
        Format::TokenisedBas => coco::write_tokenised(&only_file(tape)?),
        Format::Prg => Ok(vic20::write_prg(&only_file(tape)?)),
        Format::Vic20Tap => Ok(vic20::write_tap(&tape.restored().play()?.signal)),
        Format::Wav => wav::write(&tape.restored().play()?.signal),
    }
}

fn only_file(tape: &Tape) -> Result<File> {
    match <[File; 1]>::try_from(tape.files()?) {
        Ok([file]) if file.kind != Kind::Data => Ok(file),
        Ok(_) => fail("this format holds a program, but the tape has a data file"),
        Err(files) => fail(format!(
            "this format holds one program, but the tape has {} files",
            files.len()
        )),
    }
}

/// The name and bytes of the one image in a zip file; `None` if `bytes` are not a zip file.
pub fn unzip(bytes: &[u8]) -> Result<Option<(String, Vec<u8>)>> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let damaged =
        |cause: &dyn std::fmt::Display| Error(format!("the zip file is damaged: {cause}"));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let entries = archive
        .file_names()
        .flatten()
        .filter(|name| !name.ends_with('/') && !name.starts_with("__MACOSX/"));
    let mut names: Vec<String> = entries.map(String::from).collect();
    if names.len() > 1 {
        let images = "p 81 p81 tap tzx cas bas bin prg t64 sna z80 ccc rom crt a0 wav";
        names.retain(|name| {
            name.rsplit_once('.')
                .is_some_and(|(_, end)| images.split(' ').any(|own| own.eq_ignore_ascii_case(end)))
        });
    }
    let [name] = names.as_slice() else {
        let shown = names
            .iter()
            .take(10)
            .map(|name| format!(", {name}"))
            .collect::<String>();
        return fail(format!(
            "the zip file must hold one image, but it holds {}{shown}",
            names.len()
        ));
    };
    let limit = if name.to_ascii_lowercase().ends_with(".wav") {
        wav::MOST_WAV_BYTES
    } else {
        MOST_IMAGE_BYTES
    };
    let (entry, mut content) = (
        archive.by_name(name).map_err(|error| damaged(&error))?,
        Vec::new(),
    );
    entry
        .take(limit as u64 + 1)
        .read_to_end(&mut content)
        .map_err(|error| damaged(&error))?;
    if content.len() > limit {
        return fail(format!(
            "{name} in the zip file is bigger than the limit of {} MiB",
            limit >> 20
        ));
    }
    Ok(Some((
        name.rsplit('/').next().unwrap_or(name).to_owned(),
        content,
    )))
}
