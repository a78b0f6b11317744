//! The CoCo's `.cas`, and the disk system's tokenised `.bas` and `.bin`.

use typein_model::Model;

use crate::encodings::Heard;
use crate::encodings::coco::{LEADER, Origin, SYNC, blocks_in, framed, read_segments};
use crate::error::{Reader, Result, fail};
use crate::lines::before_cut;
use crate::{Block, File, Image, Kind, Tape};

pub use crate::encodings::coco::write_segments as write_binary;

const TOKENISED: u8 = 0xFF;

/// Whether a byte is leader or silence, at any alignment.
fn is_filler(byte: u8) -> bool {
    matches!(byte, 0x00 | 0x55 | 0xAA | 0xFF)
}

/// Whether a leader runs into a name block.
pub fn is_cas(bytes: &[u8]) -> bool {
    let name_block = u32::from_le_bytes([LEADER, SYNC, 0, 0]);
    // A leader that starts within a byte leaves one odd byte before the sync's.
    let odd = bytes
        .iter()
        .enumerate()
        .filter(|(_, byte)| !is_filler(**byte));
    odd.take(2).any(|(at, _)| {
        let near = bytes[at.saturating_sub(2)..].iter().take(6);
        let bits = near
            .clone()
            .rev()
            .fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        (0..(8 * near.len()).saturating_sub(23))
            .any(|shift| bits >> shift & 0xFF_FFFF == name_block.into())
    })
}

/// The file is the tape's bits, low bit first, so a block may start anywhere in a byte.
pub fn read_cas(bytes: &[u8]) -> Tape {
    let bit = |at: usize| bytes[at / 8] >> (at % 8) & 1 == 1;
    let is_tone = |at: usize| {
        !matches!(
            bytes[at / 8..],
            [0, ..] | [_, 0, ..] | [0xFF, ..] | [_, 0xFF, ..]
        )
    };
    let mut tape = Tape::new(Model::Coco, Vec::new());
    for Heard { block, end } in blocks_in(8 * bytes.len(), bit, is_tone, Origin::File) {
        if let Err(cause) = block {
            let number = tape.blocks.len() + 1;
            let offset = bytes.len().min(end / 8);
            tape.damage
                .push(format!("block {number}, at offset {offset}: {cause}"));
        }
        tape.blocks
            .push(block.map_or(Block::Damaged(Vec::new()), Block::Data));
    }
    tape
}

pub fn write_cas(tape: &Tape) -> Vec<u8> {
    let blocks: Vec<&[u8]> = tape.data_blocks().collect();
    blocks
        .iter()
        .enumerate()
        .flat_map(|(index, block)| framed(block, &blocks[..index]))
        .collect()
}

/// No text starts so: `FF FE` is UTF-16, but a program cannot be that long.
pub fn is_tokenised(bytes: &[u8]) -> bool {
    matches!(bytes, [TOKENISED] | [TOKENISED, 0..0x80, ..])
}

pub fn read_tokenised(name: &str, bytes: &[u8]) -> Result<Tape> {
    let mut reader = Reader::new(bytes, "the program");
    if !is_tokenised(bytes) {
        return reader.fail("this is neither text nor tokenised CoCo BASIC");
    }
    reader.byte()?;
    let length = usize::from(reader.big_word()?);
    let tape = |program: &[u8]| {
        Tape::of_files(
            Model::Coco,
            &[File::program(name, 0, None, program.to_vec())],
        )
    };
    let rest = reader.rest();
    if let Some(program) = rest
        .get(..length)
        .filter(|program| program.ends_with(&[0, 0]))
    {
        return Ok(tape(program));
    }
    let Some((lines, warning)) = before_cut(Model::Coco, rest) else {
        return reader.fail("it is cut short before the end of its first line");
    };
    // Some tools write a false length.
    let is_whole = rest[lines.len()..].starts_with(&[0, 0]);
    Ok(tape(&[lines, &[0, 0]].concat()).with_damage((!is_whole).then_some(warning)))
}

pub fn write_tokenised(file: &File) -> Result<Vec<u8>> {
    let Kind::Program { length } = file.kind else {
        return fail("this format holds only BASIC in tokens");
    };
    Ok([
        &[TOKENISED][..],
        &(length as u16).to_be_bytes(),
        &file.bytes,
    ]
    .concat())
}

pub fn read_binary(bytes: &[u8]) -> Result<Image> {
    read_segments(bytes).map(|(segments, start)| Image::Binary { segments, start })
}
