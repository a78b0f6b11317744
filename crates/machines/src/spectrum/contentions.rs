//! Where in a wait's lap the ULA may hold the CPU up. How long it does differs from lap to lap.

use super::ula::contention;
use crate::Bench;

#[derive(Default)]
pub struct Contentions {
    /// The CPU's own ticks before each of those places.
    gaps: Vec<u64>,
    /// When it went on from the last, or began the lap.
    since: u64,
}

impl Contentions {
    pub fn begin_lap(&mut self, now: u64) {
        self.gaps.clear();
        self.since = now;
    }

    pub fn note(&mut self, now: u64, wait: u64) {
        self.gaps.push(now - self.since);
        self.since = now + wait;
    }

    /// Passes the time of more laps like the one that has just ended, and tells of how many.
    pub fn pass_wait(&self, bench: &mut Bench, lap_ticks: u64, event: u64) -> u64 {
        if self.gaps.is_empty() {
            return bench.pass_wait(lap_ticks, event);
        }
        let after_gap = |tick: u64, gap: &u64| tick + gap + contention((tick + gap) as usize);
        let last_gap = bench.now - self.since;
        let (first, end) = (bench.now - bench.frame_start(), event - bench.frame_start());
        let (mut tick, mut laps) = (first, 0);
        while let next = self.gaps.iter().fold(tick, after_gap) + last_gap
            && next < end
        {
            (tick, laps) = (next, laps + 1);
        }
        bench.pass(tick - first);
        laps
    }
}
