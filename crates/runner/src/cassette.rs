//! What is in the tape deck, block by block, and the files that the machine saves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typein_machines::{Bench, Deck};
use typein_media::{Block, File, Signal, Tape};

use crate::error::{Error, Result};
use crate::saved::Saved;
use crate::system::{AfterLoad, System};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cassette {
    /// The pulse at which each block ends, and its bytes if the ROM can read it. Pauses are left
    /// out.
    blocks: Vec<(usize, Option<Vec<u8>>)>,
    /// What is to be done when the load in progress ends.
    pub loading: Option<AfterLoad>,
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

impl Cassette {
    /// Puts a tape into the deck, wound to its start or past one of its blocks.
    pub fn insert(&mut self, bench: &mut Bench, tape: &Tape, after: Option<usize>) -> Result<()> {
        let playback = tape.play().map_err(|error| Error::new(error.to_string()))?;
        let audible = |(block, &end): (&Block, &usize)| match block {
            Block::Data(bytes) => Some((end, Some(bytes.clone()))),
            Block::Pulses(signal) if !signal.is_pause() => Some((end, None)),
            _ => None,
        };
        self.blocks = tape
            .blocks
            .iter()
            .zip(&playback.block_ends)
            .filter_map(audible)
            .collect();
        self.holds_saved_tape = false;
        let position = after.map_or(0, |block| playback.block_ends[block]);
        bench.deck.insert(Arc::new(playback.signal));
        bench.deck.wind_to(position, bench.now);
        Ok(())
    }

    /// The pulse at which the next block ends, and its bytes if it is a standard one.
    pub fn next_block(&self, deck: &Deck) -> Option<&(usize, Option<Vec<u8>>)> {
        let passed = self
            .blocks
            .partition_point(|(end, _)| *end <= deck.position());
        self.blocks.get(passed)
    }

    /// Makes files of the recordings that have ended; `finally`, of all that there is.
    pub fn listen(&mut self, system: &dyn System, bench: &mut Bench, finally: bool) {
        for recording in bench.deck.take_recordings(finally) {
            self.hear(system, bench, &recording);
        }
        if finally && !self.unfinished.pulses.is_empty() {
            let rest = std::mem::take(&mut self.unfinished);
            self.saved
                .push(Saved::Tape(Tape::of_sound(system.facts().model, rest)));
        }
    }

    pub fn take_saved(&mut self) -> Vec<Saved> {
        std::mem::take(&mut self.saved)
    }

    /// A file may take several recordings, since the motor stops between the blocks of a data file,
    /// and a recording may hold several files.
    fn hear(&mut self, system: &dyn System, bench: &mut Bench, recording: &Signal) {
        let model = system.facts().model;
        self.unfinished.append(recording);
        let heard = std::mem::take(&mut self.unfinished);
        let Ok(tape) = Tape::of_signal(model, heard.clone()) else {
            return self.saved.push(Saved::Tape(Tape::of_sound(model, heard)));
        };
        let mut files = tape.contents().files;
        let is_whole = |file: &File| system.is_whole(file, file.last_block + 1 - file.first_block);
        // Without its signal, in which a block that is cut off would pass for a custom loader's.
        let blocks = Tape::new(model, tape.blocks.clone());
        if blocks.files().is_ok() && files.iter().all(is_whole) {
            return self.keep(bench, blocks);
        }
        // What is finished must not wait for what may never be.
        files.retain(is_whole);
        self.unfinished = match files.last() {
            Some(last) => {
                let blocks = |file: &File| &tape.blocks[file.first_block..=file.last_block];
                let finished = files.iter().flat_map(blocks).cloned().collect();
                self.keep(bench, Tape::new(model, finished));
                tape.signal_after(last)
            }
            None => heard,
        };
    }

    fn keep(&mut self, bench: &mut Bench, tape: Tape) {
        if tape.blocks.is_empty() {
            return;
        }
        self.saved_blocks.extend(tape.blocks.iter().cloned());
        if self.holds_saved_tape || self.next_block(&bench.deck).is_none() {
            let all = Tape::new(tape.model, self.saved_blocks.clone());
            self.holds_saved_tape = self.insert(bench, &all, None).is_ok();
        }
        self.saved.push(Saved::Tape(tape));
    }
}
