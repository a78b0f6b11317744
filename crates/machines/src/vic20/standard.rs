//! How the 6560 (NTSC) and the 6561 (PAL) differ.

use crate::picture::Format;

#[rustfmt::skip]
const PALETTE: &[u32] = &[
    0x000000, 0xFFFFFF, 0xB61F21, 0x4DF0FF, 0xB43FFF, 0x44E237, 0x1A34FF, 0xDCD71B,
    0xCA5400, 0xE9B072, 0xE79293, 0x9AF7FD, 0xE09FFF, 0x8FE493, 0x8290FF, 0xE5DE85,
];

pub struct Standard {
    pub ticks_per_second: u32,
    pub line_ticks: usize,
    pub lines: usize,
    pub most_columns: usize,
    /// The raster register changes this many cycles before the drawn line does.
    pub raster_lead: usize,
    /// For this many cycles of line 0, the raster register still counts on from the last line.
    pub raster_overrun: usize,
    /// The picture's first pixel and line, as the origin registers count them.
    pub left: usize,
    pub top: usize,
    pub format: Format,
}

pub static NTSC: Standard = Standard {
    ticks_per_second: 1_022_727,
    line_ticks: 65,
    lines: 261,
    most_columns: 31,
    raster_lead: 37,
    raster_overrun: 33,
    left: 4,
    top: 24,
    format: Format {
        width: 208,
        height: 236,
        pixel_aspect: 1.5,
        palette: PALETTE,
    },
};

pub static PAL: Standard = Standard {
    ticks_per_second: 1_108_405,
    line_ticks: 71,
    lines: 312,
    most_columns: 32,
    raster_lead: 0,
    raster_overrun: 0,
    left: 24,
    top: 28,
    format: Format {
        width: 224,
        height: 280,
        pixel_aspect: 1.67,
        palette: PALETTE,
    },
};
