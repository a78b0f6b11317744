//! The 6502's delay loops: one step of X, Y or A among NOPs, and a branch back.

use mos6502::registers::Status;

use super::wires::{Bus, Core};
use crate::Countdown;
use crate::countdown::MOST_LOOP_BYTES;

const NOP: u8 = 0xEA;
const BNE: u8 = 0xD0;
const BPL: u8 = 0x10;
const BCS: u8 = 0xB0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counter {
    DownX,
    DownY,
    UpX,
    UpY,
    /// `SBC #1`, with the carry set.
    DownA,
}

#[inline(always)]
pub fn may_close(branch_offset: i8) -> bool {
    (-(MOST_LOOP_BYTES as i8)..0).contains(&branch_offset)
}

/// Passes over what laps it can, if such a loop begins at PC.
#[inline(never)]
pub fn pass<B: Bus>(core: &mut Core<B>) {
    let Some(countdown) = find(core) else {
        return;
    };
    let laps = core.memory.bus.pass_laps(&countdown) as u8;
    let registers = &mut core.registers;
    let (register, change) = match countdown.counter {
        Counter::DownX => (&mut registers.index_x, laps.wrapping_neg()),
        Counter::DownY => (&mut registers.index_y, laps.wrapping_neg()),
        Counter::UpX => (&mut registers.index_x, laps),
        Counter::UpY => (&mut registers.index_y, laps),
        Counter::DownA => (&mut registers.accumulator, laps.wrapping_neg()),
    };
    *register = register.wrapping_add(change);
}

#[inline(always)]
fn find<B: Bus>(core: &Core<B>) -> Option<Countdown<Counter>> {
    let registers = &core.registers;
    let (address, x, y) = (
        registers.program_counter,
        registers.index_x,
        registers.index_y,
    );
    let byte = |offset: u16| core.memory.bus.peek(address.wrapping_add(offset));
    let after_nops = |from: u16| (from..MOST_LOOP_BYTES).find(|offset| byte(*offset) != NOP);

    let step = after_nops(0)?;
    let subtracts = || {
        let flags = registers.status & (Status::PS_CARRY | Status::PS_DECIMAL_MODE);
        byte(step + 1) == 1 && flags.bits() == Status::PS_CARRY.bits()
    };
    let (counter, value, operands) = match byte(step) {
        0xCA => (Counter::DownX, x, 0),
        0x88 => (Counter::DownY, y, 0),
        0xE8 => (Counter::UpX, x, 0),
        0xC8 => (Counter::UpY, y, 0),
        0xE9 if subtracts() => (Counter::DownA, registers.accumulator, 1),
        _ => return None,
    };
    let branch = after_nops(step + 1 + operands)?;
    let laps = match (byte(branch), counter) {
        (BNE, Counter::UpX | Counter::UpY) => !value,
        (BNE, Counter::DownX | Counter::DownY) => value.wrapping_sub(1),
        // A borrow would change the step.
        (BNE, Counter::DownA) => value.saturating_sub(1),
        (BCS, Counter::DownA) => value,
        (BPL, Counter::DownX | Counter::DownY | Counter::DownA) if value <= 0x80 => value,
        _ => return None,
    };
    let bytes = branch + 2;
    let leaves_page = address.wrapping_add(bytes) >> 8 != address >> 8;
    (byte(branch + 1) == (bytes as u8).wrapping_neg()).then_some(Countdown {
        address,
        bytes,
        cycles: 2 * u32::from(branch - operands) + 3 + u32::from(leaves_page),
        laps: laps.into(),
        counter,
    })
}
