//! Works the tape deck: loads through the signal, or by a short cut.

use typein_media::Tape;

use super::state::{Job, Session};
use crate::error::{Error, Result};
use crate::saved::Saved;
use crate::system::AfterLoad;

/// A load is given up when the tape has stood still for this many frames.
const MOST_IDLE_FRAMES: u32 = 500;

impl Session {
    /// Puts a tape into the deck, wound to its start or past one of its blocks.
    pub fn insert_tape(&mut self, tape: &Tape, after_block: Option<usize>) -> Result<()> {
        self.cassette
            .insert(self.machine.bench_mut(), tape, after_block)?;
        self.arm_traps();
        Ok(())
    }

    pub fn rewind_tape(&mut self) {
        self.wind_tape(0);
    }

    fn wind_tape(&mut self, position: usize) {
        let bench = self.machine.bench_mut();
        bench.deck.wind_to(position, bench.now);
        self.arm_traps();
    }

    /// Whether a tape is being played or recorded.
    pub fn is_tape_moving(&self) -> bool {
        let deck = &self.machine.bench().deck;
        deck.is_playing() || deck.is_recording()
    }

    /// What has been saved since the last call. `finally` also gives what is not finished.
    pub fn take_saved(&mut self, finally: bool) -> Vec<Saved> {
        let system = self.system();
        self.cassette
            .listen(system, self.machine.bench_mut(), finally);
        let written = self.machine.bench_mut().drive.take_written(finally);
        let mut saved = self.cassette.take_saved();
        saved.extend(written.into_iter().map(Saved::OnDisk));
        saved
    }

    fn has_tape_moved(&self) -> bool {
        self.machine.bench().deck.position() > 0
    }

    /// Asked when a line begins during a load.
    pub(super) fn has_tape_started_itself(&self) -> bool {
        self.has_tape_moved() && self.system().facts().tapes_start_themselves
    }

    /// The prompt comes back when a load is over, unless what was loaded has taken over.
    pub(super) fn is_load_over(&self, idle_frames: u32) -> bool {
        idle_frames >= MOST_IDLE_FRAMES || self.has_tape_moved() && self.report().is_some()
    }

    pub(super) fn after_load(&mut self) -> Result<Vec<Job>> {
        let system = self.system();
        let after = self
            .cassette
            .loading
            .take()
            .filter(|_| self.has_tape_moved());
        match (self.report(), after) {
            (Some(report), _) if report.is_error && report.line.is_none() => {
                Err(Error::new(format!(
                    "the tape does not load: the {} says {}",
                    self.model(),
                    report.text
                )))
            }
            (Some(report), Some(AfterLoad::Run)) if !report.is_error => {
                self.plant_seed();
                system.run(self.machine()).map(Job::all)
            }
            (Some(report), Some(AfterLoad::Execute)) if !report.is_error => {
                system.execute(None).map(Job::all)
            }
            _ => Ok(Vec::new()),
        }
    }

    /// The CPU is at the ROM's block loader. Only a standard block is loaded for it.
    pub(super) fn load_block_at_once(&mut self) {
        if !self.is_starting && self.is_tape_used_up() {
            self.find_part();
        }
        if self.cassette.is_slow {
            return;
        }
        let next = self.cassette.next_block(&self.machine.bench().deck);
        if let Some((end, Some(block))) = next.cloned() {
            self.system().load_block(self.machine_mut(), &block);
            self.wind_tape(end);
        }
    }
}
