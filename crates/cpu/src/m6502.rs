//! The NMOS 6502, on the `mos6502` crate.
//!
//! The adapter supplies the cycle counts, interrupts, the decimal-mode flags and the stable undocumented
//! opcodes. An instruction's data is accessed at its last cycle; dummy accesses are not modelled.

use mos6502::cpu::CPU;
use mos6502::instruction::{AddressingMode, Instruction, Nmos6502, OpInput};
use mos6502::registers::{StackPointer, Status};
use mos6502::{ArithmeticOutput, Variant};
use serde::{Deserialize, Serialize};

/// What the 6502 is wired to.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    /// Reads without side effects.
    fn peek(&self, address: u16) -> u8;
    /// Time passes. An instruction's cycles are told before its data is accessed.
    fn tick(&mut self, cycles: u8);
    /// Asked before each instruction, with its address.
    fn poll(&mut self, pc: u16, sampling: Sampling) -> Poll;
    /// Whether NMI has fallen by now. Each fall is told once, here or by `poll`.
    fn take_nmi(&mut self) -> bool;
}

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

impl Sampling {
    /// The cycle, for an instruction whose last was `now`.
    pub fn cycle(self, now: u64) -> Option<u64> {
        match self {
            Self::Usual => now.checked_sub(1),
            Self::Early => now.checked_sub(2),
            Self::Skipped => None,
        }
    }
}

/// What the bus wants of the CPU between two instructions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Poll {
    Run,
    /// IRQ is low.
    Irq,
    /// NMI has just fallen.
    Nmi,
    Stop,
}

const NMI_VECTOR: u16 = 0xFFFA;
const RESET_VECTOR: u16 = 0xFFFC;
const IRQ_VECTOR: u16 = 0xFFFE;
const INTERRUPT_CYCLES: u8 = 7;
/// An NMI that falls within this many of them takes over an IRQ or a BRK.
const CYCLES_TO_VECTOR: u8 = 4;
const BRK: u8 = 0x00;
const RTI: u8 = 0x40;
const BREAK_FLAG: u8 = 0x10;
const DECIMAL: Status = Status::PS_DECIMAL_MODE;
const MASK: Status = Status::PS_DISABLE_INTERRUPTS;

/// The cycles of each opcode. A `+` marks one that takes one more when its index crosses a page.
const CYCLES: &[u8; 512] = b"\
    7 6 2 8 3 3 5 5 3 2 2 2 4 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 \
    6 6 2 8 3 3 5 5 4 2 2 2 4 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 \
    6 6 2 8 3 3 5 5 3 2 2 2 3 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 \
    6 6 2 8 3 3 5 5 4 2 2 2 5 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 \
    2 6 2 6 3 3 3 3 2 2 2 2 4 4 4 4 2 6 2 6 4 4 4 4 2 5 2 5 5 5 5 5 \
    2 6 2 6 3 3 3 3 2 2 2 2 4 4 4 4 2 5+2 5+4 4 4 4 2 4+2 4+4+4+4+4+\
    2 6 2 8 3 3 5 5 2 2 2 2 4 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 \
    2 6 2 8 3 3 5 5 2 2 2 2 4 4 6 6 2 5+2 8 4 4 6 6 2 4+2 7 4+4+7 7 ";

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

type Core<'a, B> = CPU<Wires<'a, B>, Mended>;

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

    /// Runs until the bus says [`Poll::Stop`].
    #[inline]
    pub fn run<B: Bus>(&mut self, bus: &mut B) {
        let mut core = CPU::new(Wires(bus), Mended);
        let registers = &mut core.registers;
        (registers.accumulator, registers.index_x, registers.index_y) = (self.a, self.x, self.y);
        (registers.stack_pointer, registers.program_counter) = (StackPointer(self.s), self.pc);
        registers.status = Status::from_bits_retain(self.p);
        loop {
            match core
                .memory
                .0
                .poll(core.registers.program_counter, self.sampling)
            {
                Poll::Stop => break,
                _ if self.jammed => core.memory.0.tick(1),
                Poll::Nmi => self.interrupt(&mut core, NMI_VECTOR, 0),
                Poll::Irq if !self.irq_masked => self.interrupt(&mut core, IRQ_VECTOR, 0),
                Poll::Run | Poll::Irq => self.instruction(&mut core),
            }
        }
        let registers = &core.registers;
        (self.a, self.x, self.y) = (registers.accumulator, registers.index_x, registers.index_y);
        (self.s, self.pc, self.p) = (
            registers.stack_pointer.0,
            registers.program_counter,
            registers.status.bits(),
        );
    }

    fn interrupt<B: Bus>(&mut self, core: &mut Core<B>, vector: u16, break_flag: u8) {
        let (registers, bus) = (&mut core.registers, &mut *core.memory.0);
        bus.tick(CYCLES_TO_VECTOR);
        let vector = if bus.take_nmi() { NMI_VECTOR } else { vector };
        bus.tick(INTERRUPT_CYCLES - CYCLES_TO_VECTOR);
        let [high, low] = registers.program_counter.to_be_bytes();
        for byte in [
            high,
            low,
            registers.status.bits() & !BREAK_FLAG | break_flag | 0x20,
        ] {
            bus.write(0x100 | u16::from(registers.stack_pointer.0), byte);
            registers.stack_pointer.decrement();
        }
        registers.status.insert(MASK);
        registers.program_counter = u16::from_le_bytes([bus.read(vector), bus.read(vector + 1)]);
        (self.irq_masked, self.sampling) = (true, Sampling::Skipped);
    }

    #[inline(always)]
    fn instruction<B: Bus>(&mut self, core: &mut Core<B>) {
        let opcode = core.memory.0.peek(core.registers.program_counter);
        if opcode == BRK {
            core.registers.program_counter = core.registers.program_counter.wrapping_add(2);
            return self.interrupt(core, IRQ_VECTOR, BREAK_FLAG);
        }
        self.sampling = Sampling::Usual;
        let Some((instruction, mode, operand)) = core.fetch_next_and_decode() else {
            return self.jammed = true;
        };
        let (cycles, penalty) = (
            CYCLES[usize::from(opcode) * 2] - b'0',
            CYCLES[usize::from(opcode) * 2 + 1] == b'+',
        );
        core.memory
            .0
            .tick(cycles + u8::from(penalty && operand.page_crossed()));
        let (next, flags) = (core.registers.program_counter, core.registers.status);
        self.irq_masked = flags.contains(MASK);
        if flags.contains(DECIMAL)
            && matches!(instruction, Instruction::ADC | Instruction::SBC)
            && opcode & 3 == 1
        {
            return execute(core, instruction, operand);
        }
        if opcode & 3 == 3 {
            return undocumented(core, opcode, operand);
        }
        core.execute_instruction((instruction, mode, operand));
        if opcode & 0x1F == 0x10 {
            let flag = [0x80, 0x40, 0x01, 0x02][usize::from(opcode >> 6)];
            if (flags.bits() & flag != 0) == (opcode & 0x20 != 0) {
                let leaves_page = core.registers.program_counter >> 8 != next >> 8;
                core.memory.0.tick(1 + u8::from(leaves_page));
                if !leaves_page {
                    self.sampling = Sampling::Early;
                }
            }
        } else if opcode == RTI {
            self.irq_masked = core.registers.status.contains(MASK);
        }
    }
}

/// Executes an instruction away from the hot path, with the true results in decimal mode.
#[cold]
fn execute<B: Bus>(core: &mut Core<B>, instruction: Instruction, operand: OpInput) {
    // The mode only feeds the crate's cycle count, which is not used, but it must be one that the crate knows.
    let mode = match operand {
        OpInput::UseImplied => AddressingMode::Accumulator,
        OpInput::UseImmediate(_) => AddressingMode::Immediate,
        _ => AddressingMode::Absolute,
    };
    let (a, flags) = (core.registers.accumulator, core.registers.status);
    let value = match (instruction, operand) {
        _ if !flags.contains(DECIMAL) => None,
        (Instruction::ADC | Instruction::SBC, OpInput::UseImmediate(value)) => Some(value),
        (Instruction::ADC | Instruction::SBC, OpInput::UseAddress { address, .. }) => {
            Some(core.memory.0.read(address))
        }
        _ => None,
    };
    let Some(value) = value else {
        return core.execute_instruction((instruction, mode, operand));
    };
    // Binary arithmetic gives all the flags of a subtraction, and the Z of an addition.
    core.registers.status.remove(DECIMAL);
    core.execute_instruction((
        instruction,
        AddressingMode::Immediate,
        OpInput::UseImmediate(value),
    ));
    let (registers, carry) = (
        &mut core.registers,
        i16::from(flags.contains(Status::PS_CARRY)),
    );
    registers.status.insert(DECIMAL);
    let (a, value) = (i16::from(a), i16::from(value));
    if matches!(instruction, Instruction::ADC) {
        let low = (a & 15) + (value & 15) + carry;
        let sum = (a & 0xF0) + (value & 0xF0) + if low > 9 { ((low + 6) & 15) + 16 } else { low };
        registers.status.set(Status::PS_NEGATIVE, sum & 0x80 != 0);
        registers
            .status
            .set(Status::PS_OVERFLOW, (a ^ sum) & !(a ^ value) & 0x80 != 0);
        registers.status.set(Status::PS_CARRY, sum >= 0xA0);
        registers.accumulator = (sum + if sum >= 0xA0 { 0x60 } else { 0 }) as u8;
    } else {
        let low = (a & 15) - (value & 15) + carry - 1;
        let difference =
            (a & 0xF0) - (value & 0xF0) + if low < 0 { ((low - 6) & 15) - 16 } else { low };
        registers.accumulator = (difference - if difference < 0 { 0x60 } else { 0 }) as u8;
    }
}

/// An opcode that ends in binary 11 does the work of the two opcodes below it.
#[cold]
fn undocumented<B: Bus>(core: &mut Core<B>, opcode: u8, operand: OpInput) {
    use Instruction::*;
    let both = core.registers.accumulator & core.registers.index_x;
    let pair = match (opcode, operand) {
        (0x0B | 0x2B | 0x4B | 0x6B, _) => {
            execute(core, AND, operand);
            return match opcode {
                0x4B => execute(core, LSR, OpInput::UseImplied),
                0x6B => execute(core, ROR, OpInput::UseImplied),
                _ => core
                    .registers
                    .status
                    .set(Status::PS_CARRY, core.registers.accumulator >= 0x80),
            };
        }
        (0xCB, OpInput::UseImmediate(value)) => {
            core.registers.index_x = both;
            execute(core, CPX, operand);
            return core.registers.index_x = both.wrapping_sub(value);
        }
        (0xEB, _) => return execute(core, SBC, operand),
        (0x80..0xA0, OpInput::UseAddress { address, .. }) => {
            return core.memory.0.write(address, both);
        }
        (0x80..0xA0, _) => return,
        (0x00..0x20, _) => [ASL, ORA],
        (0x20..0x40, _) => [ROL, AND],
        (0x40..0x60, _) => [LSR, EOR],
        (0x60..0x80, _) => [ROR, ADC],
        (0xA0..0xC0, _) => [LDX, LDA],
        (0xC0..0xE0, _) => [DEC, CMP],
        (0xE0.., _) => [INC, SBC],
    };
    pair.into_iter()
        .for_each(|instruction| execute(core, instruction, operand));
}

struct Wires<'a, B>(&'a mut B);

impl<B: Bus> mos6502::memory::Bus for Wires<'_, B> {
    #[inline(always)]
    fn get_byte(&mut self, address: u16) -> u8 {
        self.0.read(address)
    }

    #[inline(always)]
    fn set_byte(&mut self, address: u16, value: u8) {
        self.0.write(address, value);
    }
}

/// The crate's NMOS variant, with every opcode decoded.
struct Mended;

impl Variant for Mended {
    #[inline(always)]
    fn decode(opcode: u8) -> Option<(Instruction, AddressingMode)> {
        static DECODED: std::sync::LazyLock<[Option<(Instruction, AddressingMode)>; 256]> =
            std::sync::LazyLock::new(|| std::array::from_fn(|opcode| decode(opcode as u8)));
        DECODED[usize::from(opcode)]
    }

    fn adc_binary(a: u8, value: u8, carry: bool) -> ArithmeticOutput {
        Nmos6502::adc_binary(a, value, carry)
    }

    fn sbc_binary(a: u8, value: u8, carry: bool) -> ArithmeticOutput {
        Nmos6502::sbc_binary(a, value, carry)
    }

    fn adc_decimal(a: u8, value: u8, carry: bool) -> ArithmeticOutput {
        Nmos6502::adc_decimal(a, value, carry)
    }

    fn sbc_decimal(a: u8, value: u8, carry: bool) -> ArithmeticOutput {
        Nmos6502::sbc_decimal(a, value, carry)
    }
}

/// `None` for the opcodes that lock the CPU.
fn decode(opcode: u8) -> Option<(Instruction, AddressingMode)> {
    match opcode {
        0x97 | 0xB7 => Some((Instruction::LDX, AddressingMode::ZeroPageY)),
        0x9F | 0xBF => Some((Instruction::LDX, AddressingMode::AbsoluteY)),
        0x9C | 0x9E => Some((Instruction::NOPAX, AddressingMode::AbsoluteX)),
        _ if opcode & 3 == 3 => Nmos6502::decode(opcode - 2),
        _ => Nmos6502::decode(opcode)
            .filter(|(instruction, _)| !matches!(instruction, Instruction::JAM)),
    }
}
