//! The undocumented opcodes. One that ends in binary 11 does the work of the two opcodes below it.

use mos6502::instruction::Instruction::{self, *};
use mos6502::instruction::{AddressingMode, OpInput};
use mos6502::registers::Status;

use super::decimal::{self, DECIMAL};
use super::wires::{Bus, Core};

/// The bits of A that ANE and LXA find set. They differ from chip to chip; these are the usual
/// ones.
const LEAKING_BITS: u8 = 0xEE;

#[cold]
pub fn execute<B: Bus>(core: &mut Core<B>, opcode: u8, operand: OpInput) {
    match operand {
        OpInput::UseImmediate(value) => immediate(core, opcode, value),
        OpInput::UseAddress {
            address,
            page_crossed,
        } if (0x80..0xA0).contains(&opcode) => store(core, opcode, address, page_crossed),
        _ if opcode == 0xBB => {
            let value = core.memory.fetched.unwrap_or_default() & core.registers.stack_pointer.0;
            core.registers.stack_pointer.0 = value;
            each(core, &[LDX, LDA], OpInput::UseImmediate(value));
        }
        _ => {
            let pair = match opcode {
                0x00..0x20 => [ASL, ORA],
                0x20..0x40 => [ROL, AND],
                0x40..0x60 => [LSR, EOR],
                0x60..0x80 => [ROR, ADC],
                0x80..0xC0 => [LDX, LDA],
                0xC0..0xE0 => [DEC, CMP],
                0xE0.. => [INC, SBC],
            };
            each(core, &pair, operand);
        }
    }
}

#[inline(never)]
fn each<B: Bus>(core: &mut Core<B>, instructions: &[Instruction], operand: OpInput) {
    // The mode only feeds the crate's cycle count, which is not used, but it must be one that fits.
    let mode = match operand {
        OpInput::UseImplied => AddressingMode::Accumulator,
        OpInput::UseImmediate(_) => AddressingMode::Immediate,
        _ => AddressingMode::Absolute,
    };
    for instruction in instructions {
        decimal::execute(core, (*instruction, mode, operand));
    }
}

fn immediate<B: Bus>(core: &mut Core<B>, opcode: u8, value: u8) {
    let (a, x) = (core.registers.accumulator, core.registers.index_x);
    let (operand, leaked) = (OpInput::UseImmediate(value), (a | LEAKING_BITS) & value);
    match opcode {
        0x0B | 0x2B => {
            each(core, &[AND], operand);
            core.registers
                .status
                .set(Status::PS_CARRY, a & value >= 0x80);
        }
        0x4B => {
            each(core, &[AND], operand);
            each(core, &[LSR], OpInput::UseImplied);
        }
        0x6B => {
            each(core, &[AND], operand);
            each(core, &[ROR], OpInput::UseImplied);
            finish_arr(core, a & value);
        }
        0x8B => each(core, &[LDA], OpInput::UseImmediate(leaked & x)),
        0xAB => each(core, &[LDX, LDA], OpInput::UseImmediate(leaked)),
        0xCB => {
            core.registers.index_x = a & x;
            each(core, &[CPX], operand);
            core.registers.index_x = (a & x).wrapping_sub(value);
        }
        _ => each(core, &[SBC], operand),
    }
}

/// ARR takes C and V from the adder, which in decimal mode also corrects the result.
fn finish_arr<B: Bus>(core: &mut Core<B>, unrotated: u8) {
    let (a, flags) = (&mut core.registers.accumulator, &mut core.registers.status);
    flags.set(Status::PS_OVERFLOW, (unrotated ^ *a) & 0x40 != 0);
    flags.set(Status::PS_CARRY, unrotated >= 0x80);
    if flags.contains(DECIMAL) {
        if unrotated & 15 >= 5 {
            *a = *a & 0xF0 | a.wrapping_add(6) & 15;
        }
        flags.set(Status::PS_CARRY, unrotated >= 0x50);
        *a = a.wrapping_add(if unrotated >= 0x50 { 0x60 } else { 0 });
    }
}

/// Where the index is added to a whole address, the value is masked with the next page's number,
/// and takes that page's place if the index crosses into it.
fn store<B: Bus>(core: &mut Core<B>, opcode: u8, address: u16, has_crossed: bool) {
    let registers = &mut core.registers;
    let both = registers.accumulator & registers.index_x;
    let value = match opcode {
        0x93 | 0x9F => both,
        0x9B => {
            registers.stack_pointer.0 = both;
            both
        }
        0x9C => registers.index_y,
        0x9E => registers.index_x,
        _ => return core.memory.bus.write(address, both),
    };
    let [page, low] = address.to_be_bytes();
    let value = value & page.wrapping_add(u8::from(!has_crossed));
    let page = if has_crossed { value } else { page };
    core.memory
        .bus
        .write(u16::from_be_bytes([page, low]), value);
}
