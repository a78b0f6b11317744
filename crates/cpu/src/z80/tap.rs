//! What `iz80` sees in place of the bus: first the instruction's bytes, already fetched, then its
//! data.

use super::Bus;

/// The bytes of an instruction that touches only registers, lowest first.
pub struct Code(pub u16);

impl iz80::Machine for Code {
    fn peek(&mut self, _: u16) -> u8 {
        let byte = self.0 as u8;
        self.0 >>= 8;
        byte
    }

    fn poke(&mut self, _: u16, _: u8) {}

    fn port_in(&mut self, _: u16) -> u8 {
        0
    }

    fn port_out(&mut self, _: u16, _: u8) {}
}

pub struct Tap<'a, B> {
    pub bus: &'a mut B,
    /// The bytes still to hand over, lowest first, under a marker bit.
    code: u64,
    /// Idle states that come before the first write, and their address.
    pub pause: (u8, u16),
    /// Added to port addresses: `iz80` steps B at the wrong moment in block input and output.
    pub port_correction: u16,
    /// The last byte written to memory or a port.
    pub written: u8,
}

impl<'a, B: Bus> Tap<'a, B> {
    /// `code` holds `length` bytes, the first in its lowest bits.
    #[inline(always)]
    pub fn new(bus: &'a mut B, code: u32, length: u32) -> Self {
        Self {
            bus,
            code: u64::from(code) | 1 << (8 * length),
            pause: (0, 0),
            port_correction: 0,
            written: 0,
        }
    }

    /// Reads an operand byte and queues it behind the `before` bytes that are there.
    #[inline(always)]
    pub fn operand(&mut self, address: u16, before: u32) -> u8 {
        let byte = self.bus.read(address);
        self.code ^= (u64::from(byte) ^ 0x101) << (8 * before);
        byte
    }

    #[inline(always)]
    pub fn operand_word(&mut self, address: u16, before: u32) -> u16 {
        u16::from_le_bytes([
            self.operand(address, before),
            self.operand(address.wrapping_add(1), before + 1),
        ])
    }
}

impl<B: Bus> iz80::Machine for Tap<'_, B> {
    #[inline]
    fn peek(&mut self, address: u16) -> u8 {
        if self.code == 1 {
            return self.bus.read(address);
        }
        let byte = self.code as u8;
        self.code >>= 8;
        byte
    }

    #[inline]
    fn poke(&mut self, address: u16, value: u8) {
        if self.pause.0 > 0 {
            self.bus
                .idle(self.pause.1, std::mem::take(&mut self.pause.0));
        }
        self.written = value;
        self.bus.write(address, value);
    }

    fn poke16(&mut self, address: u16, value: u16) {
        let mut halves = [
            (address, value as u8),
            (address.wrapping_add(1), (value >> 8) as u8),
        ];
        // EX (SP),HL, the one word write with a pause, stores the high byte first.
        if self.pause.0 > 0 {
            halves.reverse();
        }
        halves
            .into_iter()
            .for_each(|(address, byte)| self.poke(address, byte));
    }

    fn port_in(&mut self, port: u16) -> u8 {
        self.bus.input(port.wrapping_add(self.port_correction))
    }

    fn port_out(&mut self, port: u16, value: u8) {
        self.written = value;
        self.bus
            .output(port.wrapping_add(self.port_correction), value);
    }
}
