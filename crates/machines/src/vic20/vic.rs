//! The 6560 and 6561 video chips, as the CPU sees them. Interlace, the light pen and the paddles
//! are not modelled.

use typein_model::Video;

use super::raster::Raster;
use super::standard::{NTSC, PAL, Standard};
use super::voices::Voices;
use crate::Bench;

pub struct Vic {
    standard: &'static Standard,
    pub registers: [u8; 16],
    raster: Raster,
    pub voices: Voices,
}

impl Vic {
    pub fn new(video: Video) -> Self {
        let standard = if video == Video::Ntsc { &NTSC } else { &PAL };
        Self {
            standard,
            registers: [0; 16],
            raster: Raster::new(standard),
            voices: Voices::default(),
        }
    }

    pub fn ticks_per_second(&self) -> u32 {
        self.standard.ticks_per_second
    }

    pub fn frame_ticks(&self) -> u32 {
        (self.standard.line_ticks * self.standard.lines) as u32
    }

    /// The line as the raster register counts it.
    fn raster_line(&self, bench: &Bench) -> usize {
        let standard = self.standard;
        let tick = (bench.now - bench.frame_start()) as usize + standard.raster_lead;
        match tick % self.frame_ticks() as usize {
            tick if tick < standard.raster_overrun => standard.lines,
            tick => tick / standard.line_ticks,
        }
    }

    pub fn peek(&self, address: u16, bench: &Bench) -> u8 {
        match address & 15 {
            3 => self.registers[3] & 0x7F | (self.raster_line(bench) as u8) << 7,
            4 => (self.raster_line(bench) >> 1) as u8,
            6 | 7 => 0,
            8 | 9 => 0xFF,
            register => self.registers[usize::from(register)],
        }
    }

    pub fn write(&mut self, address: u16, value: u8, bench: &mut Bench, memory: &[u8; 0x1_0000]) {
        self.draw_until_now(bench, memory);
        self.voices.play_until_now(&self.registers, bench);
        self.registers[usize::from(address & 15)] = value;
    }

    /// A bit for each kilobyte of the CPU's memory that the picture is now made from.
    pub fn shown_memory(&self) -> u64 {
        let kilobytes = |first: u8, count: u8| {
            (first..first + count).fold(0, |bits, kilobyte| {
                bits | 1 << (kilobyte & 7 | (!kilobyte & 8) << 2)
            })
        };
        let bases = self.registers[5];
        kilobytes(bases >> 4, 3) | kilobytes(bases & 15, 2 << (self.registers[3] & 1))
    }

    /// The chip has the first half of each cycle, so this comes before what the CPU does now.
    #[inline]
    pub fn draw_until_now(&mut self, bench: &mut Bench, memory: &[u8; 0x1_0000]) {
        if bench.picture.is_wanted() {
            let end = (bench.now - bench.frame_start()) as usize + 1;
            self.raster
                .draw_until(end, &self.registers, memory, &mut bench.picture);
        }
    }

    pub fn end_frame(&mut self, bench: &mut Bench, memory: &[u8; 0x1_0000]) {
        self.voices.play_until_now(&self.registers, bench);
        if bench.picture.is_wanted() {
            let end = (bench.now - bench.frame_start()) as usize + 1;
            self.raster
                .end_frame(end, &self.registers, memory, &mut bench.picture);
        } else {
            self.raster = Raster::new(self.standard);
        }
    }
}
