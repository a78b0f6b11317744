//! Other emulators' snapshots of a 16K or 48K Spectrum: `.sna`, `.z80` and `.szx`.

use std::io::Read;

use flate2::read::ZlibDecoder;

use crate::error::{Reader, Result};
use crate::{Image, SpectrumSnapshot};

const RAM_BYTES: usize = 0xC000;
const PAGE_BYTES: usize = 0x4000;
const FRAME_TICKS: u32 = 69_888;
pub const SNA_BYTES: usize = 27 + RAM_BYTES;
pub const SZX_SIGNATURE: &[u8] = b"ZXST";
/// What a 16K machine reads where it has no RAM.
const NO_RAM: u8 = 0xFF;
const IS_128K: &str = "the snapshot is of a 128K Spectrum, and typein has only the 48K Spectrum";
const IS_OTHER: &str = "the snapshot is not of a 48K Spectrum";

pub fn read_sna(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the snapshot");
    let (header, ram) = (reader.take(27)?, reader.take(RAM_BYTES)?);
    match reader.rest().len() {
        0 => {}
        more if more % PAGE_BYTES == 4 => return reader.fail(IS_128K),
        _ => return reader.fail("it is too long for a 48K Spectrum"),
    }
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let Some(&pc) = usize::from(word(23))
        .checked_sub(PAGE_BYTES)
        .and_then(|top| ram[top..].first_chunk())
    else {
        return Reader::new(bytes, "the header").fail("the stack, which holds PC, is not in RAM");
    };
    let enabled = header[19] & 4 != 0;
    Ok(Image::Snapshot(Box::new(SpectrumSnapshot {
        main: [21, 13, 11, 9].map(word),
        alternates: [7, 5, 3, 1].map(word),
        ix: word(17),
        iy: word(15),
        sp: word(23).wrapping_add(2),
        pc: u16::from_le_bytes(pc),
        i: header[0],
        r: header[20],
        iff1: enabled,
        iff2: enabled,
        interrupt_mode: header[25].min(2),
        border: header[26] & 7,
        frame_tick: 0,
        ram: ram.to_vec(),
    })))
}

pub fn read_z80(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the header");
    let header = reader.take(30)?;
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let flags = if header[12] == 0xFF { 1 } else { header[12] };
    reader.part = "the memory".into();
    let rest = match word(6) {
        0 => read_pages(&mut reader)?,
        pc => SpectrumSnapshot {
            pc,
            ram: match flags & 0x20 {
                0 => reader.take(RAM_BYTES)?.to_vec(),
                _ => expand(&mut reader, RAM_BYTES)?,
            },
            ..SpectrumSnapshot::default()
        },
    };
    Ok(Image::Snapshot(Box::new(SpectrumSnapshot {
        main: [word(0).swap_bytes(), word(2), word(13), word(4)],
        alternates: [word(21).swap_bytes(), word(15), word(17), word(19)],
        ix: word(25),
        iy: word(23),
        sp: word(8),
        i: header[10],
        r: header[11] & 0x7F | flags << 7,
        iff1: header[27] != 0,
        iff2: header[28] != 0,
        interrupt_mode: (header[29] & 3).min(2),
        border: flags >> 1 & 7,
        ..rest
    })))
}

/// Versions 2 and 3: a second header, then pages in any order.
fn read_pages(reader: &mut Reader) -> Result<SpectrumSnapshot> {
    reader.part = "the second header".into();
    let header = reader.counted(2)?;
    let is_version_3 = header.len() > 25;
    let (pc, is_16k) = match *header {
        [low, high, 0 | 1, _, _, flags, ..] => ([low, high], flags >= 0x80),
        [low, high, 3, _, _, flags, ..] if is_version_3 => ([low, high], flags >= 0x80),
        [_, _, 3..=13, ..] => return reader.fail(IS_128K),
        _ => return reader.fail(IS_OTHER),
    };
    // A count of quarters of a frame, and of the T-states that are left in this one.
    let frame_tick = match header.get(23..26) {
        Some(&[low, high, quarter]) => {
            let end = ((u32::from(quarter) + 1) % 4 + 1) * (FRAME_TICKS / 4);
            end.saturating_sub(u32::from(u16::from_le_bytes([low, high])) + 1)
        }
        _ => 0,
    };
    let upper = vec![NO_RAM; if is_16k { PAGE_BYTES } else { 0 }];
    let mut pages = [Vec::new(), upper.clone(), upper];
    for number in 1.. {
        if pages.iter().all(|page| !page.is_empty()) && (!is_16k || reader.rest().is_empty()) {
            break;
        }
        reader.part = format!("block {number}");
        let length = reader.number(2)?;
        let id = reader.byte()?;
        let start = reader.offset;
        let page = if length == 0xFFFF {
            reader.take(PAGE_BYTES)?.to_vec()
        } else {
            expand(reader, PAGE_BYTES)?
        };
        if length != 0xFFFF && reader.offset != start + length {
            return reader.fail("its length does not match its contents");
        }
        if let Some(index) = [8, 4, 5].iter().position(|own| *own == id) {
            pages[index] = page;
        }
    }
    Ok(SpectrumSnapshot {
        pc: u16::from_le_bytes(pc),
        frame_tick,
        ram: pages.concat(),
        ..SpectrumSnapshot::default()
    })
}

/// `ED ED count byte` is a run.
fn expand(reader: &mut Reader, size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size);
    while bytes.len() < size {
        if bytes.len() + 1 < size && reader.rest().starts_with(&[0xED, 0xED]) {
            let run = reader.take(4)?;
            bytes.resize(bytes.len() + usize::from(run[2]), run[3]);
        } else {
            bytes.push(reader.byte()?);
        }
    }
    if bytes.len() == size {
        Ok(bytes)
    } else {
        reader.fail("a run overflows its page")
    }
}

/// A header, then chunks, each with four letters and a length.
pub fn read_szx(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the header");
    let header = reader.take(8)?;
    let upper = match header[6] {
        _ if !header.starts_with(SZX_SIGNATURE) => return reader.fail("this is not an SZX file"),
        0 => vec![NO_RAM; PAGE_BYTES],
        1 | 15 => Vec::new(),
        2..=7 | 10 | 13 | 14 | 16 => return reader.fail(IS_128K),
        _ => return reader.fail(IS_OTHER),
    };
    let mut pages = [Vec::new(), upper.clone(), upper];
    let mut registers = None;
    let mut border = 0;
    while !reader.rest().is_empty() {
        let id = reader.take(4)?;
        reader.part = format!("the block {}", id.escape_ascii());
        match (id, reader.counted(4)?) {
            (b"Z80R", body) if body.len() >= 33 => registers = Some(szx_registers(body)),
            (b"SPCR", [colour, ..]) => border = colour & 7,
            (b"RAMP", [flags, _, id, data @ ..]) => {
                let Some(index) = [5, 2, 0].iter().position(|own| own == id) else {
                    continue;
                };
                pages[index] = if flags & 1 == 0 {
                    data.to_vec()
                } else {
                    inflated_page(data)
                };
                if pages[index].len() != PAGE_BYTES {
                    return reader.fail("it does not hold 16K of memory");
                }
            }
            _ => {}
        }
    }
    let ram = pages.concat();
    match registers {
        Some(registers) if ram.len() == RAM_BYTES => {
            Ok(Image::Snapshot(Box::new(SpectrumSnapshot {
                border,
                ram,
                ..registers
            })))
        }
        _ => reader.fail("the file ends without its registers or all of its memory"),
    }
}

/// Nothing, if the data is damaged.
fn inflated_page(data: &[u8]) -> Vec<u8> {
    let mut page = Vec::new();
    let read = ZlibDecoder::new(data)
        .take(PAGE_BYTES as u64 + 1)
        .read_to_end(&mut page);
    read.map(|_| page).unwrap_or_default()
}

fn szx_registers(body: &[u8]) -> SpectrumSnapshot {
    let word = |index: usize| u16::from_le_bytes([body[2 * index], body[2 * index + 1]]);
    SpectrumSnapshot {
        main: [0, 1, 2, 3].map(word),
        alternates: [4, 5, 6, 7].map(word),
        ix: word(8),
        iy: word(9),
        sp: word(10),
        pc: word(11),
        i: body[24],
        r: body[25],
        iff1: body[26] != 0,
        iff2: body[27] != 0,
        interrupt_mode: body[28].min(2),
        frame_tick: u32::from_le_bytes([body[29], body[30], body[31], body[32]]) % FRAME_TICKS,
        ..SpectrumSnapshot::default()
    }
}
