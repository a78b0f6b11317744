//! The 6560 and 6561 video chips. A line is drawn when it ends, from the registers as they then are.
//! Interlace, the light pen and the paddles are not modelled.

use super::voices::Voices;
use crate::Bench;
use crate::picture::{Format, paint};
use typein_model::Video;

#[rustfmt::skip]
const PALETTE: &[u32] = &[
    0x000000, 0xFFFFFF, 0xB61F21, 0x4DF0FF, 0xB43FFF, 0x44E237, 0x1A34FF, 0xDCD71B,
    0xCA5400, 0xE9B072, 0xE79293, 0x9AF7FD, 0xE09FFF, 0x8FE493, 0x8290FF, 0xE5DE85,
];

struct Standard {
    ticks_per_second: u32,
    line_ticks: u64,
    lines: u32,
    /// The picture's first pixel and line, as the origin registers count them.
    left: isize,
    top: usize,
    format: Format,
}

static NTSC: Standard = Standard {
    ticks_per_second: 1_022_727,
    line_ticks: 65,
    lines: 261,
    left: 4,
    top: 24,
    format: Format {
        width: 208,
        height: 236,
        pixel_aspect: 1.5,
        palette: PALETTE,
    },
};

static PAL: Standard = Standard {
    ticks_per_second: 1_108_405,
    line_ticks: 71,
    lines: 312,
    left: 24,
    top: 28,
    format: Format {
        width: 224,
        height: 280,
        pixel_aspect: 1.67,
        palette: PALETTE,
    },
};

pub struct Vic {
    video: Video,
    pub registers: [u8; 16],
    lines_drawn: u64,
    voices: Voices,
}

impl Vic {
    pub fn new(video: Video) -> Self {
        Self {
            video,
            registers: [0; 16],
            lines_drawn: 0,
            voices: Voices::default(),
        }
    }

    fn standard(&self) -> &'static Standard {
        if self.video == Video::Ntsc {
            &NTSC
        } else {
            &PAL
        }
    }

    pub fn ticks_per_second(&self) -> u32 {
        self.standard().ticks_per_second
    }

    pub fn frame_ticks(&self) -> u32 {
        self.standard().line_ticks as u32 * self.standard().lines
    }

    fn lines_ended(&self, bench: &Bench) -> u64 {
        (bench.now - bench.frame_start()) / self.standard().line_ticks
    }

    pub fn peek(&self, address: u16, bench: &Bench) -> u8 {
        let raster = self.lines_ended(bench) % u64::from(self.standard().lines);
        match address & 15 {
            3 => self.registers[3] & 0x7F | (raster as u8) << 7,
            4 => (raster >> 1) as u8,
            6 | 7 => 0,
            8 | 9 => 0xFF,
            register => self.registers[usize::from(register)],
        }
    }

    pub fn write(&mut self, address: u16, value: u8, bench: &mut Bench) {
        self.voices.play_until_now(&self.registers, bench);
        self.registers[usize::from(address & 15)] = value;
    }

    /// When the chip next has work: at the end of the line if a picture is wanted, or else of the frame.
    pub fn next_event(&self, bench: &Bench) -> u64 {
        let line_end = bench.frame_start() + (self.lines_drawn + 1) * self.standard().line_ticks;
        if bench.picture.is_wanted() {
            line_end
        } else {
            bench.frame_end()
        }
    }

    pub fn end_frame(&mut self, bench: &mut Bench) {
        self.voices.play_until_now(&self.registers, bench);
        self.lines_drawn = 0;
        bench.picture.flip();
    }

    #[inline]
    pub fn draw_finished_lines(&mut self, bench: &mut Bench, memory: &[u8; 0x1_0000]) {
        while bench.picture.is_wanted() && self.lines_drawn < self.lines_ended(bench) {
            let (standard, line) = (self.standard(), self.lines_drawn as usize);
            if let Some(row) = bench
                .picture
                .row(&standard.format, line.wrapping_sub(standard.top))
            {
                self.draw_line(row, line, memory);
            }
            self.lines_drawn += 1;
        }
    }

    fn draw_line(&self, row: &mut [u8], line: usize, memory: &[u8; 0x1_0000]) {
        let [left, top, columns, rows, _, bases, .., sound, colours] =
            self.registers.map(usize::from);
        let (border, background, auxiliary) =
            (colours as u8 & 7, colours as u8 >> 4, sound as u8 >> 4);
        row.fill(border);
        let height = 8 << (rows & 1);
        let Some(y) = line
            .checked_sub(2 * top)
            .filter(|y| y / height < rows >> 1 & 0x3F)
        else {
            return;
        };
        // The chip has 14 address lines, and its lower half is the CPU's $8000.
        let fetch = |address: usize| memory[address & 0x1FFF | (!address & 0x2000) << 2];
        let screen = (bases >> 4) << 10 | (columns & 0x80) << 2;
        let columns = (columns & 0x7F).min(32);
        for column in 0..columns {
            let cell = screen + y / height * columns + column;
            let pattern =
                fetch(((bases & 15) << 10) + usize::from(fetch(cell)) * height + y % height);
            let (colour, mut pixels) = (memory[0x9400 | cell & 0x3FF], [0; 8]);
            match (colour & 8, colours & 8) {
                (8, _) => paint(
                    &mut pixels,
                    pattern,
                    2,
                    &[background, border, colour & 7, auxiliary],
                ),
                (_, 8) => paint(&mut pixels, pattern, 1, &[background, colour & 7]),
                _ => paint(&mut pixels, pattern, 1, &[colour & 7, background]),
            }
            let first = (4 * (left & 0x7F) + 8 * column) as isize - self.standard().left;
            for (x, pixel) in (first..).zip(pixels) {
                if let Some(shown) = row.get_mut(x as usize) {
                    *shown = pixel;
                }
            }
        }
    }
}
