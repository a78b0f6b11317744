//! How each machine's ROM puts files into blocks, and blocks into pulses.

pub(crate) mod coco;
pub(crate) mod spectrum;
pub(crate) mod vic20;
pub(crate) mod zx81;

use typein_model::Model;

use crate::{Contents, File, Signal};

/// A block that was read from a signal, or why it was not, and the pulse at which it ended.
pub(crate) struct Heard {
    pub block: Result<Vec<u8>, &'static str>,
    pub end: usize,
}

/// Blocks, each with its index on the tape. A damaged one is empty, and has been told of.
pub(crate) type Numbered<'a> = [(usize, &'a [u8])];

pub(crate) struct Encoding {
    pub blocks_of: fn(&File) -> Vec<Vec<u8>>,
    pub files_of: fn(&Numbered) -> Contents,
    /// Changes the name in a file's first block.
    pub rename: fn(&mut Vec<u8>, &str),
    /// Appends a block, given the blocks before it.
    pub encode: fn(&[u8], &[&[u8]], &mut Signal),
    pub decode: fn(&Signal) -> Vec<Heard>,
}

pub(crate) fn encoding(model: Model) -> &'static Encoding {
    [
        &zx81::ENCODING,
        &spectrum::ENCODING,
        &coco::ENCODING,
        &vic20::ENCODING,
    ][model as usize]
}

/// A name as ASCII, cut or padded to `length`.
pub(crate) fn padded(name: &str, length: usize) -> Vec<u8> {
    let ascii = name.chars().map(|c| {
        if matches!(c, ' '..='~') {
            c as u8
        } else {
            b'?'
        }
    });
    ascii.chain(std::iter::repeat(b' ')).take(length).collect()
}

pub(crate) fn name_of(bytes: &[u8]) -> String {
    let name: String = bytes
        .iter()
        .map(|&byte| {
            if matches!(byte, 32..=126) {
                byte.into()
            } else {
                ' '
            }
        })
        .collect();
    name.trim_end().into()
}

pub(crate) fn xor_of(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}

/// The signal as whole waves, pairing its pulses from pulse `phase` on.
fn waves(signal: &Signal, phase: usize) -> Vec<u64> {
    signal
        .pulses
        .get(phase..)
        .unwrap_or_default()
        .chunks(2)
        .map(|wave| wave.iter().map(|&half| u64::from(half)).sum())
        .collect()
}

/// Decodes with each pairing of pulses, since a recording may be inverted, and keeps the one that
/// reads more. `decode` counts in waves.
fn decode_either_way(signal: &Signal, decode: fn(&[u64]) -> Vec<Heard>) -> Vec<Heard> {
    let attempt = |phase: usize| {
        let mut blocks = decode(&waves(signal, phase));
        blocks
            .iter_mut()
            .for_each(|heard| heard.end = 2 * heard.end + phase);
        blocks
    };
    let merit = |blocks: &Vec<Heard>| {
        let sound = blocks.iter().filter(|heard| heard.block.is_ok()).count();
        let damaged = blocks.len() - sound;
        // With nothing sound, the damage is the best thing to tell of.
        (sound, (damaged > 0) == (sound == 0))
    };
    [0, 1]
        .map(attempt)
        .into_iter()
        .max_by_key(merit)
        .unwrap_or_default()
}
