//! The CoCo's `.cas`, and the disk system's tokenised `.bas` and `.bin`.

use super::Image;
use crate::encodings::coco::{END, LEADER, SYNC, checksum, framed};
use crate::error::{Reader, Result, fail};
use crate::{Block, File, Kind, Tape};
use typein_model::Model;

const TOKENISED: u8 = 0xFF;

pub fn is_cas(bytes: &[u8]) -> bool {
    let leader = bytes.iter().take_while(|&&byte| byte == LEADER).count();
    leader > 0 && bytes[leader..].starts_with(&[SYNC, 0])
}

pub fn read_cas(bytes: &[u8]) -> Result<Tape> {
    let (mut reader, mut blocks) = (Reader::new(bytes, "block 1"), Vec::new());
    while let Some(skipped) = reader
        .rest()
        .windows(2)
        .position(|pair| pair == [LEADER, SYNC])
    {
        // A block has no number, so one whose start is damaged shows only as bytes that are no leader.
        let strays = reader.rest()[..skipped]
            .iter()
            .filter(|byte| !matches!(byte, 0x00 | 0x55 | 0xAA | 0xFF))
            .count();
        if strays > 2 && matches!(blocks.last(), Some(Block::Data(last)) if last[0] != END) {
            return reader.fail("the block after it has lost its start");
        }
        (reader.offset, reader.part) = (
            reader.offset + skipped + 2,
            format!("block {}", blocks.len() + 1),
        );
        let block = [&[reader.byte()?], reader.counted(1)?].concat();
        if reader.byte()? != checksum(&block) {
            return reader.fail("its checksum is wrong");
        }
        blocks.push(Block::Data(block));
    }
    if blocks.is_empty() {
        reader.fail("no block is there")
    } else {
        Ok(Tape::new(Model::Coco, blocks))
    }
}

pub fn write_cas(tape: &Tape) -> Vec<u8> {
    let blocks: Vec<&[u8]> = tape.data_blocks().map(|(_, block)| block).collect();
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
    let (_, length) = (reader.byte()?, reader.big_word()?);
    let program = reader.take(length.into())?;
    if !program.ends_with(&[0, 0]) {
        return reader.fail("it does not end where its length says");
    }
    Ok(Tape::of_files(
        Model::Coco,
        &[File::program(name, 0, None, program.to_vec())],
    ))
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
    let (mut reader, mut segments) = (Reader::new(bytes, ""), Vec::new());
    loop {
        reader.part = format!("block {}", segments.len() + 1);
        match (reader.byte()?, reader.big_word()?, reader.big_word()?) {
            (0x00, length @ 1.., address) => {
                segments.push((address, reader.take(length.into())?.to_vec()))
            }
            (0xFF, 0, start) if !segments.is_empty() => {
                return Ok(Image::Binary { segments, start });
            }
            _ => return reader.fail("this is not a block of DECB machine code"),
        }
    }
}
