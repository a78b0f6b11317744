//! Where the VIC-20's BASIC lives with each expansion, and which one a program needs.

use std::ops::Range;

use typein_basic::Program;
use typein_media::{File, Kind};
use typein_model::{Model, Ram};

use super::addresses::SYS;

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

/// Whether a file's lines fit where it was saved. The machine code behind them cannot be moved, so
/// it may run on into the screen.
fn stays_in_place(ram: Ram, file: &File) -> bool {
    let lines_fit = |(_, code): (_, &[u8])| file.bytes.len() - code.len() <= room(ram).len();
    file.address == room(ram).start
        && Program::from_bytes(Model::Vic20, &file.bytes).is_ok_and(lines_fit)
}

/// Whether the program does nothing but call machine code.
fn is_starter(file: &File) -> bool {
    Program::from_bytes(Model::Vic20, &file.bytes).is_ok_and(|(program, _)| {
        matches!(&program.lines[..], [line] if line.bytes.trim_ascii_start().starts_with(&[SYS]))
    })
}

pub fn excess(ram: Ram, file: &File) -> usize {
    match file.kind {
        Kind::Program { .. } if stays_in_place(ram, file) => {
            let top = room(ram).end.max(BUILT_IN_END);
            (usize::from(file.address) + file.bytes.len()).saturating_sub(top.into())
        }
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

/// A program's address tells what it was saved with. Machine code may unpack itself to any size,
/// so it gets the most RAM that leaves BASIC and the screen in the same place.
pub fn for_file(file: &File) -> Ram {
    let mut fitting = sizes().filter(|&ram| room(ram).start == file.address);
    let chosen = if is_starter(file) {
        fitting.next_back()
    } else {
        fitting.next()
    };
    chosen.unwrap_or(Ram(0))
}

pub fn for_listing(bytes: usize) -> Ram {
    let fitting = sizes().find(|&ram| room(ram).len() >= bytes);
    fitting.or(sizes().next_back()).unwrap_or(Ram(0))
}
