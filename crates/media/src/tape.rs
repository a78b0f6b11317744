//! A tape as blocks, the files that they make up, and the signal that they play as.

use typein_model::Model;

use crate::encodings::{Heard, encoding, spectrum};
use crate::error::{Result, fail};
use crate::signal::MILLISECOND;
use crate::{Contents, File, Signal};

/// Time enough to press a real recorder's stop key.
const STOP_MILLISECONDS: u16 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Bytes as the machine's ROM writes them, without a checksum. On the Spectrum the flag comes
    /// first, on the CoCo the block's type, and on the ZX81 the name.
    Data(Vec<u8>),
    /// Where a block did not read. A Spectrum's keeps its bytes, with their wrong checksum, since a
    /// loader may want just those.
    Damaged(Vec<u8>),
    /// Any other signal, as for a custom loader.
    Pulses(Signal),
    /// Milliseconds of silence. Straight after a Spectrum's block, they replace the usual second.
    Pause(u16),
    /// The owner is to stop the recorder here. The deck needs no telling.
    Stop,
    /// A note to the user, which makes no sound.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape {
    pub model: Model,
    pub blocks: Vec<Block>,
    /// The signal that the blocks were read from, which is what the deck plays if there is one.
    pub(crate) recording: Option<Playback>,
    /// The damage that was met in reading it.
    pub(crate) damage: Vec<String>,
}

/// A signal, and the pulse at which each block of the tape has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub signal: Signal,
    pub block_ends: Vec<usize>,
}

impl Tape {
    pub fn new(model: Model, blocks: Vec<Block>) -> Self {
        Self {
            model,
            blocks,
            recording: None,
            damage: Vec::new(),
        }
    }

    pub fn of_files(model: Model, files: &[File]) -> Self {
        let blocks = files.iter().flat_map(encoding(model).blocks_of);
        Self::new(model, blocks.map(Block::Data).collect())
    }

    /// Reads the blocks that are in the machine's own encoding, and keeps the signal for any that
    /// are not. It is an error if blocks are damaged and no file is whole.
    pub fn of_signal(model: Model, signal: Signal) -> Result<Self> {
        let mut tape = Self::new(model, Vec::new());
        let mut block_ends = Vec::new();
        let mut timed = 0;
        let mut nanoseconds = 0;
        for Heard { block, end } in (encoding(model).decode)(&signal) {
            let end = end.clamp(timed, signal.pulses.len());
            block_ends.push(end);
            nanoseconds += signal.pulses[timed..end]
                .iter()
                .copied()
                .map(u64::from)
                .sum::<u64>();
            timed = end;
            tape.blocks.push(block.map_or_else(
                |cause| {
                    let seconds = nanoseconds as f64 / 1e9;
                    let place = format!("block {}, {seconds:.1} s into the tape", block_ends.len());
                    tape.damage.push(format!("{place}: {cause}"));
                    Block::Damaged(Vec::new())
                },
                Block::Data,
            ));
        }
        tape.recording = Some(Playback { signal, block_ends });
        match tape.damage.first() {
            Some(damage) if tape.contents().files.is_empty() => fail(damage),
            _ => Ok(tape),
        }
    }

    /// Reads the first of these signals that has a file of `model`, or of any machine.
    pub(crate) fn of_signals(
        signals: impl IntoIterator<Item = Signal>,
        model: Option<Model>,
    ) -> Result<Self> {
        // The ZX81's blocks have no checksum, so it gets the last turn.
        let all = [Model::Spectrum, Model::Coco, Model::Vic20, Model::Zx81];
        let mut fault = None;
        for signal in signals {
            for &model in model.as_ref().map_or(&all[..], std::slice::from_ref) {
                let heard = Self::of_signal(model, signal.clone());
                let cause = match heard.map(|tape| (tape.contents(), tape)) {
                    Ok((contents, tape)) if !contents.files.is_empty() => return Ok(tape),
                    Ok((contents, _)) => contents.damage.into_iter().next(),
                    Err(error) => Some(error.0),
                };
                fault = fault.or(cause.map(|cause| format!("as a {model} tape, {cause}")));
            }
        }
        let machines = model.map_or("any of the four machines".into(), |own| {
            format!("the {own}")
        });
        fail(fault.unwrap_or(format!(
            "no block for {machines} can be heard in the recording"
        )))
    }

    /// A signal that could not be read as blocks.
    pub fn of_sound(model: Model, signal: Signal) -> Self {
        Self::new(model, vec![Block::Pulses(signal)])
    }

    pub(crate) fn with_damage(mut self, damage: impl IntoIterator<Item = String>) -> Self {
        self.damage.extend(damage);
        self
    }

    pub(crate) fn data_blocks(&self) -> impl Iterator<Item = &[u8]> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Data(bytes) => Some(bytes.as_slice()),
            _ => None,
        })
    }

    pub fn contents(&self) -> Contents {
        let numbered = self.blocks.iter().enumerate();
        let blocks: Vec<(usize, &[u8])> = numbered
            .filter_map(|(index, block)| match block {
                Block::Data(bytes) => Some((index, bytes.as_slice())),
                Block::Damaged(_) => Some((index, &[][..])),
                _ => None,
            })
            .collect();
        let Contents { files, mut damage } = (encoding(self.model).files_of)(&blocks);
        // A custom loader's data may follow a header.
        if !damage.is_empty() && self.has_custom_signal() {
            damage.clear();
        }
        damage.splice(..0, self.damage.iter().cloned());
        Contents { files, damage }
    }

    /// The whole files on it. A file that is cut short is an error.
    pub fn files(&self) -> Result<Vec<File>> {
        let Contents { files, damage } = self.contents();
        damage.get(self.damage.len()).map_or(Ok(files), fail)
    }

    /// A tape with nothing sound on it is an error, which names the first damage.
    pub(crate) fn check_is_usable(&self) -> Result<()> {
        let Contents { files, damage } = self.contents();
        match damage.first() {
            _ if !files.is_empty() || self.has_custom_signal() => Ok(()),
            Some(damage) => fail(damage),
            None if self.data_blocks().next().is_some() => Ok(()),
            None => fail("at offset 0: no block is there"),
        }
    }

    /// Whether there is a signal on it that only a custom loader can read.
    pub fn has_custom_signal(&self) -> bool {
        // Hiss never stays for long within the lengths that data has, and a pilot has only one.
        let has_data = |run: &[u32]| {
            let changes = run
                .windows(3)
                .filter(|own| own[0].abs_diff(own[2]) > own[0] / 5);
            run.len() > 1000 && changes.count() > 4
        };
        let after_blocks = |recording: &Playback| {
            let last_end = recording.block_ends.last().copied().unwrap_or(0);
            recording.signal.pulses[last_end..]
                .split(|pulse| !(70_000..2_000_000).contains(pulse))
                .any(has_data)
        };
        let is_custom =
            |block: &Block| matches!(block, Block::Pulses(signal) if !signal.is_pause());
        self.recording.as_ref().is_some_and(after_blocks) || self.blocks.iter().any(is_custom)
    }

    /// The part of it that begins with `file`.
    pub fn starting_with(&self, file: &File) -> Self {
        let cut = |whole: &Playback| {
            let before = whole.block_ends[..file.first_block].last();
            let start = before.map_or(0, |end| end & !1);
            let ends = whole.block_ends[file.first_block..].iter();
            Playback {
                signal: Signal {
                    pulses: whole.signal.pulses[start..].to_vec(),
                },
                block_ends: ends.map(|end| end - start).collect(),
            }
        };
        Self {
            recording: self.recording.as_ref().map(cut),
            ..Self::new(self.model, self.blocks[file.first_block..].to_vec())
        }
    }

    /// Its blocks, and then those of another tape.
    pub fn followed_by(self, next: Self) -> Self {
        Self::new(self.model, [self.blocks, next.blocks].concat())
    }

    /// The signal that it was read from, after the last block of `file`.
    pub fn signal_after(&self, file: &File) -> Signal {
        let rest = |whole: &Playback| {
            whole.signal.pulses[whole.block_ends[file.last_block] & !1..].to_vec()
        };
        Signal {
            pulses: self.recording.as_ref().map(rest).unwrap_or_default(),
        }
    }

    /// Gives a file another name, unless the tape must be played as it was recorded.
    pub fn rename(&mut self, file: &File, name: &str) {
        if self.recording.is_some() && self.has_custom_signal() {
            return;
        }
        self.recording = None;
        if let Block::Data(header) = &mut self.blocks[file.first_block] {
            (encoding(self.model).rename)(header, name);
        }
    }

    /// The tape as it should go on a real cassette: with time to stop it, and without the wear of
    /// its recording if its blocks hold all that is on it.
    pub(crate) fn for_recording(&self) -> Self {
        if self.recording.is_some() && self.has_custom_signal() {
            return self.clone();
        }
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Stop => Block::Pause(STOP_MILLISECONDS),
            block => block.clone(),
        });
        Self::new(self.model, blocks.collect())
    }

    /// The milliseconds of silence that belong to the Spectrum's block at `index`.
    pub(crate) fn pause_after(&self, index: usize) -> u16 {
        match self.blocks.get(index + 1) {
            Some(Block::Pause(milliseconds)) => *milliseconds,
            _ => spectrum::USUAL_PAUSE,
        }
    }

    /// Whether the block at `index` is such a pause.
    pub(crate) fn is_pause_of_block(&self, index: usize) -> bool {
        let follows_block = matches!(
            self.blocks[..=index],
            [.., Block::Data(_) | Block::Damaged(_), Block::Pause(_)]
        );
        follows_block && self.model == Model::Spectrum
    }

    pub fn play(&self) -> Result<Playback> {
        if let Some(recording) = &self.recording {
            return Ok(recording.clone());
        }
        let mut signal = Signal::default();
        let mut block_ends = Vec::new();
        let mut previous = Vec::new();
        for (index, block) in self.blocks.iter().enumerate() {
            let mut pause = 0;
            match block {
                Block::Data(bytes) => {
                    (encoding(self.model).encode)(bytes, &previous, &mut signal);
                    previous.push(bytes.as_slice());
                }
                Block::Damaged(bytes) if !bytes.is_empty() => spectrum::write(bytes, &mut signal),
                Block::Pulses(pulses) => pulses.spans().for_each(|span| signal.pulse(span)),
                Block::Pause(milliseconds) if !self.is_pause_of_block(index) => {
                    pause = *milliseconds;
                }
                _ => {}
            }
            if matches!(block, Block::Data(_) | Block::Damaged(_)) && self.model == Model::Spectrum
            {
                // The tape's last pulse needs an edge to end it.
                pause = self
                    .pause_after(index)
                    .max((index + 2 == self.blocks.len()).into());
            }
            if pause > 0 {
                signal.pause(u64::from(pause) * MILLISECOND);
            }
            Signal::check_size(signal.pulses.len())?;
            block_ends.push(signal.pulses.len().saturating_sub(1));
        }
        Ok(Playback { signal, block_ends })
    }
}
