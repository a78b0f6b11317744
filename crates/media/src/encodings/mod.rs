//! How each machine's ROM puts files into blocks, and blocks into pulses.

pub(crate) mod coco;
pub(crate) mod spectrum;
pub(crate) mod vic20;
pub(crate) mod zx81;

use crate::error::Result;
use crate::{File, Signal};
use typein_model::Model;

/// Each block that was read, with the pulse at which it ended.
pub(crate) type Decoded = Vec<(Vec<u8>, usize)>;
/// Blocks, each with its index on the tape.
pub(crate) type Numbered<'a> = [(usize, &'a [u8])];

pub(crate) struct Encoding {
    pub blocks_of: fn(&File) -> Vec<Vec<u8>>,
    pub files_of: fn(&Numbered) -> Result<Vec<File>>,
    /// Appends a block, given the blocks before it.
    pub encode: fn(&[u8], &[&[u8]], &mut Signal),
    pub decode: fn(&Signal) -> Result<Decoded>,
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
fn padded(name: &str, length: usize) -> Vec<u8> {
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

/// The wave at which decoding failed, and why.
type Failure = (usize, &'static str);

/// Decodes with each pairing of pulses, since a recording may be inverted, and keeps the one that gets further.
fn decode_either_way(
    signal: &Signal,
    decode: fn(&[u64], &mut Decoded) -> Option<Failure>,
) -> Result<Decoded> {
    let attempt = |phase: usize| {
        let mut blocks = Decoded::new();
        let fault = decode(&waves(signal, phase), &mut blocks);
        blocks
            .iter_mut()
            .for_each(|block| block.1 = (2 * block.1 + phase).min(signal.pulses.len()));
        (blocks, fault)
    };
    let best = [0, 1]
        .map(attempt)
        .into_iter()
        .max_by_key(|(blocks, fault)| (blocks.len(), fault.is_some() == blocks.is_empty()));
    match best.unwrap_or_default() {
        (blocks, Some((wave, cause))) => signal.fault(blocks.len() + 1, 2 * wave, cause),
        (blocks, None) => Ok(blocks),
    }
}
