//! Pictures and sound as files, and the pitch of a sound.

use typein_machines::Picture;

pub const SAMPLE_RATE: u32 = 44_100;
const SCALE: usize = 2;

/// A picture at twice its height and in its true proportions.
#[derive(Clone, PartialEq)]
pub struct Still {
    width: usize,
    height: usize,
    palette: Vec<u8>,
    pixels: Vec<u8>,
}

impl Still {
    pub fn of(picture: &Picture) -> Self {
        let (columns, rows) = picture.size();
        let (width, height) = (
            ((columns * SCALE) as f32 * picture.pixel_aspect()) as usize,
            rows * SCALE,
        );
        let pixel = |at: usize| {
            picture.pixels()[at / width / SCALE * columns + at % width * columns / width]
        };
        let palette = picture
            .palette()
            .iter()
            .flat_map(|colour| colour.to_be_bytes().into_iter().skip(1))
            .collect();
        Self {
            width,
            height,
            palette,
            pixels: (0..width * height).map(pixel).collect(),
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&self.palette[..]);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// A GIF in the making. A picture is written when the next one differs, since only then is its
/// length known.
#[derive(Default)]
pub(crate) struct Animation {
    encoder: Option<gif::Encoder<Vec<u8>>>,
    shown: Option<(Vec<u8>, Still)>,
    seconds: f64,
    hundredths_written: u32,
}

impl Animation {
    pub fn add(&mut self, picture: &Picture, seconds: f64) -> Result<(), gif::EncodingError> {
        // Browsers slow down any picture that is shorter than this.
        const SHORTEST_HUNDREDTHS: u32 = 4;
        let is_due = self.shown.is_none()
            || self.hundredths() >= self.hundredths_written + SHORTEST_HUNDREDTHS;
        if is_due
            && self
                .shown
                .as_ref()
                .is_none_or(|(pixels, _)| pixels != picture.pixels())
        {
            self.flush()?;
            self.shown = Some((picture.pixels().to_vec(), Still::of(picture)));
        }
        self.seconds += seconds;
        Ok(())
    }

    fn hundredths(&self) -> u32 {
        (self.seconds * 100.0).round() as u32
    }

    fn flush(&mut self) -> Result<(), gif::EncodingError> {
        let Some((_, still)) = self.shown.take() else {
            return Ok(());
        };
        let (width, height, hundredths) =
            (still.width as u16, still.height as u16, self.hundredths());
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => {
                let encoder = self.encoder.insert(gif::Encoder::new(
                    Vec::new(),
                    width,
                    height,
                    &still.palette,
                )?);
                encoder.set_repeat(gif::Repeat::Infinite)?;
                encoder
            }
        };
        let delay = (hundredths - std::mem::replace(&mut self.hundredths_written, hundredths))
            .min(0xFFFF) as u16;
        encoder.write_frame(&gif::Frame {
            delay,
            ..gif::Frame::from_indexed_pixels(width, height, still.pixels, None)
        })
    }

    /// `None` if no frame was added.
    pub fn finish(mut self) -> Result<Option<Vec<u8>>, gif::EncodingError> {
        self.flush()?;
        self.encoder.map(gif::Encoder::into_inner).transpose()
    }
}

/// The pitch of a steady tone in hertz, from its rising edges; `None` for silence.
pub fn pitch(samples: &[f32], rate: u32) -> Option<f64> {
    let mean = samples.iter().sum::<f32>() / samples.len() as f32;
    let threshold = samples
        .iter()
        .map(|sample| (sample - mean).abs())
        .sum::<f32>()
        / samples.len() as f32
        / 2.0;
    let (mut edges, mut high) = (Vec::new(), true);
    for (index, pair) in samples.windows(2).enumerate() {
        let (before, after) = (pair[0] - mean, pair[1] - mean);
        if !high && after > threshold {
            edges.push(index as f64 + f64::from((threshold - before) / (after - before)));
        }
        high = after > if high { -threshold } else { threshold };
    }
    let is_audible = threshold > 0.001 && edges.len() > 2;
    is_audible
        .then(|| (edges.len() - 1) as f64 * f64::from(rate) / (edges[edges.len() - 1] - edges[0]))
}
