//! Finds the edges in a recording, whatever its level and offset: it cuts halfway between the
//! peaks.
//! The peaks are followed a little ahead of the cut, so that hiss just before a signal makes no
//! edges.

use std::collections::VecDeque;

use crate::{NANOSECONDS_PER_SECOND, Signal};

#[derive(Default)]
pub struct Slicer {
    rate: f32,
    smoothed: f32,
    peaks: (f32, f32),
    ahead: VecDeque<f32>,
    before: f32,
    high: bool,
    /// In samples.
    now: f64,
    last_edge: f64,
    pub signal: Signal,
}

impl Slicer {
    const LOW_PASS_HZ: f32 = 6000.0;
    const PEAK_SECONDS: f32 = 0.04;
    const AHEAD_SECONDS: f32 = 0.008;
    /// As a part of the distance between the peaks.
    const HYSTERESIS: f32 = 0.12;

    pub fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            ..Self::default()
        }
    }

    #[inline]
    pub fn hear(&mut self, sample: f32) {
        // The small constants keep silence from making edges, or slow subnormal numbers.
        self.smoothed += (sample - self.smoothed)
            * (std::f32::consts::TAU * Self::LOW_PASS_HZ / self.rate).min(1.0)
            + 1e-20;
        let (low, high) = self.peaks;
        let decay = (high - low - 1e-3).max(0.0) / (Self::PEAK_SECONDS * self.rate) / 2.0;
        self.peaks = (
            self.smoothed.min(low + decay),
            self.smoothed.max(high - decay),
        );
        self.ahead.push_back(self.smoothed);
        if self.ahead.len() as f32 > Self::AHEAD_SECONDS * self.rate {
            self.cut();
        }
    }

    /// An edge lies where the signal passes the threshold, between two samples.
    #[inline]
    fn cut(&mut self) {
        let (sample, (low, high)) = (self.ahead.pop_front().unwrap_or_default(), self.peaks);
        let threshold = low
            + (high - low)
                * (0.5
                    + if self.high {
                        -Self::HYSTERESIS
                    } else {
                        Self::HYSTERESIS
                    });
        if (sample > threshold) != self.high {
            let part = (threshold - self.before) / (sample - self.before);
            self.end_pulse(
                self.now
                    + if part.is_finite() {
                        part.clamp(0.0, 1.0).into()
                    } else {
                        0.0
                    },
            );
        }
        (self.before, self.now) = (sample, self.now + 1.0);
    }

    pub fn finish(mut self) -> Signal {
        (0..self.ahead.len()).for_each(|_| self.cut());
        self.end_pulse(self.now);
        self.signal
    }

    fn end_pulse(&mut self, at: f64) {
        let samples = at - std::mem::replace(&mut self.last_edge, at);
        self.signal.hold(
            self.high,
            (samples / f64::from(self.rate) * NANOSECONDS_PER_SECOND as f64) as u64,
        );
        self.high = !self.high;
    }
}
