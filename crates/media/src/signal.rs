//! The signal on a tape.

use serde::{Deserialize, Serialize};

use crate::error::{Result, fail};

pub const NANOSECONDS_PER_SECOND: u64 = 1_000_000_000;
pub(crate) const MILLISECOND: u64 = 1_000_000;

/// A square wave: how many nanoseconds it is low, then high, then low, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    pub pulses: Vec<u32>,
}

impl Signal {
    /// Some hours of any machine's signal.
    pub const MOST_PULSES: usize = 48 << 20;

    /// Adds a pulse at the level opposite to the last.
    pub fn pulse(&mut self, nanoseconds: u64) {
        self.hold(self.pulses.len() % 2 == 1, nanoseconds);
    }

    /// Adds time at a given level. A span too long for one pulse is split by empty ones.
    pub fn hold(&mut self, high: bool, mut nanoseconds: u64) {
        if high != (self.pulses.len() % 2 == 1) {
            nanoseconds += u64::from(self.pulses.pop().unwrap_or_else(|| {
                self.pulses.push(0);
                0
            }));
        }
        while nanoseconds > u32::MAX.into() {
            self.pulses.extend([u32::MAX, 0]);
            nanoseconds -= u64::from(u32::MAX);
        }
        self.pulses.push(nanoseconds as u32);
    }

    pub fn append(&mut self, other: &Self) {
        other
            .spans()
            .zip([false, true].into_iter().cycle())
            .for_each(|(span, high)| self.hold(high, span));
    }

    /// Adds a low pulse and a high one.
    pub(crate) fn wave(&mut self, nanoseconds: u64) {
        self.hold(false, nanoseconds / 2);
        self.hold(true, nanoseconds - nanoseconds / 2);
    }

    /// Ends the last pulse with an edge, and then stays low.
    pub(crate) fn pause(&mut self, nanoseconds: u64) {
        if self.pulses.len() % 2 == 1 {
            self.pulse(MILLISECOND);
        }
        self.pulse(nanoseconds);
    }

    pub(crate) fn spans(&self) -> impl Iterator<Item = u64> + Clone {
        self.pulses.iter().map(|&pulse| pulse.into())
    }

    /// Whether it is no more than a silence and the edges around it.
    pub fn is_pause(&self) -> bool {
        self.pulses.len() <= 8
    }

    pub fn seconds(&self) -> f64 {
        self.seconds_until(self.pulses.len())
    }

    pub fn seconds_until(&self, pulse: usize) -> f64 {
        self.spans().take(pulse).sum::<u64>() as f64 / NANOSECONDS_PER_SECOND as f64
    }

    pub(crate) fn check_size(pulses: usize) -> Result<()> {
        if pulses > Self::MOST_PULSES {
            fail("the tape is longer than any cassette")
        } else {
            Ok(())
        }
    }
}
