//! The lines that a program has run, and the time spent in each.

use std::collections::{BTreeMap, VecDeque};

const TRAIL_LENGTH: usize = 1000;

#[derive(Clone, Copy, Debug, Default)]
pub struct LineCost {
    /// How often it was entered, or returned to.
    pub visits: u64,
    pub ticks: u64,
}

#[derive(Default)]
pub struct Tracer {
    pub costs: BTreeMap<u16, LineCost>,
    /// The latest lines, oldest first.
    pub trail: VecDeque<u16>,
    entered_at: u64,
}

impl Tracer {
    pub(crate) fn enter(&mut self, line: u16, now: u64) {
        if let Some(cost) = self.trail.back().and_then(|last| self.costs.get_mut(last)) {
            cost.ticks += now.saturating_sub(self.entered_at);
        }
        self.costs.entry(line).or_default().visits += 1;
        if self.trail.len() == TRAIL_LENGTH {
            self.trail.pop_front();
        }
        self.trail.push_back(line);
        self.entered_at = now;
    }
}
