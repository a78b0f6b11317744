//! Works the tape deck: loads through the signal or by a short cut, and makes files of what the machine saves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typein_machines::Cpu;
use typein_media::{self as media, Block, File, Format, Kind, Signal, Tape};
use typein_model::Model;

use crate::system::{MemoryAccess, spectrum};
use crate::{Error, Event, Result, Session, files};

/// A load is given up when the tape has stood still for this many frames.
const MOST_IDLE_FRAMES: u32 = 500;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cassette {
    /// The pulse at which each block ends, and its bytes if the ROM can read it. Pauses are left out.
    blocks: Vec<(usize, Option<Vec<u8>>)>,
    /// What is to be done when the load in progress ends.
    loading: Option<AfterLoad>,
    pub is_slow: bool,
    pub seed: Option<u64>,
    /// Recorded, but not yet a whole file.
    #[serde(skip)]
    unfinished: Signal,
    /// All that the machine has saved, which goes into the deck when nothing else is there.
    #[serde(skip)]
    saved_blocks: Vec<Block>,
    #[serde(skip)]
    holds_saved_tape: bool,
    #[serde(skip)]
    saved: Vec<Saved>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum AfterLoad {
    Nothing,
    Run,
    Execute,
}

/// What the machine has saved.
#[derive(Clone)]
pub struct Saved(Tape);

impl Saved {
    /// Writes it under the name that it was saved with, or a free one like it, in the plainest format that holds it.
    pub fn write_in(&self, folder: &Path) -> Result<PathBuf> {
        let name = self
            .0
            .files()
            .ok()
            .and_then(|files| files.into_iter().next())
            .map(|file| file.name)
            .unwrap_or_default();
        let formats = Format::extensions(self.0.model)
            .filter(|extension| *extension == "wav" || self.0.files().is_ok());
        let written = |extension| {
            Some((
                extension,
                media::write(&self.0, Format::of(self.0.model, extension)?).ok()?,
            ))
        };
        let (extension, bytes) = formats
            .filter_map(written)
            .next()
            .ok_or(Error::new("the recording is too long to keep"))?;
        files::write_new(folder, &name, extension, &bytes)
    }
}

impl Session {
    /// Puts a tape into the deck, wound to its start or past one of its blocks.
    pub fn insert_tape(&mut self, tape: &Tape, after_block: Option<usize>) -> Result<()> {
        let playback = tape.play().map_err(|error| Error::new(error.to_string()))?;
        let audible = tape
            .blocks
            .iter()
            .zip(&playback.block_ends)
            .filter_map(|(block, &end)| match block {
                Block::Data(bytes) => Some((end, Some(bytes.clone()))),
                Block::Pulses(signal) if !signal.is_pause() => Some((end, None)),
                _ => None,
            });
        (self.cassette.blocks, self.cassette.holds_saved_tape) = (audible.collect(), false);
        let (position, bench) = (
            after_block.map_or(0, |block| playback.block_ends[block]),
            self.computer.bench_mut(),
        );
        bench.deck.insert(Arc::new(playback.signal));
        bench.deck.wind_to(position, bench.now);
        self.arm_traps();
        Ok(())
    }

    pub fn rewind_tape(&mut self) {
        let bench = self.computer.bench_mut();
        bench.deck.wind_to(0, bench.now);
        self.arm_traps();
    }

    /// Whether a tape is being played or recorded.
    pub fn is_tape_moving(&self) -> bool {
        let deck = &self.computer.bench().deck;
        deck.is_playing() || deck.is_recording()
    }

    /// Gives the command that loads the tape's first file.
    pub(crate) fn begin_loading(&mut self, first: Option<&File>) -> Result<()> {
        let starts_itself = first.is_some_and(|file| file.start.is_some());
        let (command, after) = match (self.model(), first.map(|file| file.kind)) {
            (_, Some(Kind::Data)) => return Ok(()),
            (Model::Spectrum, Some(Kind::Code)) => ("LOAD \"\" CODE", AfterLoad::Nothing),
            (Model::Zx81 | Model::Spectrum, _) => (
                "LOAD \"\"",
                if starts_itself {
                    AfterLoad::Nothing
                } else {
                    AfterLoad::Run
                },
            ),
            (Model::Coco, Some(Kind::Code)) => ("CLOADM", AfterLoad::Execute),
            (Model::Coco, _) => ("CLOAD", AfterLoad::Run),
            (Model::Vic20, Some(Kind::Code)) => ("LOAD\"\",1,1", AfterLoad::Nothing),
            (Model::Vic20, _) => ("LOAD", AfterLoad::Run),
        };
        if self.model() == Model::Spectrum {
            self.begin_line(command)?
        } else {
            self.enter(command)?
        }
        self.cassette.loading = Some(after);
        Ok(())
    }

    /// Runs until a tape that is loading has started its program, or has failed.
    pub fn finish_loading(&mut self) -> Result<()> {
        let mut idle = 0;
        self.with_lines_traced(|session| {
            while session.cassette.loading.is_some() && idle < MOST_IDLE_FRAMES {
                match session.advance() {
                    Event::Line(_)
                        if session.computer.bench().deck.position() > 0
                            && session.model().is_sinclair() =>
                    {
                        session.cassette.loading = None;
                        session.plant_seed();
                    }
                    _ => {
                        idle = if session.is_tape_moving() {
                            0
                        } else {
                            idle + 1
                        }
                    }
                }
            }
        });
        let failure = self
            .report()
            .filter(|report| report.is_error && report.line.is_none());
        failure.map_or(Ok(()), |report| {
            Err(Error::new(format!(
                "the tape does not load: the {} says {}",
                self.model(),
                report.text
            )))
        })
    }

    /// Once a frame.
    pub(crate) fn tend_tape(&mut self) {
        for recording in self.computer.bench_mut().deck.take_recordings(false) {
            self.hear(&recording);
        }
        if self.cassette.loading.is_none() || self.computer.bench().deck.position() == 0 {
            return;
        }
        // The prompt comes back when the load is over.
        if let Some(report) = self.report() {
            let started = match self.cassette.loading.take() {
                Some(AfterLoad::Run) if !report.is_error => {
                    self.plant_seed();
                    self.run_program()
                }
                Some(AfterLoad::Execute) if !report.is_error => self.enter("EXEC"),
                _ => Ok(()),
            };
            debug_assert!(started.is_ok(), "our own commands can be typed");
        }
    }

    fn next_block(&self) -> Option<&(usize, Option<Vec<u8>>)> {
        self.cassette
            .blocks
            .iter()
            .find(|(end, _)| *end > self.computer.bench().deck.position())
    }

    /// The Spectrum's documented block loader is trapped while there are blocks for it.
    pub(crate) fn loader_trap(&self) -> Option<u16> {
        (self.model() == Model::Spectrum && !self.cassette.is_slow && self.next_block().is_some())
            .then_some(spectrum::LD_BYTES)
    }

    /// Keeps LD-BYTES's contract without the wait, if the next block is a standard one.
    pub(crate) fn load_block_at_once(&mut self) {
        let Some((end, Some(block))) = self.next_block().cloned() else {
            return self.arm_traps();
        };
        let Cpu::Z80(cpu) = self.computer.cpu() else {
            return;
        };
        let mut registers = cpu.registers();
        let ([flag, flags], wanted) = (registers.af.to_be_bytes(), usize::from(registers.de));
        let bytes = if block[0] == flag {
            &block[1..block.len().min(1 + wanted)]
        } else {
            &[]
        };
        let mut is_good = block[0] == flag && block.len() == 1 + wanted;
        for &byte in bytes {
            if flags & 1 == 1 {
                self.computer.poke(registers.ix, byte);
            } else {
                is_good &= self.computer.peek(registers.ix) == byte;
            }
            (registers.ix, registers.de) = (registers.ix.wrapping_add(1), registers.de - 1);
        }
        (registers.af, registers.iff1, registers.iff2) = (is_good.into(), true, true);
        (registers.pc, registers.sp) = (
            self.computer.word(registers.sp),
            registers.sp.wrapping_add(2),
        );
        if let Cpu::Z80(cpu) = self.computer.cpu() {
            cpu.set_registers(&registers);
        }
        let bench = self.computer.bench_mut();
        bench.deck.wind_to(end, bench.now);
        self.arm_traps();
    }

    /// A file may take several recordings, since the motor stops between the blocks of a data file.
    fn hear(&mut self, recording: &Signal) {
        let model = self.model();
        let is_whole = |tape: &Tape, file: &File| {
            model != Model::Vic20
                || file.kind != Kind::Data
                || file.bytes.len() < 191 * (tape.blocks.len() - 1)
        };
        self.cassette.unfinished.append(recording);
        match Tape::of_signal(model, self.cassette.unfinished.clone()) {
            Ok(tape) if tape.blocks.is_empty() => {}
            Ok(tape)
                if tape
                    .files()
                    .is_ok_and(|files| files.iter().all(|file| is_whole(&tape, file))) =>
            {
                self.keep(tape.blocks)
            }
            Ok(_) => return,
            Err(_) => self.cassette.saved.push(Saved(Tape::of_sound(
                model,
                self.cassette.unfinished.clone(),
            ))),
        }
        self.cassette.unfinished = Signal::default();
    }

    fn keep(&mut self, blocks: Vec<Block>) {
        self.cassette.saved_blocks.extend(blocks.iter().cloned());
        self.cassette
            .saved
            .push(Saved(Tape::new(self.model(), blocks)));
        if self.cassette.holds_saved_tape || self.next_block().is_none() {
            let all = Tape::new(self.model(), self.cassette.saved_blocks.clone());
            self.cassette.holds_saved_tape = self.insert_tape(&all, None).is_ok();
        }
    }

    /// What has been saved since the last call. `finally` also gives what is not finished.
    pub fn take_saved(&mut self, finally: bool) -> Vec<Saved> {
        if finally {
            self.computer
                .bench_mut()
                .deck
                .take_recordings(true)
                .iter()
                .for_each(|recording| self.hear(recording));
            let rest = Some(std::mem::take(&mut self.cassette.unfinished))
                .filter(|signal| !signal.pulses.is_empty());
            self.cassette
                .saved
                .extend(rest.map(|signal| Saved(Tape::of_sound(self.setup.model, signal))));
        }
        std::mem::take(&mut self.cassette.saved)
    }
}
