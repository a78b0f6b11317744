//! What the adapter must do for each opcode before the crate can execute it.

use std::sync::LazyLock;

use mos6502::Variant;
use mos6502::instruction::{AddressingMode, Instruction, Nmos6502};

use super::addressing::{Access, Mode};

#[derive(Clone, Copy)]
pub enum Shape {
    /// Takes this many cycles.
    Implied(u8),
    Immediate,
    Memory(Mode, Access),
    Branch,
    Break,
    /// Locks the CPU.
    Jam,
}

pub type Opcodes = [(Instruction, AddressingMode, Shape); 256];

pub fn all() -> &'static Opcodes {
    static ALL: LazyLock<Opcodes> = LazyLock::new(|| std::array::from_fn(|at| decode(at as u8)));
    &ALL
}

fn decode(opcode: u8) -> (Instruction, AddressingMode, Shape) {
    use Instruction::*;
    let (instruction, mode) = match opcode {
        0x97 | 0xB7 => (LDX, AddressingMode::ZeroPageY),
        0x9E | 0x9F | 0xBF => (LDX, AddressingMode::AbsoluteY),
        0x9C => (LDY, AddressingMode::AbsoluteX),
        // An opcode that ends in binary 11 has the operand of the one that ends in 01.
        _ => Nmos6502::decode(opcode - if opcode & 3 == 3 { 2 } else { 0 })
            .unwrap_or((JAM, AddressingMode::Implied)),
    };
    let access = match (opcode, instruction) {
        (0x93 | 0x9B | 0x9C | 0x9E | 0x9F, _) => Access::Unstable,
        (0x80..0xA0, _) if opcode & 3 == 3 => Access::Write,
        (..0x80 | 0xC0.., _) if opcode & 3 == 3 => Access::Modify,
        (_, STA | STX | STY) => Access::Write,
        (_, ASL | ROL | LSR | ROR | INC | DEC) => Access::Modify,
        (_, JMP) => Access::Jump,
        (_, JSR) => Access::Call,
        _ => Access::Read,
    };
    let memory = |mode| Shape::Memory(mode, access);
    let shape = match (instruction, mode) {
        (JAM, _) => Shape::Jam,
        (BRK, _) => Shape::Break,
        (PHA | PHP, _) => Shape::Implied(3),
        (PLA | PLP, _) => Shape::Implied(4),
        (RTS | RTI, _) => Shape::Implied(6),
        (_, AddressingMode::Relative) => Shape::Branch,
        (_, AddressingMode::Immediate) => Shape::Immediate,
        (_, AddressingMode::ZeroPage) => memory(Mode::Zero),
        (_, AddressingMode::ZeroPageX) => memory(Mode::ZeroX),
        (_, AddressingMode::ZeroPageY) => memory(Mode::ZeroY),
        (_, AddressingMode::Absolute) => memory(Mode::Absolute),
        (_, AddressingMode::AbsoluteX) => memory(Mode::AbsoluteX),
        (_, AddressingMode::AbsoluteY) => memory(Mode::AbsoluteY),
        (_, AddressingMode::IndexedIndirectX) => memory(Mode::IndirectX),
        (_, AddressingMode::IndirectIndexedY) => memory(Mode::IndirectY),
        (JMP, _) => memory(Mode::Indirect),
        _ => Shape::Implied(2),
    };
    (instruction, mode, shape)
}
