//! The CoCo's tapes: a file is a name block, data blocks of up to 255 bytes, and an end block.

use super::{Encoding, Heard, Numbered, decode_either_way, name_of, padded};
use crate::error::{Reader, Result};
use crate::signal::MILLISECOND;
use crate::{Contents, File, Kind, Segment, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    rename,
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
const NAME_AT: std::ops::Range<usize> = 1..9;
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

/// DECB machine code: each segment behind a 0, its length and its address; then $FF and the start.
pub fn read_segments(bytes: &[u8]) -> Result<(Vec<Segment>, u16)> {
    let mut reader = Reader::new(bytes, "");
    let mut segments = Vec::new();
    loop {
        reader.part = format!("block {}", segments.len() + 1);
        match (reader.byte()?, reader.big_word()?, reader.big_word()?) {
            (0x00, length @ 1.., address) => {
                segments.push((address, reader.take(length.into())?.to_vec()))
            }
            (0xFF, 0, start) if !segments.is_empty() => return Ok((segments, start)),
            _ => return reader.fail("this is not a block of DECB machine code"),
        }
    }
}

pub fn write_segments(file: &File) -> Vec<u8> {
    let segment = |(address, bytes): (u16, &[u8])| {
        let length = bytes.len() as u16;
        [
            &[0][..],
            &length.to_be_bytes(),
            &address.to_be_bytes(),
            bytes,
        ]
        .concat()
    };
    let [high, low] = file.start.unwrap_or(0).to_be_bytes();
    file.segments()
        .flat_map(segment)
        .chain([0xFF, 0, 0, high, low])
        .collect()
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    let addresses = |load: u16| {
        [file.start.unwrap_or(0), load]
            .map(u16::to_be_bytes)
            .concat()
    };
    // The file's type, whether it is text, and whether it has gaps.
    let (flags, addresses, bytes) = match file.kind {
        Kind::Program { .. } => ([0, 0, 0], addresses(0), file.bytes.clone()),
        Kind::Listing => ([0, 0xFF, 0xFF], addresses(0), file.bytes.clone()),
        Kind::Data => ([1, 0xFF, 0xFF], addresses(0), file.bytes.clone()),
        Kind::Code if file.more_segments.is_empty() => {
            ([2, 0, 0], addresses(file.address), file.bytes.clone())
        }
        Kind::Code => ([2, 0, 0xFF], addresses(0), write_segments(file)),
    };
    let name = padded(&file.name.to_uppercase(), NAME_AT.len());
    let header = [&[NAME][..], &name, &flags, &addresses].concat();
    let data = bytes.chunks(255).map(|chunk| [&[DATA], chunk].concat());
    [header]
        .into_iter()
        .chain(data)
        .chain([vec![END]])
        .collect()
}

fn file_of(header: &[u8], bytes: Vec<u8>) -> File {
    let name = name_of(&header[NAME_AT]);
    let [start, address] = [12, 14].map(|at| u16::from_be_bytes([header[at], header[at + 1]]));
    let kind = match (header[9], header[ASCII_FLAG]) {
        (0, 0) => Kind::Program {
            length: bytes.len(),
        },
        (0, _) => Kind::Listing,
        // Machine code with gaps is in segments, as on a disk.
        (2, _) => match read_segments(&bytes) {
            Ok((segments, start)) if header[GAP_FLAG] == 0xFF => {
                return File::code(&name, &segments, start);
            }
            _ => return File::code(&name, &[(address, bytes)], start),
        },
        _ => Kind::Data,
    };
    File {
        kind,
        ..File::program(&name, address, None, bytes)
    }
}

fn files_of(blocks: &Numbered) -> Contents {
    let mut contents = Contents::default();
    for (at, &(first_block, header)) in blocks.iter().enumerate() {
        if header.len() <= GAP_FLAG + 4 || header[0] != NAME {
            continue;
        }
        let rest = &blocks[at + 1..];
        let data = rest
            .iter()
            .map_while(|(_, block)| block.strip_prefix(&[DATA]));
        let count = data.clone().count();
        match rest.get(count) {
            Some(&(last_block, [END, ..])) => contents.files.push(File {
                first_block,
                last_block,
                ..file_of(header, data.flatten().copied().collect())
            }),
            Some((_, [])) => {}
            _ => contents.damage.push(format!(
                "block {}: \"{}\" is cut short, and has no end block",
                first_block + count + 1,
                name_of(&header[NAME_AT])
            )),
        }
    }
    contents
}

fn rename(header: &mut Vec<u8>, name: &str) {
    header.splice(NAME_AT, padded(name, NAME_AT.len()));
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

fn decode(signal: &Signal) -> Vec<Heard> {
    decode_either_way(signal, |waves| {
        // Between the nominal 1200 and 2400 Hz, and the ROM's own, slower waves.
        const LONGEST_ONE: u64 = 660_000;
        let is_bit = |wave: &u64| (300_000..1_200_000).contains(wave);
        let is_tone = |at: usize| waves[at..at + 16].iter().all(is_bit);
        blocks_in(
            waves.len(),
            |at| waves[at] < LONGEST_ONE,
            is_tone,
            Origin::Sound,
        )
    })
}

/// Where bits come from. Sound has noise, so more of it is needed to believe anything.
#[derive(PartialEq)]
pub enum Origin {
    File,
    Sound,
}

/// The blocks in a run of `count` bits, wherever they start. `is_tone` tells whether the 16 bits
/// from a place on are an unbroken signal.
pub fn blocks_in(
    count: usize,
    bit: impl Fn(usize) -> bool,
    is_tone: impl Fn(usize) -> bool,
    origin: Origin,
) -> Vec<Heard> {
    let byte_at = |at: usize| {
        let byte = |byte: u8, at: usize| byte >> 1 | u8::from(bit(at)) << 7;
        (at + 8 <= count).then(|| (at..at + 8).fold(0, byte))
    };
    let is_led =
        |at: usize| (1..=4).all(|back| at.checked_sub(8 * back).and_then(byte_at) == Some(LEADER));
    let mut blocks: Vec<Heard> = Vec::new();
    let mut at = 0;
    // Bits that repeat, in an unbroken tone, are data: if no block takes them, one has lost its
    // start.
    let mut stray_bits = 0;
    while at + 16 < count {
        let starts_block = byte_at(at) == Some(LEADER)
            && byte_at(at + 8) == Some(SYNC)
            && is_tone(at)
            && (!blocks.is_empty() || origin == Origin::File || is_led(at));
        if !starts_block {
            let repeats = u32::from(bit(at) == bit(at + 1));
            stray_bits = if is_tone(at) { stray_bits + repeats } else { 0 };
            let is_in_file = |last: &Heard| last.block.as_ref().is_ok_and(|block| block[0] != END);
            if stray_bits > origin.most_stray_bits() && blocks.last().is_some_and(is_in_file) {
                blocks.push(Heard {
                    block: Err("it has lost its start"),
                    end: at,
                });
            }
            at += 1;
            continue;
        }
        stray_bits = 0;
        // The type, the data and the checksum, without the length.
        let length = byte_at(at + 24).map_or(0, usize::from);
        let places = (2..length + 5).filter(|index| *index != 3);
        let bytes: Option<Vec<u8>> = places.map(|index| byte_at(at + 8 * index)).collect();
        at += 8 * (length + 5);
        let block = match bytes.as_deref().and_then(<[u8]>::split_last) {
            Some((sum, block)) if *sum == checksum(block) => Ok(block.to_vec()),
            Some(_) => Err("its checksum is wrong"),
            None => Err("it is cut short"),
        };
        blocks.push(Heard { block, end: at });
    }
    blocks
}

impl Origin {
    fn most_stray_bits(&self) -> u32 {
        match self {
            Self::File => 24,
            Self::Sound => 100,
        }
    }
}
