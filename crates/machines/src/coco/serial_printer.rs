//! A printer on the serial port, which is bit 1 of the port that also feeds the DAC.
//!
//! Programs choose any speed with `POKE 150`, so the printer takes its clock from the sender, which
//! writes the port once for each bit: a start bit, eight data bits and a stop bit, evenly spaced.
//! Writes that move the DAC are sound.

use std::ops::RangeInclusive;

use crate::Bench;

const LINE: u8 = 0x02;
const DAC: u8 = 0xFC;
/// From above 19,200 baud to below 75.
const BIT_TICKS: RangeInclusive<u64> = 60..=30_000;
pub const DATA_BITS: u8 = 8;

#[derive(Default)]
pub struct SerialPrinter {
    /// The last byte written to the port, and when.
    pub port: u8,
    pub written_at: u64,
    /// The data bits that have come, while a character is under way.
    pub bits: Option<u8>,
    pub character: u8,
    /// The length of the start bit.
    pub bit_ticks: u64,
}

impl SerialPrinter {
    pub fn write(&mut self, port: u8, bench: &mut Bench) {
        let before = std::mem::replace(&mut self.port, port);
        let ticks = bench.now - std::mem::replace(&mut self.written_at, bench.now);
        let is_high = port & LINE != 0;
        if self.bits == Some(0) {
            self.bit_ticks = ticks;
        }
        let is_in_step = BIT_TICKS.contains(&ticks)
            && ticks.abs_diff(self.bit_ticks) <= self.bit_ticks / 2
            && (port ^ before) & DAC == 0;
        self.bits = match self.bits.filter(|_| is_in_step) {
            Some(DATA_BITS) => {
                if is_high && bench.printer.is_connected {
                    bench.printer.print(&[self.character]);
                }
                None
            }
            Some(bits) => {
                self.character = self.character >> 1 | u8::from(is_high) << 7;
                Some(bits + 1)
            }
            None => (before & LINE != 0 && !is_high).then_some(0),
        };
    }
}
