//! The Spectrum's tapes: a file is a header block and a data block.

use super::{Encoding, Heard, Numbered, name_of, padded, xor_of};
use crate::{Contents, File, Kind, Signal};

pub static ENCODING: Encoding = Encoding {
    blocks_of,
    files_of,
    rename,
    encode,
    decode,
};

const HEADER: u8 = 0;
const DATA: u8 = 0xFF;
const NO_START: u16 = 0x8000;
const HEADER_BYTES: usize = 18;
const NAME_AT: std::ops::Range<usize> = 2..12;
/// In milliseconds, after each block.
pub const USUAL_PAUSE: u16 = 1000;

/// The pulse lengths of a block, in T-states.
#[derive(Clone, Copy)]
pub struct Timing {
    pub pilot: u16,
    pub pilot_pulses: u16,
    pub sync: [u16; 2],
    pub bits: [u16; 2],
}

pub fn nanoseconds(ticks: impl Into<u64>) -> u64 {
    ticks.into() * 2000 / 7
}

impl Timing {
    pub fn of_rom(block: &[u8]) -> Self {
        let pilot_pulses = if block.first().is_some_and(|flag| *flag < 0x80) {
            8063
        } else {
            3223
        };
        Self {
            pilot: 2168,
            pilot_pulses,
            sync: [667, 735],
            bits: [855, 1710],
        }
    }

    pub fn write_leader(&self, signal: &mut Signal) {
        let pilot = std::iter::repeat_n(self.pilot, self.pilot_pulses.into());
        pilot
            .chain(self.sync)
            .for_each(|ticks| signal.pulse(nanoseconds(ticks)));
    }

    pub fn write_bits(&self, bytes: &[u8], count: usize, signal: &mut Signal) {
        for bit in bits_of(bytes).take(count) {
            (0..2).for_each(|_| signal.pulse(nanoseconds(self.bits[usize::from(bit)])));
        }
    }
}

/// High bit first.
pub fn bits_of(bytes: &[u8]) -> impl Iterator<Item = bool> {
    bytes
        .iter()
        .flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1))
}

pub fn with_checksum(block: &[u8]) -> Vec<u8> {
    [block, &[xor_of(block)]].concat()
}

/// The block, if its checksum is right.
pub fn without_checksum(bytes: &[u8]) -> Option<&[u8]> {
    bytes
        .split_last()
        .map(|(_, block)| block)
        .filter(|block| !block.is_empty() && xor_of(bytes) == 0)
}

fn blocks_of(file: &File) -> Vec<Vec<u8>> {
    let (kind, parameters) = match file.kind {
        Kind::Program { length } => (0, [file.start.unwrap_or(NO_START), length as u16]),
        _ => (3, [file.address, NO_START]),
    };
    let words = [file.bytes.len() as u16, parameters[0], parameters[1]].map(u16::to_le_bytes);
    vec![
        [
            &[HEADER, kind][..],
            &padded(&file.name, 10),
            words.as_flattened(),
        ]
        .concat(),
        [&[DATA], &file.bytes[..]].concat(),
    ]
}

fn is_header(block: &[u8]) -> bool {
    matches!(block, [HEADER, 0..4, ..]) && block.len() == HEADER_BYTES
}

fn files_of(blocks: &Numbered) -> Contents {
    let mut contents = Contents::default();
    for (at, &(first_block, header)) in blocks.iter().enumerate() {
        if !is_header(header) {
            continue;
        }
        let [size, first, second] =
            [12, 14, 16].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let name = name_of(&header[NAME_AT]);
        let (last_block, bytes) = match blocks.get(at + 1) {
            Some(&(last_block, [DATA, bytes @ ..])) if bytes.len() == size.into() => {
                (last_block, bytes.to_vec())
            }
            Some((_, [])) => continue,
            // A loader may follow a header of its own with any data, but a short last block is cut.
            Some((_, next))
                if !is_header(next)
                    && !contents.files.is_empty()
                    && (at + 2 < blocks.len() || next.len() > size.into()) =>
            {
                continue;
            }
            _ => {
                contents.damage.push(format!(
                    "block {}: the header of \"{name}\" has no data: its {size} bytes do not \
                     follow",
                    at + 1
                ));
                continue;
            }
        };
        let length = bytes.len().min(second.into());
        let (kind, address, start) = match header[1] {
            0 => (
                Kind::Program { length },
                23755,
                (first < NO_START).then_some(first),
            ),
            3 => (Kind::Code, first, None),
            _ => (Kind::Data, 0, None),
        };
        contents.files.push(File {
            kind,
            first_block,
            last_block,
            ..File::program(&name, address, start, bytes)
        });
    }
    contents
}

fn rename(header: &mut Vec<u8>, name: &str) {
    header.splice(NAME_AT, padded(name, NAME_AT.len()));
}

/// Writes bytes that end with their checksum, as the ROM does.
pub fn write(bytes: &[u8], signal: &mut Signal) {
    let timing = Timing::of_rom(bytes);
    timing.write_leader(signal);
    timing.write_bits(bytes, usize::MAX, signal);
}

fn encode(block: &[u8], _: &[&[u8]], signal: &mut Signal) {
    write(&with_checksum(block), signal);
}

/// Each block's pilot tone gives the speed at which its bits are judged.
fn decode(signal: &Signal) -> Vec<Heard> {
    const LEAST_PILOT_WAVES: u64 = 128;
    let pilot_wave = 2 * nanoseconds(2168u16);
    let mut blocks: Vec<Heard> = Vec::new();
    let span = |at: usize| {
        signal
            .pulses
            .get(at)
            .map_or(u64::MAX / 4, |&pulse| pulse.into())
    };
    let wave = |at: usize| span(at) + span(at + 1);
    let (mut at, mut heard, mut total) = (0, 0, 0);
    while at < signal.pulses.len() {
        if wave(at).abs_diff(pilot_wave) < pilot_wave / 5 {
            (at, heard, total) = (at + 1, heard + 1, total + wave(at));
            continue;
        }
        let tone = total / heard.max(1);
        let sync = (at..at + 3)
            .find(|&at| span(at) < tone * 3 / 10)
            .filter(|_| heard >= LEAST_PILOT_WAVES);
        (at, heard, total) = (at + 1, 0, 0);
        let Some(sync) = sync else { continue };
        let lengths = (sync + 2..)
            .step_by(2)
            .map(wave)
            .take_while(|length| (tone / 4..tone).contains(length));
        let bits: Vec<bool> = lengths.map(|length| length > tone * 59 / 100).collect();
        at = sync + 2 + 2 * bits.len();
        // The last pulse may run on into the silence, so the last bit is told by its first half.
        let last_bit =
            (bits.len() % 8 == 7 && span(at) < tone / 2).then(|| span(at) > tone * 59 / 200);
        let bits: Vec<bool> = bits.into_iter().chain(last_bit).collect();
        let bytes: Vec<u8> = bits
            .chunks_exact(8)
            .map(|bits| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit)))
            .collect();
        // Where no header announces a block, a wrong checksum is a custom loader's business.
        let is_due = |last: &Heard| last.block.as_deref().is_ok_and(is_header);
        let block = without_checksum(&bytes).map(Vec::from);
        if block.is_some() || bytes.len() > 1 && blocks.last().is_none_or(is_due) {
            blocks.push(Heard {
                block: block.ok_or("its checksum is wrong"),
                end: at,
            });
        }
    }
    blocks
}
