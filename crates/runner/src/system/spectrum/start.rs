//! Puts a program or a tape's block into a Spectrum.

use typein_cpu::z80::Registers;
use typein_machines::{Cpu, Machine};

use super::addresses::*;
use crate::memory::MemoryAccess;

/// Does what LOAD does with a program and its variables.
pub fn write_program(machine: &mut dyn Machine, bytes: &[u8]) {
    /// All that point above the program.
    const POINTERS: [u16; 7] = [VARS, E_LINE, K_CUR, CH_ADD, WORKSP, STKBOT, STKEND];

    let old = machine.word(PROG)..machine.word(VARS);
    let new_end = old.start.wrapping_add(bytes.len() as u16);
    let above = machine.bytes(old.end..machine.word(STKEND));
    machine.set_bytes(old.start, &[bytes, &above].concat());
    for pointer in POINTERS {
        if let Some(offset) = machine.word(pointer).checked_sub(old.end) {
            machine.set_word(pointer, new_end.wrapping_add(offset));
        }
    }
}

/// Keeps the contract of LD-BYTES without the wait.
pub fn load_block(machine: &mut dyn Machine, block: &[u8]) {
    const CARRY: u8 = 1;

    let Cpu::Z80(cpu) = machine.cpu() else { return };
    let mut registers = cpu.registers();
    let [wanted_flag, flags] = registers.af.to_be_bytes();
    let wanted = usize::from(registers.de);
    let bytes = block.strip_prefix(&[wanted_flag]);
    let mut is_good = bytes.is_some_and(|bytes| bytes.len() == wanted);
    for &byte in bytes.unwrap_or_default().iter().take(wanted) {
        if flags & CARRY == 0 {
            is_good &= machine.peek(registers.ix) == byte;
        } else {
            machine.poke(registers.ix, byte);
        }
        registers.ix = registers.ix.wrapping_add(1);
        registers.de -= 1;
    }
    let returned = Registers {
        af: is_good.into(),
        iff1: true,
        iff2: true,
        pc: machine.word(registers.sp),
        sp: registers.sp.wrapping_add(2),
        ..registers
    };
    if let Cpu::Z80(cpu) = machine.cpu() {
        cpu.set_registers(&returned);
    }
}
