//! The VIC-20's tapes: a file is a header block and data, and each block is recorded twice.

use super::{Encoding, Heard, Numbered, decode_either_way, name_of, padded, xor_of};
use crate::signal::MILLISECOND;
use crate::{Contents, File, Kind, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    rename,
    encode,
    decode,
};

const HEADER_BYTES: usize = 192;
const NAME_AT: std::ops::Range<usize> = 5..21;
const RELOCATABLE: u8 = 1;
const DATA_BLOCK: u8 = 2;
const FIXED: u8 = 3;
const DATA_FILE: u8 = 4;
/// Waves in nanoseconds: 354, 505 and 674 cycles on NTSC.
const SHORT: u64 = 346_000;
const MEDIUM: u64 = 494_000;
const LONG: u64 = 659_000;
const COUNTDOWN: usize = 9;
const WAVES_PER_BYTE: usize = 20;

/// BASIC starts one byte into a page, wherever it was saved. Assemblers also write the zero that
/// comes before it.
pub fn file_at(name: &str, address: u16, bytes: &[u8]) -> File {
    let (address, bytes) = match (address.to_be_bytes(), bytes) {
        ([page @ (0x04 | 0x10 | 0x12), 0], [0, _, link, ..]) if link.wrapping_sub(page) < 2 => {
            (address + 1, &bytes[1..])
        }
        _ => (address, bytes),
    };
    let mut file = File::program(name, address, None, bytes.to_vec());
    if address & 0xFF != 1 || address < 0x400 {
        file.kind = Kind::Code;
    }
    file
}

fn is_program_header(block: &[u8]) -> bool {
    block.len() == HEADER_BYTES && matches!(block[0], RELOCATABLE | FIXED)
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    let kind = if file.kind == Kind::Code {
        FIXED
    } else {
        RELOCATABLE
    };
    let addresses = [
        file.address,
        file.address.wrapping_add(file.bytes.len() as u16),
    ]
    .map(u16::to_le_bytes);
    let name: String = file.name.to_uppercase().chars().take(16).collect();
    vec![
        [
            &[kind][..],
            addresses.as_flattened(),
            &padded(&name, HEADER_BYTES - 5),
        ]
        .concat(),
        file.bytes.clone(),
    ]
}

fn files_of(mut blocks: &Numbered) -> Contents {
    let mut contents = Contents::default();
    while let [(index, header), rest @ ..] = blocks {
        blocks = rest;
        if header.len() != HEADER_BYTES {
            continue;
        }
        let [address, end] = [1, 3].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let size = usize::from(end.wrapping_sub(address));
        let name = name_of(&header[NAME_AT]);
        let is_data = |block: &[u8]| block.len() == HEADER_BYTES && block[0] == DATA_BLOCK;
        let (count, file) = match (header[0], rest) {
            (RELOCATABLE | FIXED, [(_, []), ..]) => continue,
            (RELOCATABLE | FIXED, [(_, bytes), ..]) if bytes.len() == size => {
                (1, file_at(&name, address, bytes))
            }
            (RELOCATABLE | FIXED, _) => {
                contents.damage.push(format!(
                    "block {}: the header of \"{name}\" has no data: its {size} bytes do not \
                     follow",
                    index + 1
                ));
                continue;
            }
            (DATA_FILE, _) => {
                let data = rest.iter().take_while(|(_, block)| is_data(block));
                let bytes = data.clone().flat_map(|(_, block)| &block[1..]).copied();
                let bytes = bytes.take_while(|&byte| byte != 0).collect();
                let file = File {
                    kind: Kind::Data,
                    ..File::program(&name, address, None, bytes)
                };
                (data.count(), file)
            }
            _ => continue,
        };
        contents.files.push(File {
            first_block: *index,
            last_block: rest[..count].last().map_or(*index, |(index, _)| *index),
            ..file
        });
        blocks = &rest[count..];
    }
    contents
}

fn rename(header: &mut Vec<u8>, name: &str) {
    header.splice(NAME_AT, padded(name, NAME_AT.len()));
}

fn encode(block: &[u8], previous: &[&[u8]], signal: &mut Signal) {
    let is_header = block.len() == HEADER_BYTES
        && block[0] != DATA_BLOCK
        && !previous.last().is_some_and(|last| is_program_header(last));
    signal.hold(true, 400 * MILLISECOND);
    (0..if is_header { 27136 } else { 5376 }).for_each(|_| signal.wave(SHORT));
    for copy in [0x80, 0x00] {
        let countdown = (1..=COUNTDOWN as u8).rev().map(|count| count | copy);
        for byte in countdown
            .chain(block.iter().copied())
            .chain([xor_of(block)])
        {
            let bits = (0..8)
                .map(|bit| byte >> bit & 1 == 1)
                .chain([byte.count_ones() % 2 == 0]);
            let waves = bits.flat_map(|bit| {
                if bit {
                    [MEDIUM, SHORT]
                } else {
                    [SHORT, MEDIUM]
                }
            });
            [LONG, MEDIUM]
                .into_iter()
                .chain(waves)
                .for_each(|wave| signal.wave(wave));
        }
        signal.wave(LONG);
        (0..80).for_each(|_| signal.wave(SHORT));
    }
}

/// Whether a byte's marker starts `waves`, and if so the byte, unless its parity is wrong. Only the
/// lengths of waves relative to each other count, so any speed will do.
fn byte_at(waves: &[u64]) -> Option<Option<u8>> {
    let (marker, pairs) = waves.get(..WAVES_PER_BYTE)?.split_at(2);
    let pair = pairs.iter().sum::<u64>() / 9;
    let is_marker = (pair * 2 / 3..pair).contains(&marker[0])
        && (pair * 53 / 100..marker[0]).contains(&marker[1]);
    let bits = pairs
        .chunks(2)
        .rev()
        .fold(0u16, |bits, pair| bits << 1 | u16::from(pair[0] > pair[1]));
    (is_marker && pair.abs_diff(SHORT + MEDIUM) < MEDIUM / 2)
        .then_some((bits.count_ones() % 2 == 1).then_some(bits as u8))
}

/// One copy of a block, with `None` for each byte that was lost.
type BlockCopy = Vec<Option<u8>>;

/// The block that its copies give, each mending the bytes that the other has lost.
fn mended(copies: &[BlockCopy]) -> Option<Vec<u8>> {
    let longest = copies.iter().map(Vec::len).max()?;
    copies.iter().find_map(|best| {
        let byte = |at: usize| {
            [best]
                .into_iter()
                .chain(copies)
                .find_map(|copy| *copy.get(at)?)
        };
        let mut bytes: Vec<u8> = (0..longest).map(byte).collect::<Option<_>>()?;
        (xor_of(&bytes) == 0 && bytes.pop().is_some() && !bytes.is_empty()).then_some(bytes)
    })
}

fn decode(signal: &Signal) -> Vec<Heard> {
    decode_either_way(signal, |waves| {
        // Each block's copies, the wave at which it ends, and whether its second copy is still to
        // come.
        let mut heard: Vec<(Vec<BlockCopy>, usize, bool)> = Vec::new();
        let mut at = 0;
        while at < waves.len() {
            let run: Vec<Option<u8>> = waves[at..]
                .chunks(WAVES_PER_BYTE)
                .map_while(byte_at)
                .collect();
            at += (run.len() * WAVES_PER_BYTE).max(1);
            let Some(&[Some(two), Some(one @ (0x01 | 0x81))]) = run.get(COUNTDOWN - 2..COUNTDOWN)
            else {
                continue;
            };
            let (copy, is_first) = (run[COUNTDOWN..].to_vec(), one == 0x81);
            match heard.last_mut() {
                _ if two != one + 1 => {}
                Some((copies, end, awaited @ true)) if !is_first => {
                    copies.push(copy);
                    (*end, *awaited) = (at, false);
                }
                _ => heard.push((vec![copy], at, is_first)),
            }
        }
        let mend = |(copies, end, _): (Vec<BlockCopy>, usize, bool)| Heard {
            block: mended(&copies).ok_or("neither of its copies is whole"),
            end,
        };
        heard.into_iter().map(mend).collect()
    })
}
