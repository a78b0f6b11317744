//! The ZX81's tapes: one block holds the name and then memory, from the system variables up to the edit line.

use super::{Decoded, Encoding, Numbered};
use crate::error::{Result, fail};
use crate::signal::MILLISECOND;
use crate::{File, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    encode,
    decode,
};

pub const FIRST_SAVED: u16 = 16393;
const PROGRAM: u16 = 16509;
const D_FILE: u16 = 16396;
const E_LINE: u16 = 16404;
const NEWLINE: u8 = 0x76;
const NAME_CHARACTERS: &str =
    " \0\0\0\0\0\0\0\0\0\0\0£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_NAME: usize = 127;

/// In nanoseconds.
pub const PULSE: u64 = 150_000;
pub const BIT_GAP: u64 = 1_500_000;
pub const PULSES_PER_BIT: [usize; 2] = [4, 9];

/// The memory that a tape holds for a program that starts itself. A machine with under 3¼K keeps its
/// display file collapsed.
pub fn memory_image(program: &[u8], expanded: bool) -> Vec<u8> {
    let row = [vec![0; if expanded { 32 } else { 0 }], vec![NEWLINE]].concat();
    let mut image = [
        &[0; (PROGRAM - FIRST_SAVED) as usize],
        program,
        &[NEWLINE],
        &row.repeat(24),
        &[0x80],
    ]
    .concat();
    let (display, end) = (
        PROGRAM.wrapping_add(program.len() as u16),
        FIRST_SAVED.wrapping_add(image.len() as u16),
    );
    let variables = [
        (D_FILE, display),
        (16398, display.wrapping_add(1)), // DF_CC
        (16400, end.wrapping_sub(1)),     // VARS
        (E_LINE, end),
        (16406, PROGRAM - 1),    // CH_ADD
        (16410, end),            // STKBOT
        (16412, end),            // STKEND
        (16415, 16477),          // MEM
        (16418, 2),              // DF_SZ
        (16421, 0xFFFF),         // LAST_K
        (16423, 55 << 8 | 255),  // DEBOUNCE and MARGIN
        (16425, PROGRAM),        // NXTLIN
        (16436, 0xFFFF),         // FRAMES
        (16440, 188),            // PR_CC
        (16441, 24 << 8 | 33),   // S_POSN
        (16443, 64),             // CDFLAG
        (16476, NEWLINE.into()), // the printer buffer's end
    ];
    for (address, value) in variables {
        image[usize::from(address - FIRST_SAVED)..][..2].copy_from_slice(&value.to_le_bytes());
    }
    image
}

/// The offset in an image that a system variable points at.
fn pointer(image: &[u8], variable: u16) -> Option<usize> {
    let bytes = image
        .get(usize::from(variable - FIRST_SAVED)..)?
        .first_chunk()?;
    u16::from_le_bytes(*bytes)
        .checked_sub(FIRST_SAVED)
        .map(usize::from)
}

/// The program's lines within a memory image.
pub fn program_area(image: &[u8]) -> &[u8] {
    pointer(image, D_FILE)
        .and_then(|end| image.get(usize::from(PROGRAM - FIRST_SAVED)..end))
        .unwrap_or_default()
}

/// The length that an image's own system variables give it, if they make sense.
pub fn stated_length(image: &[u8]) -> Option<usize> {
    let (display, end) = (pointer(image, D_FILE)?, pointer(image, E_LINE)?);
    (image[0] <= 1 && usize::from(PROGRAM - FIRST_SAVED) <= display && display < end).then_some(end)
}

/// The name, and what follows it.
pub fn split_name(block: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(
        block.split_at(
            block
                .iter()
                .take(LONGEST_NAME)
                .position(|&code| code >= 0x80)?
                + 1,
        ),
    )
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    let code = |c: char| {
        NAME_CHARACTERS
            .chars()
            .position(|own| own == c.to_ascii_uppercase())
            .unwrap_or(0) as u8
    };
    let mut name: Vec<u8> = file.name.chars().take(LONGEST_NAME).map(code).collect();
    let last = name.pop().unwrap_or(code('A'));
    vec![[&name[..], &[last | 0x80], &file.bytes].concat()]
}

fn files_of(blocks: &Numbered) -> Result<Vec<File>> {
    let file = |&(index, block): &(usize, &[u8])| {
        let (name, image) = split_name(block).unwrap_or_default();
        let Some(length) = stated_length(image) else {
            return fail(format!(
                "block {}: the system variables at its start make no sense",
                index + 1
            ));
        };
        let Some(image) = image.get(..length) else {
            return fail(format!(
                "block {}, at offset {}: the program is cut short of its {length} bytes",
                index + 1,
                image.len()
            ));
        };
        let letter = |code: &u8| {
            NAME_CHARACTERS
                .chars()
                .nth(usize::from(code & 0x3F))
                .unwrap_or(' ')
                .max(' ')
        };
        let next_line =
            pointer(image, 16425).and_then(|at| image.get(at..)?.first_chunk().copied());
        let start = next_line
            .map(u16::from_be_bytes)
            .filter(|number| *number < 0x4000);
        let name: String = name.iter().map(letter).collect();
        Ok(File {
            last_block: index,
            ..File::program(&name, FIRST_SAVED, start, image.to_vec())
        })
    };
    blocks.iter().map(file).collect()
}

fn encode(block: &[u8], _: &[&[u8]], signal: &mut Signal) {
    signal.hold(false, 2000 * MILLISECOND);
    for bit in block
        .iter()
        .flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1))
    {
        (0..2 * PULSES_PER_BIT[usize::from(bit)] - 1).for_each(|_| signal.pulse(PULSE));
        signal.pulse(BIT_GAP);
    }
    signal.hold(false, 500 * MILLISECOND);
}

/// A bit is a burst of short pulses, told by its length, so it does not matter which way up the signal is.
pub fn decode(signal: &Signal) -> Result<Decoded> {
    let (mut blocks, mut bytes, mut bits, mut burst) = (Decoded::new(), Vec::new(), 1u16, 0);
    for (index, span) in signal.spans().chain([u64::MAX]).enumerate() {
        if span < 2 * PULSE {
            burst += span;
            continue;
        }
        // Filtering in a recorder leaves stray edges in the gaps, so only a burst of the right length counts.
        let is_damage = match std::mem::take(&mut burst) / PULSE {
            ..4 => false,
            length @ 4..24 => {
                bits = bits << 1 | u16::from(length >= 12);
                false
            }
            24.. => true,
        };
        if bits > 0xFF {
            bytes.push(std::mem::replace(&mut bits, 1) as u8);
        }
        let length =
            split_name(&bytes).and_then(|(name, image)| Some(name.len() + stated_length(image)?));
        if length == Some(bytes.len()) {
            blocks.push((std::mem::take(&mut bytes), index.min(signal.pulses.len())));
        } else if span > 4 * BIT_GAP || is_damage {
            if length.is_some() {
                return signal.fault(blocks.len() + 1, index, "the signal breaks off");
            }
            (bytes, bits) = (Vec::new(), 1);
        }
    }
    Ok(blocks)
}
