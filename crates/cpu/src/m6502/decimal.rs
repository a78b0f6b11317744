//! Hands an instruction to the crate, but gives ADC and SBC their true results in decimal mode.

use mos6502::instruction::{DecodedInstr, Instruction, OpInput};
use mos6502::registers::Status;

use super::wires::{Bus, Core};

pub const DECIMAL: Status = Status::PS_DECIMAL_MODE;

#[inline(always)]
pub fn execute<B: Bus>(core: &mut Core<B>, decoded: DecodedInstr) {
    if core.registers.status.contains(DECIMAL)
        && matches!(decoded.0, Instruction::ADC | Instruction::SBC)
    {
        add_or_subtract(core, decoded);
    } else {
        core.execute_instruction(decoded);
    }
}

#[cold]
fn add_or_subtract<B: Bus>(core: &mut Core<B>, decoded: DecodedInstr) {
    let (instruction, _, operand) = decoded;
    let value = match operand {
        OpInput::UseImmediate(value) => value,
        _ => core.memory.fetched.unwrap_or_default(),
    };
    let (a, value) = (i16::from(core.registers.accumulator), i16::from(value));
    let carry = i16::from(core.registers.status.contains(Status::PS_CARRY));
    // Binary arithmetic gives all the flags of a subtraction, and the Z of an addition.
    core.registers.status.remove(DECIMAL);
    core.execute_instruction(decoded);
    let flags = &mut core.registers.status;
    flags.insert(DECIMAL);
    core.registers.accumulator = if matches!(instruction, Instruction::ADC) {
        let low = (a & 15) + (value & 15) + carry;
        let sum = (a & 0xF0) + (value & 0xF0) + if low > 9 { ((low + 6) & 15) + 16 } else { low };
        flags.set(Status::PS_NEGATIVE, sum & 0x80 != 0);
        flags.set(Status::PS_OVERFLOW, (a ^ sum) & !(a ^ value) & 0x80 != 0);
        flags.set(Status::PS_CARRY, sum >= 0xA0);
        (sum + if sum >= 0xA0 { 0x60 } else { 0 }) as u8
    } else {
        let low = (a & 15) - (value & 15) + carry - 1;
        let difference =
            (a & 0xF0) - (value & 0xF0) + if low < 0 { ((low - 6) & 15) - 16 } else { low };
        (difference - if difference < 0 { 0x60 } else { 0 }) as u8
    };
}
