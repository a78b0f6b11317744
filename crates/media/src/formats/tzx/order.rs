//! Splits a `.tzx` into its blocks, and follows its loops, jumps and calls.

use super::ids::*;
use crate::error::{Error, Reader, Result, fail};
use crate::formats::sinclair::MOST_BLOCKS;

pub struct Chunk<'a> {
    pub id: u8,
    pub number: usize,
    /// The file up to the end of this block, and where in that the body starts.
    file: &'a [u8],
    start: usize,
}

impl<'a> Chunk<'a> {
    pub fn body(&self) -> Reader<'a> {
        let mut reader = Reader::new(self.file, &format!("block {}", self.number));
        reader.offset = self.start;
        reader
    }

    fn word(&self, index: usize) -> u16 {
        let at = self.start + 2 * index;
        u16::from_le_bytes([self.file[at], self.file[at + 1]])
    }

    /// The index of the block that a signed word in its body names.
    fn target(&self, index: usize) -> usize {
        (self.number - 1).wrapping_add_signed((self.word(index) as i16).into())
    }
}

/// The whole blocks, and the error of a last one that is cut short.
pub fn chunks(bytes: &[u8]) -> Result<(Vec<Chunk<'_>>, Option<Error>)> {
    let mut reader = Reader::new(bytes, "the header");
    if !reader.take(10)?.starts_with(SIGNATURE) {
        return reader.fail("this is not a TZX file");
    }
    let mut chunks = Vec::new();
    while let Ok(id) = reader.byte() {
        let number = chunks.len() + 1;
        let start = reader.offset;
        reader.part = format!("block {number}");
        if number > MOST_BLOCKS {
            return reader.fail("the tape has too many blocks");
        }
        let (fixed, count_bytes, item_bytes) = shape(id);
        let count = reader.take(fixed).and_then(|_| reader.number(count_bytes));
        if let Err(cut) = count.and_then(|count| reader.take(count.saturating_mul(item_bytes))) {
            return Ok((chunks, Some(cut)));
        }
        let file = &bytes[..reader.offset];
        chunks.push(Chunk {
            id,
            number,
            file,
            start,
        });
    }
    Ok((chunks, None))
}

/// The blocks in the order in which they play. A jump that would play the tape for ever ends it.
pub fn in_playing_order<'c, 'a>(chunks: &'c [Chunk<'a>]) -> Result<Vec<&'c Chunk<'a>>> {
    let mut order = Vec::new();
    let mut has_jumped_back = vec![false; chunks.len()];
    // The open loop's first block and the turns that are left; the open call and its calls so far.
    let mut open_loop: Option<(usize, u16)> = None;
    let mut open_call: Option<(usize, u16)> = None;
    let mut at = 0;
    while let Some(chunk) = chunks.get(at) {
        if order.len() >= MOST_BLOCKS {
            return fail(format!(
                "block {}: the tape has too many blocks",
                chunk.number
            ));
        }
        order.push(chunk);
        let mut next = at + 1;
        match chunk.id {
            JUMP => {
                next = chunk.target(0);
                if next <= at && std::mem::replace(&mut has_jumped_back[at], true) {
                    break;
                }
            }
            LOOP_START => open_loop = Some((next, chunk.word(0))),
            LOOP_END => {
                if let Some((first, turns @ 2..)) = open_loop.take() {
                    open_loop = Some((first, turns - 1));
                    next = first;
                }
            }
            CALL | RETURN => {
                let call = if chunk.id == CALL {
                    Some((at, 0))
                } else {
                    open_call.take()
                };
                match call {
                    Some((call, made)) if made < chunks[call].word(0) => {
                        open_call = Some((call, made + 1));
                        next = chunks[call].target(usize::from(made) + 1);
                    }
                    Some((call, _)) => next = call + 1,
                    None => {}
                }
            }
            _ => {}
        }
        at = next;
    }
    Ok(order)
}
