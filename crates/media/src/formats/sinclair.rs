//! The Sinclairs' plain formats: the ZX81's `.p` and `.p81`, and the Spectrum's `.tap`.

use typein_model::Model;

use crate::encodings::spectrum::{with_checksum, without_checksum};
use crate::encodings::zx81::{self, FIRST_SAVED, PROGRAM, split_name, stated_length};
use crate::error::{Reader, Result, fail};
use crate::lines::before_cut;
use crate::{Block, File, Tape};

/// In a `.tap`, or in a `.tzx` with its loops unrolled.
pub const MOST_BLOCKS: usize = 200_000;

pub fn starts_as_p(bytes: &[u8]) -> bool {
    zx81::is_orderly(bytes)
}

pub fn starts_as_p81(bytes: &[u8]) -> bool {
    split_name(bytes).is_some_and(|(_, image)| zx81::is_orderly(image))
}

/// Of a file that is cut short, the whole lines are kept, and put in a memory image of their own.
pub fn read_p(name: &str, bytes: &[u8]) -> Result<Tape> {
    let tape = |image: Vec<u8>| {
        Tape::of_files(
            Model::Zx81,
            &[File::program(name, FIRST_SAVED, None, image)],
        )
    };
    let is_cut = zx81::is_orderly(bytes) && stated_length(bytes) > Some(bytes.len());
    let program = bytes
        .get(usize::from(PROGRAM - FIRST_SAVED)..)
        .filter(|_| is_cut);
    Ok(
        match program.and_then(|program| before_cut(Model::Zx81, program)) {
            Some((lines, warning)) => tape(zx81::memory_image(lines, true)).with_damage([warning]),
            None => tape(bytes.to_vec()),
        },
    )
}

/// Named programs, one after another.
pub fn read_p81(bytes: &[u8]) -> Result<Tape> {
    let mut blocks = Vec::new();
    let mut rest = bytes;
    while let Some((name, image)) = split_name(rest)
        && let Some(length) = stated_length(image)
        && (length <= image.len() || zx81::is_orderly(image))
    {
        let block;
        (block, rest) = rest.split_at(name.len() + length.min(image.len()));
        blocks.push(Block::Data(block.to_vec()));
    }
    if blocks.is_empty() {
        return fail("block 1, at offset 0: no name and system variables are there");
    }
    Ok(Tape::new(Model::Zx81, blocks))
}

pub fn write_p81(tape: &Tape) -> Vec<u8> {
    tape.data_blocks().flatten().copied().collect()
}

/// A block with its checksum, as both `.tap` and `.tzx` store it, and what is wrong with it.
pub fn standard_block(bytes: &[u8]) -> (Option<Block>, Option<&'static str>) {
    match without_checksum(bytes) {
        Some(block) => (Some(Block::Data(block.to_vec())), None),
        None if bytes.is_empty() => (None, Some("it is empty")),
        None => (
            Some(Block::Damaged(bytes.to_vec())),
            Some("its checksum is wrong"),
        ),
    }
}

pub fn read_tap(bytes: &[u8]) -> Tape {
    let mut reader = Reader::new(bytes, "");
    let mut tape = Tape::new(Model::Spectrum, Vec::new());
    for number in 1.. {
        if reader.rest().is_empty() {
            break;
        } else if number > MOST_BLOCKS {
            return tape.with_damage([format!("block {number}: the tape has too many blocks")]);
        }
        reader.part = format!("block {number}");
        let start = reader.offset;
        let (block, fault) = match reader.counted(2) {
            Ok(bytes) => standard_block(bytes),
            Err(error) => {
                tape.blocks.push(Block::Damaged(Vec::new()));
                return tape.with_damage([error.0]);
            }
        };
        tape.blocks.extend(block);
        tape.damage
            .extend(fault.map(|cause| format!("block {number}, at offset {start}: {cause}")));
    }
    tape
}

/// The bytes of a Spectrum's block behind their length; nothing for any other block.
pub fn counted_block(block: &Block) -> Result<Vec<u8>> {
    let bytes = match block {
        Block::Data(bytes) => with_checksum(bytes),
        Block::Damaged(bytes) if !bytes.is_empty() => bytes.clone(),
        _ => return Ok(Vec::new()),
    };
    let Ok(length) = u16::try_from(bytes.len()) else {
        return fail("a block is too long for this format");
    };
    Ok([&length.to_le_bytes()[..], &bytes].concat())
}

pub fn write_tap(tape: &Tape) -> Result<Vec<u8>> {
    let blocks: Result<Vec<_>> = tape.blocks.iter().map(counted_block).collect();
    Ok(blocks?.concat())
}
