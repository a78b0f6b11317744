//! The Z80, on the `iz80` crate.
//!
//! The adapter fetches each instruction's bytes itself, which gives M1, R and the idle states, and
//! then lets `iz80` execute them. It also keeps what `iz80` lacks: interrupts, HALT, MEMPTR and the
//! flag latch Q; and the alternate registers, which `iz80` hides.

mod countdown;
mod extended;
mod memo;
mod moves;
mod operands;
mod registers;
mod tap;
mod unprefixed;

use iz80::{Reg8, Reg16};
use serde::{Deserialize, Serialize};

pub use countdown::Counter;
pub use registers::Registers;

/// What the Z80 is wired to. Each call is one machine cycle, and the bus counts its time.
pub trait Bus {
    /// An opcode fetch, 4 T. `refresh` is the address in its second half.
    fn fetch(&mut self, address: u16, refresh: u16) -> u8;
    /// The fetch of a halted CPU, or the one that an NMI begins with: its byte is ignored.
    fn ignored_fetch(&mut self, address: u16, refresh: u16) {
        self.fetch(address, refresh);
    }
    /// 3 T.
    fn read(&mut self, address: u16) -> u8;
    /// 3 T.
    fn write(&mut self, address: u16, value: u8);
    /// Internal T-states, with `address` left on the bus.
    fn idle(&mut self, address: u16, states: u8);
    /// 4 T.
    fn input(&mut self, port: u16) -> u8;
    /// 4 T.
    fn output(&mut self, port: u16, value: u8);
    /// An interrupt is acknowledged, 7 T. Gives the byte on the data bus.
    fn acknowledge(&mut self, refresh: u16) -> u8;
}

/// What the CPU does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Running,
    Halted,
    /// EI was the last instruction, so INT must wait for one more.
    AfterEi,
    /// LD A,I or LD A,R was the last instruction: an INT now clears the parity flag that it set.
    AfterIffRead,
    /// This index prefix, at PC, is already fetched: it followed another.
    Prefixed(u8),
}

const PARITY: u8 = 0x04;
const UNDOCUMENTED_FLAGS: u8 = 0x28;

pub struct Z80 {
    core: iz80::Cpu,
    /// AF', BC', DE' and HL'.
    alternates: [u16; 4],
    i: u8,
    /// Counts fetches. Only 7 bits are R's; its top bit is in `r_top`.
    r: u8,
    r_top: u8,
    /// Counts the instructions that read or load R.
    uses_of_r: u8,
    iff1: bool,
    iff2: bool,
    mode: u8,
    memptr: u16,
    /// Whether the last instruction set the flags, which is all there is to the latch Q.
    flags_fresh: bool,
    phase: Phase,
}

impl Default for Z80 {
    fn default() -> Self {
        Self {
            core: iz80::Cpu::new_z80(),
            alternates: [0; 4],
            i: 0,
            r: 0,
            r_top: 0,
            uses_of_r: 0,
            iff1: false,
            iff2: false,
            mode: 0,
            memptr: 0,
            flags_fresh: false,
            phase: Phase::Running,
        }
    }
}

impl Z80 {
    #[inline]
    pub fn pc(&self) -> u16 {
        self.core.immutable_registers().pc()
    }

    #[inline]
    pub fn is_halted(&self) -> bool {
        self.phase == Phase::Halted
    }

    /// B, C, D and E.
    #[inline]
    pub fn counters(&self) -> [u8; 4] {
        [Reg8::B, Reg8::C, Reg8::D, Reg8::E].map(|register| self.byte(register))
    }

    /// The address of the next refresh cycle: I and R.
    #[inline]
    pub fn refresh_address(&self) -> u16 {
        u16::from_be_bytes([self.i, self.r_top | self.r & 0x7F])
    }

    /// Counts `fetches` opcode fetches whose time the caller has passed over.
    #[inline]
    pub fn skip_fetches(&mut self, fetches: u64) {
        self.r = self.r.wrapping_add(fetches as u8);
    }

    /// Passes over `count` NOPs in the same way. The CPU must be [`Self::is_running`].
    #[inline]
    pub fn skip_nops(&mut self, count: u16) {
        self.set_pc(self.pc().wrapping_add(count));
        self.skip_fetches(count.into());
        self.flags_fresh &= count == 0;
    }

    /// Whether it is between two ordinary instructions.
    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub fn reset(&mut self) {
        let kept = self.registers();
        self.set_registers(&Registers {
            pc: 0,
            i: 0,
            r: 0,
            iff1: false,
            iff2: false,
            mode: 0,
            phase: Phase::Running,
            ..kept
        });
    }

    /// Runs one instruction, or one fetch of a halted CPU, with no short cut.
    #[inline]
    pub fn step(&mut self, bus: &mut impl Bus) {
        let pc = self.pc();
        if self.phase != Phase::Running {
            match std::mem::take(&mut self.phase) {
                Phase::Halted => {
                    self.phase = Phase::Halted;
                    return bus.ignored_fetch(pc, self.next_refresh());
                }
                Phase::Prefixed(prefix) => return self.indexed(bus, pc, prefix),
                _ => {}
            }
        }
        let opcode = self.fetch(bus, pc);
        self.the_long_way(bus, pc, opcode);
    }

    #[inline]
    pub fn accepts_interrupt(&self) -> bool {
        self.iff1 && !matches!(self.phase, Phase::AfterEi | Phase::Prefixed(_))
    }

    /// Takes INT, which [`Self::accepts_interrupt`] must allow. In mode 0 the bus must supply an
    /// RST.
    pub fn interrupt(&mut self, bus: &mut impl Bus) {
        if self.phase == Phase::AfterIffRead {
            self.set_flags(self.flags() & !PARITY);
        }
        (self.iff1, self.iff2) = (false, false);
        let data = bus.acknowledge(self.next_refresh());
        self.push(bus, self.pc());
        let target = match self.mode {
            0 => u16::from(data & 0x38),
            1 => 0x38,
            _ => {
                let vector = u16::from_be_bytes([self.i, data]);
                u16::from_le_bytes([bus.read(vector), bus.read(vector.wrapping_add(1))])
            }
        };
        self.enter_handler(target);
    }

    #[inline]
    pub fn accepts_nmi(&self) -> bool {
        !matches!(self.phase, Phase::Prefixed(_))
    }

    /// Takes an NMI, which [`Self::accepts_nmi`] must allow.
    pub fn nmi(&mut self, bus: &mut impl Bus) {
        self.iff1 = false;
        bus.ignored_fetch(self.pc(), self.next_refresh());
        bus.idle(self.refresh_address(), 1);
        self.push(bus, self.pc());
        self.enter_handler(0x66);
    }

    fn enter_handler(&mut self, address: u16) {
        self.set_pc(address);
        (self.memptr, self.flags_fresh, self.phase) = (address, false, Phase::Running);
    }

    #[inline(always)]
    fn push(&mut self, bus: &mut impl Bus, word: u16) {
        let (sp, [high, low]) = (self.pair(Reg16::SP), word.to_be_bytes());
        bus.write(sp.wrapping_sub(1), high);
        bus.write(sp.wrapping_sub(2), low);
        self.set_pair(Reg16::SP, sp.wrapping_sub(2));
    }

    /// EX AF,AF', EXX or EX DE,HL.
    #[inline(always)]
    fn exchange(&mut self, opcode: u8) {
        let mut swap = |pair: Reg16, alternate: usize| {
            let own = self.pair(pair);
            let other = std::mem::replace(&mut self.alternates[alternate], own);
            self.set_pair(pair, other);
        };
        match opcode {
            0x08 => swap(Reg16::AF, 0),
            0xD9 => {
                swap(Reg16::BC, 1);
                swap(Reg16::DE, 2);
                swap(Reg16::HL, 3);
            }
            _ => {
                let (de, hl) = (self.pair(Reg16::DE), self.pair(Reg16::HL));
                self.set_pair(Reg16::DE, hl);
                self.set_pair(Reg16::HL, de);
            }
        }
    }

    #[inline(always)]
    fn next_refresh(&mut self) -> u16 {
        let address = self.refresh_address();
        self.skip_fetches(1);
        address
    }

    #[inline(always)]
    fn fetch(&mut self, bus: &mut impl Bus, address: u16) -> u8 {
        bus.fetch(address, self.next_refresh())
    }

    #[inline]
    fn set_pc(&mut self, address: u16) {
        self.core.registers().set_pc(address);
    }

    #[inline]
    fn pair(&self, pair: Reg16) -> u16 {
        self.core.immutable_registers().get16(pair)
    }

    #[inline(always)]
    fn set_pair(&mut self, pair: Reg16, value: u16) {
        self.core.registers().set16(pair, value);
    }

    #[inline(always)]
    fn byte(&self, register: Reg8) -> u8 {
        self.core.immutable_registers().get8(register)
    }

    #[inline(always)]
    fn set_byte(&mut self, register: Reg8, value: u8) {
        self.core.registers().set8(register, value);
    }

    #[inline]
    fn a(&self) -> u8 {
        self.core.immutable_registers().a()
    }

    #[inline]
    fn flags(&self) -> u8 {
        self.core.immutable_registers().get8(Reg8::F)
    }

    #[inline]
    fn set_flags(&mut self, flags: u8) {
        self.core.registers().set8(Reg8::F, flags);
    }

    /// Copies bits 3 and 5 of `source` to the flags.
    #[inline]
    fn set_undocumented_flags(&mut self, source: u8) {
        self.set_flags(self.flags() & !UNDOCUMENTED_FLAGS | source & UNDOCUMENTED_FLAGS);
    }
}
