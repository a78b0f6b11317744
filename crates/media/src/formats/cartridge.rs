//! Cartridges of the VIC-20 and the CoCo.

use super::Image;
use crate::error::{Reader, Result, fail};
use typein_model::Model;

const VIC20_AUTOSTART: &[u8] = b"A0\xC3\xC2\xCD";
const VICE_SIGNATURE: &[u8] = b"VIC20 CARTRIDGE ";
const BLOCK: usize = 0x2000;

pub fn starts_itself(bytes: &[u8]) -> bool {
    bytes.get(4..9) == Some(VIC20_AUTOSTART) || bytes.starts_with(VICE_SIGNATURE)
}

pub fn read(extension: &str, bytes: &[u8]) -> Result<Image> {
    if bytes.starts_with(VICE_SIGNATURE) {
        return read_vice(bytes);
    }
    if matches!(extension, "ccc" | "rom") && !starts_itself(bytes) {
        return match bytes.len() {
            1..=0x4000 => Ok(Image::Cartridge(
                Model::Coco,
                vec![(0xC000, bytes[..bytes.len().min(0x3F00)].to_vec())],
            )),
            length => fail(format!(
                "at offset 0: a CoCo cartridge holds up to 16384 bytes, but this has {length}"
            )),
        };
    }
    // Dumps come bare, with their address in the extension, or behind a load address.
    let (address, rom) = match bytes {
        [low, high, rom @ ..] if rom.len() % 256 == 0 => (u16::from_le_bytes([*low, *high]), rom),
        _ => (
            u8::from_str_radix(extension, 16).map_or(0xA000, |page| u16::from(page) << 8),
            bytes,
        ),
    };
    segment(address, rom).map(|segment| Image::Cartridge(Model::Vic20, vec![segment]))
}

fn segment(address: u16, rom: &[u8]) -> Result<super::Segment> {
    let end = usize::from(address) + rom.len();
    if !rom.is_empty()
        && (address >= 0x2000 && end <= 4 * BLOCK || address >= 0xA000 && end <= 6 * BLOCK)
    {
        return Ok((address, rom.to_vec()));
    }
    fail(format!(
        "at offset 0: {} bytes at ${address:04X} do not fit the VIC-20's cartridge blocks",
        rom.len()
    ))
}

/// VICE's `.crt`: a header, then a packet for each chip.
fn read_vice(bytes: &[u8]) -> Result<Image> {
    let (mut reader, mut segments) = (Reader::new(bytes, "the header"), Vec::new());
    let (_, hardware, _) = (reader.take(22)?, reader.big_word()?, reader.take(40)?);
    if hardware != 0 {
        return reader.fail("the cartridge switches banks, which typein does not model");
    }
    while segments.is_empty() || !reader.rest().is_empty() {
        reader.part = format!("block {}", segments.len() + 1);
        let (_, address, size) = (reader.take(12)?, reader.big_word()?, reader.big_word()?);
        segments.push(segment(address, reader.take(size.into())?)?);
    }
    Ok(Image::Cartridge(Model::Vic20, segments))
}
