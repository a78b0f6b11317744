//! Scales a machine's picture. Each pixel of the window takes the colours that it covers, so a whole-number scale
//! is exact, and any other has even pixels with edges no more than one pixel soft.

use typein_machines::Picture;

use super::canvas::{Canvas, Colour, Rect, mix};

/// A whole-number scale is chosen if it gives up no more than this of the size.
const MOST_LOSS: f32 = 0.08;

/// A copy of a machine's picture.
#[derive(Clone, Default)]
pub struct Image {
    width: usize,
    height: usize,
    pixel_aspect: f32,
    palette: &'static [Colour],
    pixels: Vec<u8>,
}

impl Image {
    pub fn of(picture: &Picture) -> Self {
        let (width, height) = picture.size();
        Self {
            width,
            height,
            pixel_aspect: picture.pixel_aspect(),
            palette: picture.palette(),
            pixels: picture.pixels().into(),
        }
    }

    pub fn is_of(&self, picture: &Picture) -> bool {
        self.palette == picture.palette() && self.pixels == picture.pixels()
    }

    fn colour(&self, x: usize, y: usize) -> Colour {
        self.palette
            .get(usize::from(self.pixels[y * self.width + x]))
            .copied()
            .unwrap_or(0)
    }
}

/// For each of `to` pixels: the first and last of `from` pixels under it, and the share of the last in 256ths.
fn coverage(from: usize, to: usize) -> impl Iterator<Item = (usize, usize, u32)> {
    (0..to).map(move |index| {
        let (start, end) = (index * from, (index + 1) * from);
        let (first, last) = (start / to, (end - 1) / to);
        (
            first,
            last,
            if first == last {
                0
            } else {
                ((end - (first + 1) * to) * 256 / from) as u32
            },
        )
    })
}

impl Canvas {
    /// Draws the picture in its true proportions, as big as it fits.
    pub fn picture(&mut self, area: Rect, image: &Image) {
        let (width, height) = (image.width as f32 * image.pixel_aspect, image.height as f32);
        let (columns, rows) = self.spans(area);
        let most = (columns.len() as f32 / width).min(rows.len() as f32 / height);
        let zoom = if most.floor() >= most * (1.0 - MOST_LOSS) {
            most.floor()
        } else {
            most
        };
        let (across, down) = (
            ((width * zoom) as usize).min(columns.len()),
            ((height * zoom) as usize).min(rows.len()),
        );
        let corner = (
            columns.start + (columns.len() - across) / 2,
            rows.start + (rows.len() - down) / 2,
        );
        self.stretch(image, corner, across, down);
    }

    /// Fills the rectangle with the picture made small, whatever its proportions.
    pub fn thumbnail(&mut self, rect: Rect, image: &Image) {
        const SAMPLES: usize = 4;
        let (columns, rows) = self.spans(rect);
        let source = |at: usize, from: usize, to: usize| (2 * at + 1) * from / (2 * SAMPLES * to);
        let across: Vec<usize> = (0..columns.len() * SAMPLES)
            .map(|x| source(x, image.width, columns.len()))
            .collect();
        for y in (0..rows.len()).filter(|_| !image.pixels.is_empty()) {
            let down: [usize; SAMPLES] =
                std::array::from_fn(|part| source(y * SAMPLES + part, image.height, rows.len()));
            let row = &mut self.pixels[(rows.start + y) * self.width..][columns.clone()];
            for (pixel, across) in row.iter_mut().zip(across.chunks(SAMPLES)) {
                let colours = down
                    .iter()
                    .flat_map(|y| across.iter().map(|x| image.colour(*x, *y)));
                let (outer, green) = colours.fold((0, 0), |sum, colour| {
                    (sum.0 + (colour & 0xFF00FF), sum.1 + (colour & 0xFF00))
                });
                let count = (SAMPLES * SAMPLES) as u32;
                *pixel = (outer / count) & 0xFF00FF | (green / count) & 0xFF00;
            }
        }
    }

    fn stretch(&mut self, image: &Image, (left, top): (usize, usize), across: usize, down: usize) {
        if image.pixels.is_empty() {
            return;
        }
        let columns: Vec<_> = coverage(image.width, across).collect();
        let widened = |y: usize| -> Vec<Colour> {
            let row: Vec<Colour> = (0..image.width).map(|x| image.colour(x, y)).collect();
            columns
                .iter()
                .map(|&(first, last, share)| mix(row[first], row[last], share))
                .collect()
        };
        let mut latest = (0, widened(0));
        for (y, (first, last, share)) in coverage(image.height, down).enumerate() {
            if latest.0 != first {
                latest = (first, widened(first));
            }
            let row = &mut self.pixels[(top + y) * self.width + left..][..across];
            row.copy_from_slice(&latest.1);
            if first != last {
                latest = (last, widened(last));
                row.iter_mut()
                    .zip(&latest.1)
                    .for_each(|(pixel, below)| *pixel = mix(*pixel, *below, share));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(width: usize, height: usize, scale: f32) -> Vec<Colour> {
        let image = Image {
            width: 2,
            height: 2,
            pixel_aspect: 1.0,
            palette: &[0x0000FE, 0xFE0000],
            pixels: vec![0, 1, 1, 0],
        };
        let mut canvas = Canvas::default();
        canvas.resize(width, height, scale);
        canvas.picture(canvas.area(), &image);
        canvas.pixels
    }

    #[test]
    fn a_whole_scale_is_exact_and_centred() {
        assert_eq!(
            drawn(6, 4, 2.0)[..6],
            [0, 0x0000FE, 0x0000FE, 0xFE0000, 0xFE0000, 0]
        );
    }

    #[test]
    fn another_scale_softens_only_the_edge() {
        assert_eq!(
            drawn(5, 5, 1.0)[..5],
            [0x0000FE, 0x0000FE, 0x7F007F, 0xFE0000, 0xFE0000]
        );
    }
}
