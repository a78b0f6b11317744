//! Where the VIC-20's BASIC lives with each expansion, and which one a program needs.

use std::ops::Range;

use typein_media::{File, Kind};
use typein_model::{Model, Ram};

const THREE_K: Range<u16> = 0x0400..0x1000;
const BUILT_IN_END: u16 = 0x2000;
const CHARACTER_ROM: u16 = 0x8000;

pub fn room(ram: Ram) -> Range<u16> {
    match ram.0 {
        0 => 0x1001..0x1E00,
        3 => 0x0401..0x1E00,
        kilobytes => 0x1201..BUILT_IN_END + u16::from(kilobytes.min(24)) * 1024,
    }
}

pub fn excess(ram: Ram, file: &File) -> usize {
    match file.kind {
        Kind::Program { .. } => file.bytes.len().saturating_sub(room(ram).len()),
        Kind::Code if file.address < CHARACTER_ROM => {
            let lacks_block = THREE_K.contains(&file.address) && ram.0 != 3;
            let top = if lacks_block {
                file.address
            } else {
                room(ram).end.max(BUILT_IN_END)
            };
            (usize::from(file.address) + file.bytes.len()).saturating_sub(top.into())
        }
        _ => 0,
    }
}

fn sizes() -> impl DoubleEndedIterator<Item = Ram> {
    Model::Vic20.ram_sizes().iter().copied()
}

/// A program's address tells what it was saved with.
pub fn for_file(file: &File) -> Ram {
    sizes()
        .find(|&ram| room(ram).start == file.address)
        .unwrap_or(Ram(0))
}

pub fn for_listing(bytes: usize) -> Ram {
    let fitting = sizes().find(|&ram| room(ram).len() >= bytes);
    fitting.or(sizes().next_back()).unwrap_or(Ram(0))
}
