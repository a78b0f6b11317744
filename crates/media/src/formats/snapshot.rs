//! Other emulators' snapshots of a 48K Spectrum: `.sna` and `.z80`.

use super::Image;
use crate::error::{Reader, Result};

const RAM_BYTES: usize = 0xC000;
const PAGE_BYTES: usize = 0x4000;
pub const SNA_BYTES: usize = 27 + RAM_BYTES;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpectrumSnapshot {
    /// AF, BC, DE and HL.
    pub main: [u16; 4],
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub iff1: bool,
    pub iff2: bool,
    pub interrupt_mode: u8,
    pub border: u8,
    /// From 16384 up.
    pub ram: Vec<u8>,
}

pub fn read_sna(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the snapshot");
    let (header, ram) = (reader.take(27)?, reader.take(RAM_BYTES)?);
    if !reader.rest().is_empty() {
        return reader.fail("it is too long for a 48K Spectrum");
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
        ram: ram.to_vec(),
    })))
}

pub fn read_z80(bytes: &[u8]) -> Result<Image> {
    let mut reader = Reader::new(bytes, "the header");
    let header = reader.take(30)?;
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let flags = if header[12] == 0xFF { 1 } else { header[12] };
    let (pc, ram) = match word(6) {
        0 => read_pages(&mut reader)?,
        pc => {
            reader.part = "the memory".into();
            (
                pc,
                if flags & 0x20 == 0 {
                    reader.take(RAM_BYTES)?.to_vec()
                } else {
                    expand(&mut reader, RAM_BYTES)?
                },
            )
        }
    };
    Ok(Image::Snapshot(Box::new(SpectrumSnapshot {
        main: [word(0).swap_bytes(), word(2), word(13), word(4)],
        alternates: [word(21).swap_bytes(), word(15), word(17), word(19)],
        ix: word(25),
        iy: word(23),
        sp: word(8),
        pc,
        i: header[10],
        r: header[11] & 0x7F | flags << 7,
        iff1: header[27] != 0,
        iff2: header[28] != 0,
        interrupt_mode: (header[29] & 3).min(2),
        border: flags >> 1 & 7,
        ram,
    })))
}

/// Versions 2 and 3: a second header, then pages in any order.
fn read_pages(reader: &mut Reader) -> Result<(u16, Vec<u8>)> {
    let pc = match reader.counted(2)? {
        [low, high, 0 | 1, ..] => [*low, *high],
        more @ [low, high, 3, ..] if more.len() > 23 => [*low, *high],
        _ => return reader.fail("the snapshot is not of a 48K Spectrum"),
    };
    let mut pages = [Vec::new(), Vec::new(), Vec::new()];
    for number in 1.. {
        if pages.iter().all(|page| !page.is_empty()) {
            break;
        }
        reader.part = format!("block {number}");
        let (length, id, start) = (reader.number(2)?, reader.byte()?, reader.offset);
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
    Ok((u16::from_le_bytes(pc), pages.concat()))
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
