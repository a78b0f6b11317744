//! Tells a file's format by its content, and reads it.

use typein_model::Model;

use super::table::{Format, Holds, split_name};
use super::{cartridge, coco, csw, d64, dsk, sinclair, snapshot, tzx, vic20};
use crate::error::{Result, fail};
use crate::{DiskFile, File, FileType, Image, Kind, MOST_IMAGE_BYTES, Tape};

/// The format that these bytes declare, by a signature or by a layout that nothing else has.
fn declared(bytes: &[u8]) -> Option<Format> {
    Some(match bytes {
        _ if bytes.starts_with(tzx::SIGNATURE) => Format::Tzx,
        _ if bytes.starts_with(csw::SIGNATURE) => Format::Csw,
        _ if bytes.starts_with(snapshot::SZX_SIGNATURE) && !is_text(bytes) => Format::Szx,
        _ if bytes.starts_with(vic20::TAP_SIGNATURE) => Format::Vic20Tap,
        _ if bytes.starts_with(vic20::P00_SIGNATURE) => Format::P00,
        _ if bytes.starts_with(b"C64") && bytes.iter().take(64).any(|&byte| byte == 0) => {
            Format::T64
        }
        _ if d64::is_d64(bytes) => Format::D64,
        _ if dsk::is_dsk(bytes) => Format::Dsk,
        _ if coco::is_cas(bytes) => Format::Cas,
        _ => return None,
    })
}

/// The formats that these bytes are taken for under any name, if they read with no damage.
fn suggested(bytes: &[u8]) -> impl Iterator<Item = Format> {
    let hints = [
        (Format::SpectrumTap, true),
        (Format::P, sinclair::starts_as_p(bytes)),
        (Format::P81, sinclair::starts_as_p81(bytes)),
        (Format::TokenisedBas, true),
        (Format::Bin, true),
        (Format::Prg, vic20::starts_as_prg(bytes)),
        (Format::Sna, bytes.len() == snapshot::SNA_BYTES),
        (Format::Vic20Cartridge, cartridge::starts_itself(bytes)),
    ];
    hints.into_iter().filter(|hint| hint.1).map(|hint| hint.0)
}

/// Whether nearly any bytes read as this format, so that it gets the last turn.
fn takes_anything(format: Format) -> bool {
    matches!(format, Format::P | Format::P81 | Format::Prg)
        || format.info().holds == Holds::Cartridge
}

fn read_as(format: Format, name: &str, bytes: &[u8]) -> Result<Image> {
    let (stem, extension) = split_name(name);
    let image = match format {
        Format::P => sinclair::read_p(stem, bytes).map(Image::Tape),
        Format::P81 => sinclair::read_p81(bytes).map(Image::Tape),
        Format::SpectrumTap => Ok(Image::Tape(sinclair::read_tap(bytes))),
        Format::Cas => Ok(Image::Tape(coco::read_cas(bytes))),
        Format::TokenisedBas => coco::read_tokenised(stem, bytes).map(Image::Tape),
        Format::Prg => vic20::read_prg(stem, bytes),
        Format::P00 => vic20::read_p00(bytes),
        Format::T64 => vic20::read_t64(bytes).map(Image::Tape),
        Format::Vic20Tap => vic20::read_tap(bytes).map(Image::Tape),
        Format::Tzx => tzx::read(bytes).map(Image::Tape),
        Format::Csw => csw::read(bytes).map(Image::Tape),
        Format::D64 => d64::read(bytes).map(Image::Disk),
        Format::Dsk => dsk::read(bytes).map(Image::Disk),
        Format::Bin => coco::read_binary(bytes),
        Format::CocoCartridge if !cartridge::starts_itself(bytes) => cartridge::read_coco(bytes),
        Format::CocoCartridge | Format::Vic20Cartridge => cartridge::read_vic20(extension, bytes),
        Format::Sna => snapshot::read_sna(bytes),
        Format::Z80 => snapshot::read_z80(bytes),
        Format::Szx => snapshot::read_szx(bytes),
        Format::Wav | Format::Flac | Format::Mp3 | Format::Typein | Format::Zip => fail(format!(
            "at offset 0: it does not start as a {} does",
            format.info().name
        )),
        Format::Listing => {
            fail("this is neither text nor an image in any format that typein knows")
        }
    }?;
    if let Image::Tape(tape) = &image {
        tape.check_is_usable()?;
    }
    Ok(image)
}

/// Whether these bytes could be a document, in any usual encoding.
fn is_text(bytes: &[u8]) -> bool {
    // Every other byte of UTF-16 is mostly zero, which no image's are.
    let is_wide = |first: usize| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .take(32)
            .all(|&byte| byte == 0)
    };
    let is_wide = bytes.len() >= 8 && is_wide(0) != is_wide(1);
    let is_plain =
        |byte: &u8| *byte >= 32 || *byte == 0 && is_wide || b"\t\n\r\x0B\x0C\x1B".contains(byte);
    // Zeros may pad its end, and even a short one may hold a stray code or two.
    const STRAY_CODES: usize = 2;
    let length = bytes
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(bytes.len(), |last| last + 1);
    let before_ctrl_z = bytes
        .iter()
        .take(length.min(4096))
        .take_while(|&&byte| byte != 0x1A);
    let odd = before_ctrl_z.clone().filter(|byte| !is_plain(byte)).count();
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || odd.saturating_sub(STRAY_CODES) * 100 <= before_ctrl_z.count()
            && !bytes.starts_with(&[0x1A])
}

/// Reads the file called `name`; `None` if it is text. The content decides the format, and the
/// extension only settles doubts, such as which error a damaged file gets.
///
/// An image that is only partly damaged is read: see [`Image::warnings`].
pub fn read(name: &str, bytes: &[u8]) -> Result<Option<Image>> {
    if bytes.len() > MOST_IMAGE_BYTES {
        return fail("the file is bigger than the limit of 16 MiB");
    }
    if let Some(format) = declared(bytes) {
        return read_as(format, name, bytes).map(Some);
    }
    let named = Format::named(name).unwrap_or(Format::Listing);
    let may_be_text = matches!(named, Format::Listing | Format::TokenisedBas | Format::Zip);
    if may_be_text && is_text(bytes) && !coco::is_tokenised(bytes) {
        return Ok(None);
    }
    let is_sound = |image: &Image| image.warnings().is_empty();
    let by_name = read_as(named, name, bytes);
    if by_name.as_ref().is_ok_and(is_sound) && !takes_anything(named) {
        return by_name.map(Some);
    }
    suggested(bytes)
        .find_map(|format| read_as(format, name, bytes).ok().filter(is_sound))
        .map_or(by_name, Ok)
        .map(Some)
}

/// The program in a file of a disk; `None` if the file is data.
pub fn read_disk_file(model: Model, file: &DiskFile) -> Option<Result<Image>> {
    let name = file.title();
    Some(match (model, file.file_type) {
        (Model::Vic20, FileType::Program) => vic20::read_prg(&name, &file.bytes),
        (_, FileType::Code) => coco::read_binary(&file.bytes),
        (_, FileType::Program) if coco::is_tokenised(&file.bytes) => {
            read_as(Format::TokenisedBas, &name, &file.bytes)
        }
        (_, FileType::Program) => {
            let listing = File {
                kind: Kind::Listing,
                ..File::program(split_name(&name).0, 0, None, file.bytes.to_vec())
            };
            Ok(Image::Tape(Tape::of_files(model, &[listing])))
        }
        _ => return None,
    })
}
