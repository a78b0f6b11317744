//! What answers in each 8K of the ZX81's memory. Whatever is not fitted shows a copy of what is.

use typein_model::{LowRam, Ram};

/// The first address that is not ROM.
pub const LOW_RAM: u16 = 0x2000;
pub const RAM: u16 = 0x4000;

pub struct Map {
    masks: [u16; 8],
    first_shown: u16,
}

impl Map {
    pub fn new(ram: Ram, low_ram: LowRam) -> Self {
        let rom = LOW_RAM - 1;
        let low = if low_ram == LowRam::None {
            rom
        } else {
            RAM - 1
        };
        let main = RAM | if ram.0 == 1 { 0x03FF } else { 0x3FFF };
        let own = u16::MAX;
        let (masks, first_shown) = match ram.0 {
            32 => ([rom, low, main, main, own, own, main, main], 0xC000),
            48 => ([rom, low, main, main, own, own, own, own], 0xC000),
            _ => ([rom, low, main, main, rom, low, main, main], 0x8000),
        };
        Self { masks, first_shown }
    }

    /// The address of the byte that answers.
    #[inline(always)]
    pub fn decode(&self, address: u16) -> u16 {
        address & self.masks[usize::from(address >> 13)]
    }

    /// How much of the memory has anything in it.
    pub fn memory_size(&self) -> usize {
        if self.first_shown == 0x8000 {
            0x8000
        } else {
            0x1_0000
        }
    }

    /// From here up the ULA takes opcodes for characters, and they come from 32K lower. Packs with
    /// RAM at 32K have the usual change that lets code run there.
    #[inline(always)]
    pub fn first_shown(&self) -> u16 {
        self.first_shown
    }
}
