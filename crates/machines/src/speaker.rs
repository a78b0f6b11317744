//! Turns changes of level into samples, each change as a band-limited step. Nothing is made until
//! it is wanted.

use std::f64::consts::PI;
use std::sync::LazyLock;

const TAPS: usize = 16;
const PHASES: usize = 64;
/// The pass band, as a part of the Nyquist frequency.
const CUTOFF: f64 = 0.85;
/// How much of the level is kept from sample to sample: the coupling capacitor.
const LEAK: f32 = 0.998;

/// A windowed sinc impulse for each position of a step between two samples.
static IMPULSES: LazyLock<Vec<[f32; TAPS]>> = LazyLock::new(|| {
    let impulse = |phase: usize| {
        let taps: [f64; TAPS] = std::array::from_fn(|tap| {
            let x = tap as f64 - (TAPS / 2 - 1) as f64 - (phase as f64 + 0.5) / PHASES as f64;
            (PI * CUTOFF * x).sin() / x * (0.5 + 0.5 * (2.0 * PI * x / TAPS as f64).cos())
        });
        let sum: f64 = taps.iter().sum();
        taps.map(|tap| (tap / sum) as f32)
    };
    (0..PHASES).map(impulse).collect()
});

#[derive(Default)]
pub struct Speaker {
    /// Samples a second; 0 while no sound is wanted.
    rate: f64,
    samples_per_tick: f64,
    /// The tick at which `changes` starts, less `fraction` of a sample.
    origin: u64,
    fraction: f64,
    level: f32,
    changes: Vec<f32>,
    output: f32,
    samples: Vec<f32>,
}

impl Speaker {
    /// Asks for this many samples an emulated second, from the next frame on; 0 for none.
    pub fn set_rate(&mut self, rate: f64) {
        self.rate = rate;
    }

    /// The mono samples of the frames run since the last call.
    pub fn take_samples(&mut self) -> Vec<f32> {
        std::mem::take(&mut self.samples)
    }

    #[inline]
    pub(crate) fn is_wanted(&self) -> bool {
        self.samples_per_tick > 0.0
    }

    /// The output goes to `level`, between 0 and 1.
    pub(crate) fn set(&mut self, now: u64, level: f32) {
        let change = level - std::mem::replace(&mut self.level, level);
        if change == 0.0 || !self.is_wanted() {
            return;
        }
        let position = self.position(now);
        let first = position as usize;
        self.changes
            .resize(self.changes.len().max(first + TAPS), 0.0);
        let impulse = &IMPULSES[(position.fract() * PHASES as f64) as usize];
        self.changes[first..]
            .iter_mut()
            .zip(impulse)
            .for_each(|(sum, tap)| *sum += change * tap);
    }

    pub(crate) fn skip_to(&mut self, now: u64) {
        self.origin = now;
    }

    fn position(&self, now: u64) -> f64 {
        self.fraction + now.saturating_sub(self.origin) as f64 * self.samples_per_tick
    }

    pub(crate) fn end_frame(&mut self, now: u64, ticks_per_second: u32) {
        let position = self.position(now);
        let count = position as usize;
        self.changes.resize(self.changes.len().max(count), 0.0);
        for change in self.changes.drain(..count) {
            // Ending the decay keeps silence exact, and the arithmetic clear of slow subnormal
            // numbers.
            self.output = if self.output.abs() < 1e-6 {
                change
            } else {
                self.output * LEAK + change
            };
            self.samples.push(self.output * 0.5);
        }
        (self.origin, self.fraction) = (now, position.fract());
        self.samples_per_tick = self.rate / f64::from(ticks_per_second);
    }
}
