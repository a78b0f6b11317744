//! Draws the Spectrum's picture and border up to where the beam is, eight pixels at a time.

use super::ula::{FIRST_PIXEL_TICK, LINE_TICKS, SCREEN_LINES, attribute_address, pixel_address};
use crate::picture::{Format, Picture, paint};

const CELL_TICKS: usize = 4;
const BORDER_CELLS: usize = 4;
const BORDER_LINES: usize = 24;
const CELLS_PER_LINE: usize = LINE_TICKS / CELL_TICKS;
const TOP_LEFT_TICK: usize =
    FIRST_PIXEL_TICK - BORDER_LINES * LINE_TICKS - BORDER_CELLS * CELL_TICKS;

#[rustfmt::skip]
static FORMAT: Format = Format { width: 320, height: 240, pixel_aspect: 1.0, palette: &[
    0x000000, 0x0000D7, 0xD70000, 0xD700D7, 0x00D700, 0x00D7D7, 0xD7D700, 0xD7D7D7,
    0x000000, 0x0000FF, 0xFF0000, 0xFF00FF, 0x00FF00, 0x00FFFF, 0xFFFF00, 0xFFFFFF,
] };

#[derive(Default)]
pub struct Beam {
    cells_drawn: usize,
}

impl Beam {
    pub fn draw_until(
        &mut self,
        tick: usize,
        picture: &mut Picture,
        memory: &[u8],
        border: u8,
        flash: bool,
    ) {
        let end = tick.saturating_sub(TOP_LEFT_TICK) / CELL_TICKS;
        for cell in std::mem::replace(&mut self.cells_drawn, end)..end {
            let (y, x) = (cell / CELLS_PER_LINE, cell % CELLS_PER_LINE);
            let Some(pixels) = picture
                .row(&FORMAT, y)
                .and_then(|row| row.get_mut(x * 8..x * 8 + 8))
            else {
                continue;
            };
            let (line, column) = (y.wrapping_sub(BORDER_LINES), x.wrapping_sub(BORDER_CELLS));
            if line >= SCREEN_LINES || column >= 32 {
                pixels.fill(border);
                continue;
            }
            let (pattern, attribute) = (
                memory[pixel_address(line, column)],
                memory[attribute_address(line, column)],
            );
            let colours = [attribute >> 3 & 15, attribute & 7 | attribute >> 3 & 8];
            paint(
                pixels,
                if flash && attribute >= 0x80 {
                    !pattern
                } else {
                    pattern
                },
                1,
                &colours,
            );
        }
    }
}
