//! Cartridges of the VIC-20 and the CoCo.

use typein_model::Model;

use crate::error::{Reader, Result, fail};
use crate::{Image, Segment};

const VIC20_AUTOSTART: &[u8] = b"A0\xC3\xC2\xCD";
const VICE_SIGNATURE: &[u8] = b"VIC20 CARTRIDGE ";
const BLOCK: usize = 0x2000;
/// The pages at which the files of a VIC-20 cartridge begin, as their names give them.
const PAGES: [&str; 6] = ["a0", "b0", "20", "40", "60", "70"];

pub fn starts_itself(bytes: &[u8]) -> bool {
    bytes.get(4..9) == Some(VIC20_AUTOSTART) || bytes.starts_with(VICE_SIGNATURE)
}

pub fn read_coco(bytes: &[u8]) -> Result<Image> {
    if !(1..=0x4000).contains(&bytes.len()) {
        return fail(format!(
            "at offset 0: a CoCo cartridge holds up to 16384 bytes, but this has {}",
            bytes.len()
        ));
    }
    let visible = bytes[..bytes.len().min(0x3F00)].to_vec();
    Ok(Image::Cartridge(Model::Coco, vec![(0xC000, visible)]))
}

/// `page` is the hexadecimal page that the file's name gives, if it gives one.
pub fn read_vic20(page: &str, bytes: &[u8]) -> Result<Image> {
    vic20_segments(page, bytes).map(|segments| Image::Cartridge(Model::Vic20, segments))
}

fn vic20_segments(page: &str, bytes: &[u8]) -> Result<Vec<Segment>> {
    if bytes.starts_with(VICE_SIGNATURE) {
        return read_vice(bytes);
    }
    // Dumps come bare, or behind a load address.
    let (address, rom) = match bytes {
        [low, high, rom @ ..] if rom.len() % 256 == 0 => ([*low, *high], rom),
        _ => ([0, u8::from_str_radix(page, 16).unwrap_or(0xA0)], bytes),
    };
    Ok(vec![segment(u16::from_le_bytes(address), rom)?])
}

fn segment(address: u16, rom: &[u8]) -> Result<Segment> {
    let end = usize::from(address) + rom.len();
    let fits = address >= 0x2000 && end <= 4 * BLOCK || address >= 0xA000 && end <= 6 * BLOCK;
    if fits && !rom.is_empty() {
        return Ok((address, rom.to_vec()));
    }
    fail(format!(
        "at offset 0: {} bytes at ${address:04X} do not fit the VIC-20's cartridge blocks",
        rom.len()
    ))
}

/// VICE's `.crt`: a header, then a packet for each chip.
fn read_vice(bytes: &[u8]) -> Result<Vec<Segment>> {
    let mut reader = Reader::new(bytes, "the header");
    reader.take(22)?;
    if reader.big_word()? != 0 {
        return reader.fail("the cartridge switches banks, which typein does not model");
    }
    reader.take(40)?;
    let mut segments = Vec::new();
    while segments.is_empty() || !reader.rest().is_empty() {
        reader.part = format!("block {}", segments.len() + 1);
        reader.take(12)?;
        let address = reader.big_word()?;
        let size = reader.big_word()?;
        segments.push(segment(address, reader.take(size.into())?)?);
    }
    Ok(segments)
}

/// A name such as `game-a000.prg` or `Game.60`: what is left without its address, and the page.
fn split_address(name: &str) -> Option<(String, &'static str)> {
    let name = name.to_lowercase();
    let places = PAGES.into_iter().flat_map(|page| {
        let found = name.match_indices(page).map(|(at, _)| at);
        found.map(move |at| (at, page))
    });
    let split = |(at, page): (usize, &'static str)| {
        let (before, after) = (&name[..at], &name[at + page.len()..]);
        let is_apart = after.starts_with("00") || !before.ends_with(char::is_alphanumeric);
        let after = after.strip_prefix("00").unwrap_or(after);
        let is_address = is_apart && !after.starts_with(char::is_alphanumeric);
        is_address.then(|| (at, format!("{before}\0{after}"), page))
    };
    let (_, key, page) = places.filter_map(split).max()?;
    Some((key, page))
}

/// What the names of a VIC-20 cartridge's files have in common, if `name` could be one of them.
pub fn half_key(name: &str) -> Option<String> {
    let (_, extension) = super::table::split_name(name);
    let is_for_vic20 = PAGES
        .iter()
        .chain(&["prg", "crt", "rom", "bin"])
        .any(|own| own.eq_ignore_ascii_case(extension));
    split_address(name)
        .filter(|_| is_for_vic20)
        .map(|(key, _)| key)
}

/// The VIC-20 cartridge that these named files make up, if they do: one starts it, and none
/// overlap.
pub fn join_halves(files: &[(String, Vec<u8>)]) -> Option<Image> {
    let mut segments = Vec::new();
    for (name, bytes) in files {
        segments.extend(vic20_segments(split_address(name)?.1, bytes).ok()?);
    }
    segments.sort();
    let are_apart = segments
        .windows(2)
        .all(|pair| usize::from(pair[0].0) + pair[0].1.len() <= pair[1].0.into());
    let starts = |(address, rom): &Segment| *address == 0xA000 && starts_itself(rom);
    (are_apart && segments.iter().any(starts)).then_some(Image::Cartridge(Model::Vic20, segments))
}
