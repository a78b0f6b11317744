//! `.tzx`, which holds any signal of the Spectrum or the ZX81.

use super::sinclair::counted_block;
use crate::encodings::spectrum::{Timing, bits_of, nanoseconds, without_checksum};
use crate::encodings::zx81;
use crate::error::{Reader, Result};
use crate::signal::MILLISECOND;
use crate::{Block, Signal, Tape};
use typein_model::Model;

pub const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];
const STANDARD: u8 = 0x10;
const PULSES: u8 = 0x13;
const GENERALISED: u8 = 0x19;
const PAUSE: u8 = 0x20;
const TEXT: u8 = 0x30;
/// Loops are unrolled, up to this many blocks in all.
const MOST_BLOCKS: usize = 200_000;

#[derive(Default)]
struct Parser {
    blocks: Vec<Block>,
    /// Pulses since the last block of another kind.
    signal: Signal,
    earlier_pulses: usize,
    has_generalised: bool,
    /// Where the open loop starts, and how many times it has still to be played.
    repeat: Option<(usize, u16)>,
}

pub fn read(bytes: &[u8]) -> Result<Tape> {
    let (mut reader, mut parser) = (Reader::new(bytes, "the header"), Parser::default());
    if reader.take(10)?[..8] != *SIGNATURE {
        return reader.fail("this is not a TZX file");
    }
    for number in 1.. {
        reader.part = format!("block {number}");
        if number > MOST_BLOCKS {
            return reader.fail("the tape has too many blocks");
        } else if reader.rest().is_empty() && number > 1 {
            break;
        }
        parser.block(&mut reader)?;
        parser.make_room(0).or_else(|error| reader.fail(error))?;
    }
    parser.push(None);
    let tape = Tape::new(Model::Spectrum, parser.blocks);
    if tape.data_blocks().next().is_none() && !tape.has_custom_signal() {
        return reader.fail("the tape ends before any data");
    }
    if parser.has_generalised && tape.data_blocks().next().is_none() {
        let heard = Tape::of_signal(Model::Zx81, tape.play()?.signal)?;
        if !heard.blocks.is_empty() {
            return Ok(heard);
        }
    }
    Ok(tape)
}

impl Parser {
    fn make_room(&self, pulses: usize) -> Result<()> {
        Signal::check_size(self.earlier_pulses + self.signal.pulses.len() + pulses)
    }

    fn push(&mut self, block: Option<Block>) {
        self.earlier_pulses += self.signal.pulses.len()
            + if let Some(Block::Data(bytes)) = &block {
                16 * bytes.len()
            } else {
                0
            };
        let pulses =
            Some(std::mem::take(&mut self.signal)).filter(|signal| !signal.pulses.is_empty());
        self.blocks
            .extend(pulses.map(Block::Pulses).into_iter().chain(block));
    }

    fn pause(&mut self, milliseconds: u16) {
        if milliseconds > 0 {
            self.signal.pause(u64::from(milliseconds) * MILLISECOND);
        }
    }

    /// The part that turbo, pure data and direct recording blocks end with: the pause, the bytes and their bits.
    fn bit_stream<'a>(
        &self,
        reader: &mut Reader<'a>,
        last_bits: u8,
        pause: u16,
    ) -> Result<(u16, &'a [u8], usize)> {
        let bytes = reader.counted(3)?;
        self.make_room(16 * bytes.len())
            .or_else(|error| reader.fail(error))?;
        Ok((
            pause,
            bytes,
            (8 * bytes.len() + usize::from(last_bits.clamp(1, 8))).saturating_sub(8),
        ))
    }

    fn block(&mut self, reader: &mut Reader) -> Result<()> {
        match reader.byte()? {
            STANDARD => {
                let (pause, bytes) = (reader.word()?, reader.counted(2)?);
                if let Some(block) = without_checksum(bytes) {
                    self.push(Some(Block::Data(block.to_vec())));
                } else if self
                    .blocks
                    .iter()
                    .filter(|block| matches!(block, Block::Data(_)))
                    .nth(1)
                    .is_none()
                {
                    return reader.fail("its checksum is wrong");
                } else {
                    // Past the first file, a wrong checksum may be a loader's own trick.
                    Timing::of_rom(bytes).write_leader(&mut self.signal);
                    Timing::of_rom(bytes).write_bits(bytes, usize::MAX, &mut self.signal);
                    self.pause(pause);
                }
            }
            id @ (0x11 | 0x14) => {
                let mut timing = Timing::of_rom(&[]);
                if id == 0x11 {
                    (timing.pilot, timing.sync) =
                        (reader.word()?, [reader.word()?, reader.word()?]);
                }
                timing.bits = [reader.word()?, reader.word()?];
                if id == 0x11 {
                    timing.pilot_pulses = reader.word()?;
                    timing.write_leader(&mut self.signal);
                }
                let (last_bits, pause) = (reader.byte()?, reader.word()?);
                let (pause, bytes, bits) = self.bit_stream(reader, last_bits, pause)?;
                timing.write_bits(bytes, bits, &mut self.signal);
                self.pause(pause);
            }
            0x12 => {
                let (ticks, count) = (reader.word()?, reader.word()?);
                (0..count).for_each(|_| self.signal.pulse(nanoseconds(ticks)));
            }
            PULSES => {
                for _ in 0..reader.byte()? {
                    self.signal.pulse(nanoseconds(reader.word()?));
                }
            }
            0x15 => {
                let (sample, pause, last_bits) =
                    (nanoseconds(reader.word()?), reader.word()?, reader.byte()?);
                let (pause, bytes, bits) = self.bit_stream(reader, last_bits, pause)?;
                bits_of(bytes)
                    .take(bits)
                    .for_each(|high| self.signal.hold(high, sample));
                self.pause(pause);
            }
            GENERALISED => self.generalised(reader)?,
            PAUSE => self.pause(reader.word()?),
            0x24 => self.repeat = Some((reader.offset + 2, reader.word()?)),
            0x25 => {
                if let Some((start, times @ 2..)) = self.repeat.take() {
                    (reader.offset, self.repeat) = (start, Some((start, times - 1)));
                }
            }
            TEXT => {
                let text = String::from_utf8_lossy(reader.counted(1)?).into_owned();
                self.push(Some(Block::Text(text)));
            }
            // What remains makes no sound: a fixed part, then perhaps a count and that many items.
            id => {
                let (fixed, count_bytes, item) = match id {
                    0x21 => (0, 1, 1),
                    0x22 => (0, 0, 0),
                    0x28 | 0x32 => (0, 2, 1),
                    0x2A | 0x2B => (0, 4, 1),
                    0x31 => (1, 1, 1),
                    0x33 => (0, 1, 3),
                    0x35 => (16, 4, 1),
                    0x5A => (9, 0, 0),
                    _ => {
                        return reader
                            .fail(format!("typein cannot play a block of type ${id:02X}"));
                    }
                };
                reader.take(fixed)?;
                let count = reader.number(count_bytes)?;
                reader.take(count * item)?;
            }
        }
        Ok(())
    }

    /// A block made of symbols, each a short run of pulses.
    fn generalised(&mut self, reader: &mut Reader) -> Result<()> {
        self.has_generalised = true;
        let (length, start, pause) = (reader.number(4)?, reader.offset, reader.word()?);
        let mut sizes = || {
            Ok((
                reader.number(4)?,
                reader.number(1)?,
                usize::from(reader.byte()?.wrapping_sub(1)) + 1,
            ))
        };
        for (is_pilot, (count, most_pulses, alphabet)) in [(true, sizes()?), (false, sizes()?)] {
            if count == 0 {
                continue;
            }
            let symbols: Vec<&[u8]> = reader
                .take(alphabet * (1 + 2 * most_pulses))?
                .chunks(1 + 2 * most_pulses)
                .collect();
            let width = alphabet.next_power_of_two().trailing_zeros() as usize;
            let stream = reader.take(if is_pilot {
                3 * count
            } else {
                (width * count).div_ceil(8)
            })?;
            let mut bits = bits_of(stream);
            for index in 0..count {
                let (symbol, times) = if is_pilot {
                    (
                        stream[3 * index].into(),
                        u16::from_le_bytes([stream[3 * index + 1], stream[3 * index + 2]]),
                    )
                } else {
                    (
                        bits.by_ref()
                            .take(width)
                            .fold(0, |symbol, bit| symbol << 1 | usize::from(bit)),
                        1,
                    )
                };
                // Symbols count against the limit too, since one may hold no pulses.
                self.earlier_pulses += usize::from(times).max(1);
                self.make_room(usize::from(times) * most_pulses)
                    .or_else(|error| reader.fail(error))?;
                let Some([polarity, pulses @ ..]) = symbols.get(symbol) else {
                    return reader.fail("a symbol is not defined");
                };
                (0..times).for_each(|_| self.symbol(*polarity, pulses));
            }
        }
        self.pause(pause);
        if reader.offset == start + length {
            Ok(())
        } else {
            reader.fail("its length does not match its contents")
        }
    }

    fn symbol(&mut self, polarity: u8, pulses: &[u8]) {
        let next_is_high = self.signal.pulses.len() % 2 == 1;
        let mut high = [next_is_high, !next_is_high, false, true][usize::from(polarity & 3)];
        for ticks in pulses
            .chunks(2)
            .map(|word| u16::from_le_bytes([word[0], word[1]]))
            .take_while(|&ticks| ticks > 0)
        {
            self.signal.hold(high, nanoseconds(ticks));
            high = !high;
        }
    }
}

fn ticks(nanoseconds: u64) -> u64 {
    (nanoseconds * 7 + 1000) / 2000
}

pub fn write(tape: &Tape) -> Result<Vec<u8>> {
    let mut out = [SIGNATURE, &VERSION].concat();
    if let Some(recording) = tape.recording.as_ref().filter(|_| tape.has_custom_signal()) {
        write_pulses(&recording.signal, &mut out);
        return Ok(out);
    }
    for block in &tape.blocks {
        match block {
            Block::Data(bytes) if tape.model == Model::Zx81 => write_zx81(bytes, &mut out),
            Block::Data(bytes) => out.extend(
                [
                    &[STANDARD][..],
                    &1000u16.to_le_bytes(),
                    &counted_block(bytes)?,
                ]
                .concat(),
            ),
            Block::Pulses(signal) => write_pulses(signal, &mut out),
            Block::Text(text) => out.extend(
                [TEXT, text.len().min(255) as u8]
                    .into_iter()
                    .chain(text.bytes().take(255)),
            ),
        }
    }
    Ok(out)
}

fn write_pulses(signal: &Signal, out: &mut Vec<u8>) {
    let mut count_at = None;
    for span in signal.spans() {
        let Ok(ticks) = u16::try_from(ticks(span)) else {
            count_at = None;
            out.extend(
                [PAUSE]
                    .into_iter()
                    .chain(((span / MILLISECOND) as u16).to_le_bytes()),
            );
            continue;
        };
        let at = count_at.filter(|&at| out[at] < u8::MAX).unwrap_or_else(|| {
            out.extend([PULSES, 0]);
            out.len() - 1
        });
        (count_at, out[at]) = (Some(at), out[at] + 1);
        out.extend(ticks.to_le_bytes());
    }
}

fn write_zx81(bytes: &[u8], out: &mut Vec<u8>) {
    const FORCE_HIGH: u8 = 3;
    let most_pulses = 2 * zx81::PULSES_PER_BIT[1];
    let mut body = [
        &1000u16.to_le_bytes()[..],
        &[0; 6],
        &(8 * bytes.len() as u32).to_le_bytes(),
        &[most_pulses as u8, 2],
    ]
    .concat();
    for count in zx81::PULSES_PER_BIT {
        let spans = std::iter::repeat_n(zx81::PULSE, 2 * count - 1)
            .chain([zx81::BIT_GAP])
            .chain(std::iter::repeat(0));
        body.push(FORCE_HIGH);
        body.extend(
            spans
                .take(most_pulses)
                .flat_map(|span| (ticks(span) as u16).to_le_bytes()),
        );
    }
    let length = (body.len() + bytes.len()) as u32;
    out.extend(
        [
            &[PAUSE][..],
            &2000u16.to_le_bytes(),
            &[GENERALISED],
            &length.to_le_bytes(),
            &body,
            bytes,
        ]
        .concat(),
    );
}
