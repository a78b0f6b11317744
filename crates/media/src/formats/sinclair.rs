//! The Sinclairs' plain formats: the ZX81's `.p` and `.p81`, and the Spectrum's `.tap`.

use crate::encodings::spectrum::{with_checksum, without_checksum};
use crate::encodings::zx81::{FIRST_SAVED, split_name, stated_length};
use crate::error::{Reader, Result, fail};
use crate::{Block, File, Tape};
use typein_model::Model;

pub fn read_p(name: &str, bytes: &[u8]) -> Result<Tape> {
    Ok(Tape::of_files(
        Model::Zx81,
        &[File::program(name, FIRST_SAVED, None, bytes.to_vec())],
    ))
}

/// Named programs, one after another.
pub fn read_p81(bytes: &[u8]) -> Result<Tape> {
    let (mut reader, mut blocks) = (Reader::new(bytes, "block 1"), Vec::new());
    while let Some(length) =
        split_name(reader.rest()).and_then(|(name, image)| Some(name.len() + stated_length(image)?))
    {
        reader.part = format!("block {}", blocks.len() + 1);
        blocks.push(Block::Data(reader.take(length)?.to_vec()));
    }
    if blocks.is_empty() {
        reader.fail("no name and system variables are there")
    } else {
        Ok(Tape::new(Model::Zx81, blocks))
    }
}

pub fn read_tap(bytes: &[u8]) -> Result<Tape> {
    let (mut reader, mut blocks) = (Reader::new(bytes, ""), Vec::new());
    while blocks.is_empty() || !reader.rest().is_empty() {
        reader.part = format!("block {}", blocks.len() + 1);
        match without_checksum(reader.counted(2)?) {
            Some(block) => blocks.push(Block::Data(block.to_vec())),
            None => return reader.fail("its checksum is wrong"),
        }
    }
    Ok(Tape::new(Model::Spectrum, blocks))
}

/// A block behind its length, as both `.tap` and `.tzx` store it.
pub fn counted_block(block: &[u8]) -> Result<Vec<u8>> {
    let Ok(length) = u16::try_from(block.len() + 1) else {
        return fail("a block is too long for this format");
    };
    Ok([&length.to_le_bytes()[..], &with_checksum(block)].concat())
}

pub fn write_tap(tape: &Tape) -> Result<Vec<u8>> {
    Ok(tape
        .data_blocks()
        .map(|(_, block)| counted_block(block))
        .collect::<Result<Vec<_>>>()?
        .concat())
}
