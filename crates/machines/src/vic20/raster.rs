//! How the VIC makes its picture. It draws in stretches during which nothing that it reads changes.

use std::ops::Range;

use super::standard::Standard;
use crate::picture::{Picture, paint};

const COLUMNS_LATCH_CYCLE: usize = 1;
const ROWS_LATCH_CYCLE: usize = 2;
/// Cycles from the picture's opening to its first fetch.
const FETCH_DELAY: usize = 4;
const PIXELS_PER_CYCLE: usize = 4;
/// A pixel gets its colour this many pixels after the moment that the origin register gives it.
const COLOUR_DELAY: usize = 27;
const MOST_LINE_PIXELS: usize = 72 * PIXELS_PER_CYCLE;

// What a fetched pixel shows. The first three have the cell's own colour added to them.
const SET: u8 = 0;
const CLEAR: u8 = 8;
const CELL_COLOUR: u8 = 16;
const BACKGROUND: u8 = 24;
const BORDER: u8 = 25;
const AUXILIARY: u8 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Area {
    Above,
    /// The vertical origin has matched, and the horizontal one has not yet.
    Opening,
    Rows,
}

pub struct Raster {
    standard: &'static Standard,
    /// The next cycle to be drawn, counted from the frame's start.
    tick: usize,
    area: Area,
    rows_left: usize,
    columns: usize,
    line_in_row: usize,
    /// Of the current row's first cell, from the start of the screen.
    offset: usize,
    /// The cycle in which this line's picture opened.
    opened_at: Option<usize>,
    /// The last byte fetched, which stays on the bus, and the colour that came with the last code.
    fetched: u8,
    colour: u8,
    pixels: [u8; MOST_LINE_PIXELS],
}

impl Raster {
    pub fn new(standard: &'static Standard) -> Self {
        Self {
            standard,
            tick: 0,
            area: Area::Above,
            rows_left: 0,
            columns: 0,
            line_in_row: 0,
            offset: 0,
            opened_at: None,
            fetched: 0,
            colour: 0,
            pixels: [BORDER; MOST_LINE_PIXELS],
        }
    }

    /// Draws the cycles before `end`, and shows the frame if that completes it.
    pub fn draw_until(
        &mut self,
        end: usize,
        registers: &[u8; 16],
        memory: &[u8; 0x1_0000],
        picture: &mut Picture,
    ) {
        let Standard {
            line_ticks, lines, ..
        } = *self.standard;
        while self.tick < end {
            let (line, first) = (self.tick / line_ticks % lines, self.tick % line_ticks);
            let cycles = first..line_ticks.min(first + end - self.tick);
            self.tick += cycles.len();
            self.latch(line, &cycles, registers);
            self.fetch(&cycles, registers, memory);
            let y = line.wrapping_sub(self.standard.top);
            if let Some(row) = picture.row(&self.standard.format, y) {
                self.colour_in(row, &cycles, registers);
            }
            if cycles.end == line_ticks {
                self.end_line(registers);
                if line + 1 == lines {
                    (self.area, self.line_in_row, self.offset) = (Area::Above, 0, 0);
                    picture.flip();
                }
            }
        }
    }

    /// The frame's last instruction ends at `end`, which is a little way into the next frame.
    pub fn end_frame(
        &mut self,
        end: usize,
        registers: &[u8; 16],
        memory: &[u8; 0x1_0000],
        picture: &mut Picture,
    ) {
        self.draw_until(end, registers, memory, picture);
        self.tick -= self.standard.line_ticks * self.standard.lines;
    }

    fn latch(&mut self, line: usize, cycles: &Range<usize>, registers: &[u8; 16]) {
        let [left, top, columns, rows, ..] = registers.map(usize::from);
        if cycles.contains(&COLUMNS_LATCH_CYCLE) {
            self.columns = (columns & 0x7F).min(self.standard.most_columns);
        }
        if line == 0 && cycles.contains(&ROWS_LATCH_CYCLE) {
            self.rows_left = rows >> 1 & 0x3F;
        }
        if self.area == Area::Above && top == line / 2 {
            self.area = Area::Opening;
        }
        if self.area != Area::Above && self.opened_at.is_none() && cycles.contains(&(left & 0x7F)) {
            (self.area, self.opened_at) = (Area::Rows, Some(left & 0x7F));
        }
    }

    fn fetch(&mut self, cycles: &Range<usize>, registers: &[u8; 16], memory: &[u8; 0x1_0000]) {
        let Some(opened_at) = self.opened_at.filter(|_| self.rows_left > 0) else {
            return;
        };
        let [_, _, columns, _, _, bases, ..] = registers.map(usize::from);
        let screen = (bases >> 4) << 10 | (columns & 0x80) << 2;
        let (first, height) = (opened_at + FETCH_DELAY, cell_height(registers));
        for cycle in cycles.start.max(first)..cycles.end.min(first + 2 * self.columns) {
            let column = (cycle - first) / 2;
            if (cycle - first).is_multiple_of(2) {
                let cell = screen + self.offset + column;
                self.read(cell, memory);
                self.colour = memory[0x9400 | cell & 0x3FF];
                continue;
            }
            let shape = ((bases & 15) << 10) + usize::from(self.fetched) * height;
            self.read(shape + (self.line_in_row & (height - 1)), memory);
            let pixels = &mut self.pixels[PIXELS_PER_CYCLE * (opened_at + 2 * column)..][..8];
            let colour = self.colour & 7;
            if self.colour & 8 == 0 {
                paint(pixels, self.fetched, 1, &[CLEAR + colour, SET + colour]);
            } else {
                let four = [BACKGROUND, BORDER, CELL_COLOUR + colour, AUXILIARY];
                paint(pixels, self.fetched, 2, &four);
            }
        }
    }

    /// The chip has 14 address lines, and its lower half is the CPU's $8000. Expansions are on the
    /// far side of a buffer, out of its sight.
    #[inline]
    fn read(&mut self, address: usize, memory: &[u8; 0x1_0000]) {
        let address = address & 0x1FFF | (!address & 0x2000) << 2;
        if matches!(address, ..0x400 | 0x1000..0x9000 | 0x9400..0x9800) {
            self.fetched = memory[address];
        }
    }

    fn colour_in(&self, row: &mut [u8], cycles: &Range<usize>, registers: &[u8; 16]) {
        let [.., sound, colours] = *registers;
        let (background, is_reversed) = (colours >> 4, colours & 8 == 0);
        let shown: [u8; 32] = std::array::from_fn(|pixel| match pixel as u8 {
            own @ SET..CLEAR if !is_reversed => own & 7,
            own @ CLEAR..CELL_COLOUR if is_reversed => own & 7,
            own if own & !7 == CELL_COLOUR => own & 7,
            BORDER => colours & 7,
            AUXILIARY => sound >> 4,
            _ => background,
        });
        let left = self.standard.left;
        let [start, end] = [cycles.start, cycles.end]
            .map(|cycle| (cycle * PIXELS_PER_CYCLE).saturating_sub(COLOUR_DELAY + left))
            .map(|x| x.min(row.len()));
        for (colour, pixel) in row[start..end].iter_mut().zip(&self.pixels[left + start..]) {
            *colour = shown[usize::from(pixel & 31)];
        }
    }

    fn end_line(&mut self, registers: &[u8; 16]) {
        let has_fetched = self.opened_at.take().is_some();
        self.pixels.fill(BORDER);
        if self.area != Area::Rows || self.rows_left == 0 {
            return;
        }
        self.line_in_row += 1;
        if self.line_in_row.is_multiple_of(cell_height(registers)) {
            self.offset += if has_fetched { self.columns } else { 0 };
            (self.line_in_row, self.rows_left) = (0, self.rows_left - 1);
        }
    }
}

fn cell_height(registers: &[u8; 16]) -> usize {
    8 << (registers[3] & 1)
}
