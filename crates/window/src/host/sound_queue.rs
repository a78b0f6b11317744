//! The samples between the machine and the sound card. None is dropped or repeated.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use typein_player::RateTrim;

/// What is kept queued beyond the device's own helping, against a late frame.
const RESERVE_SECONDS: f64 = 0.04;
/// A device that takes its sound in bursts empties the queue, and then the reserve grows, by this
/// much at most.
const MOST_EXTRA_SECONDS: f64 = 0.2;
/// A queue that runs out after the machine has been quiet for this long is not too short.
const PAUSE: Duration = Duration::from_millis(60);
/// More than this beyond the reserve is left over from a stall, and is thrown away.
const MOST_EXCESS_SECONDS: f64 = 0.3;
/// What is left, from one sample to the next, of the jump at a break in the sound.
const FADE: f32 = 0.99;

#[derive(Default)]
pub struct Queue {
    rate: f64,
    samples: VecDeque<f32>,
    /// The number of samples that the device takes at a time.
    pub helping: usize,
    extra_seconds: f64,
    is_flowing: bool,
    has_run_out: bool,
    pushed_at: Option<Instant>,
    trim: RateTrim,
    last: f32,
    jump: f32,
}

impl Queue {
    pub fn at_rate(rate: f64) -> Self {
        Self {
            rate,
            ..Self::default()
        }
    }

    fn wanted_length(&self) -> usize {
        (self.rate * (RESERVE_SECONDS + self.extra_seconds)) as usize + self.helping
    }

    pub fn push(&mut self, samples: &[f32], now: Instant) {
        let is_steady = self
            .pushed_at
            .replace(now)
            .is_some_and(|before| now < before + PAUSE);
        if std::mem::take(&mut self.has_run_out) && is_steady {
            self.extra_seconds = (self.extra_seconds + RESERVE_SECONDS).min(MOST_EXTRA_SECONDS);
        }
        if self.samples.len() > self.wanted_length() + (self.rate * MOST_EXCESS_SECONDS) as usize {
            self.samples
                .drain(..self.samples.len() - self.wanted_length());
            self.is_flowing = false;
        }
        self.samples.extend(samples);
        let wanted = self.wanted_length() as f64;
        self.trim.note(self.samples.len() as f64, wanted);
    }

    pub fn pull(&mut self) -> f32 {
        let flows = self.samples.len()
            >= if self.is_flowing {
                1
            } else {
                self.wanted_length()
            };
        let sample = if flows {
            self.samples.pop_front().unwrap_or(0.0)
        } else {
            0.0
        };
        if std::mem::replace(&mut self.is_flowing, flows) != flows {
            self.jump = self.last - sample;
            self.has_run_out = !flows;
        }
        self.jump = if self.jump.abs() < 1e-6 {
            0.0
        } else {
            self.jump * FADE
        };
        self.last = sample + self.jump;
        self.last
    }

    pub fn trimmed_rate(&self) -> f64 {
        self.trim.rate(self.rate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_with_a_wrong_clock_gets_every_sample_for_ten_minutes() {
        for card_rate in [47_950.0, 48_050.0] {
            let mut queue = Queue {
                rate: 48_000.0,
                helping: 512,
                ..Queue::default()
            };
            let (mut made, mut pushed, mut owed, mut heard) = (0.0, 0, 0.0, 0);
            for frame in 0..50 * 600 {
                made += queue.trimmed_rate() / 50.0;
                queue.push(&vec![0.25; made as usize - pushed], Instant::now());
                (pushed, owed) = (made as usize, owed + card_rate / 50.0);
                while owed >= 512.0 {
                    for _ in 0..512 {
                        queue.pull();
                        heard += usize::from(queue.is_flowing);
                    }
                    owed -= 512.0;
                }
                assert!(frame < 5 || queue.is_flowing, "a gap in frame {frame}");
                assert!(
                    queue.samples.len() < 4800,
                    "a tenth of a second late in frame {frame}"
                );
            }
            assert_eq!(heard + queue.samples.len(), pushed);
        }
    }

    #[test]
    fn a_device_that_takes_bursts_soon_has_no_gaps() {
        let mut queue = Queue::at_rate(48_000.0);
        let start = Instant::now();
        for frame in 0..500 {
            queue.push(&[0.25; 960], start + Duration::from_millis(20 * frame));
            if frame % 6 == 5 {
                let heard = (0..6 * 960).filter(|_| queue.pull() == 0.25).count();
                assert!(frame < 50 || heard == 6 * 960, "a gap in frame {frame}");
            }
        }
    }

    #[test]
    fn sound_that_starts_or_runs_out_does_not_click() {
        let mut queue = Queue {
            rate: 48_000.0,
            ..Queue::default()
        };
        queue.push(&[0.5; 3000], Instant::now());
        let output: Vec<f32> = std::iter::once(0.0)
            .chain((0..6000).map(|_| queue.pull()))
            .collect();
        assert!(
            output
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs() < 0.01)
        );
        assert_eq!((output[2900], output[6000]), (0.5, 0.0));
    }
}
