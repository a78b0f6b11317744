//! The 6883 SAM: memory map, video addresses and CPU speed. Its RAM size bits are kept but do
//! nothing.
//!
//! It maps each 16K of the CPU's space into one array: 64K of RAM, 32K of ROM, and a part that
//! takes lost writes.

use typein_model::Ram;

pub const SPACE: usize = 0x2_0000;
pub const ROM: usize = 0x1_0000;
const LOST_WRITES: usize = 0x1_8000;
const QUARTER: usize = 0x4000;

const UPPER_PAGE: u16 = 1 << 10;
const FAST_ROM: u16 = 1 << 11;
const FAST: u16 = 1 << 12;
const ALL_RAM: u16 = 1 << 15;

#[derive(PartialEq)]
pub enum Speed {
    Slow,
    FastRom,
    Fast,
}

pub struct Sam {
    bits: u16,
    ram: Ram,
    /// Where in RAM the video chip's bytes for this line begin.
    pub video_address: u16,
    reads: [usize; 4],
    writes: [usize; 4],
}

impl Sam {
    pub fn new(ram: Ram) -> Self {
        let mut sam = Self {
            bits: 0,
            ram,
            video_address: 0,
            reads: [0; 4],
            writes: [0; 4],
        };
        sam.reset();
        sam
    }

    pub fn ram(&self) -> Ram {
        self.ram
    }

    pub fn bits(&self) -> u16 {
        self.bits
    }

    pub fn set_bits(&mut self, bits: u16) {
        self.bits = bits;
        self.map();
    }

    pub fn reset(&mut self) {
        self.set_bits(0);
    }

    /// An even address clears a bit, and the odd one after it sets it.
    pub fn write(&mut self, address: u16) {
        let bit = address >> 1 & 15;
        self.bits = self.bits & !(1 << bit) | (address & 1) << bit;
        self.map();
    }

    fn map(&mut self) {
        self.reads = match self.bits {
            bits if bits & ALL_RAM != 0 => [0, 1, 2, 3],
            bits if bits & UPPER_PAGE != 0 && self.ram.0 == 64 => [2, 3, 4, 5],
            _ => [0, 1, 4, 5],
        }
        .map(|quarter| quarter * QUARTER);
        self.writes = self.reads.map(|base| {
            if base < usize::from(self.ram.0) * 1024 {
                base
            } else {
                LOST_WRITES
            }
        });
    }

    #[inline(always)]
    pub fn read_index(&self, address: u16) -> usize {
        (self.reads[usize::from(address >> 14)] | (usize::from(address) % QUARTER)) % SPACE
    }

    #[inline(always)]
    pub fn write_index(&self, address: u16) -> usize {
        (self.writes[usize::from(address >> 14)] | (usize::from(address) % QUARTER)) % SPACE
    }

    /// Whether it has the map and the speed of power-on.
    pub fn is_usual(&self) -> bool {
        self.bits & (UPPER_PAGE | FAST_ROM | FAST | ALL_RAM) == 0
    }

    #[inline(always)]
    pub fn speed(&self) -> Speed {
        match self.bits & (FAST | FAST_ROM) {
            0 => Speed::Slow,
            FAST_ROM => Speed::FastRom,
            _ => Speed::Fast,
        }
    }

    /// Field sync has risen. Only now does the display offset count, so a page flip never tears.
    pub fn begin_field(&mut self) {
        self.video_address = (self.bits >> 3 & 0x7F) * 512;
    }

    /// Line `y` of the picture proper is over. A row's bytes are fetched again for each of its
    /// lines.
    #[inline]
    pub fn end_picture_line(&mut self, y: usize) {
        let (row_bytes, ends_row) = match self.bits & 7 {
            0 => (32, y % 12 == 11),
            1 => (16, y % 3 == 2),
            2 => (32, y % 3 == 2),
            3 => (16, y % 2 == 1),
            4 => (32, y % 2 == 1),
            5 => (16, true),
            _ => (32, true),
        };
        if ends_row {
            self.video_address = self.video_address.wrapping_add(row_bytes);
        }
    }
}
