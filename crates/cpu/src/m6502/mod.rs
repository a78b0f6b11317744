//! The NMOS 6502, on the `mos6502` crate.
//!
//! The adapter works out each operand's address, which gives the time of every access, those made
//! in passing included, and then lets the crate execute the instruction. It also supplies
//! interrupts, branches, the decimal-mode flags and the undocumented opcodes.

mod addressing;
mod countdown;
mod decimal;
mod moves;
mod opcodes;
mod undocumented;
mod wires;

use mos6502::instruction::{Instruction, OpInput};
use mos6502::registers::{StackPointer, Status};
use serde::{Deserialize, Serialize};

use addressing::Access;
use opcodes::{Opcodes, Shape};
use wires::{Core, Wires};

pub use wires::Bus;

/// When the CPU last looked at its interrupt lines. Snapshots store this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sampling {
    /// In the cycle before the instruction's last.
    #[default]
    Usual,
    /// A cycle sooner, as in a taken branch that stays in its page.
    Early,
    /// Not at all: a handler's first instruction always runs.
    Skipped,
}

const NMI_VECTOR: u16 = 0xFFFA;
const RESET_VECTOR: u16 = 0xFFFC;
const IRQ_VECTOR: u16 = 0xFFFE;
const INTERRUPT_CYCLES: u8 = 7;
/// An NMI that falls within this many of them takes over an IRQ or a BRK.
const CYCLES_TO_VECTOR: u8 = 4;
const BREAK_FLAG: u8 = 0x10;
const MASK: Status = Status::PS_DISABLE_INTERRUPTS;

/// Snapshots store this, so its fields keep their names, and a new one needs a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registers {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub p: u8,
    pub pc: u16,
    pub irq_masked: bool,
    pub jammed: bool,
    #[serde(default)]
    pub sampling: Sampling,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct M6502 {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub p: u8,
    pub pc: u16,
    /// The mask as the interrupt logic sees it: CLI, SEI and PLP act one instruction late.
    irq_masked: bool,
    jammed: bool,
    sampling: Sampling,
}

impl From<Registers> for M6502 {
    fn from(registers: Registers) -> Self {
        Self {
            a: registers.a,
            x: registers.x,
            y: registers.y,
            s: registers.s,
            p: registers.p,
            pc: registers.pc,
            irq_masked: registers.irq_masked,
            jammed: registers.jammed,
            sampling: registers.sampling,
        }
    }
}

impl M6502 {
    pub fn registers(&self) -> Registers {
        Registers {
            a: self.a,
            x: self.x,
            y: self.y,
            s: self.s,
            p: self.p,
            pc: self.pc,
            irq_masked: self.irq_masked,
            jammed: self.jammed,
            sampling: self.sampling,
        }
    }

    pub fn reset(&mut self, bus: &mut impl Bus) {
        self.pc = u16::from_le_bytes([bus.read(RESET_VECTOR), bus.read(RESET_VECTOR + 1)]);
        (self.s, self.p) = (self.s.wrapping_sub(3), self.p | MASK.bits());
        (self.irq_masked, self.jammed) = (true, false);
    }

    /// The cycle whose interrupt lines count, after an instruction whose last was `now`.
    #[inline]
    pub fn sampled_cycle(&self, now: u64) -> Option<u64> {
        match self.sampling {
            _ if self.jammed => None,
            Sampling::Usual => now.checked_sub(1),
            Sampling::Early => now.checked_sub(2),
            Sampling::Skipped => None,
        }
    }

    #[inline]
    pub fn accepts_irq(&self) -> bool {
        !self.irq_masked
    }

    /// Whether IRQ is masked now, and will be until [`Self::run`] returns.
    #[inline]
    pub fn ignores_irq(&self) -> bool {
        self.irq_masked && self.p & MASK.bits() != 0
    }

    /// Takes an IRQ, which [`Self::accepts_irq`] must allow.
    pub fn irq(&mut self, bus: &mut impl Bus) {
        self.with_core(bus, |cpu, core| cpu.interrupt(core, IRQ_VECTOR, 0));
    }

    pub fn nmi(&mut self, bus: &mut impl Bus) {
        self.with_core(bus, |cpu, core| cpu.interrupt(core, NMI_VECTOR, 0));
    }

    /// Runs one instruction, with no short cut.
    pub fn step(&mut self, bus: &mut impl Bus) {
        if self.jammed {
            return bus.tick(1);
        }
        self.with_core(bus, |cpu, core| {
            let opcode = addressing::next_byte(core);
            (cpu.irq_masked, cpu.sampling) = (is_masked(core), Sampling::Usual);
            cpu.instruction(core, opcode, opcodes::all());
        });
    }

    /// Runs one instruction, and more while the bus is calm and the mask stays as it is.
    pub fn run(&mut self, bus: &mut impl Bus) {
        if self.jammed {
            return bus.tick(1);
        }
        let opcodes = opcodes::all();
        self.with_core(bus, |cpu, core| {
            let was_masked = is_masked(core);
            cpu.irq_masked = was_masked;
            loop {
                let opcode = addressing::next_byte(core);
                cpu.sampling = Sampling::Usual;
                if !cpu.move_data(core, opcode) {
                    cpu.instruction(core, opcode, opcodes);
                    if is_masked(core) != was_masked || cpu.jammed {
                        break;
                    }
                }
                if !core.memory.bus.is_calm(core.registers.program_counter) {
                    break;
                }
            }
        });
    }

    #[inline(always)]
    fn with_core<B: Bus>(&mut self, bus: &mut B, work: impl FnOnce(&mut Self, &mut Core<B>)) {
        let mut core = Wires::core(bus);
        let registers = &mut core.registers;
        (registers.accumulator, registers.index_x, registers.index_y) = (self.a, self.x, self.y);
        (registers.stack_pointer, registers.program_counter) = (StackPointer(self.s), self.pc);
        registers.status = Status::from_bits_retain(self.p);
        work(self, &mut core);
        let registers = &core.registers;
        (self.a, self.x, self.y) = (registers.accumulator, registers.index_x, registers.index_y);
        (self.s, self.pc) = (registers.stack_pointer.0, registers.program_counter);
        self.p = registers.status.bits();
    }

    fn interrupt<B: Bus>(&mut self, core: &mut Core<B>, vector: u16, break_flag: u8) {
        let bus = &mut *core.memory.bus;
        bus.tick(CYCLES_TO_VECTOR);
        let vector = if bus.take_nmi() { NMI_VECTOR } else { vector };
        bus.tick(INTERRUPT_CYCLES - CYCLES_TO_VECTOR);
        let [high, low] = core.registers.program_counter.to_be_bytes();
        let flags = core.registers.status.bits() & !BREAK_FLAG | break_flag | 0x20;
        for byte in [high, low, flags] {
            moves::push(core, byte);
        }
        let (registers, bus) = (&mut core.registers, &mut *core.memory.bus);
        registers.status.insert(MASK);
        registers.program_counter = u16::from_le_bytes([bus.read(vector), bus.read(vector + 1)]);
        (self.irq_masked, self.sampling) = (true, Sampling::Skipped);
    }

    /// Runs the `opcode` that has just been fetched.
    #[inline(always)]
    fn instruction<B: Bus>(&mut self, core: &mut Core<B>, opcode: u8, opcodes: &Opcodes) {
        let (instruction, mode, shape) = opcodes[usize::from(opcode)];
        let operand = match shape {
            Shape::Implied(cycles) => {
                core.memory.bus.tick(cycles);
                OpInput::UseImplied
            }
            Shape::Immediate => OpInput::UseImmediate(addressing::immediate(core)),
            Shape::Memory(mode, access) => addressing::operand(core, mode, access),
            Shape::Branch => {
                self.branch(core, opcode);
                return;
            }
            Shape::Break => {
                addressing::next_byte(core);
                return self.interrupt(core, IRQ_VECTOR, BREAK_FLAG);
            }
            Shape::Jam => {
                core.registers.program_counter = core.registers.program_counter.wrapping_sub(1);
                self.jammed = true;
                return core.memory.bus.tick(1);
            }
        };
        if opcode & 3 == 3 || matches!(shape, Shape::Memory(_, Access::Unstable)) {
            undocumented::execute(core, opcode, operand);
        } else {
            decimal::execute(core, (instruction, mode, operand));
        }
        core.memory.fetched = None;
        if matches!(instruction, Instruction::RTI) {
            self.irq_masked = is_masked(core);
        }
    }

    /// Gives the offset of a branch that is taken.
    #[inline(always)]
    fn branch<B: Bus>(&mut self, core: &mut Core<B>, opcode: u8) -> Option<i8> {
        let offset = addressing::immediate(core) as i8;
        let flag = [0x80, 0x40, 0x01, 0x02][usize::from(opcode >> 6)];
        if (core.registers.status.bits() & flag != 0) != (opcode & 0x20 != 0) {
            return None;
        }
        let next = core.registers.program_counter;
        core.registers.program_counter = next.wrapping_add_signed(offset.into());
        let leaves_page = core.registers.program_counter >> 8 != next >> 8;
        core.memory.bus.tick(1 + u8::from(leaves_page));
        if !leaves_page {
            self.sampling = Sampling::Early;
        }
        Some(offset)
    }
}

#[inline(always)]
fn is_masked<B: Bus>(core: &Core<B>) -> bool {
    core.registers.status.contains(MASK)
}
