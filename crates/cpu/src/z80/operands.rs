//! The registers and words that opcodes name.

use iz80::{Reg8, Reg16};

use super::Bus;

/// As opcodes number them. The seventh is really (HL).
pub const REGISTERS: [Reg8; 8] = {
    use Reg8::*;
    [B, C, D, E, H, L, F, A]
};
pub const PAIRS: [Reg16; 4] = [Reg16::BC, Reg16::DE, Reg16::HL, Reg16::SP];
pub const STACKED_PAIRS: [Reg16; 4] = [Reg16::BC, Reg16::DE, Reg16::HL, Reg16::AF];

/// The number of (HL) among the registers.
pub const IN_MEMORY: u8 = 6;

pub fn index_register(prefix: u8) -> Reg16 {
    if prefix == 0xDD { Reg16::IX } else { Reg16::IY }
}

#[inline(always)]
pub fn read_word(bus: &mut impl Bus, address: u16) -> u16 {
    u16::from_le_bytes([bus.read(address), bus.read(address.wrapping_add(1))])
}
