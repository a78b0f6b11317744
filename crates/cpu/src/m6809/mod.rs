//! The 6809, on the `mc6809-core` crate.
//!
//! The crate hides its SYNC and CWAI states, so the adapter does those two and interrupt entry
//! itself. That makes the whole state savable. It also corrects the time of TFR.

mod countdown;
mod moves;

use mc6809_core::{ConditionCodes, Cpu, Memory};
use serde::{Deserialize, Serialize};

pub use countdown::Counter;

/// What the 6809 is wired to.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    /// Reads without side effects.
    fn peek(&self, address: u16) -> u8;
}

/// The interrupt inputs: the levels of IRQ and FIRQ, and whether NMI has just fallen.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    pub irq: bool,
    pub firq: bool,
    pub nmi: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wait {
    #[default]
    None,
    Sync,
    /// CWAI has stacked the registers.
    Interrupt,
    /// An undocumented opcode has locked the CPU.
    Reset,
}

/// Snapshots store this, so its fields keep their names, and a new one needs a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registers {
    pub d: u16,
    pub x: u16,
    pub y: u16,
    pub u: u16,
    pub s: u16,
    pub pc: u16,
    pub dp: u8,
    pub cc: u8,
    pub wait: Wait,
}

const IRQ_MASK: u8 = 0x10;
const FIRQ_MASK: u8 = 0x40;
const ENTIRE: u8 = 0x80;

#[derive(Clone, Default)]
pub struct M6809 {
    core: Cpu,
    wait: Wait,
}

impl From<Registers> for M6809 {
    fn from(
        Registers {
            d,
            x,
            y,
            u,
            s,
            pc,
            dp,
            cc,
            wait,
        }: Registers,
    ) -> Self {
        let mut core = Cpu::new();
        *core.registers_mut() = mc6809_core::Registers {
            d,
            x,
            y,
            u,
            s,
            pc,
            dp,
            cc: ConditionCodes::from_byte(cc),
        };
        Self { core, wait }
    }
}

impl From<M6809> for Registers {
    fn from(cpu: M6809) -> Self {
        cpu.registers()
    }
}

impl M6809 {
    pub fn registers(&self) -> Registers {
        let mc6809_core::Registers {
            d,
            x,
            y,
            u,
            s,
            pc,
            dp,
            cc,
        } = *self.core.registers();
        Registers {
            d,
            x,
            y,
            u,
            s,
            pc,
            dp,
            cc: cc.to_byte(),
            wait: self.wait,
        }
    }

    #[inline]
    pub fn pc(&self) -> u16 {
        self.core.registers().pc
    }

    pub fn reset(&mut self, bus: &mut impl Bus) {
        self.core.reset(&mut Wires(bus));
        self.wait = Wait::None;
    }

    /// Runs one instruction, one interrupt entry or one cycle of waiting, and gives its cycles.
    #[inline(always)]
    pub fn step(&mut self, bus: &mut impl Bus, lines: Lines) -> u32 {
        if (self.wait != Wait::None || lines != Lines::default())
            && let Some(cycles) = self.attend(bus, lines)
        {
            return cycles;
        }
        match bus.peek(self.pc()) {
            opcode @ (0x13 | 0x14 | 0x15 | 0x3C | 0xCD) => self.begin_wait(bus, opcode),
            0x1F => self.core.step(&mut Wires(bus)).min(6) as u32,
            _ => self.core.step(&mut Wires(bus)).max(1) as u32,
        }
    }

    #[cold]
    fn begin_wait(&mut self, bus: &mut impl Bus, opcode: u8) -> u32 {
        let mut registers = self.registers();
        registers.pc = registers.pc.wrapping_add(1);
        registers.wait = if opcode == 0x13 {
            Wait::Sync
        } else {
            Wait::Reset
        };
        if opcode == 0x3C {
            registers.cc &= bus.read(registers.pc);
            registers.pc = registers.pc.wrapping_add(1);
            registers.wait = Wait::Interrupt;
            stack(&mut registers, bus, true);
        }
        *self = registers.into();
        if opcode == 0x3C { 16 } else { 2 }
    }

    /// The vector of the interrupt that these lines would cause, and the masks that it sets.
    #[inline]
    fn unmasked(&self, lines: Lines) -> Option<(u16, u8)> {
        let cc = self.core.registers().cc.to_byte();
        match lines {
            Lines { nmi: true, .. } => Some((0xFFFC, IRQ_MASK | FIRQ_MASK)),
            Lines { firq: true, .. } if cc & FIRQ_MASK == 0 => Some((0xFFF6, IRQ_MASK | FIRQ_MASK)),
            Lines { irq: true, .. } if cc & IRQ_MASK == 0 => Some((0xFFF8, IRQ_MASK)),
            _ => None,
        }
    }

    /// Deals with waiting and interrupts; `None` if an instruction is to run.
    fn attend(&mut self, bus: &mut impl Bus, lines: Lines) -> Option<u32> {
        let (vector, masks) = match (self.wait, self.unmasked(lines)) {
            (Wait::Reset, _) => return Some(1),
            (Wait::Sync, _) if lines == Lines::default() => return Some(1),
            (Wait::Sync, _) if !lines.nmi => {
                self.wait = Wait::None;
                return Some(2);
            }
            (_, Some(interrupt)) => interrupt,
            (Wait::None, None) => return None,
            (_, None) => return Some(1),
        };
        let mut registers = self.registers();
        let cycles = if self.wait == Wait::Interrupt {
            4
        } else {
            7 + stack(&mut registers, bus, vector != 0xFFF6)
        };
        let pc = Wires(bus).read_word(vector);
        *self = Registers {
            pc,
            cc: registers.cc | masks,
            wait: Wait::None,
            ..registers
        }
        .into();
        Some(cycles)
    }
}

/// Pushes PC and CC, and between them the rest if `entire`. Gives the number of bytes.
fn stack(registers: &mut Registers, bus: &mut impl Bus, entire: bool) -> u32 {
    registers.cc = registers.cc & !ENTIRE | if entire { ENTIRE } else { 0 };
    let words = [registers.pc, registers.u, registers.y, registers.x].map(u16::to_le_bytes);
    let all = words
        .into_iter()
        .flatten()
        .chain([registers.dp])
        .chain(registers.d.to_le_bytes());
    let count = if entire { 11 } else { 2 };
    for byte in all.take(count).chain([registers.cc]) {
        registers.s = registers.s.wrapping_sub(1);
        bus.write(registers.s, byte);
    }
    count as u32 + 1
}

struct Wires<'a, B>(&'a mut B);

impl<B: Bus> Memory for Wires<'_, B> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.0.read(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.0.write(address, value);
    }
}
