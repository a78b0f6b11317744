//! The ZX81's ULA: line timer, NMI generator, row counter and sync output; and the television that
//! follows them.

use crate::Bench;
use crate::picture::Format;
use typein_model::Video;

pub const LINE_TICKS: u64 = 207;
/// Acknowledging INT sets the line timer so that HSYNC comes this much later.
const TICKS_FROM_INT_TO_HSYNC: u64 = 20;
/// A longer sync pulse starts a frame.
const VSYNC_TICKS: u64 = 518;
/// With no VSYNC, the television starts a frame by itself.
pub const MOST_LINES: usize = 340;
/// The line timer's count at the picture's left edge: 32 pixels before the first character's.
const LEFT_EDGE_TICK: u64 = 55 - 16;
const BLACK: u8 = 1;
static FORMAT: Format = Format {
    width: 320,
    height: 240,
    pixel_aspect: 1.0,
    palette: &[0xF4F4F0, 0x101010],
};

pub struct Ula {
    pub video: Video,
    pub nmi_on: bool,
    pub nmi_pending: bool,
    /// The row within a character, 0 to 7.
    pub row: u8,
    pub next_line: u64,
    pub sync_start: Option<u64>,
    pub television_line: usize,
}

impl Ula {
    pub fn new(video: Video) -> Self {
        Self {
            video,
            nmi_on: false,
            nmi_pending: false,
            row: 0,
            next_line: LINE_TICKS,
            sync_start: None,
            television_line: 0,
        }
    }

    /// The end of a line counts only if something shows it at once. If not, lines wait until a port
    /// is touched.
    #[inline(always)]
    pub fn next_event(&self, bench: &Bench) -> u64 {
        match (self.nmi_pending, self.nmi_on || bench.picture.is_wanted()) {
            (true, _) => 0,
            (false, true) => self.next_line,
            (false, false) => u64::MAX,
        }
    }

    pub fn line_start(&self) -> u64 {
        self.next_line.saturating_sub(LINE_TICKS)
    }

    #[inline(always)]
    pub fn catch_up(&mut self, bench: &mut Bench) {
        while bench.now >= self.next_line {
            self.horizontal_sync(bench);
        }
    }

    fn horizontal_sync(&mut self, bench: &mut Bench) {
        self.draw_sync(bench);
        self.next_line += LINE_TICKS;
        self.nmi_pending |= self.nmi_on;
        self.row = if self.sync_start.is_some() {
            0
        } else {
            (self.row + 1) & 7
        };
        self.television_line += 1;
        if self.television_line >= MOST_LINES {
            self.start_frame(bench);
        }
    }

    pub fn acknowledge_interrupt(&mut self, now: u64) {
        self.next_line = now + TICKS_FROM_INT_TO_HSYNC;
    }

    pub fn start_sync(&mut self, bench: &mut Bench) {
        self.catch_up(bench);
        if !self.nmi_on && self.sync_start.is_none() {
            (self.sync_start, self.row) = (Some(bench.now), 0);
            bench.deck.record(bench.now, false);
        }
    }

    pub fn end_sync(&mut self, bench: &mut Bench) {
        self.catch_up(bench);
        self.draw_sync(bench);
        if let Some(start) = self.sync_start.take() {
            bench.deck.record(bench.now, true);
            // A television cannot follow a VSYNC that comes much too soon, as they do from the tape
            // routines.
            if bench.now - start > VSYNC_TICKS && self.television_line > MOST_LINES / 2 {
                self.start_frame(bench);
            }
        }
    }

    fn start_frame(&mut self, bench: &mut Bench) {
        self.television_line = 0;
        // A television with no signal has its size too.
        bench.picture.row(&FORMAT, 0);
        bench.picture.flip();
    }

    fn picture_row<'a>(&self, bench: &'a mut Bench) -> Option<&'a mut [u8]> {
        let first_line = if self.video == Video::Pal { 32 } else { 8 };
        bench
            .picture
            .row(&FORMAT, self.television_line.wrapping_sub(first_line))
    }

    fn x_at(&self, time: u64) -> usize {
        (2 * time.saturating_sub(self.line_start() + LEFT_EDGE_TICK) as usize).min(FORMAT.width)
    }

    /// Eight pixels go out, starting now.
    pub fn shift_out(&mut self, bench: &mut Bench, pattern: u8) {
        let x = self.x_at(bench.now);
        if let Some(row) = self.picture_row(bench) {
            row[x..]
                .iter_mut()
                .zip(0..8)
                .for_each(|(pixel, bit)| *pixel = pattern >> (7 - bit) & BLACK);
        }
    }

    #[inline]
    fn draw_sync(&self, bench: &mut Bench) {
        if let Some(start) = self.sync_start {
            let span = self.x_at(start)..self.x_at(bench.now);
            if let Some(pixels) = self.picture_row(bench).and_then(|row| row.get_mut(span)) {
                pixels.fill(BLACK);
            }
        }
    }
}
