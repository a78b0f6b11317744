//! The buffer, and plain shapes in it. Places are given in points, which a HiDPI screen makes bigger than pixels.

use std::ops::Range;

use super::text::Fonts;

/// 0xRRGGBB.
pub type Colour = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width: width.max(0.0),
            height: height.max(0.0),
        }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn contains(self, (x, y): (f32, f32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::new(
            self.x + across,
            self.y + down,
            self.width - 2.0 * across,
            self.height - 2.0 * down,
        )
    }

    /// A rectangle in the middle of this one, and no bigger.
    pub fn centred(self, width: f32, height: f32) -> Self {
        self.inset(
            (self.width - width).max(0.0) / 2.0,
            (self.height - height).max(0.0) / 2.0,
        )
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let cut = Self::new(self.x, self.y, self.width, height.min(self.height));
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let cut = Self::new(self.x, self.y, width.min(self.width), self.height);
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }
}

/// `weight` 256ths of `over`, on `under`.
#[inline]
pub(super) fn mix(under: Colour, over: Colour, weight: u32) -> Colour {
    let channels =
        |mask: u32| (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    channels(0xFF00FF) | channels(0x00FF00)
}

#[derive(Default)]
pub struct Canvas {
    pub(super) pixels: Vec<Colour>,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Pixels to a point.
    pub(super) scale: f32,
    pub(super) fonts: Fonts,
}

impl Canvas {
    pub fn resize(&mut self, width: usize, height: usize, scale: f32) {
        (self.width, self.height, self.scale) = (width, height, scale);
        self.pixels.resize(width * height, 0);
    }

    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn area(&self) -> Rect {
        Rect::new(
            0.0,
            0.0,
            self.width as f32 / self.scale,
            self.height as f32 / self.scale,
        )
    }

    /// The columns and rows of pixels that a rectangle covers.
    pub(super) fn spans(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let pixel = |point: f32, most: usize| ((point * self.scale).round() as usize).min(most);
        let columns = pixel(rect.x, self.width)..pixel(rect.right(), self.width);
        (
            columns,
            pixel(rect.y, self.height)..pixel(rect.bottom(), self.height),
        )
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.rounded(rect, 0.0, colour);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let (columns, rows) = self.spans(rect);
        let corner = ((radius * self.scale).round() as usize)
            .min(columns.len() / 2)
            .min(rows.len() / 2);
        for y in rows.clone() {
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            let (from_edge, last) = (
                (y - rows.start).min(rows.end - 1 - y),
                row.len().saturating_sub(1),
            );
            let curved = if from_edge < corner { corner } else { 0 };
            row[curved..columns.len() - curved].fill(colour);
            for x in 0..curved {
                let distance = ((corner - x) as f32 - 0.5).hypot((corner - from_edge) as f32 - 0.5);
                let weight = ((corner as f32 + 0.5 - distance).clamp(0.0, 1.0) * 256.0) as u32;
                (row[x], row[last - x]) = (
                    mix(row[x], colour, weight),
                    mix(row[last - x], colour, weight),
                );
            }
        }
    }

    /// A rounded box with a thin edge.
    pub fn framed(&mut self, rect: Rect, radius: f32, colour: Colour, edge: Colour) {
        self.rounded(rect, radius, edge);
        self.rounded(rect.inset(1.0, 1.0), radius - 1.0, colour);
    }

    /// Darkens all that has been drawn.
    pub fn dim(&mut self) {
        self.pixels
            .iter_mut()
            .for_each(|pixel| *pixel = mix(*pixel, 0, 176));
    }
}
