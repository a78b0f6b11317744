//! Reads recordings of tapes: WAV, FLAC and MP3. Nothing else in the crate calls the decoders, so a
//! program that reads no recordings is linked without them.

use std::io::{Cursor, ErrorKind};

use symphonia::core::errors::Error as SoundError;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;
use typein_model::Model;

use crate::error::{Result, fail};
use crate::slicer::Slicer;
use crate::{Error, Format, Signal, Tape};

pub const MOST_RECORDING_BYTES: usize = 512 << 20;
/// Of a compressed recording; as many as the longest WAV can hold.
const MOST_SAMPLES: usize = MOST_RECORDING_BYTES;

/// Whether the file that starts with these bytes is a recording. An MP3 may have no signature.
pub fn is_recording(name: &str, start: &[u8]) -> bool {
    match start {
        [b'R', b'I', b'F', b'F', ..] => start.get(8..12).is_none_or(|kind| kind == b"WAVE"),
        [b'f', b'L', b'a', b'C', 0 | 0x80, ..] | [b'I', b'D', b'3', 2..=4, ..] => true,
        [0xFF, 0xE0..=0xFF, ..] => Format::named(name) == Some(Format::Mp3),
        _ => false,
    }
}

/// Reads a recording of `model`'s tape, or of whichever machine's it turns out to be. Of two
/// channels, the first that gives a file is used. `progress` is told how many bytes of how many
/// have been heard.
pub fn read_recording(
    bytes: &[u8],
    model: Option<Model>,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Tape> {
    let unreadable = |error: SoundError| Error(format!("the header, at offset 0: {error}"));
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut packets = symphonia::default::get_probe()
        .probe(&Hint::new(), source, Default::default(), Default::default())
        .map_err(unreadable)?;
    let track = packets.default_track(TrackType::Audio);
    let Some(sound) = track.and_then(|track| track.codec_params.as_ref()?.audio()) else {
        return fail("the header, at offset 0: there is no sound in the file");
    };
    let rate = sound.sample_rate.unwrap_or(0);
    if !(4000..=768_000).contains(&rate) {
        return fail(format!(
            "the header, at offset 0: {rate} samples a second are not usable"
        ));
    }
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(sound, &Default::default())
        .map_err(unreadable)?;

    let mut slicers = [Slicer::new(rate), Slicer::new(rate)];
    let mut channels: Vec<Vec<f32>> = Vec::new();
    let mut offset = 0;
    let mut samples_heard = 0;
    loop {
        let packet = match packets.next_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            Err(SoundError::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return fail(format!("the samples, near offset {offset}: {error}")),
        };
        offset += packet.data.len() as u64;
        progress(offset, bytes.len() as u64);
        // A player passes over a damaged packet too, and the tape's checksums will tell of it.
        let Ok(sound) = decoder.decode(&packet) else {
            continue;
        };
        sound.copy_to_vecs_planar(&mut channels);
        for (slicer, samples) in slicers.iter_mut().zip(&channels) {
            let usable = |sample: &f32| {
                if sample.is_nan() {
                    0.0
                } else {
                    sample.clamp(-4.0, 4.0)
                }
            };
            samples
                .iter()
                .for_each(|sample| slicer.hear(usable(sample)));
            Signal::check_size(slicer.signal.pulses.len())?;
        }
        samples_heard += sound.frames();
        if samples_heard > MOST_SAMPLES {
            return fail("the recording is longer than any cassette");
        }
    }
    Tape::of_signals(slicers.map(Slicer::finish), model)
}
