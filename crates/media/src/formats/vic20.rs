//! The VIC-20's `.prg`, `.p00`, `.tap` and `.t64`.

use typein_model::Model;

use super::cartridge;
use crate::encodings::name_of;
use crate::encodings::vic20::file_at;
use crate::error::{Reader, Result, fail};
use crate::lines::{before_cut, whole_lines};
use crate::{File, Image, Kind, NANOSECONDS_PER_SECOND, Signal, Tape};

pub const TAP_SIGNATURE: &[u8] = b"C64-TAPE-RAW";
pub const P00_SIGNATURE: &[u8] = b"C64File\0";
/// A `.tap` counts CPU cycles: PAL's, or NTSC's.
const CYCLES_PER_SECOND: [u64; 2] = [1_108_405, 1_022_727];
const VERSION_1_VIC20_NTSC: [u8; 4] = [1, 1, 1, 0];
const CARTRIDGE: u16 = 0xA000;

/// Whether it starts like BASIC saved from one of the usual addresses, or like a cartridge.
pub fn starts_as_prg(bytes: &[u8]) -> bool {
    let [1, page @ (0x04 | 0x08 | 0x10 | 0x12), _, link, ..] = bytes else {
        return false;
    };
    link.wrapping_sub(*page) < 2
        || bytes.starts_with(&CARTRIDGE.to_le_bytes()) && cartridge::starts_itself(&bytes[2..])
}

/// Whether a program stops before its end mark. A line that starts machine code may have none, and
/// then the code that follows it is no line: the link in it does not point just past the file.
fn is_cut(program: &File) -> bool {
    let end = whole_lines(Model::Vic20, &program.bytes)
        .last()
        .map_or(0, |line| line.end);
    let file_end = usize::from(program.address) + program.bytes.len();
    match program.bytes[end..] {
        [] | [_] => true,
        [_, 0, ..] => false,
        [low, high, ..] => {
            usize::from(u16::from_le_bytes([low, high])).wrapping_sub(file_end) < 256
        }
    }
}

pub fn read_prg(name: &str, bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the program");
    let address = reader.word()?;
    let bytes = reader.rest();
    if bytes.is_empty() || usize::from(address) + bytes.len() > 0xFFFF {
        return reader.fail(format!(
            "{} bytes cannot be loaded at {address}",
            bytes.len()
        ));
    }
    if address == CARTRIDGE {
        return cartridge::read_vic20("a0", bytes);
    }
    let file = file_at(name, address, bytes);
    if file.kind == Kind::Code || !is_cut(&file) {
        return Ok(Image::Tape(Tape::of_files(Model::Vic20, &[file])));
    }
    let Some((lines, warning)) = before_cut(Model::Vic20, &file.bytes) else {
        return reader.fail("it is cut short before the end of its first line");
    };
    let whole = file_at(name, file.address, &[lines, &[0, 0]].concat());
    Ok(Image::Tape(
        Tape::of_files(Model::Vic20, &[whole]).with_damage([warning]),
    ))
}

/// A `.prg` behind its full name.
pub fn read_p00(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the header");
    if reader.take(P00_SIGNATURE.len())? != P00_SIGNATURE {
        return reader.fail("this is not a PC64 file");
    }
    let name = name_of(reader.take(18)?);
    read_prg(&name, reader.rest())
}

pub fn write_prg(file: &File) -> Vec<u8> {
    [&file.address.to_le_bytes()[..], &file.bytes].concat()
}

/// The length in the header is often wrong, so the pulses run to the end of the file.
pub fn read_tap(bytes: &[u8]) -> Result<Tape> {
    let mut reader = Reader::new(bytes, "the header");
    let header = reader.take(20)?;
    let version = header[12];
    if version > 1 {
        return reader.fail(format!("version {version} is for the C16, not the VIC-20"));
    }
    let cycles_per_second = CYCLES_PER_SECOND[usize::from(header[14] == 1)];
    let mut signal = Signal::default();
    while let Ok(eighths) = reader.byte() {
        let cycles = match eighths {
            0 if version == 0 => 20_000,
            0 => reader.number(3).unwrap_or(0) as u64,
            _ => 8 * u64::from(eighths),
        };
        signal.wave(cycles * NANOSECONDS_PER_SECOND / cycles_per_second);
    }
    let tape = Tape::of_signal(Model::Vic20, signal)?;
    if tape.blocks.is_empty() {
        return reader.fail("no block is there");
    }
    Ok(tape)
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

/// A slot in a `.t64`'s directory.
struct Slot {
    start: u16,
    end: u16,
    offset: usize,
    name: String,
}

impl Slot {
    /// End addresses are often wrong, so a file ends where the next begins. Only the last may end
    /// sooner, as padding may follow it.
    fn file(&self, bytes: &[u8], next: Option<usize>) -> Result<File> {
        const FAMOUS_WRONG_END: u16 = 0xC3C6;
        let Self {
            start,
            end,
            offset,
            name,
        } = self;
        let room = next
            .unwrap_or(usize::MAX)
            .min(bytes.len())
            .saturating_sub(*offset);
        let length = match end.checked_sub(*start) {
            Some(stated @ 1..) if next.is_none() && *end != FAMOUS_WRONG_END => {
                room.min(stated.into())
            }
            _ => room,
        };
        if !(1..=usize::from(!start)).contains(&length) {
            return fail(format!(
                "\"{name}\", at offset {offset}: its bytes are not in the file"
            ));
        }
        Ok(file_at(name, *start, &bytes[*offset..][..length]))
    }
}

pub fn read_t64(bytes: &[u8]) -> Result<Tape> {
    let mut reader = Reader::new(bytes, "the header");
    let header = reader.take(64)?;
    let mut slots = Vec::new();
    for number in 1..=u16::from_le_bytes([header[34], header[35]]).max(1) {
        reader.part = format!("directory slot {number}");
        let entry = reader.take(32)?;
        let word = |at: usize| u16::from_le_bytes([entry[at], entry[at + 1]]);
        if entry[0] == 1 && slots.len() < 256 {
            slots.push(Slot {
                start: word(2),
                end: word(4),
                offset: usize::from(word(10)) << 16 | usize::from(word(8)),
                name: name_of(&entry[16..]),
            });
        }
    }
    let mut files = Vec::new();
    let mut damage = Vec::new();
    for slot in &slots {
        let offsets = slots.iter().map(|other| other.offset);
        match slot.file(bytes, offsets.filter(|other| *other > slot.offset).min()) {
            Ok(file) => files.push(file),
            Err(error) => damage.push(error.0),
        }
    }
    Ok(Tape::of_files(Model::Vic20, &files).with_damage(damage))
}
