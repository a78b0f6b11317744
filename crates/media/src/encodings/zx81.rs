//! The ZX81's tapes: one block holds the name and then memory, from the system variables up to the
//! edit line.

use typein_model::Model;

use super::{Encoding, Heard, Numbered};
use crate::lines::whole_lines;
use crate::signal::MILLISECOND;
use crate::{Contents, File, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    rename,
    encode,
    decode,
};

pub const FIRST_SAVED: u16 = 16393;
pub const PROGRAM: u16 = 16509;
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

/// The memory that a tape holds for a program that starts itself. A machine with under 3¼K keeps
/// its display file collapsed.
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

/// The program's lines within a memory image. Where D_FILE has been put to other use, they end
/// where they stop being lines.
pub fn program_area(image: &[u8]) -> &[u8] {
    let start = usize::from(PROGRAM - FIRST_SAVED);
    let stated = pointer(image, D_FILE).and_then(|end| image.get(start..end));
    stated.unwrap_or_else(|| {
        let rest = image.get(start..).unwrap_or_default();
        &rest[..whole_lines(Model::Zx81, rest)
            .last()
            .map_or(0, |line| line.end)]
    })
}

/// The length that an image gives itself. LOAD looks at nothing else.
pub fn stated_length(image: &[u8]) -> Option<usize> {
    pointer(image, E_LINE).filter(|length| *length >= usize::from(E_LINE + 2 - FIRST_SAVED))
}

/// Whether its system variables are as BASIC leaves them, which noise seldom is.
pub fn is_orderly(image: &[u8]) -> bool {
    let ends = pointer(image, D_FILE).zip(pointer(image, E_LINE));
    let start = usize::from(PROGRAM - FIRST_SAVED);
    ends.is_some_and(|(display, end)| image[0] <= 1 && (start..end).contains(&display))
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

/// Text in the ZX81's characters.
pub fn codes_of(text: &str) -> Vec<u8> {
    let code = |c: char| {
        NAME_CHARACTERS
            .chars()
            .position(|own| own == c.to_ascii_uppercase())
    };
    text.chars().map(|c| code(c).unwrap_or(0) as u8).collect()
}

pub fn text_of(codes: &[u8]) -> String {
    let letter = |code: &u8| NAME_CHARACTERS.chars().nth(usize::from(code & 0x3F));
    codes
        .iter()
        .map(|code| letter(code).unwrap_or(' ').max(' '))
        .collect()
}

/// A name has at least one character, and its last is marked.
fn tape_name(name: &str) -> Vec<u8> {
    let mut codes = codes_of(if name.is_empty() { "A" } else { name });
    codes.truncate(LONGEST_NAME);
    codes.last_mut().into_iter().for_each(|last| *last |= 0x80);
    codes
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    vec![[&tape_name(&file.name), &file.bytes[..]].concat()]
}

fn file_of(block: &[u8]) -> Result<File, String> {
    let (name, image) = split_name(block).unwrap_or_default();
    let length = stated_length(image).ok_or("the system variables at its start make no sense")?;
    let Some(image) = image.get(..length) else {
        return Err(format!(
            "the program is cut short at offset {}, of its {length} bytes",
            image.len()
        ));
    };
    let next_line = pointer(image, 16425).and_then(|at| image.get(at..)?.first_chunk().copied());
    let start = next_line
        .map(u16::from_be_bytes)
        .filter(|number| *number < 0x4000);
    Ok(File::program(
        &text_of(name),
        FIRST_SAVED,
        start,
        image.to_vec(),
    ))
}

fn files_of(blocks: &Numbered) -> Contents {
    let mut contents = Contents::default();
    for &(index, block) in blocks.iter().filter(|(_, block)| !block.is_empty()) {
        match file_of(block) {
            Ok(file) => contents.files.push(File {
                first_block: index,
                last_block: index,
                ..file
            }),
            Err(cause) => contents
                .damage
                .push(format!("block {}: {cause}", index + 1)),
        }
    }
    contents
}

fn rename(block: &mut Vec<u8>, name: &str) {
    let old = split_name(block).map_or(0, |(old, _)| old.len());
    block.splice(..old, tape_name(name));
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

/// A bit is a burst of short pulses, told by its length, so it does not matter which way up the
/// signal is.
fn decode(signal: &Signal) -> Vec<Heard> {
    let mut blocks = Vec::new();
    let mut bytes = Vec::new();
    let mut bits = 1u16;
    let mut burst = 0;
    for (index, span) in signal.spans().chain([u64::MAX]).enumerate() {
        if span < 2 * PULSE {
            burst += span;
            continue;
        }
        // Filtering in a recorder leaves stray edges in the gaps, so only a burst of the right
        // length counts.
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
        let (_, image) = split_name(&bytes).unwrap_or_default();
        let has_variables = image.len() >= usize::from(PROGRAM - FIRST_SAVED);
        if has_variables && stated_length(image) == Some(image.len()) {
            blocks.push(Heard {
                block: Ok(std::mem::take(&mut bytes)),
                end: index,
            });
        } else if span > 4 * BIT_GAP || is_damage {
            if is_orderly(image) {
                blocks.push(Heard {
                    block: Err("the signal breaks off"),
                    end: index,
                });
            }
            bytes.clear();
            bits = 1;
        }
    }
    blocks
}
