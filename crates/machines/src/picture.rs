//! The television picture. Nothing is drawn until it is wanted.

use typein_model::Artefacts;

/// The shape and colours of one machine's picture.
pub(crate) struct Format {
    pub width: usize,
    pub height: usize,
    pub pixel_aspect: f32,
    /// 0xRRGGBB.
    pub palette: &'static [u32],
}

#[derive(Default)]
pub struct Picture {
    /// What the television makes of the Color Computer's finest mode.
    pub artefacts: Artefacts,
    wanted: bool,
    format: Option<&'static Format>,
    drawing: Vec<u8>,
    shown: Vec<u8>,
}

impl Picture {
    /// Turns drawing on or off. A whole picture is there two frames later.
    pub fn set_wanted(&mut self, wanted: bool) {
        self.wanted = wanted;
    }

    #[inline(always)]
    pub fn is_wanted(&self) -> bool {
        self.wanted
    }

    /// Width and height; 0 until a frame has run with drawing on.
    pub fn size(&self) -> (usize, usize) {
        self.format
            .map_or((0, 0), |format| (format.width, format.height))
    }

    /// A pixel's width over its height.
    pub fn pixel_aspect(&self) -> f32 {
        self.format.map_or(1.0, |format| format.pixel_aspect)
    }

    /// The colours that [`Self::pixels`] index, as 0xRRGGBB.
    pub fn palette(&self) -> &'static [u32] {
        self.format.map_or(&[], |format| format.palette)
    }

    /// The last whole picture, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.shown
    }

    /// A row of the picture being drawn, if it is wanted and visible.
    #[inline]
    pub(crate) fn row(&mut self, format: &'static Format, y: usize) -> Option<&mut [u8]> {
        if !self.wanted || y >= format.height {
            return None;
        }
        if !self.format.is_some_and(|own| std::ptr::eq(own, format)) {
            self.format = Some(format);
            self.drawing = vec![0; format.width * format.height];
            self.shown = self.drawing.clone();
        }
        Some(&mut self.drawing[y * format.width..][..format.width])
    }

    /// Shows what has been drawn, and starts a picture in colour 0.
    pub(crate) fn flip(&mut self) {
        if self.wanted {
            std::mem::swap(&mut self.drawing, &mut self.shown);
            self.drawing.fill(0);
        }
    }
}

/// Spreads the bits of `pattern` over `cells`, leftmost first, `bits` to a pixel.
#[inline]
pub(crate) fn paint(cells: &mut [u8], pattern: u8, bits: usize, colours: &[u8]) {
    let width = cells.len() * bits / 8;
    for (index, pixel) in cells.chunks_mut(width).enumerate() {
        pixel.fill(colours[usize::from(pattern << (index * bits) >> (8 - bits))]);
    }
}
