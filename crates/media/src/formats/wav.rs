//! Writes `.wav`: a signal as sound.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::error::{Result, fail};
use crate::{Error, MOST_RECORDING_BYTES, NANOSECONDS_PER_SECOND, Signal};

const RATE: u32 = 44_100;
const LOUDNESS: f64 = 0.75;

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

/// Each sample is the signal's mean over its span, which keeps the edges' timing finer than the
/// sample rate.
pub(crate) fn write(signal: &Signal) -> Result<Vec<u8>> {
    if signal.seconds() * f64::from(2 * RATE) > MOST_RECORDING_BYTES as f64 {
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
