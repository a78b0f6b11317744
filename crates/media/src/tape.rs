//! A tape as blocks, the files that they make up, and the signal that they play as.

use crate::Signal;
use crate::encodings::encoding;
use crate::error::Result;
use typein_model::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Bytes as the machine's ROM writes them, without a checksum. On the Spectrum the flag comes first, on the
    /// CoCo the block's type, and on the ZX81 the name.
    Data(Vec<u8>),
    /// Any other signal, as for a custom loader.
    Pulses(Signal),
    /// A note to the user, which makes no sound.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape {
    pub model: Model,
    pub blocks: Vec<Block>,
    /// The signal that the blocks were read from, which is what the deck plays if there is one.
    pub(crate) recording: Option<Playback>,
}

/// A signal, and the pulse at which each block of the tape has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub signal: Signal,
    pub block_ends: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// BASIC in tokens. On the ZX81 the bytes are memory from the system variables on; on the Spectrum the
    /// variables follow the first `length` of them.
    Program {
        length: usize,
    },
    /// BASIC as text.
    Listing,
    Code,
    Data,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub kind: Kind,
    /// Where it was saved from.
    pub address: u16,
    /// The line or address at which it starts itself.
    pub start: Option<u16>,
    pub bytes: Vec<u8>,
    /// The index of its last block on its tape.
    pub last_block: usize,
}

impl File {
    pub fn program(name: &str, address: u16, start: Option<u16>, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            kind: Kind::Program {
                length: bytes.len(),
            },
            address,
            start,
            bytes,
            last_block: 0,
        }
    }
}

impl Tape {
    pub fn new(model: Model, blocks: Vec<Block>) -> Self {
        Self {
            model,
            blocks,
            recording: None,
        }
    }

    pub fn of_files(model: Model, files: &[File]) -> Self {
        Self::new(
            model,
            files
                .iter()
                .flat_map(encoding(model).blocks_of)
                .map(Block::Data)
                .collect(),
        )
    }

    /// Reads the blocks that are in the machine's own encoding, and keeps the signal for any that are not.
    pub fn of_signal(model: Model, signal: Signal) -> Result<Self> {
        let (blocks, block_ends) = (encoding(model).decode)(&signal)?
            .into_iter()
            .unzip::<_, _, Vec<_>, _>();
        let recording = Some(Playback { signal, block_ends });
        Ok(Self {
            model,
            blocks: blocks.into_iter().map(Block::Data).collect(),
            recording,
        })
    }

    /// A signal that could not be read as blocks.
    pub fn of_sound(model: Model, signal: Signal) -> Self {
        Self::new(model, vec![Block::Pulses(signal)])
    }

    pub(crate) fn data_blocks(&self) -> impl Iterator<Item = (usize, &[u8])> + Clone {
        self.blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| match block {
                Block::Data(bytes) => Some((index, bytes.as_slice())),
                _ => None,
            })
    }

    /// The whole files on it. A file that is cut short is an error.
    pub fn files(&self) -> Result<Vec<File>> {
        let (files_of, blocks) = (
            encoding(self.model).files_of,
            self.data_blocks().collect::<Vec<_>>(),
        );
        // A custom loader's data may follow a last header.
        files_of(&blocks).or_else(|error| {
            if self.has_custom_signal() {
                files_of(&blocks[..blocks.len() - 1])
            } else {
                Err(error)
            }
        })
    }

    /// Whether there is a signal on it that only a custom loader can read.
    pub fn has_custom_signal(&self) -> bool {
        // Hiss never stays for long within the lengths that data has.
        let after_blocks = |recording: &Playback| {
            let rest =
                &recording.signal.pulses[recording.block_ends.last().copied().unwrap_or(0)..];
            rest.split(|pulse| !(70_000..2_000_000).contains(pulse))
                .any(|run| run.len() > 1000)
        };
        let is_custom =
            |block: &Block| matches!(block, Block::Pulses(signal) if !signal.is_pause());
        self.recording.as_ref().is_some_and(after_blocks) || self.blocks.iter().any(is_custom)
    }

    /// The tape without the wear of its recording, if its blocks hold all that is on it.
    pub(crate) fn restored(&self) -> Self {
        if self.has_custom_signal() {
            self.clone()
        } else {
            Self::new(self.model, self.blocks.clone())
        }
    }

    pub fn play(&self) -> Result<Playback> {
        if let Some(recording) = &self.recording {
            return Ok(recording.clone());
        }
        let (mut playback, mut previous) = (Playback::default(), Vec::new());
        for block in &self.blocks {
            match block {
                Block::Data(bytes) => {
                    Signal::check_size(playback.signal.pulses.len() + 16 * bytes.len())?;
                    (encoding(self.model).encode)(bytes, &previous, &mut playback.signal);
                    previous.push(bytes.as_slice());
                }
                Block::Pulses(signal) => {
                    signal.spans().for_each(|span| playback.signal.pulse(span))
                }
                Block::Text(_) => {}
            }
            playback
                .block_ends
                .push(playback.signal.pulses.len().saturating_sub(1));
        }
        Ok(playback)
    }
}
