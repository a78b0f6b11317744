//! The VIC-20's `.prg`, `.tap` and `.t64`.

use super::Image;
use crate::encodings::name_of;
use crate::encodings::vic20::kind_at;
use crate::error::{Reader, Result, fail};
use crate::{File, NANOSECONDS_PER_SECOND, Signal, Tape};
use typein_model::Model;

pub const TAP_SIGNATURE: &[u8] = b"C64-TAPE-RAW";
/// A `.tap` counts CPU cycles: PAL's, or NTSC's.
const CYCLES_PER_SECOND: [u64; 2] = [1_108_405, 1_022_727];
const VERSION_1_VIC20_NTSC: [u8; 4] = [1, 1, 1, 0];
const CARTRIDGE: u16 = 0xA000;

/// Whether it starts like BASIC saved from one of the usual addresses, or like a cartridge.
pub fn starts_as_prg(bytes: &[u8]) -> bool {
    matches!(bytes, [1, page @ (0x04 | 0x08 | 0x10 | 0x12), _, link, ..] if link.wrapping_sub(*page) < 2)
        || bytes.starts_with(&CARTRIDGE.to_le_bytes())
            && super::cartridge::starts_itself(&bytes[2..])
}

fn file(name: &str, address: u16, bytes: &[u8]) -> File {
    File {
        kind: kind_at(address, bytes.len()),
        ..File::program(name, address, None, bytes.to_vec())
    }
}

pub fn read_prg(name: &str, bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the program");
    let (address, bytes) = (reader.word()?, reader.rest());
    if bytes.is_empty() || usize::from(address) + bytes.len() > 0xFFFF {
        return reader.fail(format!(
            "{} bytes cannot be loaded at {address}",
            bytes.len()
        ));
    }
    if address == CARTRIDGE {
        return super::cartridge::read("a0", bytes);
    }
    Ok(Image::Tape(Tape::of_files(
        Model::Vic20,
        &[file(name, address, bytes)],
    )))
}

pub fn write_prg(file: &File) -> Vec<u8> {
    [&file.address.to_le_bytes()[..], &file.bytes].concat()
}

pub fn read_tap(bytes: &[u8]) -> Result<Tape> {
    let mut reader = Reader::new(bytes, "the header");
    let (_, version, _machine, video, _) = (
        reader.take(12)?,
        reader.byte()?,
        reader.byte()?,
        reader.byte()?,
        reader.byte()?,
    );
    if version > 1 {
        return reader.fail(format!("version {version} is for the C16, not the VIC-20"));
    }
    let length = reader.number(4)?;
    reader.part = "the pulses".into();
    reader.take(length)?;
    let mut pulses = Reader::new(&bytes[..reader.offset], "the pulses");
    let mut signal = Signal::default();
    pulses.offset = 20;
    while !pulses.rest().is_empty() {
        let cycles = match pulses.byte()? {
            0 if version == 0 => 20_000,
            0 => pulses.number(3)? as u64,
            eighths => 8 * u64::from(eighths),
        };
        signal.wave(cycles * NANOSECONDS_PER_SECOND / CYCLES_PER_SECOND[usize::from(video == 1)]);
    }
    let tape = Tape::of_signal(Model::Vic20, signal)?;
    if tape.blocks.is_empty() {
        pulses.fail("no block is there")
    } else {
        Ok(tape)
    }
}

pub fn write_tap(signal: &Signal) -> Vec<u8> {
    let mut pulses = Vec::new();
    for wave in signal.pulses.chunks(2) {
        let cycles = wave.iter().map(|&half| u64::from(half)).sum::<u64>() * CYCLES_PER_SECOND[1]
            / NANOSECONDS_PER_SECOND;
        match u8::try_from((cycles + 4) / 8) {
            Ok(0) => {}
            Ok(eighths) => pulses.push(eighths),
            Err(_) => pulses.extend(((cycles as u32) << 8).to_le_bytes()),
        }
    }
    [
        TAP_SIGNATURE,
        &VERSION_1_VIC20_NTSC,
        &(pulses.len() as u32).to_le_bytes(),
        &pulses,
    ]
    .concat()
}

/// The count of used slots and the end addresses are often wrong, so each file ends where the next begins if
/// that is sooner.
pub fn read_t64(bytes: &[u8]) -> Result<Tape> {
    const FAMOUS_WRONG_END: u16 = 0xC3C6;
    let mut reader = Reader::new(bytes, "the header");
    let (_, slots, _) = (reader.take(34)?, reader.word()?, reader.take(28)?);
    let mut entries = Vec::new();
    for slot in 1..=slots.max(1) {
        reader.part = format!("directory slot {slot}");
        let (kind, _, start, end, _) = (
            reader.byte()?,
            reader.byte()?,
            reader.word()?,
            reader.word()?,
            reader.word()?,
        );
        let (offset, _, name) = (reader.number(4)?, reader.take(4)?, reader.take(16)?);
        if kind == 1 && entries.len() < 256 {
            entries.push((offset, start, end, name_of(name)));
        }
    }
    let read = |(offset, start, end, name): &(usize, u16, u16, String)| {
        let next = entries
            .iter()
            .map(|entry| entry.0)
            .filter(|other| other > offset)
            .min();
        let (room, stated) = (
            next.unwrap_or(bytes.len()).saturating_sub(*offset),
            usize::from(end.wrapping_sub(*start)),
        );
        let length = if *end == FAMOUS_WRONG_END || end <= start {
            room
        } else {
            stated.min(room)
        };
        match bytes.get(*offset..offset + length) {
            Some(data) if (1..=usize::from(!start)).contains(&length) => {
                Ok(file(name, *start, data))
            }
            _ => fail(format!(
                "\"{name}\", at offset {offset}: its bytes are not in the file"
            )),
        }
    };
    let files = entries.iter().map(read).collect::<Result<Vec<_>>>()?;
    if files.is_empty() {
        reader.fail("the directory holds no file")
    } else {
        Ok(Tape::of_files(Model::Vic20, &files))
    }
}
