//! The CoCo's tapes: a file is a name block, data blocks of up to 255 bytes, and an end block.

use super::{Decoded, Encoding, Numbered, decode_either_way, name_of, padded};
use crate::error::{Result, fail};
use crate::signal::MILLISECOND;
use crate::{File, Kind, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    encode,
    decode,
};

pub const LEADER: u8 = 0x55;
pub const SYNC: u8 = 0x3C;
const LEADER_BYTES: usize = 128;
const NAME: u8 = 0;
const DATA: u8 = 1;
pub const END: u8 = 0xFF;
/// Offsets in a name block, counting its type.
const ASCII_FLAG: usize = 10;
const GAP_FLAG: usize = 11;
/// The wave of a 0 and of a 1, in nanoseconds, as the ROM writes them.
const WAVES: [u64; 2] = [918_000, 485_000];

pub fn checksum(block: &[u8]) -> u8 {
    block
        .iter()
        .fold((block.len() - 1) as u8, |sum, byte| sum.wrapping_add(*byte))
}

/// Whether the motor stops before a block, so that it needs silence and a leader of its own.
fn follows_gap(block: &[u8], previous: &[&[u8]]) -> bool {
    // A file with gaps is text, and 64K of it make no more blocks than this.
    let name = previous
        .iter()
        .rev()
        .take(4096)
        .position(|block| block[0] == NAME);
    let has_gaps = |back: usize| {
        previous[previous.len() - 1 - back]
            .iter()
            .skip(ASCII_FLAG)
            .take(2)
            .any(|flag| *flag == 0xFF)
    };
    block[0] == NAME
        || previous.last().is_none_or(|last| last[0] == END)
        || name.is_some_and(|back| back == 0 || has_gaps(back))
}

/// A block with its leader, framing and checksum.
pub fn framed(block: &[u8], previous: &[&[u8]]) -> Vec<u8> {
    let leader = vec![
        LEADER;
        if follows_gap(block, previous) {
            LEADER_BYTES
        } else {
            0
        }
    ];
    [
        &leader[..],
        &[LEADER, SYNC, block[0], (block.len() - 1) as u8],
        &block[1..],
        &[checksum(block), LEADER],
    ]
    .concat()
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    let (kind, text) = match file.kind {
        Kind::Program { .. } => (0, 0),
        Kind::Listing => (0, 0xFF),
        Kind::Data => (1, 0xFF),
        Kind::Code => (2, 0),
    };
    let addresses = [
        file.start.unwrap_or(0),
        if file.kind == Kind::Code {
            file.address
        } else {
            0
        },
    ]
    .map(u16::to_be_bytes);
    let name = [
        &[NAME][..],
        &padded(&file.name.to_uppercase(), 8),
        &[kind, text, text],
        addresses.as_flattened(),
    ]
    .concat();
    let data = file
        .bytes
        .chunks(255)
        .map(|chunk| [&[DATA], chunk].concat());
    [name].into_iter().chain(data).chain([vec![END]]).collect()
}

fn files_of(blocks: &Numbered) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for (at, &(index, header)) in blocks
        .iter()
        .enumerate()
        .filter(|(_, (_, block))| block[0] == NAME && block.len() > GAP_FLAG + 4)
    {
        let (name, rest) = (name_of(&header[1..9]), &blocks[at + 1..]);
        let count = rest
            .iter()
            .take_while(|(_, block)| block[0] == DATA)
            .count();
        let last_block = match rest.get(count) {
            Some(&(last_block, [END, ..])) => last_block,
            Some(_) if !files.is_empty() => continue,
            _ => {
                return fail(format!(
                    "block {}: \"{name}\" has no end block",
                    index + count + 1
                ));
            }
        };
        let bytes: Vec<u8> = rest[..count]
            .iter()
            .flat_map(|(_, block)| &block[1..])
            .copied()
            .collect();
        let [start, address] = [12, 14].map(|at| u16::from_be_bytes([header[at], header[at + 1]]));
        let kind = match (header[9], header[ASCII_FLAG]) {
            (0, 0) => Kind::Program {
                length: bytes.len(),
            },
            (0, _) => Kind::Listing,
            (2, _) => Kind::Code,
            _ => Kind::Data,
        };
        files.push(File {
            name,
            kind,
            address,
            start: (kind == Kind::Code).then_some(start),
            bytes,
            last_block,
        });
    }
    Ok(files)
}

fn encode(block: &[u8], previous: &[&[u8]], signal: &mut Signal) {
    if follows_gap(block, previous) {
        signal.hold(false, 500 * MILLISECOND);
    }
    for byte in framed(block, previous) {
        for wave in (0..8).map(|bit| WAVES[usize::from(byte >> bit & 1)]) {
            signal.hold(true, wave / 2);
            signal.hold(false, wave / 2);
        }
    }
    if block[0] == END {
        signal.hold(true, MILLISECOND);
        signal.hold(false, 500 * MILLISECOND);
    }
}

fn decode(signal: &Signal) -> Result<Decoded> {
    decode_either_way(signal, |waves, blocks| {
        // Between the nominal 1200 and 2400 Hz, and the ROM's own, slower waves.
        const LONGEST_ONE: u64 = 660_000;
        let byte_at = |at: usize| {
            Some(
                waves
                    .get(at..at + 8)?
                    .iter()
                    .rev()
                    .fold(0, |byte, &wave| byte << 1 | u8::from(wave < LONGEST_ONE)),
            )
        };
        let is_tone = |at: usize| {
            waves[at..at + 16]
                .iter()
                .all(|wave| (300_000..1_200_000).contains(wave))
        };
        // Bits that repeat, in an unbroken tone, are data: if no block takes them, one has lost its start.
        let (mut at, mut stray_bits) = (0, 0);
        while at + 16 < waves.len() {
            // The first block needs a true leader, so that noise is not taken for one.
            let led = !blocks.is_empty()
                || (1..=4).all(|back| at.checked_sub(8 * back).and_then(byte_at) == Some(LEADER));
            if byte_at(at) != Some(LEADER) || byte_at(at + 8) != Some(SYNC) || !is_tone(at) || !led
            {
                stray_bits = if is_tone(at) {
                    stray_bits
                        + u32::from((waves[at] < LONGEST_ONE) == (waves[at + 1] < LONGEST_ONE))
                } else {
                    0
                };
                if stray_bits > 100 && blocks.last().is_some_and(|(last, _)| last[0] != END) {
                    return Some((at, "it has lost its start"));
                }
                at += 1;
                continue;
            }
            stray_bits = 0;
            let length = byte_at(at + 24).map_or(0, usize::from);
            let bytes: Option<Vec<u8>> = (2..length + 5)
                .filter(|n| *n != 3)
                .map(|n| byte_at(at + 8 * n))
                .collect();
            at += 8 * (length + 5);
            match bytes.as_deref().and_then(<[u8]>::split_last) {
                Some((sum, block)) if *sum == checksum(block) => blocks.push((block.to_vec(), at)),
                Some(_) => return Some((at, "its checksum is wrong")),
                None => return Some((at, "the signal breaks off")),
            }
        }
        None
    })
}
