//! `.wav`: a signal as sound, and a recording squared up again.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::error::{Result, fail};
use crate::{Error, NANOSECONDS_PER_SECOND, Signal, Tape};
use typein_model::Model;

pub const MOST_WAV_BYTES: usize = 512 << 20;
const RATE: u32 = 44_100;
const LOUDNESS: f64 = 0.75;

pub fn is_wav(start: &[u8]) -> bool {
    start.starts_with(b"RIFF") && start.get(8..12).is_none_or(|kind| kind == b"WAVE")
}

/// A mono, 16-bit file of samples between -1 and 1.
pub fn write_samples(rate: u32, samples: impl IntoIterator<Item = f32>) -> Result<Vec<u8>> {
    let (spec, mut out) = (
        WavSpec {
            channels: 1,
            sample_rate: rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        },
        Vec::new(),
    );
    let written = WavWriter::new(Cursor::new(&mut out), spec).and_then(|mut writer| {
        samples
            .into_iter()
            .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()
    });
    written
        .map(|()| out)
        .map_err(|error| Error(error.to_string()))
}

/// Each sample is the signal's mean over its span, which keeps the edges' timing finer than the sample rate.
pub(crate) fn write(signal: &Signal) -> Result<Vec<u8>> {
    if signal.seconds() * f64::from(2 * RATE) > MOST_WAV_BYTES as f64 {
        return fail("the tape is too long for a WAV file of 512 MiB");
    }
    let per_sample = NANOSECONDS_PER_SECOND as f64 / f64::from(RATE);
    let mut spans = signal
        .spans()
        .zip([-LOUDNESS, LOUDNESS].into_iter().cycle());
    let (mut left, mut level) = (0.0, 0.0);
    let sample = || {
        let (mut room, mut sum) = (per_sample, 0.0);
        while left < room {
            (room, sum) = (room - left, sum + left * level);
            (left, level) = spans.next().map(|(span, level)| (span as f64, level))?;
        }
        left -= room;
        Some(((sum + room * level) / per_sample) as f32)
    };
    write_samples(RATE, std::iter::from_fn(sample))
}

/// Finds the edges in a recording, whatever its level and offset: it cuts halfway between the peaks. The peaks are
/// followed a little ahead of the cut, so that the hiss just before a signal makes no edges.
struct Slicer {
    rate: f32,
    smoothed: f32,
    peaks: (f32, f32),
    ahead: VecDeque<f32>,
    before: f32,
    high: bool,
    /// In samples.
    now: f64,
    last_edge: f64,
    signal: Signal,
}

impl Slicer {
    const LOW_PASS_HZ: f32 = 6000.0;
    const PEAK_SECONDS: f32 = 0.04;
    const AHEAD_SECONDS: f32 = 0.008;
    /// As a part of the distance between the peaks.
    const HYSTERESIS: f32 = 0.12;

    fn new(rate: u32) -> Self {
        let (smoothed, peaks, ahead, before, high, now, last_edge, signal) = Default::default();
        Self {
            rate: rate as f32,
            smoothed,
            peaks,
            ahead,
            before,
            high,
            now,
            last_edge,
            signal,
        }
    }

    #[inline]
    fn hear(&mut self, sample: f32) {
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

    fn finish(mut self) -> Signal {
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

/// Reads a recording of `model`'s tape, or of whichever machine's it turns out to be. Of two channels, the one
/// that gives more is used.
pub fn read_wav(source: impl Read, model: Option<Model>) -> Result<Tape> {
    let mut reader = WavReader::new(source)
        .map_err(|error| Error(format!("the header, at offset 0: {error}")))?;
    let WavSpec {
        channels,
        sample_rate,
        bits_per_sample,
        sample_format,
    } = reader.spec();
    if !(4000..=768_000).contains(&sample_rate) || !(1..=32).contains(&bits_per_sample) {
        return fail(format!(
            "the header, at offset 24: {sample_rate} samples a second of {bits_per_sample} bits are not usable"
        ));
    }
    let mut slicers: Vec<Slicer> = (0..channels.min(2))
        .map(|_| Slicer::new(sample_rate))
        .collect();
    let full_scale = (1u64 << (bits_per_sample - 1)) as f32;
    let samples: Box<dyn Iterator<Item = hound::Result<f32>>> = match sample_format {
        SampleFormat::Float => Box::new(reader.samples::<f32>()),
        SampleFormat::Int => Box::new(
            reader
                .samples::<i32>()
                .map(|sample| Ok(sample? as f32 / full_scale)),
        ),
    };
    for (index, sample) in samples.enumerate() {
        let offset = index * usize::from(bits_per_sample).div_ceil(8);
        let sample =
            sample.map_err(|error| Error(format!("the samples, at offset {offset}: {error}")))?;
        if let Some(slicer) = slicers.get_mut(index % usize::from(channels)) {
            slicer.hear(if sample.is_finite() {
                sample.clamp(-4.0, 4.0)
            } else {
                0.0
            });
            Signal::check_size(slicer.signal.pulses.len())?;
        }
    }

    let mut fault = None;
    for signal in slicers.into_iter().map(Slicer::finish) {
        for model in Model::ALL
            .into_iter()
            .filter(|own| model.is_none_or(|model| model == *own))
        {
            match Tape::of_signal(model, signal.clone())
                .and_then(|tape| Ok((tape.files()?.is_empty(), tape)))
            {
                Ok((false, tape)) => return Ok(tape),
                Ok((true, _)) => {}
                Err(error) => _ = fault.get_or_insert(Error(format!("as a {model} tape, {error}"))),
            }
        }
    }
    let machines = model.map_or("any of the four machines".into(), |model| {
        format!("the {model}")
    });
    Err(fault.unwrap_or_else(|| {
        Error(format!(
            "no block for {machines} can be heard in the recording"
        ))
    }))
}
