//! Scales a machine's picture. Each pixel of the window takes the colours that it covers, so a
//! whole-number scale is exact, and any other has even pixels with edges one pixel soft at most.

use std::ops::Range;

use typein_machines::Picture;

/// A whole-number scale is chosen if it gives up no more than this of the size.
const MOST_LOSS: f32 = 0.08;

/// 0xRRGGBB.
type Colour = u32;

/// The window's pixels, row by row.
#[derive(Default)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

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

    fn colour(&self, index: u8) -> Colour {
        self.palette.get(usize::from(index)).copied().unwrap_or(0)
    }

    pub fn to_egui(&self) -> egui::ColorImage {
        let colours = self.pixels.iter().map(|index| {
            let [_, red, green, blue] = self.colour(*index).to_be_bytes();
            egui::Color32::from_rgb(red, green, blue)
        });
        egui::ColorImage::new([self.width, self.height], colours.collect())
    }
}

/// `share` is how much of `other` there is, in 256ths.
fn mix(one: Colour, other: Colour, share: u32) -> Colour {
    let part = |mask: u32| (((one & mask) * (256 - share) + (other & mask) * share) >> 8) & mask;
    part(0xFF00FF) | part(0x00FF00)
}

/// For each of `to` pixels: the first and last of `from` pixels under it, and the last's share.
fn coverage(from: usize, to: usize) -> impl Iterator<Item = (usize, usize, u32)> {
    (0..to).map(move |index| {
        let end = (index + 1) * from;
        let first = index * from / to;
        let share = end.saturating_sub((first + 1) * to) * 256 / from;
        (first, (end - 1) / to, share as u32)
    })
}

impl Canvas {
    pub fn clear(&mut self, width: usize, height: usize, colour: Colour) {
        self.width = width;
        self.height = height;
        self.pixels.clear();
        let row = vec![colour; width];
        (0..height).for_each(|_| self.pixels.extend_from_slice(&row));
    }

    /// Draws the picture in its true proportions, as big as it fits in an area given in pixels.
    pub fn draw(&mut self, area: egui::Rect, image: &Image) {
        let span = |ends: egui::Rangef, most: usize| {
            ends.min.round() as usize..most.min(ends.max.round() as usize)
        };
        let columns = span(area.x_range(), self.width);
        let rows = span(area.y_range(), self.height);
        if image.pixels.is_empty() || columns.is_empty() || rows.is_empty() {
            return;
        }
        let width = image.width as f32 * image.pixel_aspect;
        let height = image.height as f32;
        let most = (columns.len() as f32 / width).min(rows.len() as f32 / height);
        let is_nearly_whole = most.floor() >= most * (1.0 - MOST_LOSS);
        let zoom = if is_nearly_whole { most.floor() } else { most };
        let centred = |room: Range<usize>, size: f32| {
            let size = room.len().min((size * zoom) as usize);
            let start = room.start + (room.len() - size) / 2;
            start..start + size
        };
        self.stretch(image, centred(columns, width), centred(rows, height));
    }

    fn stretch(&mut self, image: &Image, columns: Range<usize>, rows: Range<usize>) {
        let across: Vec<_> = coverage(image.width, columns.len()).collect();
        let widened = |y: usize| -> Vec<Colour> {
            let indices = &image.pixels[y * image.width..][..image.width];
            let row: Vec<Colour> = indices.iter().map(|index| image.colour(*index)).collect();
            let pixel = |&(first, last, share): &(usize, usize, u32)| match share {
                0 => row[first],
                _ => mix(row[first], row[last], share),
            };
            across.iter().map(pixel).collect()
        };
        let mut latest = (0, widened(0));
        for (y, (first, last, share)) in rows.clone().zip(coverage(image.height, rows.len())) {
            if latest.0 != first {
                latest = (first, widened(first));
            }
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            row.copy_from_slice(&latest.1);
            if first != last {
                latest = (last, widened(last));
                for (pixel, below) in row.iter_mut().zip(&latest.1) {
                    *pixel = mix(*pixel, *below, share);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(width: usize, height: usize) -> Vec<Colour> {
        let image = Image {
            width: 2,
            height: 2,
            pixel_aspect: 1.0,
            palette: &[0x0000FE, 0xFE0000],
            pixels: vec![0, 1, 1, 0],
        };
        let mut canvas = Canvas::default();
        canvas.clear(width, height, 0);
        canvas.draw(egui::Rect::EVERYTHING, &image);
        canvas.pixels
    }

    #[test]
    fn a_whole_scale_is_exact_and_centred() {
        let wanted = [0, 0x0000FE, 0x0000FE, 0xFE0000, 0xFE0000, 0];
        assert_eq!(drawn(6, 4)[..6], wanted);
    }

    #[test]
    fn another_scale_softens_only_the_edge() {
        let wanted = [0x0000FE, 0x0000FE, 0x7F007F, 0xFE0000, 0xFE0000];
        assert_eq!(drawn(5, 5)[..5], wanted);
    }
}
