//! The addressing modes, with their time and the accesses that they make in passing. Those that can
//! only touch the instruction itself, the zero page or the stack are left out.

use mos6502::instruction::OpInput;

use super::wires::{Bus, Core};

#[derive(Clone, Copy)]
pub enum Mode {
    Zero,
    ZeroX,
    ZeroY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    IndirectX,
    IndirectY,
    Indirect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    Modify,
    /// An undocumented store, whose value and address disturb each other.
    Unstable,
    Jump,
    Call,
}

#[inline(always)]
pub fn next_byte<B: Bus>(core: &mut Core<B>) -> u8 {
    let pc = core.registers.program_counter;
    core.registers.program_counter = pc.wrapping_add(1);
    core.memory.bus.read(pc)
}

#[inline(always)]
fn next_word<B: Bus>(core: &mut Core<B>) -> u16 {
    u16::from_le_bytes([next_byte(core), next_byte(core)])
}

/// The second byte comes from the same page as the first.
#[inline(always)]
fn pointer<B: Bus>(core: &mut Core<B>, at: u16) -> u16 {
    let (bus, next) = (
        &mut *core.memory.bus,
        at & 0xFF00 | at.wrapping_add(1) & 0xFF,
    );
    u16::from_le_bytes([bus.read(at), bus.read(next)])
}

#[inline(always)]
pub fn immediate<B: Bus>(core: &mut Core<B>) -> u8 {
    let value = next_byte(core);
    core.memory.bus.tick(2);
    value
}

/// The operand's address, and whether its index crossed a page. The next cycle told is the
/// access's.
#[inline(always)]
pub fn address<B: Bus>(core: &mut Core<B>, mode: Mode, access: Access) -> (u16, bool) {
    let (x, y) = (core.registers.index_x, core.registers.index_y);
    let (base, cycles, index) = match mode {
        Mode::Zero => (next_byte(core).into(), 3, None),
        Mode::ZeroX => (next_byte(core).wrapping_add(x).into(), 4, None),
        Mode::ZeroY => (next_byte(core).wrapping_add(y).into(), 4, None),
        Mode::Absolute if access == Access::Jump => (next_word(core), 3, None),
        Mode::Absolute if access == Access::Call => (next_word(core), 6, None),
        Mode::Absolute => (next_word(core), 4, None),
        Mode::AbsoluteX => (next_word(core), 4, Some(x)),
        Mode::AbsoluteY => (next_word(core), 4, Some(y)),
        Mode::IndirectX => {
            let at = next_byte(core).wrapping_add(x);
            (pointer(core, at.into()), 6, None)
        }
        Mode::IndirectY => {
            let at = next_byte(core);
            (pointer(core, at.into()), 5, Some(y))
        }
        Mode::Indirect => {
            let at = next_word(core);
            (pointer(core, at), 5, None)
        }
    };
    let bus = &mut *core.memory.bus;
    bus.tick(cycles);
    let Some(index) = index else {
        return (base, false);
    };
    let address = base.wrapping_add(index.into());
    let has_crossed = address >> 8 != base >> 8;
    if has_crossed || access != Access::Read {
        // The carry takes a cycle to reach the high byte, and the CPU reads meanwhile.
        bus.read(base & 0xFF00 | address & 0xFF);
        bus.tick(1);
    }
    (address, has_crossed)
}

/// Also makes every access of the operand but a last write.
#[inline(always)]
pub fn operand<B: Bus>(core: &mut Core<B>, mode: Mode, access: Access) -> OpInput {
    let (address, page_crossed) = address(core, mode, access);
    if matches!(access, Access::Read | Access::Modify) {
        let bus = &mut *core.memory.bus;
        let value = bus.read(address);
        if access == Access::Modify {
            bus.tick(1);
            bus.write(address, value);
            bus.tick(1);
        }
        core.memory.fetched = Some(value);
    }
    OpInput::UseAddress {
        address,
        page_crossed,
    }
}
