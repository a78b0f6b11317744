//! The sound device. When it changes or goes, the default one is opened again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};

use super::sound_queue::Queue;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// What the device's thread shares with the window's.
struct Shared {
    queue: Mutex<Queue>,
    is_lost: AtomicBool,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn stream_of<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    shared: &Arc<Shared>,
) -> Option<cpal::Stream> {
    let channels = usize::from(config.channels).max(1);
    let source = shared.clone();
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut queue = source.queue();
        queue.helping = output.len() / channels;
        for frame in output.chunks_mut(channels) {
            frame.fill(T::from_sample(queue.pull()));
        }
    };
    let shared = shared.clone();
    let fail = move |error: cpal::Error| {
        let kind = error.kind();
        if kind == ErrorKind::StreamInvalidated || kind == ErrorKind::DeviceNotAvailable {
            shared.is_lost.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
}

fn open() -> Option<(Arc<Shared>, cpal::Stream)> {
    // Without this, ALSA complains on standard error about each card that is not there.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let stream_of = match config.sample_format() {
        SampleFormat::I8 => stream_of::<i8>,
        SampleFormat::I16 => stream_of::<i16>,
        SampleFormat::I24 => stream_of::<cpal::I24>,
        SampleFormat::I32 => stream_of::<i32>,
        SampleFormat::I64 => stream_of::<i64>,
        SampleFormat::U8 => stream_of::<u8>,
        SampleFormat::U16 => stream_of::<u16>,
        SampleFormat::U24 => stream_of::<cpal::U24>,
        SampleFormat::U32 => stream_of::<u32>,
        SampleFormat::U64 => stream_of::<u64>,
        SampleFormat::F32 => stream_of::<f32>,
        SampleFormat::F64 => stream_of::<f64>,
        _ => return None,
    };
    let shared = Arc::new(Shared {
        queue: Queue::at_rate(config.sample_rate().into()).into(),
        is_lost: false.into(),
    });
    let stream = stream_of(&device, config.into(), &shared)?;
    stream.play().ok()?;
    Some((shared, stream))
}

#[derive(Default)]
pub struct Audio {
    output: Option<(Arc<Shared>, cpal::Stream)>,
    tried_at: Option<Instant>,
}

impl Audio {
    /// Opens the default device, if none is open and it has not been tried just now.
    pub fn tend(&mut self, now: Instant) {
        self.output
            .take_if(|(shared, _)| shared.is_lost.load(Ordering::Relaxed));
        let is_due = self.tried_at.is_none_or(|then| now > then + RETRY_INTERVAL);
        if self.output.is_none() && is_due {
            self.output = open();
            self.tried_at = Some(now);
        }
    }

    /// How many samples the machine should make in a second; 0 with no device.
    pub fn rate(&self) -> f64 {
        let output = self.output.as_ref();
        output.map_or(0.0, |(shared, _)| shared.queue().trimmed_rate())
    }

    /// `volume` is in percent.
    pub fn play(&self, mut samples: Vec<f32>, volume: u8) {
        // The ear hears the square as even steps.
        let gain = (f32::from(volume) / 100.0).powi(2);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        if let Some((shared, _)) = self.output.as_ref().filter(|_| !samples.is_empty()) {
            shared.queue().push(&samples, Instant::now());
        }
    }
}
