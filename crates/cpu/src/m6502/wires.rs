//! The bus, and what the crate sees in its place.

use mos6502::cpu::CPU;
use mos6502::instruction::Nmos6502;

use crate::Countdown;

/// What the 6502 is wired to.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    /// Reads without side effects.
    fn peek(&self, address: u16) -> u8;
    /// Time passes, up to and including the cycle of the next access to data.
    fn tick(&mut self, cycles: u8);
    /// Whether NMI has fallen by now, and the CPU has not yet answered.
    fn take_nmi(&mut self) -> bool;
    /// Whether the instruction at `pc` may run with no look at the interrupt lines.
    fn is_calm(&self, pc: u16) -> bool;
    /// Lets the time of some of a delay loop's laps pass, and tells of how many.
    fn pass_laps<C>(&mut self, countdown: &Countdown<C>) -> u32;
}

pub type Core<'a, B> = CPU<Wires<'a, B>, Nmos6502>;

pub struct Wires<'a, B> {
    pub bus: &'a mut B,
    /// The operand, if the adapter has already read it.
    pub fetched: Option<u8>,
}

impl<'a, B: Bus> Wires<'a, B> {
    #[inline(always)]
    pub fn core(bus: &'a mut B) -> Core<'a, B> {
        CPU::new(Self { bus, fetched: None }, Nmos6502)
    }
}

impl<B: Bus> mos6502::memory::Bus for Wires<'_, B> {
    #[inline(always)]
    fn get_byte(&mut self, address: u16) -> u8 {
        self.fetched.unwrap_or_else(|| self.bus.read(address))
    }

    #[inline(always)]
    fn set_byte(&mut self, address: u16, value: u8) {
        self.fetched = Some(value);
        self.bus.write(address, value);
    }
}
