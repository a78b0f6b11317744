//! Keeps emulated time, and the sound, to the host's clocks.

use std::time::Duration;

/// A host that falls further behind than this many seconds does not make the time up.
const MOST_LAG: f64 = 0.25;
/// The largest change to the sample rate, as a part of it.
const MOST_TRIM: f64 = 0.004;

#[derive(Default)]
pub(crate) struct Pace {
    /// Seconds by which the next frame is late; negative until it is due.
    lag: f64,
}

impl Pace {
    pub fn pass(&mut self, elapsed: Duration) {
        self.lag += elapsed.as_secs_f64();
        if self.lag > MOST_LAG {
            self.lag = 0.0;
        }
    }

    /// Forgets any lag, and lets the next frame wait for so long.
    pub fn hold(&mut self, time: Duration) {
        self.lag = -time.as_secs_f64();
    }

    /// Whether a frame is to run now; if so, it is counted.
    pub fn take_frame(&mut self, frames_per_second: f64) -> bool {
        let is_due = self.lag >= 0.0;
        if is_due {
            self.lag -= frames_per_second.recip();
        }
        is_due
    }

    pub fn next_frame_in(&self) -> Duration {
        Duration::from_secs_f64((-self.lag).max(0.0))
    }
}

/// The host's clock paces the machine and the sound card has a clock of its own, so the machine is
/// asked for slightly more or fewer samples, to keep the queue between them at one length.
#[derive(Default)]
pub struct RateTrim {
    /// The queue's length, smoothed, over the length that is wanted, less 1.
    surplus: f64,
}

impl RateTrim {
    /// To be called each time that samples have been queued.
    pub fn note(&mut self, queued: f64, wanted: f64) {
        self.surplus += (queued / wanted - 1.0 - self.surplus) * 0.02;
    }

    /// How many samples to ask for in a second.
    pub fn rate(&self, device_rate: f64) -> f64 {
        device_rate * (1.0 - self.surplus.clamp(-1.0, 1.0) * MOST_TRIM)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_run(sleeps: impl Iterator<Item = u64>) -> usize {
        let mut pace = Pace::default();
        let wake = |milliseconds| {
            pace.pass(Duration::from_millis(milliseconds));
            (0..).take_while(|_| pace.take_frame(50.08)).count()
        };
        sleeps.map(wake).sum()
    }

    #[test]
    fn time_is_right_however_often_the_host_wakes() {
        for sleep in [6, 16, 75] {
            let sleeps = std::iter::repeat_n(sleep, 60_000 / sleep as usize);
            assert_eq!(frames_run(sleeps), 3005);
        }
    }

    #[test]
    fn a_long_sleep_is_not_made_up() {
        assert_eq!(frames_run([0, 60_000].into_iter()), 2);
    }
}
