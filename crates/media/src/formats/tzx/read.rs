//! Reads a `.tzx` as a tape.

use typein_model::Model;

use super::ids::*;
use super::order::{Chunk, chunks, in_playing_order};
use super::symbols;
use crate::encodings::spectrum::{Timing, USUAL_PAUSE, bits_of, nanoseconds};
use crate::error::{Reader, Result, fail};
use crate::formats::csw;
use crate::formats::sinclair::standard_block;
use crate::signal::MILLISECOND;
use crate::{Block, Signal, Tape};

#[derive(Default)]
struct Parser {
    blocks: Vec<Block>,
    damage: Vec<String>,
    /// Pulses since the last block of another kind.
    signal: Signal,
    /// The pulses of the earlier blocks, and whatever else takes time to read.
    work: usize,
    sound_blocks: usize,
    /// The blocks that an early EightyOne wrote.
    zx81_blocks: Vec<Block>,
}

pub fn read(bytes: &[u8]) -> Result<Tape> {
    let (chunks, cut) = chunks(bytes)?;
    let mut parser = Parser::default();
    for chunk in in_playing_order(&chunks)? {
        let mut body = chunk.body();
        parser.work += body.rest().len();
        parser.read_chunk(chunk, &mut body)?;
        parser.check_room(&body, 0)?;
    }
    parser.end_pulses();
    if let Some(cut) = cut {
        parser.blocks.push(Block::Damaged(Vec::new()));
        parser.damage.push(cut.0);
    }
    if !parser.zx81_blocks.is_empty() {
        return Ok(Tape::new(Model::Zx81, parser.zx81_blocks).with_damage(parser.damage));
    }
    let tape = Tape::new(Model::Spectrum, parser.blocks).with_damage(parser.damage);
    if parser.sound_blocks > 0 {
        return Ok(tape);
    }
    // With no standard block, a signal that any machine could have made has to speak for itself.
    let has = |id: u8| chunks.iter().any(|chunk| chunk.id == id);
    if (has(GENERALISED) || has(CSW) || has(DIRECT))
        && let Ok(heard) = Tape::of_signals([tape.play()?.signal], None)
    {
        return Ok(heard.with_damage(tape.damage));
    }
    if tape.damage.is_empty() && !tape.has_custom_signal() {
        return fail(format!(
            "at offset {}: the tape ends before any data",
            bytes.len()
        ));
    }
    Ok(tape)
}

impl Parser {
    fn check_room(&self, reader: &Reader, pulses: usize) -> Result<()> {
        let all = self.work + self.signal.pulses.len() + pulses;
        Signal::check_size(all).or_else(|error| reader.fail(error))
    }

    fn end_pulses(&mut self) {
        self.work += self.signal.pulses.len();
        if !self.signal.pulses.is_empty() {
            self.blocks
                .push(Block::Pulses(std::mem::take(&mut self.signal)));
        }
    }

    fn push(&mut self, block: Block) {
        self.end_pulses();
        self.blocks.push(block);
    }

    fn pause(&mut self, milliseconds: u16) {
        if milliseconds > 0 {
            self.signal.pause(u64::from(milliseconds) * MILLISECOND);
        }
    }

    /// Adds a pause or a stop, which must not be taken for the pause of a block just before it.
    fn push_after_pause(&mut self, block: Block) {
        self.end_pulses();
        if matches!(self.blocks.last(), Some(Block::Data(_) | Block::Damaged(_))) {
            self.blocks.push(Block::Pause(USUAL_PAUSE));
        }
        self.blocks.push(block);
    }

    fn read_chunk(&mut self, chunk: &Chunk, body: &mut Reader) -> Result<()> {
        match chunk.id {
            STANDARD => self.standard(body)?,
            TURBO | PURE_DATA => self.timed_data(chunk.id, body)?,
            TONE => {
                let length = nanoseconds(body.word()?);
                (0..body.word()?).for_each(|_| self.signal.pulse(length));
            }
            PULSES => {
                for _ in 0..body.byte()? {
                    self.signal.pulse(nanoseconds(body.word()?));
                }
            }
            DIRECT => {
                let sample = nanoseconds(body.word()?);
                let pause = body.word()?;
                let last_bits = body.byte()?;
                let (bytes, count) = self.bit_stream(body, last_bits)?;
                self.work += count / 2;
                bits_of(bytes)
                    .take(count)
                    .for_each(|high| self.signal.hold(high, sample));
                self.pause(pause);
            }
            CSW => {
                body.take(4)?;
                let pause = body.word()?;
                let rate = body.number(3)?;
                let compression = body.take(5)?[0];
                csw::add_pulses(body.rest(), rate, compression, &mut self.signal)
                    .or_else(|error| body.fail(error))?;
                self.pause(pause);
            }
            GENERALISED => {
                body.take(4)?;
                if let Some(block) = symbols::eighty_one_block(body.rest()) {
                    self.zx81_blocks.push(Block::Data(block.to_vec()));
                    return Ok(());
                }
                let pause = body.word()?;
                symbols::read(body, &mut self.signal, &mut self.work)?;
                self.pause(pause);
            }
            PAUSE => match body.word()? {
                0 => self.push_after_pause(Block::Stop),
                pause if self.signal.pulses.is_empty() => {
                    self.push_after_pause(Block::Pause(pause))
                }
                pause => self.pause(pause),
            },
            STOP_IF_48K => self.push_after_pause(Block::Stop),
            TEXT => self.push(Block::Text(
                String::from_utf8_lossy(body.counted(1)?).into(),
            )),
            _ => {}
        }
        Ok(())
    }

    fn standard(&mut self, body: &mut Reader) -> Result<()> {
        let place = format!("{}, at offset {}", body.part, body.offset);
        let pause = body.word()?;
        let bytes = body.counted(2)?;
        let (block, fault) = standard_block(bytes);
        self.work += 15 * bytes.len();
        self.damage
            .extend(fault.map(|cause| format!("{place}: {cause}")));
        self.sound_blocks += usize::from(fault.is_none());
        if let Some(block) = block {
            self.push(block);
            self.blocks
                .extend((pause != USUAL_PAUSE).then_some(Block::Pause(pause)));
        }
        Ok(())
    }

    fn timed_data(&mut self, id: u8, body: &mut Reader) -> Result<()> {
        let mut timing = Timing::of_rom(&[]);
        if id == TURBO {
            timing.pilot = body.word()?;
            timing.sync = [body.word()?, body.word()?];
        }
        timing.bits = [body.word()?, body.word()?];
        if id == TURBO {
            timing.pilot_pulses = body.word()?;
            timing.write_leader(&mut self.signal);
        }
        let last_bits = body.byte()?;
        let pause = body.word()?;
        let (bytes, count) = self.bit_stream(body, last_bits)?;
        timing.write_bits(bytes, count, &mut self.signal);
        self.pause(pause);
        Ok(())
    }

    /// Counted bytes, and how many bits of them are used.
    fn bit_stream<'a>(&self, body: &mut Reader<'a>, last_bits: u8) -> Result<(&'a [u8], usize)> {
        let bytes = body.counted(3)?;
        self.check_room(body, 16 * bytes.len())?;
        let unused = 8 - usize::from(last_bits.clamp(1, 8));
        Ok((bytes, (8 * bytes.len()).saturating_sub(unused)))
    }
}
