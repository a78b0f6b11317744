//! Sound. The wall clock paces the machine and the sound card has a clock of its own, so the machine is asked for
//! slightly more or fewer samples to keep the queue between them at one length. No sample is dropped or repeated.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};

/// What is kept queued beyond the device's own helping, against a late frame.
const RESERVE_SECONDS: f64 = 0.04;
/// A device that takes its sound in bursts empties the queue, and then the reserve grows, by this much at most.
const MOST_EXTRA_SECONDS: f64 = 0.2;
/// A queue that runs out after the machine has been quiet for this long is not too short.
const PAUSE: Duration = Duration::from_millis(60);
/// More than this beyond the reserve is left over from a stall, and is thrown away.
const MOST_EXCESS_SECONDS: f64 = 0.3;
const MOST_TRIM: f64 = 0.004;
/// What is left, from one sample to the next, of the jump at a break in the sound.
const FADE: f32 = 0.99;

#[derive(Default)]
struct Queue {
    rate: f64,
    samples: VecDeque<f32>,
    /// The number of samples that the device takes at a time.
    helping: usize,
    extra_seconds: f64,
    is_flowing: bool,
    has_run_out: bool,
    pushed_at: Option<Instant>,
    /// The length, smoothed, over the length that is wanted, less 1.
    surplus: f64,
    last: f32,
    jump: f32,
}

impl Queue {
    fn wanted_length(&self) -> usize {
        (self.rate * (RESERVE_SECONDS + self.extra_seconds)) as usize + self.helping
    }

    fn push(&mut self, samples: &[f32], now: Instant) {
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
        self.surplus +=
            (self.samples.len() as f64 / self.wanted_length() as f64 - 1.0 - self.surplus) * 0.02;
    }

    fn pull(&mut self) -> f32 {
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
            (self.jump, self.has_run_out) = (self.last - sample, !flows);
        }
        self.jump = if self.jump.abs() < 1e-6 {
            0.0
        } else {
            self.jump * FADE
        };
        self.last = sample + self.jump;
        self.last
    }

    fn trimmed_rate(&self) -> f64 {
        self.rate * (1.0 - self.surplus.clamp(-1.0, 1.0) * MOST_TRIM)
    }
}

pub struct Audio {
    queue: Arc<Mutex<Queue>>,
    _stream: cpal::Stream,
}

fn locked(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stream_of<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    queue: Arc<Mutex<Queue>>,
) -> Option<cpal::Stream> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut queue = locked(&queue);
        queue.helping = output.len() / channels;
        output
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(T::from_sample(queue.pull())));
    };
    // A device that fails falls silent, and the machine runs on.
    device.build_output_stream(config, fill, drop, None).ok()
}

impl Audio {
    /// `None` if there is no sound device.
    pub fn open() -> Option<Self> {
        // Without this, ALSA complains on standard error about each card that is not there.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let queue = Arc::new(Mutex::new(Queue {
            rate: config.sample_rate().into(),
            ..Queue::default()
        }));
        let stream_of = match config.sample_format() {
            SampleFormat::I16 => stream_of::<i16>,
            SampleFormat::U16 => stream_of::<u16>,
            SampleFormat::I32 => stream_of::<i32>,
            _ => stream_of::<f32>,
        };
        let stream = stream_of(&device, config.into(), queue.clone())?;
        stream.play().ok()?;
        Some(Self {
            queue,
            _stream: stream,
        })
    }

    /// How many samples the machine should make in a second.
    pub fn rate(&self) -> f64 {
        locked(&self.queue).trimmed_rate()
    }

    pub fn play(&self, samples: &[f32]) {
        locked(&self.queue).push(samples, Instant::now());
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
        let (mut queue, start) = (
            Queue {
                rate: 48_000.0,
                ..Queue::default()
            },
            Instant::now(),
        );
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
