//! A short path for the instructions that only move data or PC. They leave the crate little to do.

use mos6502::registers::Status;

use super::addressing::Mode::{self, *};
use super::addressing::{Access, address, immediate};
use super::wires::{Bus, Core};
use super::{M6502, countdown};

const STACK: u16 = 0x100;

impl M6502 {
    /// Runs the `opcode` that has just been fetched, if it is one of them.
    #[inline(always)]
    pub(super) fn move_data<B: Bus>(&mut self, core: &mut Core<B>, opcode: u8) -> bool {
        let registers = &core.registers;
        let (a, x, y) = (registers.accumulator, registers.index_x, registers.index_y);
        match opcode {
            0xA9 => core.registers.accumulator = load_immediate(core),
            0xA5 => core.registers.accumulator = load(core, Zero),
            0xB5 => core.registers.accumulator = load(core, ZeroX),
            0xAD => core.registers.accumulator = load(core, Absolute),
            0xBD => core.registers.accumulator = load(core, AbsoluteX),
            0xB9 => core.registers.accumulator = load(core, AbsoluteY),
            0xB1 => core.registers.accumulator = load(core, IndirectY),
            0xA2 => core.registers.index_x = load_immediate(core),
            0xA6 => core.registers.index_x = load(core, Zero),
            0xA0 => core.registers.index_y = load_immediate(core),
            0xA4 => core.registers.index_y = load(core, Zero),
            0x85 => store(core, Zero, a),
            0x95 => store(core, ZeroX, a),
            0x8D => store(core, Absolute, a),
            0x9D => store(core, AbsoluteX, a),
            0x99 => store(core, AbsoluteY, a),
            0x91 => store(core, IndirectY, a),
            0x86 => store(core, Zero, x),
            0x84 => store(core, Zero, y),
            0xAA => core.registers.index_x = transfer(core, a),
            0xA8 => core.registers.index_y = transfer(core, a),
            0x8A => core.registers.accumulator = transfer(core, x),
            0x98 => core.registers.accumulator = transfer(core, y),
            0x48 => {
                core.memory.bus.tick(3);
                push(core, a);
            }
            0x68 => {
                core.memory.bus.tick(4);
                let value = pull(core);
                core.registers.accumulator = tested(core, value);
            }
            0x4C => core.registers.program_counter = address(core, Absolute, Access::Jump).0,
            0x20 => {
                let (target, _) = address(core, Absolute, Access::Call);
                let [high, low] = core.registers.program_counter.wrapping_sub(1).to_be_bytes();
                push(core, high);
                push(core, low);
                core.registers.program_counter = target;
            }
            0x60 => {
                core.memory.bus.tick(6);
                let last = u16::from_le_bytes([pull(core), pull(core)]);
                core.registers.program_counter = last.wrapping_add(1);
            }
            0xD0 | 0x10 | 0xB0 => {
                if let Some(offset) = self.branch(core, opcode)
                    && countdown::may_close(offset)
                {
                    countdown::pass(core);
                }
            }
            0x30 | 0x50 | 0x70 | 0x90 | 0xF0 => _ = self.branch(core, opcode),
            _ => return false,
        }
        true
    }
}

/// Sets N and Z by a value, and hands it on.
#[inline(always)]
fn tested<B: Bus>(core: &mut Core<B>, value: u8) -> u8 {
    let others = core.registers.status.bits() & !0x82;
    let flags = others | value & 0x80 | u8::from(value == 0) << 1;
    core.registers.status = Status::from_bits_retain(flags);
    value
}

#[inline(always)]
fn load_immediate<B: Bus>(core: &mut Core<B>) -> u8 {
    let value = immediate(core);
    tested(core, value)
}

#[inline(always)]
fn load<B: Bus>(core: &mut Core<B>, mode: Mode) -> u8 {
    let (at, _) = address(core, mode, Access::Read);
    let value = core.memory.bus.read(at);
    tested(core, value)
}

#[inline(always)]
fn store<B: Bus>(core: &mut Core<B>, mode: Mode, value: u8) {
    let (at, _) = address(core, mode, Access::Write);
    core.memory.bus.write(at, value);
}

#[inline(always)]
fn transfer<B: Bus>(core: &mut Core<B>, value: u8) -> u8 {
    core.memory.bus.tick(2);
    tested(core, value)
}

#[inline(always)]
pub fn push<B: Bus>(core: &mut Core<B>, value: u8) {
    let top = &mut core.registers.stack_pointer;
    core.memory.bus.write(STACK | u16::from(top.0), value);
    top.decrement();
}

#[inline(always)]
fn pull<B: Bus>(core: &mut Core<B>) -> u8 {
    let top = &mut core.registers.stack_pointer;
    top.increment();
    core.memory.bus.read(STACK | u16::from(top.0))
}
