//! `.csw`: the length of each pulse, in samples. A `.tzx` may hold the same.

use std::io::Read;

use flate2::read::ZlibDecoder;

use crate::error::{Reader, Result, fail};
use crate::{NANOSECONDS_PER_SECOND, Signal, Tape};

pub const SIGNATURE: &[u8] = b"Compressed Square Wave\x1A";
const PLAIN: u8 = 1;
const ZLIB: u8 = 2;

pub fn read(bytes: &[u8]) -> Result<Tape> {
    let mut reader = Reader::new(bytes, "the header");
    if reader.take(SIGNATURE.len())? != SIGNATURE {
        return reader.fail("this is not a CSW file");
    }
    let is_version_1 = reader.take(2)?[0] == 1;
    let rate = reader.number(if is_version_1 { 2 } else { 4 })?;
    reader.take(if is_version_1 { 0 } else { 4 })?;
    let compression = reader.take(2)?[0];
    let more = if is_version_1 {
        3
    } else {
        reader.number(1)? + 16
    };
    reader.take(more)?;
    let mut signal = Signal::default();
    add_pulses(reader.rest(), rate, compression, &mut signal)
        .or_else(|error| reader.fail(error))?;
    Tape::of_signals([signal], None)
}

/// Adds pulses as far as they are whole, since the tape's own blocks will show what is missing.
pub fn add_pulses(data: &[u8], rate: usize, compression: u8, signal: &mut Signal) -> Result<()> {
    let mut inflated = Vec::new();
    let mut data = match compression {
        _ if rate < 1000 => return fail("the sample rate is not usable"),
        PLAIN => data,
        ZLIB => {
            let mut decoder = ZlibDecoder::new(data).take(Signal::MOST_PULSES as u64 + 1);
            decoder.read_to_end(&mut inflated).ok();
            &inflated
        }
        _ => return fail("the pulses are compressed in an unknown way"),
    };
    Signal::check_size(signal.pulses.len() + data.len())?;
    loop {
        let samples;
        (samples, data) = match *data {
            [0, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]), rest),
            [samples @ 1..=u8::MAX, ref rest @ ..] => (samples.into(), rest),
            _ => return Ok(()),
        };
        let length = u64::from(samples) * NANOSECONDS_PER_SECOND / rate as u64;
        signal.pulse(length.min(60 * NANOSECONDS_PER_SECOND));
        Signal::check_size(signal.pulses.len())?;
    }
}
